"""The sheet of nine cards, and its back."""

from engine.model.cards import CARDS, Card
from engine.model.rule_set import Rules
from game.words import card_text
from game.words.card_text import EffectKind
from game.words.i18n import t
from game.workshop.kit import colours, cutting, symbols
from game.workshop.kit.colours import BRASS, BRONZE, GREY, INK, IVORY, TEAL, WHITE, tint
from game.workshop.kit.cutting import CARD_HEIGHT, CARD_WIDTH, COLUMNS
from game.workshop.kit.figure import Area, Figure, Paint, Picture, Style
from game.workshop.kit.kit_options import KitOptions
from game.workshop.kit.symbols import ART_HEIGHT, ART_WIDTH
from game.workshop.kit.typesetting import at_largest, paragraph

BORDER = 2.6  # margin for an inaccurate cut
INSIDE = Area(0, 0, CARD_WIDTH, CARD_HEIGHT).inset(BORDER)
ICON_COLUMN = 8.8
TALLEST_TEXT = 13.4  # of one effect
NAME_HEIGHT = 7.6


def kinds_of(rules: Rules) -> list[EffectKind]:
    """The kinds of effect that the game is played with."""
    kinds: dict[EffectKind, bool] = {"hidden": rules.hidden_effects, "aid": rules.aids}
    return [kind for kind, used in kinds.items() if used]


def draw_faces(page: Figure, options: KitOptions) -> None:
    faces = card_faces(options)
    if not options.ink_saver:
        cutting.bleed(page, INK, back=False)
    for row in range(3):
        cutting.lay(page, faces[row * COLUMNS :][:COLUMNS], row * CARD_HEIGHT, back=False)
    cutting.cut_marks(page, [row * CARD_HEIGHT for row in range(4)])


def draw_backs(page: Figure, options: KitOptions) -> None:
    """They have no cut marks: one that strayed on to a card would give it away."""
    if not options.ink_saver:
        cutting.bleed(page, INK, back=True)
    back = _plain_back() if options.ink_saver else _back()
    for row in range(3):
        cutting.lay(page, [back] * COLUMNS, row * CARD_HEIGHT, back=True)


def card_faces(options: KitOptions) -> list[Figure]:
    """All in one size of type, with their names at one height."""
    texts = at_largest(
        8.5,
        lambda size: [
            [_text(kind, number, options.rules, size) for kind in kinds_of(options.rules)] for number in CARDS
        ],
        lambda texts: all(text.height <= TALLEST_TEXT for card in texts for text in card),
    )
    room = max((text.height for card in texts for text in card), default=0) + 2.6
    return [_face(number, effects, room, options) for number, effects in zip(CARDS, texts, strict=True)]


def _text(kind: EffectKind, number: Card, rules: Rules, size: float) -> Figure:
    in_play = kind in card_text.kinds_in_play(number, rules)
    words = card_text.effect(kind, number, rules).full if in_play else t(f"kit.card.{kind}_off")
    lead = t(f"kit.card.{kind}"), Style("serif", size, colours.EFFECTS[kind] if in_play else GREY)
    return paragraph(words, Style("sans", size, INK if in_play else GREY), INSIDE.w - ICON_COLUMN - 1.2, lead=lead)


def _face(number: Card, texts: list[Figure], room: float, options: KitOptions) -> Figure:
    card, plain = Figure(CARD_WIDTH, CARD_HEIGHT), options.ink_saver
    edge, ground, ink = (colours.ACCENTS[number], WHITE, INK) if plain else (BRASS, INK, IVORY)
    top = INSIDE.bottom - room * len(texts)
    name_y = top - NAME_HEIGHT / 2 + (0.4 if texts else -2.5)
    window = INSIDE._replace(h=top - INSIDE.y)
    scale = (INSIDE.h + 0.2) / ART_HEIGHT
    # The less of the portrait shows, the more is taken off its top, so that the face stays in the middle.
    lift = max(0, min(5.5, (66 - window.h) * 0.4))
    whole = Area.around((INSIDE.centre[0], INSIDE.centre[1] - lift), ART_WIDTH * scale, ART_HEIGHT * scale)
    card.add(Picture(f"portraits/{number}", whole, window))
    for index, (kind, text) in enumerate(zip(kinds_of(options.rules), texts, strict=True)):
        area = Area(INSIDE.x, top + index * room, INSIDE.w, room)
        _draw_effect(card, area, kind, number, options)
        card.add(text, area.x + ICON_COLUMN, area.centre[1] - text.height / 2)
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


def _draw_effect(card: Figure, area: Area, kind: EffectKind, number: Card, options: KitOptions) -> None:
    in_play = kind in card_text.kinds_in_play(number, options.rules)
    colour = colours.EFFECTS[kind] if in_play else colours.FAINT
    card.box(area, Paint(WHITE if options.ink_saver else IVORY))
    card.line((area.x, area.y), (area.right, area.y), tint(BRONZE, 0.7))
    centre = (area.x + ICON_COLUMN / 2 + 0.15, area.centre[1])
    card.disc(centre, 3.1, Paint(None, colour) if options.ink_saver else Paint(colour))
    symbols.icon(card, f"{kind}-{number}" if in_play else "ban", centre, 4, colour if options.ink_saver else WHITE)


def _back() -> Figure:
    card = Figure(CARD_WIDTH, CARD_HEIGHT)
    art = Area.around(card.area.centre, 60, 60 * ART_HEIGHT / ART_WIDTH)
    card.add(Picture("card-back", art, art.inset(1)))
    symbols.icon(card, "inspect", art.centre, 14, BRASS)
    return card


def _plain_back() -> Figure:
    card = Figure(CARD_WIDTH, CARD_HEIGHT)
    frame, line = card.area.inset(4.5), Paint(None, TEAL, 0.2)
    x, y = frame.centre
    card.plate(frame, line._replace(width=0.5), 3)
    card.plate(frame.inset(1.2), line, 2.5)
    for ring in range(5):
        across, down = frame.w / 2 - 2.5 - ring * 2.4, frame.h / 2 - 2.5 - ring * 3.6
        card.polygon([(x, y - down), (x + across, y), (x, y + down), (x - across, y)], line)
    card.disc((x, y), 9.5, Paint(WHITE, TEAL, 0.5))
    symbols.icon(card, "inspect", (x, y), 10, TEAL)
    return card
