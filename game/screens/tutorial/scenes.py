"""The real table and the real resolution, with a coach who runs a chapter on them."""

import math
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from engine import events as e
from engine.moves import Move
from game.board.board import BoardScene, Tool
from game.board.layout import Regions
from game.board.reel import Reel
from game.board.reference import draw_reference
from game.board.resolution import ResolutionScene
from game.board.score_sheet import draw_score_sheet
from game.board.stage import Marks
from game.play.draft import Draft
from game.screens.match.table import TableScene
from game.screens.tutorial import drawing
from game.screens.tutorial.chapters import BASICS, CHAPTERS
from game.screens.tutorial.console import GuidedConsole
from game.screens.tutorial.lesson import Lesson
from game.screens.tutorial.menu import OfferScene, TutorialMenuScene
from game.screens.tutorial.reasons import why_wrong
from game.screens.tutorial.script import Ask, Chapter, Deal, Do, Play, Resolve, Say
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, around, inset, split_right
from game.ui.widgets import button
from game.words.i18n import t

if TYPE_CHECKING:
    from game.shell.app import App

MISSES_BEFORE_HELP = 2
BOB_SECONDS = 3  # then the arrow rests, so that an idle table draws nothing


def open_chapter(app: "App", chapter: Chapter) -> None:
    app.push(LessonTable(app, Lesson(chapter)))


class Coached(BoardScene):
    """What both scenes share: the coach's note, and the way from one cue to the next."""

    lesson: Lesson
    _bob = 0.0

    @property
    def names(self) -> tuple[str, ...]:
        return self.lesson.session.names

    @property
    def waiting(self) -> bool:
        """For the learner, with the picture at rest."""
        return isinstance(self.lesson.cue, Say | Ask | Do) and self.reel.at_end and self.reel.progress == 1

    def title(self) -> str:
        view = self.reel.view
        if self.lesson.chapter is CHAPTERS[0] or not view.round:
            return t("tutorial.title")
        return t("tutorial.truth" if view.viewer is None else "tutorial.round", round=view.round)

    def tools(self) -> list[Tool]:
        return [tool for tool in super().tools() if tool.id in ("language", "menu")]

    # From cue to cue

    def advance(self) -> None:
        lesson, app = self.lesson, self.app
        lesson.advance()
        self.controls.focus(None)
        self._bob = BOB_SECONDS
        if lesson.at_end and lesson.chapter.name not in app.settings.tutorial_done:
            app.change_settings(tutorial_done=(*app.settings.tutorial_done, lesson.chapter.name))
        self.begin_cue()

    def begin_cue(self) -> None:
        if isinstance(self.lesson.cue, Deal):
            self.lesson.deal()
            self.app.pop()
            self.app.push(LessonTable(self.app, self.lesson))

    def _next(self) -> None:
        chapter = self.lesson.chapter
        if not self.lesson.at_end:
            self.advance()
        elif chapter is CHAPTERS[-1]:
            self.app.push(OfferScene(self.app, None))
        elif chapter is BASICS[-1]:
            self.app.push(OfferScene(self.app, CHAPTERS[len(BASICS)]))
        else:
            self.app.pop()
            open_chapter(self.app, CHAPTERS[CHAPTERS.index(chapter) + 1])

    def update(self, seconds: float) -> bool:
        # Not the table's own update, which would offer every legal move.
        changed = BoardScene.update(self, seconds)
        if isinstance(self.lesson.cue, Deal | Play | Resolve) and self.reel.finished:
            self.advance()
            return True
        if self._bob > 0 and self.wanted() and not self.app.settings.reduced_motion:
            self._bob = max(0, self._bob - seconds)
            return True
        return changed

    # What the coach says and shows

    def wanted(self) -> str | None:
        """The control that the arrow points at."""
        return "next" if self.waiting and isinstance(self.lesson.cue, Say) else None

    def note(self) -> tuple[str, drawing.Tone]:
        cue = self.lesson.cue
        if (self.waiting and isinstance(cue, Say | Ask | Do)) or (isinstance(cue, Play) and cue.key):
            return self.lesson.words(cue.key), "coach"
        return self.caption(), "story"

    def marks(self) -> Marks:
        cue = self.lesson.cue
        numbers = cue.cards if self.waiting and isinstance(cue, Say) else ()
        return Marks({self.lesson.session.token(number): drawing.POINTER for number in numbers})

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        cue, items = self.lesson.cue, self.controls.items
        for id in cue.controls if self.waiting and isinstance(cue, Say) else ():
            drawing.draw_frame(canvas, items[id].box)
        if control := items.get(self.wanted() or ""):
            box, lift = control.box, 5 * abs(math.sin(self._bob * math.pi * 4 / 3))
            drawing.draw_frame(canvas, box)
            if control.id.startswith("card"):
                # The victim's label is above its middle.
                x = box.right - 22 if box.w > box.h else box.centerx
                drawing.draw_arrow(canvas, (x, box.top + 9 - lift), 1)
            else:
                drawing.draw_arrow(canvas, (box.centerx, box.bottom - 11 + lift), -1)

    def draw_strip(self, canvas: Canvas, box: Box) -> None:
        drawing.draw_note(canvas, box, *self.note())

    def draw_sidebar(self, canvas: Canvas, regions: Regions) -> None:
        canvas.plate(regions.reference)
        draw_reference(canvas, inset(regions.reference, 6, 8), self.reel.settled)
        drawing.draw_progress(canvas, regions.log, self.lesson, lambda: self.app.home(TutorialMenuScene(self.app)))

    def draw_next(self, canvas: Canvas, box: Box) -> None:
        key = "next"
        if self.lesson.at_end:
            key = "finish" if self.lesson.chapter in (BASICS[-1], CHAPTERS[-1]) else "next_chapter"
        place = around(box.center, min(box.w, 300), 60)
        label = t(f"tutorial.{key}")
        button(canvas, "next", place, label, self._next, look="primary", icon="arrow-right", style=theme.LEAD)


