"""The diagrams of the rules, for the kit and the manual alike."""

from collections.abc import Sequence

from engine.model import events as e
from engine.model.cards import LEFT, RIGHT, SEATS, Seat
from engine.view import View
from game.words.i18n import t
from game.words.names import seat_name
from game.workshop.kit import colours, symbols
from game.workshop.kit.colours import BRONZE, CRIMSON, GREY, TEAL, WHITE, tint
from game.workshop.kit.diagram_row import (
    CARD_SHARE,
    VICTIM_EXTRA,
    Slots,
    draw_back,
    draw_face,
    draw_ghost,
    draw_row,
    sides_of,
)
from game.workshop.kit.figure import Area, Figure, Paint, Style, beside, share, stack
from game.workshop.kit.storyboard import IN_HANDS, Panel
from game.workshop.kit.typesetting import paragraph

PADDING = 2
GAP = 2.5
WIDEST_PITCH = 11
_FRAME = Paint(WHITE, tint(BRONZE, 0.45), 0.2)


def framed(panels: Sequence[Panel], width: float, size: float, *, numbered: bool = False) -> list[Figure]:
    """Each with its caption in type of `size`, all equally tall."""
    return _frames(_contents(panels, width - 2 * PADDING, size, numbered))


def strip(panels: Sequence[Panel], width: float, size: float, columns: int = 3) -> Figure:
    """Numbered, to be read across and then down."""
    columns = min(columns, len(panels))
    contents = _contents(panels, share(width, columns, GAP) - 2 * PADDING, size, numbered=len(panels) > 1)
    lines = [contents[start : start + columns] for start in range(0, len(contents), columns)]
    return stack([beside(_frames(line), GAP) for line in lines], GAP)


def turn_order(rounds: Sequence[Sequence[Seat]], width: float, size: float) -> Figure:
    figure, pitch = Figure(width - 2 * PADDING), size * 0.8
    cell = figure.width / (len(SEATS) + 0.85)
    for index, seats in enumerate(rounds):
        y = (index + 0.5) * pitch
        figure.text(t("kit.figure.round", round=index + 1), (1, y), Style("serif", size, TEAL), "left")
        for place, seat in enumerate(seats):
            area = Area((place + 0.85) * cell + 2.5, y - pitch * 0.41, cell - 5.5, pitch * 0.82)
            figure.plate(area, Paint(tint(colours.SEATS[seat], 0.14), None if place else colours.INK), 0.9)
            symbols.emblem(figure, seat, (area.x + 2.8, y), 3)
            figure.text(seat_name(seat), (area.x + 5.4, y), Style("sans", size), "left")
            if place:
                symbols.arrow(figure, (area.x - 4.7, y), (area.x - 0.7, y), GREY, width=0.35)
    figure.height = len(rounds) * pitch
    figure.append(paragraph(t("kit.figure.starter"), Style("sans", size, GREY), figure.width), 0.8)
    return _frames([figure])[0]


def pictures(panels: Sequence[Panel], width: float) -> list[Figure]:
    """The rows alone, to one scale."""
    left, right = (max(_reach(panel)[side] for panel in panels) for side in (0, 1))
    pitch = min(WIDEST_PITCH, width / (left + right + CARD_SHARE + VICTIM_EXTRA + 0.1))
    slots = Slots(width / 2 + (left - right) * pitch / 2, 0, pitch)
    slots = slots._replace(middle=max(5.2, pitch * 0.62) + slots.height / 2)
    has_dice = any(card.dice for panel in panels for card in panel.view.cards)
    below = slots.die + 1.3 + symbols.DIE_EMBLEM if has_dice else 0.5
    figures = [Figure(width, slots.middle + slots.height / 2 + below) for _ in panels]
    for figure, panel in zip(figures, panels, strict=True):
        if isinstance(panel.event, IN_HANDS):
            _draw_hands(figure, slots, panel)
        else:
            draw_row(figure, slots, panel.view)
            _draw_event(figure, slots, panel)
    return figures


def _contents(panels: Sequence[Panel], width: float, size: float, numbered: bool) -> list[Figure]:
    figures = pictures(panels, width)
    for index, (figure, panel) in enumerate(zip(figures, panels, strict=True), 1):
        lead = (str(index), Style("serif", size, BRONZE)) if numbered else None
        figure.append(paragraph(panel.caption, Style("sans", size, GREY), width, lead=lead), 1)
    return figures


def _frames(contents: Sequence[Figure]) -> list[Figure]:
    height = max(content.height for content in contents) + 1.5 * PADDING
    frames = [Figure(content.width + 2 * PADDING, height) for content in contents]
    for frame, content in zip(frames, contents, strict=True):
        frame.plate(frame.area, _FRAME)
        frame.add(content, PADDING, PADDING * 0.75)
    return frames


