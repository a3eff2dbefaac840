"""A set case on the real board, drawn as its coach says."""

from dataclasses import replace
from functools import partial

import pygame

from engine.model.events import CaseClosed
from engine.model.rule_set import Rules
from engine.view import index_of
from game.app import to
from game.app.scene import Scene
from game.board.header import Header
from game.board.layout import Regions
from game.board.move_controls import draw_hand, draw_move_input, draw_prompt
from game.board.note import draw_note
from game.board.parts import Part
from game.board.resolution import Resolution
from game.progress.chapters import CASE_FILES
from game.progress.script import Ask
from game.progress.set_cases import WHAT_IF
from game.progress.stars import SOLVED
from game.screens.campaign.active_chapter import ActiveChapter
from game.screens.campaign.chapter_page import chapter_tools
from game.screens.campaign.coach import Coach
from game.screens.campaign.lesson import Lesson
from game.screens.campaign.pointers import draw_pointers
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box
from game.ui.theme import Gap, Icon
from game.ui.widgets import button
from game.words.i18n import t

# Each is kept off the table until the chapter that teaches it.
DRAWERS_FROM, WHAT_IF_FROM = CASE_FILES["student"].number, CASE_FILES["salaryman"].number


class LessonScene(Scene):
    def __init__(self, active: ActiveChapter, lesson: Lesson) -> None:
        super().__init__(active.host)
        self.active, self.lesson = active, lesson
        self.coach = Coach(active, self.controls, lesson, self._change_board)
        board = self.board = self.coach.board
        self._resolution = (
            Resolution(board, index_of(board.playback.steps, CaseClosed)) if lesson.session.resolving else None
        )
        self.coach.begin()

    def update(self, seconds: float) -> bool:
        return self.coach.update(seconds)

    def hurry(self) -> Action | None:
        if self._resolution:
            return self._resolution.hurry()
        return None if self.board.playback.finished else self.board.playback.skip

    def back(self) -> None:
        self.nav.go(to.Pause())

    def rules_in_force(self) -> Rules:
        return self.lesson.chapter.rules

    def _change_board(self) -> None:
        self.nav.pop()
        self.nav.push(LessonScene(self.active, self.lesson))

    def _next(self) -> None:
        if self.lesson.at_end:
            self.active.go_on("case")
        else:
            self.coach.advance()

    def _what_if(self) -> None:
        session = self.lesson.session
        self.nav.go(to.WhatIf(self.board.playback.view, lambda: session.names, lambda: session.portraits))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        coach, chapter = self.coach, self.lesson.chapter
        header, cards = (
            Header(chapter.title, chapter_tools(self.host, self.back), t("campaign.set_case")),
            coach.cards(),
        )
        cards = replace(cards, overlay=partial(self._draw_over, beneath=cards.overlay))
        if self._resolution:
            words = partial(self._draw_note, band=Regions(canvas.area).note) if coach.waiting else None
            self._resolution.draw(
                canvas, header, lambda canvas, box: None, cards=cards, words=words, backdrop=chapter.quiet_backdrop
            )
        else:
            drawers = coach.drawers if chapter.number >= DRAWERS_FROM else None
            self.board.draw(
                canvas,
                header=header,
                cards=cards,
                footer=self._draw_footer,
                drawers=drawers,
                backdrop=chapter.quiet_backdrop,
            )

    def _draw_over(self, canvas: Canvas, regions: Regions, beneath: Part | None) -> None:
        draw_pointers(canvas, self.coach)
        if beneath:
            beneath(canvas, regions)

    def _draw_note(self, canvas: Canvas, offered: Box, band: Box) -> None:
        """Always in `band`, and not the box that a resolution offers, so that Next does not move."""
        draw_note(canvas, band, *self.coach.note(), self._next if self.coach.saying else None)

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        coach, cue = self.coach, self.lesson.cue
        self._draw_note(canvas, regions.note, regions.note)
        if coach.waiting and self.lesson.chapter.number >= WHAT_IF_FROM:
            tip, place = t("notebook.what_if_note"), regions.tools[0]
            button(canvas, WHAT_IF, place, "", self._what_if, icon="flask", look="quiet", tip=tip, key=pygame.K_i)
        if coach.task:
            draw_move_input(canvas, regions, coach.task.move_input)
            return
        draw_hand(canvas, regions.hand, self.board.playback.view)
        if coach.waiting and isinstance(cue, Ask):
            self._draw_question(canvas, regions, cue)

    def _draw_question(self, canvas: Canvas, regions: Regions, cue: Ask) -> None:
        at_stake = cue.for_star and not self.lesson.slipped and SOLVED not in self.active.earned
        taken = draw_prompt(canvas, regions.prompt, t("campaign.pick_for_star" if at_stake else "campaign.pick"))
        if at_stake:
            canvas.icon("star", centred_box((taken.right + Gap.GUTTER, taken.centery), Icon.BADGE))
