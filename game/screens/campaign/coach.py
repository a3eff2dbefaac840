"""Runs a scripted case: what is said, what is pointed at, and which presses count. It draws nothing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame

from engine.model.cards import SEATS, Token
from engine.model.events import CaseClosed
from engine.model.moves import Move
from engine.view import index_of
from game.board.board import Board
from game.board.drawers import Drawers
from game.board.marks import Marks
from game.board.move_controls import cards_of
from game.board.move_input import CONFIRM, MoveInput, MovePart
from game.board.note import Tone
from game.board.parts import Cards
from game.board.playback import Playback
from game.board.targets import RowCard
from game.progress.script import Ask, Consult, Deal, Do, Play, Resolve, Say
from game.progress.stars import SOLVED
from game.screens.campaign.active_chapter import ActiveChapter
from game.screens.campaign.guided_move import GuidedMove
from game.screens.campaign.lesson import Lesson
from game.screens.campaign.wrong_answers import why_wrong
from game.storage.profile import people_at
from game.ui import theme
from game.ui.control_id import ControlId
from game.ui.controls import Control, Controls
from game.ui.geometry import Box
from game.words.i18n import t

MISSES_BEFORE_HELP = 2
ARROW_SECONDS = 3  # then the arrow rests, so that an idle table draws nothing


class Task(NamedTuple):
    """A move that the learner is to make."""

    move_input: MoveInput
    guide: GuidedMove
    first: ControlId  # the first control to press

    @property
    def wanted(self) -> ControlId:
        return self.guide.next_control(self.move_input.draft)


class Coach:
    """Runs a lesson on one board, until a cue needs another: a new deal, or the resolution."""

    def __init__(
        self, active: ActiveChapter, controls: Controls, lesson: Lesson, change_board: Callable[[], None]
    ) -> None:
        session, host = lesson.session, active.host
        self.lesson = lesson
        playback = Playback(session.steps(session.holder), pace="staged" if session.resolving else "plain")
        self.board = Board(host, controls, playback, lambda: session.names, lambda: session.portraits)
        self.board.racing = False
        self.drawers = Drawers(host.prefs)
        self.drawers.open, self.drawers.pinned, self.drawers.remembers_pin = None, False, False
        self.task: Task | None = None
        self.arrow_seconds: float = ARROW_SECONDS  # how much longer the arrow moves
        self._active, self._host, self._change_board = active, host, change_board

    def begin(self) -> None:
        match self.lesson.cue:
            case Deal():
                self.advance()
            case Resolve():
                self.board.playback.seek(index_of(self.board.playback.steps, CaseClosed))
                self.board.playback.replay_step()
            case _:
                self._begin_cue()

    # From cue to cue

    @property
    def _needs_the_learner(self) -> bool:
        return isinstance(self.lesson.cue, Say | Ask | Consult) or self.task is not None

    @property
    def waiting(self) -> bool:
        """Whether it waits for the learner, with no animation playing."""
        return self._needs_the_learner and self.board.playback.at_end and self.board.playback.progress == 1

    def update(self, seconds: float) -> bool:
        changed, cue = self.board.update(seconds), self.lesson.cue
        if self.task:
            self.task.move_input.update()
        consulted = isinstance(cue, Consult) and self.drawers.open == cue.drawer
        if consulted or (not self._needs_the_learner and self.board.playback.finished):
            self.advance()
            return True
        if self.arrow_seconds > 0 and self.wanted() and not self._host.prefs.settings.reduced_motion:
            self.arrow_seconds = max(0, self.arrow_seconds - seconds)
            return True
        return changed

    def advance(self) -> None:
        lesson, active = self.lesson, self._active
        lesson.advance()
        active.mark(lesson.bookmark)
        if lesson.at_end and not lesson.slipped:
            people = people_at(dict(zip(SEATS, active.party, strict=False))).values()
            self._host.progress.update(lambda profile: profile.with_stars(lesson.chapter.name, [SOLVED], people))
        self.board.controls.focus(None)
        self.arrow_seconds = ARROW_SECONDS
        self._begin_cue()

    def _begin_cue(self) -> None:
        session, board = self.lesson.session, self.board
        match self.lesson.cue:
            case Play(moves):
                session.play_all(moves)
                self._show_moves()
                board.playback.pace = "narrated"
            case Do(move=move):
                self._set_task(session.move(move))
            case Deal():
                self.lesson.deal()
                self._change_board()
            case Resolve():
                session.hand_to(None)
                self._change_board()

    def _set_task(self, move: Move) -> None:
        view, controls, answer = self.board.playback.view, self.board.controls, self.lesson.answer
        guide = GuidedMove(view, move, self._judge)
        move_input = MoveInput(view, controls, self._play, self._host.feedback.refuse, guide)
        if answer is not None and move.args and answer == move.target(view.row):
            move_input.choose_card(answer)
            if move.verb == "bet":
                move_input.choose_verb("bet")
        self.task = Task(move_input, guide, guide.next_control(move_input.draft))

    def _play(self, move: Move) -> None:
        self.lesson.missed, self.task = None, None
        self.lesson.session.play(move)
        self._show_moves()

    def _show_moves(self) -> None:
        """The close of the case is left for the resolution to show."""
        session = self.lesson.session
        steps = [step for step in session.steps(session.holder) if not isinstance(step.event, CaseClosed)]
        self.board.playback = Playback(steps, self.board.playback.index)

    # What is said and shown

    def wanted(self) -> ControlId | None:
        """The control that the arrow points at."""
        lesson, cue = self.lesson, self.lesson.cue
        if self.task:
            return self.task.wanted
        if isinstance(cue, Ask) and lesson.misses >= MISSES_BEFORE_HELP:
            return RowCard(lesson.session.token(cue.answer))
        return cue.drawer if isinstance(cue, Consult) else None

    @property
    def saying(self) -> Say | None:
        cue = self.lesson.cue
        return cue if self.waiting and isinstance(cue, Say) else None

    def note(self) -> tuple[str, Tone]:
        lesson, cue, task = self.lesson, self.lesson.cue, self.task
        if lesson.missed:
            return why_wrong(lesson, self.board.playback.view, lesson.missed), "miss"
        if not (self.waiting and isinstance(cue, Say | Ask | Do | Consult)):
            return self.board.caption(), "story"
        if task and task.wanted != task.first:
            return self._next_press(cue.key, task), "coach"
        return lesson.words(cue.key), "coach" if lesson.answer is None else "right"

    def _next_press(self, key: str, task: Task) -> str:
        if task.wanted == CONFIRM:
            return t("campaign.then.confirm")
        if isinstance(task.wanted, RowCard):
            return t("campaign.then.card")
        if self.lesson.has_words(f"{key}_then"):
            return self.lesson.words(f"{key}_then")
        return t(f"campaign.then.{task.guide.move.verb}")

    def cards(self) -> Cards:
        lesson, cue = self.lesson, self.lesson.cue
        if self.task:
            cards = cards_of(self.task.move_input)
        elif isinstance(cue, Ask):
            glows = {token: theme.WARNING for token in self.board.playback.view.row if lesson.missed == RowCard(token)}
            cards = Cards(
                partial(self._answer_control, cue),
                Marks(glows, wrong_sides=cue.reasoning != "wrong_side", landings=False),
            )
        else:
            numbers = self.saying.cards if self.saying else ()
            cards = Cards(marks=Marks({lesson.session.token(number): theme.POINTER for number in numbers}))
        if lesson.answer is None or self.note()[1] != "right":
            return cards
        return replace(cards, marks=replace(cards.marks, glows={**cards.marks.glows, lesson.answer: theme.AID}))

    # Right and wrong

    def _answer_control(self, cue: Ask, token: Token, box: Box) -> Control:
        view, card = self.board.playback.view, RowCard(token)
        action = self._answered if token == self.lesson.session.token(cue.answer) else partial(self._refuse, card)
        default = card == (self.wanted() or RowCard(view.row[0]))
        return Control(card, box, action, keys=(pygame.K_0 + view.position(token),), default=default)

    def _answered(self) -> None:
        self._host.feedback.play("correct")
        self.advance()

    def _judge(self, wrong: MovePart | None) -> None:
        if wrong:
            self._refuse(wrong)
        else:
            self.lesson.missed, self.arrow_seconds = None, ARROW_SECONDS

    def _refuse(self, pressed: MovePart) -> None:
        self._host.feedback.play("deny")
        self.lesson.miss(pressed)
        self._active.mark(self.lesson.bookmark)
        if wanted := self.wanted():
            self.board.controls.focus(wanted)
        self.arrow_seconds = ARROW_SECONDS
