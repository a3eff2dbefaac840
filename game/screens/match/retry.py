"""The table and the resolution of a try. They lie over the review, and every way out leads back to it."""

import pygame

from game.app import to
from game.app.scene import Host, Scene
from game.board.header import Header, Tool, menu_tool, rulebook_tool
from game.match.retry import Retry
from game.match.worker import Worker
from game.screens.match.comparison import draw_comparison
from game.screens.match.hint import Adviser
from game.screens.match.table import TableScene
from game.screens.match.verdict import VerdictScene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import t

HEADROOM = 24  # the comparison needs more than the lines that it replaces


class RetryTableScene(TableScene):
    def __init__(self, host: Host, worker: Worker, retry: Retry) -> None:
        super().__init__(host, worker, retry.deal(), fresh=False)
        self.retry, self.teacher.silent = retry, True
        self.adviser = Adviser(retry.decision)
        self.drawers.remembers_pin = self.speech.keeps_count = False

    def leave(self) -> None:
        self.nav.leave(self)

    def again(self) -> None:
        self.leave()
        self.nav.push(RetryTableScene(self.host, self._worker, self.retry))

    def _open_menu(self) -> None:
        self.nav.go(to.Pause(to_review=self.leave))

    def ways_out(self) -> list[Tool]:
        return [menu_tool(self.back), Tool("to_review", "cross", self.leave)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        _draw_border(canvas)

    def _verdict(self) -> Scene:
        return RetryVerdictScene(self, self._worker)

    def _header(self) -> Header:
        return Header(t("retry.title"), [rulebook_tool(self.host), *self.ways_out()])

    def _news(self) -> str:
        return t("table.dealt_afresh") if len(self.flow.steps) == self.retry.step + 1 else super()._news()


class RetryVerdictScene(VerdictScene):
    def __init__(self, table: RetryTableScene, worker: Worker) -> None:
        super().__init__(table.host, table.session, table.again, table.speech, table.place.quiet_backdrop)
        self._table, self._weighed = table, False
        table.retry.count(self.board.playback.steps, worker)

    def update(self, seconds: float) -> bool:
        was_weighed, self._weighed = self._weighed, bool(self._table.retry.weight(self.board.playback.steps))
        return super().update(seconds) or self._weighed != was_weighed

    def back(self) -> None:
        self._table.back()

    def draw(self, canvas: Canvas) -> None:
        header = Header(t("retry.title"), self._table.ways_out())
        words = self._draw_comparison if self.board.playback.at_end else None
        self.resolution.draw(canvas, header, self._draw_actions, words=words, backdrop=self._backdrop)
        _draw_border(canvas)

    def _draw_comparison(self, canvas: Canvas, box: Box) -> None:
        taller = Box(box.x, box.y - HEADROOM, box.w, box.h + HEADROOM)
        draw_comparison(canvas, taller, self._table.retry, self.board.playback.steps, self.board.names)

    def _draw_actions(self, canvas: Canvas, box: Box) -> None:
        if not self.board.playback.at_end:
            return
        table = self._table
        again, leave = split_top(box, Button.MAIN, Gap.SNUG)
        label, tip = t("retry.again"), t("retry.again_note")
        button(canvas, "again", again, label, table.again, look="primary", icon="shuffle", tip=tip, style=theme.LEAD)
        label = t("table.tool.to_review")
        button(canvas, "leave", leave, label, table.leave, icon="chart", key=pygame.K_r, style=theme.SMALL)


def _draw_border(canvas: Canvas) -> None:
    """So that a try is told from the match at a glance."""
    canvas.outline(canvas.area, theme.AID, 2, Gap.NORMAL)
