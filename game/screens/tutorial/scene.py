"""A lesson on the real board, drawn as its coach says."""

from dataclasses import replace
from functools import partial

from engine.events import CaseClosed
from engine.view import index_of
from game.board.console_parts import draw_console, draw_hand, draw_main_button, draw_prompt
from game.board.drawers import Drawers
from game.board.header import Header, Tool, language_tool, menu_tool
from game.board.layout import Regions
from game.board.parts import Part
from game.board.resolution import Resolution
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
from game.ui.geometry import Box, around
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
        self._drawers = Drawers(self.prefs)
        self.coach.begin()

    def update(self, seconds: float) -> bool:
        if self._resolution:
            self._resolution.work_ahead()
        return self.coach.update(seconds)

    def hurry(self) -> Action | None:
        if self._resolution:
            return self._resolution.hurry()
        return None if self.board.reel.finished else self.board.reel.skip

    def back(self) -> None:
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
        return words or self.board.caption(), tone

    def draw(self, canvas: Canvas) -> None:
        coach, lesson = self.coach, self.lesson
        title = t("tutorial.progress", number=CHAPTERS.index(lesson.chapter) + 1, total=len(CHAPTERS))
        tools = [Tool("chapters", "list", self._to_chapters), language_tool(self.host), menu_tool(self.back)]
        header, cards = Header(title, tools, lesson.words("title")), coach.cards()
        cards = replace(cards, overlay=partial(self._draw_over, beneath=cards.overlay))
        if self._resolution:
            words = self._draw_note if coach.waiting else None
            self._resolution.draw(canvas, header, self._draw_next, cards=cards, words=words)
        else:
            self.board.draw(canvas, header=header, cards=cards, footer=self._draw_footer, drawers=self._drawers)

    def _draw_over(self, canvas: Canvas, regions: Regions, beneath: Part | None) -> None:
        drawing.draw_pointers(canvas, self.coach)
        if beneath:
            beneath(canvas, regions)

    def _draw_note(self, canvas: Canvas, box: Box) -> None:
        drawing.draw_note(canvas, box, *self.note())

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        coach, cue = self.coach, self.lesson.cue
        self._draw_note(canvas, regions.band)
        if coach.task:
            draw_console(canvas, regions, coach.task.console)
            draw_prompt(canvas, regions.prompt, t("tutorial.your_move"), theme.SEAT_COLOURS[0])
            return
        draw_hand(canvas, regions.hand, self.board.reel.view)
        if coach.waiting and isinstance(cue, Ask):
            draw_prompt(canvas, regions.prompt, self.lesson.words(f"{cue.key}_task"), theme.AID)
            canvas.text(t("tutorial.by_keys"), regions.console, theme.SMALL, theme.MUTED, vertical="top")
        else:
            self._draw_next(canvas, regions.main_button)

    def _draw_next(self, canvas: Canvas, box: Box) -> None:
        if not self.coach.waiting:
            return
        key = "next"
        if self.lesson.at_end:
            key = "finish" if self.lesson.chapter in (BASICS[-1], CHAPTERS[-1]) else "next_chapter"
        draw_main_button(canvas, around(box.center, box.w, min(box.h, 62)), NEXT, t(f"tutorial.{key}"), self._next)