def _reach(panel: Panel) -> tuple[int, int]:
    left, right = sides_of(panel.view)
    side = panel.event.side if isinstance(panel.event, e.LinedUp) else 0
    return left + (side == LEFT), right + (side == RIGHT)


def _draw_event(figure: Figure, slots: Slots, panel: Panel) -> None:
    view, event = panel.view, panel.event
    match event:
        case e.LinedUp():
            left, right = _reach(panel)
            place = slots.at(-left if event.side == LEFT else right)
            draw_ghost(figure, place, event.number)
            if event.token in view.row:
                _jump(figure, slots, slots.of(view, event.token), place)
            else:
                _point_at(figure, place)
        case e.Covered() | e.TookPlace():
            _jump(figure, slots, slots.of(view, event.token), slots.at(0))
        case e.Removed() | e.Snapped():
            area = slots.of(view, event.token)
            x = area.centre[0]
            figure.box(area, Paint(None, CRIMSON, 0.5), area.w * 0.1)
            symbols.arrow(figure, (x, area.y - 0.4), (x + 2.2, 1.2), CRIMSON)
            symbols.icon(figure, "cross", (x + 4.2, 1.5), 3, CRIMSON)
        case e.Mirrored():
            moved = [slots.of(view, token) for token in event.moved]
            for area in moved:
                figure.box(area, Paint(None, BRONZE, 0.5), area.w * 0.1)
            for end in (moved[0], moved[-1]):  # one arch with two heads
                top = ((moved[0].centre[0] + moved[-1].centre[0]) / 2, 1)
                symbols.arrow(figure, top, (end.centre[0], end.y - 0.4), BRONZE, 0.01)
        case e.Verdict():
            _draw_verdict(figure, slots, view, event)
        case e.Photographed():
            for token in event.tokens:
                _point_at(figure, slots.of(view, token))
        case e.VictimFound() | e.DiceRaised():
            first, area = slots.of(view, view.row[0]), slots.of(view, event.token)
            symbols.die(figure, None, panel.rolled, (first.centre[0], 2.2), 4)
            symbols.arrow(figure, (first.centre[0] + 2.6, 2.2), (area.centre[0], area.y - 0.5), BRONZE, 1)
        case e.Inspected() | e.BetPlaced() | e.Locked():
            _point_at(figure, slots.of(view, event.token))


def _jump(figure: Figure, slots: Slots, start: Area, end: Area) -> None:
    figure.box(start, Paint(None, BRONZE, 0.5), start.w * 0.1)
    rise = (slots.middle - slots.height / 2 - 1) * min(1, 0.5 + abs(end.x - start.x) / slots.pitch / 8)
    symbols.arrow(figure, (start.centre[0], start.y - 0.4), (end.centre[0], end.y - 0.4), BRONZE, rise)


def _point_at(figure: Figure, area: Area) -> None:
    symbols.arrow(figure, (area.centre[0], area.y - 4.6), (area.centre[0], area.y - 0.5), BRONZE)


def _draw_verdict(figure: Figure, slots: Slots, view: View, verdict: e.Verdict) -> None:
    murderer = slots.of(view, verdict.token) if verdict.token in view.row else None
    for side, count in ((LEFT, verdict.left), (RIGHT, verdict.right)):
        if count:
            near, far = slots.at(side), slots.at(side * count)
            left, right, y = min(near.x, far.x), max(near.right, far.right), near.y - 1.6
            longer = verdict.bets is None and count > min(verdict.left, verdict.right)
            colour = CRIMSON if longer else GREY
            bracket = [(left, y + 0.8), (left, y), (right, y), (right, y + 0.8)]
            figure.polygon(bracket, Paint(None, colour), closed=False)
            figure.text(t("kit.figure.cards", count=count), ((left + right) / 2, y - 1.8), Style("sans", 7, colour))
    if murderer:
        figure.box(murderer, Paint(None, CRIMSON, 0.7), slots.pitch * 0.09)
        corner = (murderer.right - 0.5, murderer.bottom - slots.pitch * 0.2)
        figure.disc(corner, slots.pitch * 0.23, Paint(CRIMSON))
        symbols.icon(figure, "skull", corner, slots.pitch * 0.3, WHITE)


def _draw_hands(figure: Figure, slots: Slots, panel: Panel) -> None:
    """For the aids that leave the row alone."""
    for seat, held in zip(SEATS, panel.view.seats, strict=True):
        area = Area.around((figure.width / 2 + (seat - 1) * slots.pitch * 2.4, slots.middle), *slots.at(1)[2:])
        if held.hand:
            draw_face(figure, area, held.hand)
        else:
            draw_back(figure, area, "?")
        symbols.emblem(figure, seat, (area.centre[0], area.y - 3), 3.6)
        aside = (area.right + 3.2, slots.middle)
        if held.banned:
            symbols.icon(figure, "ban", aside, 4.4, CRIMSON)
        elif held.sitting_out:
            symbols.die(figure, None, panel.rolled, aside, 4.4)
