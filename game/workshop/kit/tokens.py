"""The sheet of player aids, with each seat's tokens beneath its own."""

from engine.model.cards import BUTLER, DICE_PER_SEAT, FACES, MARKERS_PER_SEAT, SEATS, Seat
from game.words.i18n import t
from game.workshop.kit import colours, cutting, player_aids, symbols
from game.workshop.kit.colours import BRONZE, FAINT, GREY, INK, TEAL, WHITE, Colour, tint
from game.workshop.kit.cutting import CARD_WIDTH
from game.workshop.kit.figure import Figure, Paint, Style
from game.workshop.kit.kit_options import KitOptions
from game.workshop.kit.typesetting import paragraph

ACROSS = 4  # tokens under one aid
SIDE = CARD_WIDTH / ACROSS
STARTER_SIDE = 21
_CUT = Paint(None, FAINT, 0.12)


def draw_sheet(page: Figure, options: KitOptions, *, back: bool) -> None:
    body = player_aids.aid_back(options.rules) if back else player_aids.aid_front(options.rules)
    cutting.lay(page, [player_aids.for_seat(seat, body, options) for seat in SEATS], 0, back=back)
    sets = [_tokens_of(seat, options, back) for seat in SEATS]
    heights = [player_aids.HEIGHT + row * SIDE for row in range(ACROSS + 1)]
    for row, y in enumerate(heights[:-1]):
        cutting.lay(page, [token for own in sets for token in own[row * ACROSS :][:ACROSS]], y, back=back)
    last = [_token("inspect", t("kit.token.starter"), BRONZE, options, back, STARTER_SIDE)]
    if not back:
        note = Figure(cutting.WIDTH - STARTER_SIDE)
        note.append(paragraph(t("kit.token.note"), Style("sans", 8, GREY), note.width - 6), 4, 5)
        last.append(note)
        cutting.cut_marks(page, [0, *heights])
    cutting.lay(page, last, heights[-1], back=back)


def _tokens_of(seat: Seat, options: KitOptions, back: bool) -> list[Figure]:
    """Bets have opposite faces of a die on their two sides. The last place goes to a token that everyone shares."""
    marker = _token("eye", t("kit.token.marker"), colours.SEATS[seat], options, back, seat=seat)
    score = _token("star", t("kit.token.score"), colours.SEATS[seat], options, back, seat=seat)
    faces = FACES[:2:-1] if back else FACES[:3]
    bets = [_bet(seat, face, options, back) for face in faces for _ in range(DICE_PER_SEAT)]
    if seat == 1:
        shared = _token("shuffle", t("kit.token.round"), TEAL, options, back)
    elif options.rules.has_aid(BUTLER):
        shared = _token("aid-2", t("kit.token.lock"), INK, options, back)
    else:
        shared = Figure(SIDE, SIDE)
    return [*[marker] * MARKERS_PER_SEAT, score, *bets, shared]


def _blank(side: float, back: bool) -> Figure:
    token = Figure(side, side)
    if not back:
        token.box(token.area, _CUT)
    return token


def _token(
    symbol: str,
    words: str,
    colour: Colour,
    options: KitOptions,
    back: bool,
    side: float = SIDE,
    seat: Seat | None = None,
) -> Figure:
    token, x = _blank(side, back), side / 2
    ink = INK if options.ink_saver else WHITE if seat is None else colours.ON_SEATS[seat]
    token.plate(token.area.inset(1.1), Paint(None if options.ink_saver else colour, colour, 0.5), side * 0.14)
    symbols.icon(token, symbol, (x, side * 0.43), side * 0.38, ink)
    token.text(words, (x, side * 0.75), Style("sans", max(7, side * 0.42), ink))
    if seat is not None:
        symbols.emblem(token, seat, (3.6, 3.6), 2.2, Paint(colour if options.ink_saver else ink))
    return token


def _bet(seat: Seat, face: int, options: KitOptions, back: bool) -> Figure:
    token, colour = _blank(SIDE, back), colours.SEATS[seat]
    token.box(token.area.inset(1.2), Paint(None if options.ink_saver else tint(colour, 0.14), colour, 0.6), 2.6)
    corners = [(-1, 1), (1, -1), (-1, -1), (1, 1), (-1, 0), (1, 0)]
    for across, down in corners[: face - face % 2] + [(0, 0)] * (face % 2):
        symbols.emblem(token, seat, (SIDE / 2 + across * 3.4, SIDE / 2 + down * 3.6), 3)
    return token
