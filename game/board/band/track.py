"""The track of the turns: what each did, who is next, who goes twice, and when the case can close."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from engine.model import events as e
from engine.model.cards import SEATS
from engine.view import Step, View
from game.board.band.frame import PLATE
from game.board.band.small_cards import draw_chip
from game.board.card_images import draw_face
from game.board.pieces import draw_die
from game.board.players import draw_player
from game.board.seats import Seated
from game.match.track import Deed, Slot, track_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line
from game.words.i18n import sentences, t
from game.words.narration import narrate

USUAL = 9  # slots. Earlier rounds are dropped beyond that, and are left to the log
END_WIDTH = 132
NARROWEST, WIDEST = 66, 120  # a slot
FACE, MOVERS_FACE = 52, 66
DEED = 26

_ICONS = {
    e.Inspected: "inspect",
    e.Interrogated: "interrogate",
    e.Flipped: "aid-7",
    e.Locked: "aid-2",
    e.AidUsed: "aid",
}


def draw_track(canvas: Canvas, box: Box, steps: Sequence[Step], seated: Seated) -> None:
    view = steps[-1].view
    canvas.plate(box, PLATE._replace(opacity=0.88))
    end, room = split_right(inset(box, Gap.NORMAL, Gap.SNUG), END_WIDTH, Gap.TIGHT)
    slots = track_of(steps)
    while slots[0].turn.round < view.round and (len(slots) > USUAL or room.w / sum(map(_share, slots)) < NARROWEST):
        del slots[: len(SEATS)]
    unit = min(WIDEST, room.w / sum(map(_share, slots)))
    cells = []
    for slot in slots:
        cell, room = split_left(room, unit * _share(slot))
        cells.append(cell)
    placed = list(zip(slots, cells, strict=True))
    for number, members in groupby(placed, lambda pair: pair[0].turn.round):
        first, *others = (cell for _, cell in members)
        title = split_top(first.unionall(others), Line.SMALL)[0]
        if first is not cells[0]:
            canvas.fill(Box(first.x, first.y + Line.LABEL, 1, first.h - Line.LABEL - Gap.TIGHT), theme.GROOVE)
        colour = theme.BRASS if number == view.round else theme.MUTED
        canvas.text(t("band.round", round=number), inset(title, 24, 0), theme.CAPTION, colour, "centre")
    for (one, here), (other, there) in pairwise(pair for pair in placed if pair[0].state != "out"):
        _draw_link(canvas, here, there, other, twice=one.turn.seat == other.turn.seat)
    for slot, cell in placed:
        _draw_slot(canvas, cell, slot, view, seated)
    _draw_end(canvas, room.union(end), view)


def _share(slot: Slot) -> float:
    return 1.55 if len(slot.deeds) > 2 else 1.15 if slot.label or slot.state == "now" else 1 if slot.deeds else 0.85


def _face_at(cell: Box) -> tuple[float, float]:
    return cell.centerx, cell.y + Line.SMALL + MOVERS_FACE / 2 + Gap.HAIR


def _draw_link(canvas: Canvas, here: Box, there: Box, second: Slot, *, twice: bool) -> None:
    (left, y), (right, _) = _face_at(here), _face_at(there)
    if not twice or second.state == "done":
        canvas.fill(Box(left, y - 1, right - left, 2), theme.GROOVE)
        return
    colour = theme.SEAT_COLOURS[second.turn.seat]
    canvas.fill(Box(left, y - 5, right - left, 10), colour)
    canvas.text(
        t("band.twice"), centred_box(((here.right + there.x) / 2, here.y + 15), 48, 20), theme.SMALL, colour, "centre"
    )


def _draw_slot(canvas: Canvas, cell: Box, slot: Slot, view: View, seated: Seated) -> None:
    seat, centre = slot.turn.seat, _face_at(cell)
    colour = theme.SEAT_COLOURS[seat]
    face = centred_box(centre, min(MOVERS_FACE if slot.state == "now" else FACE, round(cell.w) - Gap.TIGHT))
    if slot.state == "now":
        canvas.disc(centre, face.w / 2 + 4, theme.IVORY)
    draw_player(canvas, seat, seated.portraits[seat], face, dim=slot.state in ("done", "out"))
    if slot.state == "out":
        canvas.icon("ban", inset(face, Gap.CLOSE), theme.IVORY)
    told = sentences(*(narrate(step, seated.names) for step in slot.steps))
    tip = t("band.skipped", name=seated.names[seat]) if slot.state == "out" else told
    canvas.controls.add(Control(f"turn.{slot.turn.round}.{seat}", cell, tip=tip, focusable=False))
    below = split_top(cell, Line.SMALL + MOVERS_FACE + Gap.SNUG)[1]
    more = view.extra_actions if slot.state == "now" else 0
    if slot.label and not slot.deeds:
        words = t(f"band.{slot.label}" + ("_maybe" if slot.label == "last_word" and not view.closing else ""))
        style = theme.LABEL if slot.label == "next" else theme.CAPTION
        canvas.text(words, inset(below, -Gap.TIGHT, 0), style, colour, "centre", "top")
    across = 2 if len(slot.deeds) > 2 else 1
    grid = centred_box((below.centerx, below.y + DEED / 2 + 1), min(below.w, across * (2 * DEED + Gap.SNUG)), DEED)
    lines = [line for y in (0, DEED + Gap.HAIR) for line in columns(grid.move(0, y), across, Gap.HAIR)]
    for deed, line in zip(slot.deeds, lines, strict=False):
        canvas.fill(line, theme.GROOVE, Gap.SNUG)
        _draw_deed(canvas, line, deed, view)
    if more and len(slot.deeds) < len(lines):
        canvas.text(t("band.more", count=more), lines[len(slot.deeds)].inflate(20, 0), theme.SMALL, colour, "centre")


def _draw_deed(canvas: Canvas, box: Box, deed: Deed, view: View) -> None:
    """What was done, and to which card."""
    what, card = columns(centred_box(box.center, min(box.w, 2 * DEED - Gap.HAIR), Icon.MEDIUM), 2)
    if isinstance(deed, e.BetPlaced):
        draw_die(canvas, deed.seat, deed.bet, what.center, Icon.NORMAL)
    else:
        canvas.icon(_ICONS[type(deed)], centred_box(what.center, Icon.MEDIUM), theme.BRASS)
    if isinstance(deed, e.AidUsed):
        draw_face(canvas, deed.number, centred_box(card.center, Icon.NORMAL))
    else:
        draw_chip(canvas, card, view, deed.token)


def _draw_end(canvas: Canvas, box: Box, view: View) -> None:
    colour = theme.WARNING if view.closing else theme.MUTED
    box = split_left(box, END_WIDTH)[0]
    canvas.icon("flag", centred_box(_face_at(box), Icon.HUGE - Gap.CLOSE), colour)
    words = t("band.closes" if view.closing else "band.may_close", **view.rules.numbers)
    canvas.text(words, split_top(box, Line.SMALL + MOVERS_FACE - Gap.TIGHT)[1], theme.SMALL, colour, "centre", "top")
