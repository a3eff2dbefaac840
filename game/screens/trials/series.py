"""Graded puzzles of one kind, one after another. Each waits in the profile until it is answered or given up."""

from dataclasses import replace
from random import Random

from engine.model.cards import Token
from game.app.dialog import ConfirmScene
from game.app.scene import Host
from game.match import session
from game.storage.profile import OpenPuzzle, Profile
from game.ui.controls import Action


class Series:
    def __init__(self, host: Host, kind: str, grades: int) -> None:
        self._host, self._kind, self._rng = host, kind, session.new_rng()
        waiting = host.progress.profile.open_puzzles.get(kind)
        self.streak = host.progress.profile.streak(kind)  # as before the look, since a reset would give that away
        self.puzzle = waiting if waiting and waiting.grade < grades else self._deal(0)

    def generator(self) -> Random:
        """The same every time for one puzzle."""
        return Random(self.puzzle.seed)

    def next(self) -> None:
        self.puzzle = self._deal(self.puzzle.grade)

    def change_grade(self, grade: int, show: Action) -> None:
        """Before any look, a harder puzzle can be taken instead. Any other change gives this one up."""
        is_free = grade > self.puzzle.grade and self.puzzle.look is None

        def change() -> None:
            if not is_free:
                self.save_answer(right=False)
            self.puzzle = self._deal(grade)
            show()

        if grade == self.puzzle.grade:
            return
        if is_free or not self.streak.current:
            change()
        else:
            self._host.nav.push(ConfirmScene(self._host, "puzzles.give_up", change, streak=self.streak.current))

    def save_look(self, look: Token, *, right: bool) -> Token:
        """Returns the look that counts: one that was taken in another window stands."""
        kind, puzzle = self._kind, self.puzzle

        def with_look(profile: Profile) -> Profile:
            stored = _stored(profile, kind, puzzle)
            if stored and stored != puzzle:
                return profile
            profile = profile.with_open_puzzle(kind, replace(puzzle, look=look)) if stored else profile
            return profile if right else profile.with_answer(kind, False)

        self._host.progress.update(with_look)
        self.puzzle = _stored(self._host.progress.profile, kind, puzzle) or replace(puzzle, look=look)
        return look if self.puzzle.look is None else self.puzzle.look

    def save_answer(self, *, right: bool) -> None:
        """A puzzle that another window has closed can still be lost, but not won."""
        kind, puzzle = self._kind, self.puzzle

        def with_answer(profile: Profile) -> Profile:
            if _stored(profile, kind, puzzle):
                return profile.with_open_puzzle(kind, None).with_answer(kind, right)
            return profile if right else profile.with_answer(kind, False)

        self._host.progress.update(with_answer)
        self.streak = self._host.progress.profile.streak(kind)

    def _deal(self, grade: int) -> OpenPuzzle:
        puzzle = OpenPuzzle(grade, self._rng.getrandbits(48))
        self._host.progress.update(lambda profile: profile.with_open_puzzle(self._kind, puzzle))
        return puzzle


def _stored(profile: Profile, kind: str, puzzle: OpenPuzzle) -> OpenPuzzle | None:
    """The profile's copy of it, if it is still open."""
    stored = profile.open_puzzles.get(kind)
    return stored if stored and stored.seed == puzzle.seed else None
