"""Decides what a growing match or a chapter's still has to show its table, and when, and notes that in the profile."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.model.cards import SEATS, Card, Seat
from engine.model.rule_set import JOINING
from engine.view import Step, View
from game.match.flow import BotThinking, CaseFlow, Choosing, FlowState, Hidden, Looking, Showing
from game.match.turns import in_mid_turn
from game.progress import lessons
from game.progress.chapters import CASE_FILES
from game.progress.learning import IN_A_CHAPTER, LAST_STAGE, has_learned, played
from game.progress.lessons import Beat
from game.storage.profile_file import ProfileFile
from game.words.card_text import kinds_in_play

LESSON = "lesson"


class Teaching(NamedTuple):
    title: str  # a key of the locale's `teaching.title`
    beats: list[Beat]
    marks: frozenset[str]
    met: frozenset[Card] = frozenset()


class Teacher:
    def __init__(self, progress: ProfileFile, flow: CaseFlow) -> None:
        self.silent = False
        self._progress, self._flow, self._session = progress, flow, flow.session
        self._looked: set[tuple[int, Seat | None]] = set()  # cases and viewers
        self._nothing_due_at: FlowState | None = None

    @property
    def _active(self) -> bool:
        """In a chapter's match, until the chapter has been finished once."""
        session, profile = self._session, self._progress.profile
        if self.silent or not session.people:
            return False
        if session.chapter:
            return session.chapter not in profile.finished
        return bool(session.rules.growing) and not has_learned(profile)

    @property
    def _everyone(self) -> Seat | None:
        """The view that all who are present may see."""
        return None if self._session.shared else self._flow.viewer

    def due(self) -> Teaching | None:
        """Only at a moment when everyone may look, and before the mover has."""
        flow, state = self._flow, self._flow.state
        if state is self._nothing_due_at or not self._active or flow.private or self._session.to_move is None:
            return None
        found, view = None, flow.steps[-1].view
        if isinstance(state, Showing) and state.dealing:
            found = self._before_the_case(view)
        elif _waits_for_a_move(state) and not in_mid_turn(flow.steps):
            found = self._before_the_case(view) or self._before_the_turn(self._session.steps(self._everyone))
        self._nothing_due_at = None if found else state
        return found

    def aid_to_explain(self) -> Card | None:
        """The viewer's, the first time in a case that they see it."""
        view = self._flow.steps[-1].view
        if view.viewer is None or not self._active or (view.case, view.viewer) in self._looked:
            return None
        seat = view.seats[view.viewer]
        usable = seat.hand and view.rules.has_aid(seat.hand) and not (seat.aid_uses or seat.banned)
        return seat.hand if usable and isinstance(self._flow.state, Choosing | Looking) else None

    def has_looked(self, view: View) -> None:
        self._looked.add((view.case, view.viewer))

    def _before_the_case(self, view: View) -> Teaching | None:
        stage, taught = self._session.rules.stage(view.case), self._progress.profile.taught
        mark = LESSON if stage == 1 else f"entrance.{stage}"
        if not 0 < stage <= LAST_STAGE or mark in taught:
            return None
        if stage == 1:
            return Teaching("lesson", lessons.lesson(self._session.rules), frozenset([mark]))
        joining = [number for number in JOINING[stage] if kinds_in_play(number, view.rules)]
        beats = [lessons.entrance(number, view.rules) for number in joining]
        title = "last_entrance" if stage == LAST_STAGE else "entrance"
        return Teaching(title, beats, frozenset([mark]), frozenset(joining)) if beats else None

    def _before_the_turn(self, steps: Sequence[Step]) -> Teaching | None:
        """`steps` end where somebody is to move."""
        taught, view, chapter = self._progress.profile.taught, steps[-1].view, CASE_FILES.get(self._session.chapter)
        if chapter and chapter.met:
            return None
        # A chapter keeps marks of its own, since friends may come to a growing match without having played it.
        prefix = IN_A_CHAPTER if chapter else ""
        tips = _tips_due(view, beginners=bool(chapter) or LESSON in taught)
        if chapter and chapter.number == 1:  # the hand decides no case, so it can wait
            tips = [tip for tip in tips if tip != "hand"]
        beats = [Beat(f"tip.{tip}", steps, len(steps) - 1, _SHOWS[tip]) for tip in tips]
        beats = [beat for beat in beats if taught.isdisjoint([beat.key, prefix + beat.key])]
        return Teaching("tip", beats, frozenset(prefix + beat.key for beat in beats)) if beats else None

    def shown(self, teaching: Teaching) -> None:
        self._note(teaching.marks, teaching.met)

    def case_ended(self) -> None:
        if self._active and 0 < (stage := self._session.rules.stage(self._flow.steps[-1].view.case)) <= LAST_STAGE:
            self._note([played(stage)])

    def _note(self, marks: Iterable[str], met: frozenset[Card] = frozenset()) -> None:
        new = frozenset(marks)
        self._progress.update(lambda profile: profile.changed(taught=profile.taught | new, met=profile.met | met))


_SHOWS: dict[str, lessons.Shown] = {"bonus": "", "suicide": "victim", "hand": "hand", "twice": "track", "aid": "hand"}


def _waits_for_a_move(state: FlowState) -> bool:
    return isinstance(state, Choosing | BotThinking) or (isinstance(state, Hidden) and not state.others_watching)


def _tips_due(view: View, *, beginners: bool) -> list[str]:
    """The first mover sees a hand, and may bet."""
    turn = len(SEATS) * (view.round - 1) + (view.seat - view.starter) % len(SEATS)
    due = {
        "suicide": beginners,
        "bonus": beginners and view.rules.first_bonus > 0,
        "hand": beginners,
        "twice": beginners and turn >= 2 and not view.last_round,
        "aid": view.rules.aids,
    }
    return [tip for tip, now in due.items() if now]
