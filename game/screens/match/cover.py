"""The two hide-screens. Each is opaque from its first frame, and is given nothing secret to draw."""

from collections.abc import Sequence
from dataclasses import replace

from engine.cards import SEAT_NAMES
from game.board.board import Board
from game.board.header import case_header, menu_tool, rulebook_tool
from game.board.layout import Regions
from game.board.parts import draw_caption
from game.board.players import draw_player
from game.board.reel import Reel
from game.play.flow import CaseFlow, Hidden
from game.play.session import Session
from game.play.turns import last_moves
from game.screens.match.speech import Speech
from game.shell import to
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, around, split_left, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.i18n import sentences, t
from game.words.narration import narrate

CALL_SIZE = (900, 176)
CALLED_FACE = 76


class HandOverScene(Scene):
    """Before a private view, or before the resolution. Meanwhile everyone can follow the public row."""

    fades = False  # the row stays where it was

    def __init__(self, host: Host, flow: CaseFlow, state: Hidden, speech: Speech) -> None:
        super().__init__(host)
        self.seat, self._why = state.seat, state.why
        self._flow, session = flow, flow.session
        reel = Reel(session.public_steps(), state.start)
        self.board = Board(host, self.controls, reel, lambda: session.names, lambda: session.portraits)
        self._speech = speech
        _announce(host)

    def revealed(self) -> None:
        if self._flow.outdated:
            self.nav.pop()

    def update(self, seconds: float) -> bool:
        return self.board.update(seconds) | self._speech.update(seconds, self.board.reel)

    def hurry(self) -> Action | None:
        return None if self.board.reel.finished else self.board.reel.skip

    def back(self) -> None:
        if self._flow.may_decline:
            self._flow.decline()
            self.nav.pop()
        else:
            self._open_menu()

    def _open_menu(self) -> None:
        self.nav.go(to.Pause(self._flow.session))

    def draw(self, canvas: Canvas) -> None:
        menu = menu_tool(self._open_menu)
        if self._flow.may_decline:
            menu = menu._replace(key=None)
        header = case_header(self.board.reel.settled, [rulebook_tool(self.host), menu])
        if not self.board.reel.finished:  # or the table would seem to have gone back in time
            header = replace(header, note=t("table.just_now"))
        self.board.draw(
            canvas, header=header, footer=self._draw_footer, speech=self._speech.draw, backdrop=curtain(self.seat)
        )

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        board = self.board
        moves = (narrate(step, board.names) for step in last_moves(board.reel.steps)[-3:])
        story, call = split_top(
            around(regions.lower.center, regions.band.w, regions.lower.h - Gap.SECTION), 84, Gap.SNUG
        )
        draw_caption(canvas, story, sentences(*moves) if board.reel.finished else board.caption())
        _draw_call(canvas, call, self._why, self.seat, board.names, board.portraits, self.nav.pop)
        if self._flow.may_decline:
            place = split_left(regions.footer, Button.BACK_WIDTH)[0]
            place = split_top(place, place.h - Button.MAIN)[1]
            button(canvas, "back", place, t("app.cover.not_now"), self.back, look="quiet", icon="arrow-left")


class CoverScene(Scene):
    """A player has covered their own cards for a while."""

    def __init__(self, host: Host, seat: int | None, names: to.Naming, portraits: to.Naming) -> None:
        super().__init__(host)
        self.seat, self._names, self._portraits = seat, names, portraits
        _announce(host)

    def back(self) -> None:
        self.nav.go(to.Pause())

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(curtain(self.seat))
        why, box = "all" if self.seat is None else "own", around(canvas.area.center, *CALL_SIZE)
        _draw_call(canvas, box, why, self.seat, self._names(), self._portraits(), self.nav.pop)


def _announce(host: Host) -> None:
    host.feedback.notify("")  # any notice was meant for the last player
    host.feedback.play("cover")


def curtain(seat: int | None) -> str:
    return f"cover-{'all' if seat is None else SEAT_NAMES[seat]}"


def peek_curtain(session: Session) -> str:
    """On one screen, a private view must be told from the public one at a glance, from across the room."""
    return curtain(session.holder) if session.one_screen and session.holder is not None else ""


def _draw_call(
    canvas: Canvas, box: Box, why: str, seat: int | None, names: Sequence[str], portraits: Sequence[str], lift: Action
) -> None:
    name = "" if seat is None else names[seat]
    title, rest = split_top(box, 62, Gap.CLOSE)
    # The button keeps clear of the table's main one, so that clicking on in one spot never shows a hand.
    place, rest = split_top(rest, Button.LARGE, Gap.NORMAL)
    note = split_top(rest, Line.BODY)[0]
    taken = canvas.text(
        t(f"app.cover.{why}.title", name=name),
        title.inflate(-2 * (CALLED_FACE + Gap.WIDER), 0),
        theme.TITLE,
        align="centre",
    )
    if seat is not None:
        face = around((taken.left - CALLED_FACE / 2 - Gap.WIDER, title.centery - Gap.TIGHT), CALLED_FACE)
        draw_player(canvas, seat, portraits[seat], face)
    canvas.text(t(f"app.cover.{why}.note"), note, theme.BODY, theme.BRASS, "centre")
    button(
        canvas,
        "reveal",
        around(place.center, 380, place.h),
        t(f"app.cover.{why}.lift", name=name),
        lift,
        look="primary",
        icon="eye",
        style=theme.LEAD,
    )
