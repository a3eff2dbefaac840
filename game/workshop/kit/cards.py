"""The sheet of nine cards. Each bears its whole rule, so that nobody looks anything up."""

from engine.model.cards import CARDS, Card
from engine.model.rule_set import Rules
from game.words import card_text
from game.words.card_text import EffectKind
from game.words.i18n import t
from game.workshop.kit import colours, cutting, symbols
from game.workshop.kit.colours import BRASS, BRONZE, INK, IVORY, WHITE, tint
from game.workshop.kit.cutting import CARD_HEIGHT, CARD_WIDTH, COLUMNS
from game.workshop.kit.figure import Area, Figure, Paint, Picture, Style
from game.workshop.kit.kit_options import KitOptions
from game.workshop.kit.symbols import ART_HEIGHT, ART_WIDTH
from game.workshop.kit.typesetting import at_largest, paragraph, pitch_of

BORDER = 2.6  # margin for an inaccurate cut
INSIDE = Area(0, 0, CARD_WIDTH, CARD_HEIGHT).inset(BORDER)
PADDING = 1.6
TALLEST_TEXT = 42  # of both effects; the rest is the portrait's
NAME_HEIGHT = 7.6
GROUNDS = {"hidden": tint(colours.EFFECTS["hidden"], 0.14), "aid": IVORY}


def draw_faces(page: Figure, options: KitOptions) -> None:
    faces = card_faces(options)
    if not options.ink_saver:
        page.box(cutting.block_of(page).inset(-cutting.BLEED), Paint(INK))
    for row in range(3):
        cutting.lay(page, faces[row * COLUMNS :][:COLUMNS], row * CARD_HEIGHT, back=False)
    cutting.cut_marks(page, [row * CARD_HEIGHT for row in range(4)])


def card_faces(options: KitOptions) -> list[Figure]:
    """All in one size of type. Those with equally many effects have their names at one height."""
    rules = options.rules
    cards = at_largest(
        8,
        lambda size: {
            number: {kind: _text(kind, number, rules, size) for kind in card_text.kinds_in_play(number, rules)}
            for number in CARDS
        },
        lambda cards: max(map(_height, cards.values())) <= TALLEST_TEXT,
    )
    return [
        _face(number, texts, max(_height(other) for other in cards.values() if len(other) == len(texts)), options)
        for number, texts in cards.items()
    ]


def _height(texts: dict[EffectKind, Figure]) -> float:
    return sum(text.height + 1.3 * PADDING for text in texts.values())


def _text(kind: EffectKind, number: Card, rules: Rules, size: float) -> Figure:
    style = Style("sans", size)
    pitch, lead = pitch_of(style), (t(f"kit.card.{kind}"), Style("serif", size, colours.EFFECTS[kind]))
    text = paragraph(
        card_text.printed(kind, number, rules), style, INSIDE.w - 2 * PADDING, lead=lead, indent=pitch * 1.2
    )
    symbols.effect(text, kind, f"{kind}-{number}", (pitch / 2, pitch * 0.44), pitch)
    return text


def _face(number: Card, texts: dict[EffectKind, Figure], room: float, options: KitOptions) -> Figure:
    card, plain = Figure(CARD_WIDTH, CARD_HEIGHT), options.ink_saver
    edge, ground, ink = (colours.ACCENTS[number], WHITE, INK) if plain else (BRASS, INK, IVORY)
    top = INSIDE.bottom - room
    name_y = top - NAME_HEIGHT / 2 + (0.2 if texts else -2.5)
    window = INSIDE._replace(h=top - INSIDE.y)
    scale = (INSIDE.h + 0.2) / ART_HEIGHT
    # The less of the portrait shows, the more is taken off its top, so that the face stays in the middle.
    lift = max(0, min(12.5, (66 - window.h) * 0.5))
    whole = Area.around((INSIDE.centre[0], INSIDE.centre[1] - lift), ART_WIDTH * scale, ART_HEIGHT * scale)
    card.add(Picture(f"portraits/{number}", whole, window))
    for kind, text in texts.items():
        area = Area(INSIDE.x, top, INSIDE.w, text.height + 1.3 * PADDING + (room - _height(texts)) / len(texts))
        card.box(area, Paint(WHITE if plain else GROUNDS[kind]))
        card.line((area.x, area.y), (area.right, area.y), tint(BRONZE, 0.7))
        card.add(text, area.x + PADDING, area.centre[1] - text.height / 2)
        top = area.bottom
    card.box(INSIDE, Paint(None, edge, 0.6), 0.8)

    plate = Area.around((INSIDE.centre[0], name_y), 44, NAME_HEIGHT)
    card.plate(plate, Paint(ground, edge, 0.5), 1.8)
    card.plate(plate.inset(0.8), Paint(None, edge, 0.12), 1.4)
    card.text(card_text.name(number), plate.centre, Style("serif", 12.5, ink))
    figure, sex = (INSIDE.x + 7, INSIDE.y + 7), (INSIDE.right - 5.4, INSIDE.y + 5.4)
    card.disc(figure, 6.2, Paint(ground, edge, 0.6))
    card.disc(figure, 5.3, Paint(None, edge, 0.12))
    card.text(str(number), (figure[0], figure[1] - 0.2), Style("serif", 25, ink))
    if number in (6, 9):  # the victim lies sideways, and players sit all round
        card.line((figure[0] - 1.8, figure[1] + 3.9), (figure[0] + 1.8, figure[1] + 3.9), ink, 0.4)
    card.disc(sex, 4.2, Paint(ground, edge, 0.5))
    symbols.icon(card, card_text.sex(number), sex, 5.2, ink)
    return card