class LessonTable(Coached, TableScene):
    def __init__(self, app: "App", lesson: Lesson) -> None:
        self.lesson = lesson
        super().__init__(app, lesson.session, on_win=app.home)
        self._moving = False  # the learner's own move is being shown
        if isinstance(lesson.cue, Deal) and not lesson.cue.before:
            self.reel = Reel(self.session.steps(), 0)
            self.reel.replay_step()
        else:
            self.advance()

    @property
    def waiting(self) -> bool:
        return super().waiting and not self._moving

    def begin_cue(self) -> None:
        lesson, cue, session = self.lesson, self.lesson.cue, self.lesson.session
        if isinstance(cue, Play):
            for text in cue.moves.split(","):
                session.play(session.move(text))
            self.reel = Reel(session.steps(), self.reel.index, narrated=not cue.key)
        elif isinstance(cue, Do):
            self.console = GuidedConsole(Draft(self.reel.view), self.controls, self.play, session.move(cue.move))
        elif isinstance(cue, Resolve):
            self.app.pop()
            self.app.push(LessonResolution(self.app, lesson))
        else:
            super().begin_cue()

    def play(self, move: Move) -> None:
        self.session.play(move)
        self.reel, self.console, self._moving = Reel(self.session.steps(), self.reel.index), None, True

    def update(self, seconds: float) -> bool:
        if self._moving and self.reel.finished:
            self._moving = False
            self.advance()
            return True
        return super().update(seconds)

    # Right and wrong

    def wanted(self) -> str | None:
        cue = self.lesson.cue
        if isinstance(self.console, GuidedConsole):
            return self.console.wanted
        if isinstance(cue, Ask) and self.lesson.misses >= MISSES_BEFORE_HELP:
            return f"card.{self.lesson.session.token(cue.answer)}"
        return super().wanted()

    def card_control(self, token: int, box: Box) -> Control:
        cue, view, id = self.lesson.cue, self.reel.view, f"card.{token}"
        if not isinstance(cue, Ask):
            return super().card_control(token, box)
        action = self._answered if token == self.lesson.session.token(cue.answer) else partial(self._refuse, id)
        default = id == (self.wanted() or f"card.{view.row[0]}")
        return Control(id, box, action, keys=(pygame.K_0 + view.position(token),), default=default)

    def _answered(self) -> None:
        self.app.audio.play("points")
        self.advance()

    def _refuse(self, id: str) -> None:
        self.app.audio.play("deny")
        self.lesson.miss(id)
        if wanted := self.wanted():
            self.controls.focus(wanted)
        self._bob = BOB_SECONDS

    def _accept(self, control: Control) -> None:
        self.lesson.missed, self._bob = None, BOB_SECONDS
        if control.action:
            control.action()

    def _guard(self, console: GuidedConsole) -> None:
        """A press that is no part of the move reaches the coach instead of the console, so it changes nothing."""
        for id, control in list(self.controls.items.items()):
            if id in (*console.parts, "confirm", "cancel"):
                guarded = replace(control, action=partial(self._accept, control), default=id == console.wanted)
            elif id.partition(".")[0] in ("action", "card", "bet"):
                guarded = replace(control, action=partial(self._refuse, id), why_not="")
            else:
                continue
            self.controls.add(guarded)

    # Drawing

    def note(self) -> tuple[str, drawing.Tone]:
        lesson, cue = self.lesson, self.lesson.cue
        if lesson.missed:
            return why_wrong(lesson, self.reel.view, lesson.missed), "miss"
        if isinstance(cue, Do) and isinstance(self.console, GuidedConsole):
            part = self.console.wanted.partition(".")[0]
            if part == "confirm":
                return t("tutorial.confirm"), "coach"
            return lesson.words(cue.key if part == "action" else f"{cue.key}_{part}"), "coach"
        return super().note()

    def marks(self) -> Marks:
        if self.console:
            return self.console.marks()
        if not isinstance(self.lesson.cue, Ask):
            return super().marks()
        row = self.reel.view.row
        lifts = {token: 0.4 * self.controls.warmth(f"card.{token}") for token in row}
        return Marks(
            {token: theme.WARNING if self.lesson.missed == f"card.{token}" else theme.AID for token in row}, lifts
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if isinstance(self.console, GuidedConsole):
            self._guard(self.console)

    def draw_console(self, canvas: Canvas, prompt: Box, body: Box) -> None:
        cue, whole, style = self.lesson.cue, prompt.union(body), theme.HEADING._replace(size=21)
        if self.console:
            canvas.text(t("tutorial.your_move"), prompt, style, theme.SEAT_COLOURS[0])
            self.console.draw(canvas, body)
        elif not self.waiting:
            canvas.text(t("tutorial.hurry"), whole, theme.SMALL, theme.MUTED, "centre")
        elif isinstance(cue, Ask):
            task = around((whole.centerx, whole.centery - 16), whole.w, 44)
            canvas.text(self.lesson.words(f"{cue.key}_task"), task, theme.HEADING, theme.AID, "centre")
            canvas.text(t("tutorial.by_keys"), task.move(0, 40), theme.SMALL, theme.MUTED, "centre")
        else:
            self.draw_next(canvas, whole)


class LessonResolution(Coached, ResolutionScene):
    def __init__(self, app: "App", lesson: Lesson) -> None:
        self.lesson = lesson
        lesson.session.hand_to(None)
        steps = lesson.session.steps()
        first = next(index for index, step in enumerate(steps) if isinstance(step.event, e.CaseClosed))
        super().__init__(app, Reel(steps, first), first)
        self.begin_cue()
        if isinstance(lesson.chapter.cues[lesson.index - 1], Do):
            # Nobody has said yet why the case is closed.
            self.reel.replay_step()

    def begin_cue(self) -> None:
        cue = self.lesson.cue
        if isinstance(cue, Resolve):
            steps = self.lesson.session.steps()
            last = next(index for index, step in enumerate(steps) if isinstance(step.event, cue.until))
            self.reel = Reel(steps[: last + 1], self.reel.index, narrated=True)
        else:
            super().begin_cue()

    def draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        scored = self.waiting and isinstance(self.reel.step.event, e.CaseEnded)
        if not scored or self.reel.view.removed:
            super().draw_footer(canvas, regions)
            return
        # The coach has the sheet's usual place, so it takes that of the empty pile and the transport.
        side, sheet = split_right(regions.footer, 190, 14)
        draw_score_sheet(canvas, sheet, self.reel.steps[self.first :], self.names)
        self.draw_next(canvas, side)

    def draw_actions(self, canvas: Canvas, box: Box) -> None:
        if self.waiting:
            self.draw_next(canvas, box)
        else:
            canvas.text(t("tutorial.hurry"), box, theme.SMALL, theme.MUTED, "centre")
