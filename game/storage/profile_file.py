"""The profile's file, and migrating the progress that earlier releases kept in the settings."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.model.cards import ASSISTANT, PHOTOGRAPHER
from game.storage.model_file import Autosaved
from game.storage.profile import Profile, Streak
from game.storage.settings import Settings

FILE_NAME = "profile.json"

# The old tutorial's lessons: those that together finish a chapter, and those that introduced a card.
_LESSONS_OF_CHAPTER = {"first_case": {"who", "betting", "looking"}, "wrong_side": {"wrong_side"}}
_CARD_OF_LESSON = {"effects": PHOTOGRAPHER, "aids": ASSISTANT}


class ProfileFile(Autosaved[Profile]):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME, Profile())

    @property
    def profile(self) -> Profile:
        return self._value

    def carry_over(self, settings: Settings) -> None:
        """Adds the progress in old settings. Nothing is added twice, so this can run at every start."""
        if _with_old_progress(settings, self.profile) != self.profile:
            self.update(partial(_with_old_progress, settings))


def _with_old_progress(settings: Settings, profile: Profile) -> Profile:
    done = set(settings.tutorial_done)
    for chapter, lessons in _LESSONS_OF_CHAPTER.items():
        if lessons <= done and chapter not in profile.finished:
            profile = profile.with_finished(chapter).with_stars(chapter, ["solved"])
    for lesson in done.intersection(_CARD_OF_LESSON):
        profile = profile.with_met(_CARD_OF_LESSON[lesson])
    if best := max(settings.puzzle_streak, settings.puzzle_best):
        streak = profile.streaks.get("whodunit", Streak(settings.puzzle_streak))
        profile = profile.with_streak("whodunit", replace(streak, best=max(best, streak.best)))
    return profile
