"""Decides what a growing match still has to show its table, and when, and notes in the profile what it has shown."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.model.cards import SEATS, Card
from engine.model.rule_set import JOINING
from engine.view import Step, View
from game.match.session import Session
from game.progress import lessons
from game.progress.learning import LAST_STAGE, has_learned, played
from game.progress.lessons import Beat
from game.storage.profile_file import ProfileFile
from game.words.card_text import kinds_in_play

BEGUN, LESSON = "begun", "lesson"


class Teaching(NamedTuple):
    title: str  # a key of the locale's `teaching.title`
    beats: list[Beat]
    marks: frozenset[str]
    met: frozenset[Card] = frozenset()


class Teacher:
    def __init__(self, progress: ProfileFile, session: Session, *, fresh: bool) -> None:
        """A table that has learned and still chooses the first stage has new friends at it, so all is shown again."""
        self._progress, self._session = progress, session
        if fresh and session.rules.growing == 1 and session.people and has_learned(progress.profile):
            progress.update(lambda profile: profile.changed(taught=frozenset([BEGUN])))

    @property
    def active(self) -> bool:
        return bool(self._session.rules.growing and self._session.people) and not has_learned(self._progress.profile)

    def before_the_case(self, view: View) -> Teaching | None:
        stage, taught = self._session.rules.stage(view.case), self._progress.profile.taught
        mark = LESSON if stage == 1 else f"entrance.{stage}"
        if not self.active or stage > LAST_STAGE or mark in taught:
            return None
        if stage == 1:
            return Teaching("lesson", lessons.lesson(self._session.rules), frozenset([mark]))
        joining = [number for number in JOINING[stage] if kinds_in_play(number, view.rules)]
        beats = [lessons.entrance(number, view.rules) for number in joining]
        title = "last_entrance" if stage == LAST_STAGE else "entrance"
        return Teaching(title, beats, frozenset([mark]), frozenset(joining)) if beats else None

    def before_the_turn(self, steps: Sequence[Step]) -> Teaching | None:
        """`steps` are public, and end where somebody is to move."""
        taught = self._progress.profile.taught
        if not self.active:
            return None
        tips = [tip for tip in _tips_due(steps[-1].view, beginners=LESSON in taught) if f"tip.{tip}" not in taught]
        beats = [Beat(f"tip.{tip}", steps, len(steps) - 1, _SHOWS[tip]) for tip in tips]
        return Teaching("tip", beats, frozenset(beat.key for beat in beats)) if beats else None

    def shown(self, teaching: Teaching) -> None:
        self._note(teaching.marks, teaching.met)

    def case_ended(self, view: View) -> None:
        if self.active and (stage := self._session.rules.stage(view.case)) <= LAST_STAGE:
            self._note([played(stage)])

    def _note(self, marks: Iterable[str], met: frozenset[Card] = frozenset()) -> None:
        new = frozenset(marks)
        self._progress.update(lambda profile: profile.changed(taught=profile.taught | new, met=profile.met | met))


_SHOWS: dict[str, lessons.Shown] = {"bonus": "", "suicide": "victim", "hand": "hand", "twice": "track", "aid": "hand"}


def _tips_due(view: View, *, beginners: bool) -> list[str]:
    """At most two come together. The first bet must know of suicide if the sides are nearly equal already."""
    assert view.victim is not None
    turn = len(SEATS) * (view.round - 1) + (view.seat - view.starter) % len(SEATS)
    nearly_equal = abs(2 * view.row.index(view.victim) + 1 - len(view.row)) <= 1
    due = {
        "bonus": beginners and view.rules.first_bonus > 0,
        "suicide": beginners and (nearly_equal or turn >= 1),
        "hand": beginners and (not nearly_equal or turn >= 1),
        "twice": beginners and turn >= 2 and not view.last_round,
        "aid": view.rules.aids,
    }
    return [tip for tip, now in due.items() if now]
