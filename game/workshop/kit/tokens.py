"""The sheet of reference cards, with each seat's tokens beneath its own.

Colour runs to the cuts, and all else keeps `cutting.DRIFT` away from them, so that both sides come out whole.
"""

from engine.model.cards import BUTLER, DICE_PER_SEAT, FACES, MARKERS_PER_SEAT, SEATS, Seat
from game.words.i18n import t
from game.workshop.kit import colours, cutting, player_aids, symbols, wording
from game.workshop.kit.colours import FAINT, INK, PALE_TEAL, WHITE, Colour
from game.workshop.kit.cutting import CARD_HEIGHT, CARD_WIDTH, DRIFT
from game.workshop.kit.figure import Area, Figure, Paint, Style
from game.workshop.kit.kit_options import KitOptions
from game.workshop.kit.typesetting import width_of

ACROSS, ROWS = 3, 5  # one seat's tokens; those that everyone shares make one more row
WIDTH, HEIGHT = CARD_WIDTH / ACROSS, CARD_HEIGHT / (ROWS + 1)
ART = HEIGHT - 2 * DRIFT - 0.4
SYMBOLS = {"starter": "flag", "opener": "pin", "round": "shuffle", "lock": "aid-2"}
LOCKS = 2


def draw_sheet(page: Figure, options: KitOptions, *, back: bool) -> None:
    body = player_aids.aid_back(options.rules) if back else player_aids.aid_front(options.rules)
    cutting.lay(page, [player_aids.for_seat(seat, body, options) for seat in SEATS], 0, back=back)
    heights = [player_aids.HEIGHT + row * HEIGHT for row in range(ROWS + 2)]
    for y, line in zip(heights, lines(options, back=back), strict=False):
        cutting.lay(page, line, y, back=back)
    if not back:
        block = cutting.block_of(page)
        for x in (block.x + CARD_WIDTH * column for column in range(len(SEATS) + 1)):
            page.line((x, block.y), (x, block.y + player_aids.HEIGHT), FAINT, 0.12)
        cutting.cut_marks(page, [0, *heights])


def lines(options: KitOptions, *, back: bool) -> list[list[Figure]]:
    sets = [_tokens_of(seat, options, back) for seat in SEATS]
    # In this order none lies across a cut between two seats.
    names = ["starter", "round", *["opener"] * wording.opener_is_marked(options.rules)]
    names += ["lock"] * LOCKS * options.rules.has_aid(BUTLER)
    own = [[token for each in sets for token in each[row * ACROSS :][:ACROSS]] for row in range(ROWS)]
    return [*own, [_shared(name, options, back) for name in names]]


def _tokens_of(seat: Seat, options: KitOptions, back: bool) -> list[Figure]:
    """Bets have opposite faces of a die on their two sides."""
    faces = FACES[:2:-1] if back else FACES[:3]
    signs: list[str | int] = [*["eye"] * MARKERS_PER_SEAT, "star", *(f for f in faces for _ in range(DICE_PER_SEAT))]
    return [_own(seat, sign, options, back) for sign in signs]


def _blank(width: float, colour: Colour, options: KitOptions, back: bool) -> Figure:
    token = Figure(width, HEIGHT)
    if not options.ink_saver:
        token.box(token.area, Paint(colour, colour, 0.1))
    if not back:
        token.box(token.area, Paint(None, FAINT if options.ink_saver else WHITE, 0.2))
    return token


def _own(seat: Seat, sign: str | int, options: KitOptions, back: bool) -> Figure:
    token = _blank(WIDTH, colours.SEATS[seat], options, back)
    ink = INK if options.ink_saver else colours.ON_SEATS[seat]
    middle = (WIDTH - DRIFT - ART / 2 - 0.4, HEIGHT / 2)
    symbols.emblem(token, seat, (DRIFT + 2.8, HEIGHT / 2), 4.8, None if options.ink_saver else Paint(ink))
    if isinstance(sign, str):
        symbols.icon(token, sign, middle, ART, ink)
    else:
        token.box(Area.around(middle, ART), Paint(WHITE, INK, 0.2), ART / 5)
        token.text(str(sign), middle, Style("serif", 15))
    return token


def _shared(name: str, options: KitOptions, back: bool) -> Figure:
    ground, ink = (INK, WHITE) if name == "lock" else (PALE_TEAL, INK)
    ink = INK if options.ink_saver else ink
    words, wide = t(f"kit.token.{name}"), name in ("starter", "opener")
    token = _blank(WIDTH * (1 + wide), ground, options, back)
    style, icon = Style("serif", 11, ink) if wide else Style("sans", 7, ink), ART if wide else 4.4
    left = (token.width - icon - 0.8 - width_of(words, style)) / 2
    symbols.icon(token, SYMBOLS[name], (left + icon / 2, HEIGHT / 2), icon, ink)
    token.text(words, (left + icon + 0.8, HEIGHT / 2), style, "left")
    return token
