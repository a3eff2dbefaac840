"""A small table on which an example plays: the game's own stage, with the seats cut down to what examples need."""

from engine.model.cards import SEATS, Seat
from engine.model.rule_set import Rules
from engine.view import View
from game.board.card_images import CardLook, card_image, draw_face
from game.board.pieces import draw_emblem
from game.board.playback import Playback
from game.board.playback_buttons import draw_playback_buttons
from game.board.poses import Stage
from game.board.stage import draw_stage
from game.screens.rulebook.contents import introduction
from game.screens.rulebook.examples import rules_for, steps_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.words.i18n import t
from game.words.names import seat_name, shown_names
from game.words.narration import narrate

HEIGHT = 372
FELT = theme.Plate((15, 56, 62), (10, 36, 44), theme.DIM_BRASS, 0.96, 12)


def playback_of(example: str, rules: Rules) -> Playback:
    """Paused at its start, until the reader plays it."""
    playback = Playback(steps_of(example, rules_for(example, rules)), 0, pace="narrated")
    playback.paused = True
    return playback


def draw_example_view(canvas: Canvas, box: Box, example: str, playback: Playback) -> None:
    canvas.plate(box, FELT)
    table, strip = split_top(inset(box, Gap.NORMAL), box.h - 108, Gap.HAIR)
    controls, caption = split_right(strip, 430, Gap.NORMAL)
    canvas.plate(caption, theme.WELL)
    canvas.text(_caption(example, playback), inset(caption, Gap.WIDE, 5), align="centre")
    track, buttons = split_top(controls, Line.HEADING, Gap.TIGHT)
    _draw_progress(canvas, track, playback)
    draw_playback_buttons(canvas, buttons, playback)
    draw_table(canvas, table, playback)


def draw_table(canvas: Canvas, box: Box, playback: Playback) -> None:
    side, row = split_left(box, 176, Gap.WIDE)
    seats, pile = split_top(side, Button.BACK_WIDTH, Gap.HAIR)
    plaques = rows(seats, len(SEATS), Gap.TIGHT)
    for seat, plaque in zip(SEATS, plaques, strict=True):
        _draw_seat(canvas, plaque, playback.settled, seat)
    if playback.view.removed:
        canvas.text(t("resolution.removed"), Box(pile.x + 4, pile.y, pile.w, 22), theme.TINY, theme.MUTED)
    pile = Box(pile.x + 4, pile.y, pile.w - 8, pile.h + 4)
    # Pieces come from beside each seat, since some come to rest there and would hide its words.
    draw_stage(canvas, Stage(row, pile, tuple((plaque.right + 26, plaque.centery) for plaque in plaques)), playback)


def _caption(example: str, playback: Playback) -> str:
    return narrate(playback.steps[playback.told], shown_names()) if playback.told > 0 else introduction(example)


def _draw_progress(canvas: Canvas, box: Box, playback: Playback) -> None:
    label, track = split_left(box, 96, Gap.SNUG)
    canvas.text(t("rulebook.example.title"), label, theme.SUBHEADING, theme.BRASS)
    for index, cell in enumerate(columns(centred_box(track.center, track.w, 7), len(playback.steps) - 1, 3), 1):
        canvas.fill(cell, theme.BRASS if index <= playback.index else theme.GROOVE, 2)


def _draw_seat(canvas: Canvas, box: Box, view: View, seat: Seat) -> None:
    state = view.seats[seat]
    canvas.plate(box, theme.PANEL._replace(chamfer=6))
    emblem, words = split_left(inset(box, Gap.SNUG, 3), Icon.SMALL, 5)
    hand, words = split_right(words, 36, Gap.TIGHT)
    draw_emblem(canvas, seat, centred_box(emblem.center, Icon.SMALL))
    top, bottom = rows(words, 2)
    score, name = split_right(top, 34)
    canvas.text(seat_name(seat), name, theme.SMALL, theme.SEAT_COLOURS[seat])
    if state.score:
        canvas.text(f"+{state.score}", score, theme.SUBHEADING, theme.BRASS, "right")
    status = "sitting_out" if state.sitting_out else "banned" if state.banned else "bets"
    colour = theme.MUTED if status == "bets" else theme.WARNING
    canvas.text(t(f"table.plaque.{status}", staked=state.staked, budget=view.rules.bet_cap), bottom, theme.TINY, colour)
    if state.hand:
        draw_face(canvas, state.hand, centred_box(hand.center, 36))
    else:
        canvas.blit(card_image(canvas, CardLook(), 40), hand.center)
