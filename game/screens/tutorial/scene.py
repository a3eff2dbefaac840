"""A lesson on the real board, drawn as its coach says."""

from dataclasses import replace
from functools import partial

from engine.cards import SEATS
from engine.events import CaseClosed, CaseEnded
from engine.view import index_of
from game.board.drawers import draw_reference_alone
from game.board.footers import hand_footer
from game.board.header import Header, language_tool, menu_tool
from game.board.layout import Regions
from game.board.resolution import Resolution
from game.board.score_sheet import draw_score_sheet
from game.screens.tutorial import drawing
from game.screens.tutorial.chapters import BASICS, CHAPTERS
from game.screens.tutorial.coach import NEXT, Coach, Tone
from game.screens.tutorial.lesson import Lesson
from game.screens.tutorial.offer import OfferScene
from game.screens.tutorial.script import Ask, Chapter
from game.shell import to
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, around, split_right
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words.i18n import t


def open_chapter(host: Host, chapter: Chapter) -> None:
    host.nav.push(LessonScene(host, Lesson(chapter)))


class LessonScene(Scene):
    def __init__(self, host: Host, lesson: Lesson) -> None:
        super().__init__(host)
        self.lesson = lesson
        self.coach = Coach(host, self.controls, lesson, self._change_board)
        board = self.board = self.coach.board
        self._resolution = (
            Resolution(board, index_of(board.reel.steps, CaseClosed)) if lesson.session.resolving else None
        )
        self.coach.begin()

    def update(self, seconds: float) -> bool:
        return self.coach.update(seconds)

    def hurry(self) -> Action | None:
        if self._resolution:
            return self._resolution.hurry()
        return None if self.board.reel.finished else self.board.reel.skip

    def back(self) -> None:
        if self.coach.task and self.coach.task.console.draft.begun:
            self.coach.task.console.cancel()
        else:
            self.nav.go(to.Pause())

    def _change_board(self) -> None:
        self.nav.pop()
        self.nav.push(LessonScene(self.host, self.lesson))

    def _next(self) -> None:
        chapter = self.lesson.chapter
        if not self.lesson.at_end:
            self.coach.advance()
        elif chapter is CHAPTERS[-1]:
            self.nav.push(OfferScene(self.host, None))
        else:
            open_following = partial(open_chapter, self.host, CHAPTERS[CHAPTERS.index(chapter) + 1])
            if chapter is BASICS[-1]:
                self.nav.push(OfferScene(self.host, open_following))
            else:
                self.nav.pop()
                open_following()

    def _to_chapters(self) -> None:
        self.nav.home()
        self.nav.go(to.Tutorial())

    # Drawing

    def note(self) -> tuple[str, Tone]:
        words, tone = self.coach.note()
        return words or (self._resolution or self.board).caption(), tone

    def draw(self, canvas: Canvas) -> None:
        board, coach = self.board, self.coach
        board.draw(
            canvas,
            header=Header(self._title(), [language_tool(self.host), menu_tool(self.host)], board.reel.settled),
            seats=board.plaques(SEATS),
            cards=replace(coach.cards(), overlay=lambda canvas, _: drawing.draw_pointers(canvas, coach)),
            strip=lambda canvas, regions: drawing.draw_note(canvas, regions.strip, *self.note()),
            footer=self._draw_footer,
            drawers=self._draw_side,
        )
        coach.guard()

    def _title(self) -> str:
        view = self.board.reel.view
        if self.lesson.chapter is CHAPTERS[0] or not view.round:
            return t("tutorial.title")
        return t("tutorial.truth" if view.viewer is None else "tutorial.round", round=view.round)

    def _draw_side(self, canvas: Canvas, regions: Regions) -> None:
        draw_reference_alone(canvas, regions, self.board.reel.settled)
        drawing.draw_progress(canvas, regions.log, self.lesson, self._to_chapters)

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        reel = self.board.reel
        if not self._resolution:
            hand_footer(reel.view, self._draw_console)(canvas, regions)
        elif self.coach.waiting and isinstance(reel.step.event, CaseEnded) and not reel.view.removed:
            # The coach has the sheet's usual place, so it takes that of the empty pile and the transport.
            side, sheet = split_right(regions.footer, 190, Gap.WIDE)
            draw_score_sheet(canvas, sheet, reel.steps[self._resolution.first :], self.board.names)
            self._draw_way_on(canvas, side)
        else:
            self._resolution.footer(self._draw_way_on)(canvas, regions)

    def _draw_console(self, canvas: Canvas, prompt: Box, body: Box) -> None:
        cue, whole = self.lesson.cue, prompt.union(body)
        if self.coach.task:
            canvas.text(t("tutorial.your_move"), prompt, theme.PROMPT, theme.SEAT_COLOURS[0])
            self.coach.task.console.draw(canvas, body)
        elif self.coach.waiting and isinstance(cue, Ask):
            task = around((whole.centerx, whole.centery - 16), whole.w, 44)
            canvas.text(self.lesson.words(f"{cue.key}_task"), task, theme.HEADING, theme.AID, "centre")
            canvas.text(t("tutorial.by_keys"), task.move(0, 40), theme.SMALL, theme.MUTED, "centre")
        else:
            self._draw_way_on(canvas, whole)

    def _draw_way_on(self, canvas: Canvas, box: Box) -> None:
        if not self.coach.waiting:
            canvas.text(t("tutorial.hurry"), box, theme.SMALL, theme.MUTED, "centre")
            return
        key = "next"
        if self.lesson.at_end:
            key = "finish" if self.lesson.chapter in (BASICS[-1], CHAPTERS[-1]) else "next_chapter"
        place = around(box.center, min(box.w, 300), 60)
        button(
            canvas, NEXT, place, t(f"tutorial.{key}"), self._next, look="primary", icon="arrow-right", style=theme.LEAD
        )
