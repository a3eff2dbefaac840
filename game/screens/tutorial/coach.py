"""The tutorial's policy: what is said, what is pointed at, and which presses count. It draws nothing."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

import pygame

from engine.events import CaseClosed
from engine.moves import Move
from engine.view import index_of
from game.board.board import Board
from game.board.console import Console, MovePart
from game.board.console_parts import cards_of
from game.board.parts import Cards
from game.board.reel import Reel
from game.board.stage import Marks
from game.board.targets import ActionButton, BetFace, HandCard, RowCard
from game.screens.tutorial.guided_move import GuidedMove
from game.screens.tutorial.lesson import Lesson
from game.screens.tutorial.reasons import why_wrong
from game.screens.tutorial.script import Ask, Deal, Do, Play, Resolve, Say
from game.shell.scene import Host
from game.ui import theme
from game.ui.controls import Control, Controls
from game.ui.geometry import Box
from game.ui.targets import ControlId
from game.words.i18n import t

NEXT = "next"  # the control that goes on from something said
MISSES_BEFORE_HELP = 2
BOB_SECONDS = 3  # then the arrow rests, so that an idle table draws nothing

Tone = Literal["coach", "miss", "story"]


class Task(NamedTuple):
    """A move that the learner is to make."""

    console: Console
    guide: GuidedMove

    @property
    def wanted(self) -> ControlId:
        return self.guide.next_control(self.console.draft)


class Coach:
    """Runs a lesson on one board, until a cue needs another: a new deal, or the resolution."""

    def __init__(self, host: Host, controls: Controls, lesson: Lesson, change_board: Callable[[], None]) -> None:
        self.lesson = lesson
        self.board = Board(host, controls, Reel(lesson.session.steps()), lambda: lesson.session.names)
        self.task: Task | None = None
        self.bob = 0.0  # seconds for which the arrow goes on moving
        self._host, self._change_board = host, change_board

    def begin(self) -> None:
        lesson, board, cue = self.lesson, self.board, self.lesson.cue
        if isinstance(cue, Resolve):
            board.reel.seek(index_of(board.reel.steps, CaseClosed))
            self._resolve(cue)
            if isinstance(lesson.chapter.cues[lesson.index - 1], Do):
                board.reel.replay_step()  # nobody has said yet why the case is closed
        elif isinstance(cue, Deal) and not cue.before:
            board.reel.seek(0)
            board.reel.replay_step()
        else:
            self.advance()

    # From cue to cue

    @property
    def waiting(self) -> bool:
        """For the learner, with the picture at rest."""
        cue, reel = self.lesson.cue, self.board.reel
        return (isinstance(cue, Say | Ask) or self.task is not None) and reel.at_end and reel.progress == 1

    def update(self, seconds: float) -> bool:
        changed = self.board.update(seconds)
        if self.task:
            self.task.console.update()
        if not (isinstance(self.lesson.cue, Say | Ask) or self.task) and self.board.reel.finished:
            self.advance()
            return True
        if self.bob > 0 and self.wanted() and not self._host.prefs.settings.reduced_motion:
            self.bob = max(0, self.bob - seconds)
            return True
        return changed

    def advance(self) -> None:
        lesson, done = self.lesson, self._host.prefs.settings.tutorial_done
        lesson.advance()
        self.board.controls.focus(None)
        self.bob = BOB_SECONDS
        if lesson.at_end and lesson.chapter.name not in done:
            self._host.prefs.change(tutorial_done=(*done, lesson.chapter.name))
        self._begin_cue()

    def _begin_cue(self) -> None:
        session, board = self.lesson.session, self.board
        match self.lesson.cue:
            case Play(moves, key):
                for text in moves.split(","):
                    session.play(session.move(text))
                board.reel = Reel(session.steps(), board.reel.index, pace="plain" if key else "narrated")
            case Do(move=move):
                guide = GuidedMove(board.reel.view, session.move(move), self._judge)
                self.task = Task(
                    Console(board.reel.view, board.controls, self._play, self._host.feedback.refuse, guide), guide
                )
            case Deal():
                self.lesson.deal()
                self._change_board()
            case Resolve() as cue if session.resolving:
                self._resolve(cue)
            case Resolve():
                session.hand_to(None)
                self._change_board()

    def _resolve(self, cue: Resolve) -> None:
        steps = self.lesson.session.steps()
        self.board.reel = Reel(steps[: index_of(steps, cue.until) + 1], self.board.reel.index, pace="staged")

    def _play(self, move: Move) -> None:
        self.lesson.missed = None
        self.lesson.session.play(move)
        self.board.reel, self.task = Reel(self.lesson.session.steps(), self.board.reel.index), None

    # What is said and shown

    def wanted(self) -> ControlId | None:
        """The control that the arrow points at."""
        lesson, cue = self.lesson, self.lesson.cue
        if self.task:
            return self.task.wanted
        if isinstance(cue, Ask) and lesson.misses >= MISSES_BEFORE_HELP:
            return RowCard(lesson.session.token(cue.answer))
        return NEXT if self.saying else None

    @property
    def saying(self) -> Say | None:
        cue = self.lesson.cue
        return cue if self.waiting and isinstance(cue, Say) else None

    def note(self) -> tuple[str, Tone]:
        """No words while the table's own narration tells the story."""
        lesson, cue = self.lesson, self.lesson.cue
        if lesson.missed:
            return why_wrong(lesson, self.board.reel.view, lesson.missed), "miss"
        if isinstance(cue, Do) and self.task:
            return self._instruction(cue, self.task.wanted), "coach"
        if (self.waiting and isinstance(cue, Say | Ask)) or (isinstance(cue, Play) and cue.key):
            return lesson.words(cue.key), "coach"
        return "", "story"

    def _instruction(self, cue: Do, wanted: ControlId) -> str:
        match wanted:
            case RowCard() | HandCard():
                return self.lesson.words(cue.key)
            case ActionButton() | BetFace():
                return self.lesson.words(f"{cue.key}_then")
        return t("tutorial.confirm")

    def cards(self) -> Cards:
        lesson, cue = self.lesson, self.lesson.cue
        if self.task:
            return cards_of(self.task.console)
        if isinstance(cue, Ask):
            row = self.board.reel.view.row
            glows = {token: theme.WARNING for token in row if lesson.missed == RowCard(token)}
            return Cards(partial(self._answer_control, cue), Marks(glows, wrong_sides=False))
        numbers = self.saying.cards if self.saying else ()
        return Cards(marks=Marks({lesson.session.token(number): theme.POINTER for number in numbers}))

    # Right and wrong

    def _answer_control(self, cue: Ask, token: int, box: Box) -> Control:
        view, card = self.board.reel.view, RowCard(token)
        action = self._answered if token == self.lesson.session.token(cue.answer) else partial(self._refuse, card)
        default = card == (self.wanted() or RowCard(view.row[0]))
        return Control(card, box, action, keys=(pygame.K_0 + view.position(token),), default=default)

    def _answered(self) -> None:
        self._host.feedback.play("points")
        self.advance()

    def _judge(self, wrong: MovePart | None) -> None:
        if wrong:
            self._refuse(wrong)
        else:
            self.lesson.missed, self.bob = None, BOB_SECONDS

    def _refuse(self, pressed: MovePart) -> None:
        self._host.feedback.play("deny")
        self.lesson.miss(pressed)
        if wanted := self.wanted():
            self.board.controls.focus(wanted)
        self.bob = BOB_SECONDS
