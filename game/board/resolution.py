"""The parts of a board on which a resolution is watched: narrated step by step, with pause, step and skip."""

from engine import events as e
from engine.cards import COP, ENTERTAINER, MEDIUM, PROFESSOR
from game.board.board import Board, Panel, Part
from game.board.card_images import draw_face
from game.board.footers import draw_pile
from game.board.layout import Regions
from game.board.score_sheet import draw_score_sheet
from game.board.strip import Strip, caption
from game.board.targets import ReferenceRow
from game.board.transport import draw_transport
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, around, columns, inset, split_left, split_top
from game.ui.theme import Gap, Icon
from game.ui.widgets import tag
from game.words.i18n import t
from game.words.narration import narrate


class Resolution:
    def __init__(self, board: Board, first: int = 0) -> None:
        """`first` is the step of the board's reel at which the resolution begins."""
        self._board, self.first = board, first

    def hurry(self) -> Action | None:
        """One step at a time, so that each can still be read."""
        return None if self._board.reel.finished else self._board.reel.hurry

    def caption(self) -> str:
        if self._counting:
            return t("table.counting_bets" if MEDIUM in self._board.reel.view.fired else "table.counting")
        return self._board.caption() or t("sandbox.before")

    def verdict(self) -> str:
        """In words, once it has been given."""
        reel = self._board.reel
        told = reel.steps[self.first : reel.index + reel.finished]
        return next((narrate(step, self._board.names) for step in told if isinstance(step.event, e.Verdict)), "")

    def strip(self, canvas: Canvas, regions: Regions) -> None:
        board, reel = self._board, self._board.reel
        if isinstance(reel.step.event, e.Scored | e.CaseEnded) and not isinstance(board.controls.pointed, ReferenceRow):
            draw_score_sheet(canvas, regions.strip, reel.steps[self.first : reel.index + 1], board.names)
        else:
            Strip(board, caption(self.caption()), None if self._counting else reel.subject)(canvas, regions)

    def footer(self, actions: Panel) -> Part:
        """The pile and the transport, with the screen's own `actions` over that."""

        def draw(canvas: Canvas, regions: Regions) -> None:
            reel = self._board.reel
            draw_pile(canvas, regions)
            canvas.plate(regions.transport)
            if reel.paused and not reel.at_end:
                tag(canvas, regions.transport.midtop, t("table.paused"), theme.WARNING)
            top, transport = split_top(inset(regions.transport, Gap.WIDE, Gap.ROOMY), 88, Gap.NORMAL)
            actions(canvas, top)
            draw_transport(canvas, transport, reel, self.first)

        return draw

    def draw_progress(self, canvas: Canvas, box: Box) -> None:
        """The verdict; before it, the hidden effects that are still at work, or else how a resolution goes."""
        view = self._board.reel.settled
        lasting = [n for n in view.fired if n in (PROFESSOR, COP, MEDIUM) or (n == ENTERTAINER and view.charmed)]
        if self.verdict() or not lasting:
            canvas.text(self.verdict() or t("table.hint.resolution"), box, theme.BODY, theme.MUTED, "centre")
            return
        for number, cell in zip(
            lasting, columns(inset(box, 0, Gap.CLOSE), max(2, len(lasting)), Gap.CLOSE), strict=False
        ):
            canvas.plate(cell, theme.TAG._replace(edge=theme.HIDDEN))
            portrait, words = split_left(inset(cell, Gap.CLOSE, Gap.TIGHT), Icon.HUGE, Gap.CLOSE)
            draw_face(canvas, number, around(portrait.center, Icon.HUGE))
            canvas.text(t(f"table.in_force.{number}"), words, theme.SMALL, theme.HIDDEN)

    @property
    def _counting(self) -> bool:
        """The verdict is on its way, and nothing may give it away yet."""
        reel = self._board.reel
        return isinstance(reel.step.event, e.Verdict) and reel.settled.murderer is None
