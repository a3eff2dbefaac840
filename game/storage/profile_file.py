"""Keeping the profile on disk, and taking over the progress that earlier releases kept in the settings."""

import errno
import os
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from pathlib import Path

from engine.errors import GameError, NewerFormatError, located
from engine.formats.textio import MAX_BYTES, read_file
from game.storage.disk import locked, write_atomically
from game.storage.own_files import first_read, make_way
from game.storage.profile import Profile, Streak
from game.storage.profile_format import encode, parse
from game.storage.settings import Settings

FILE_NAME = "profile.json"

Change = Callable[[Profile], Profile]

_CHAPTER_OF_LESSONS = {"first_case": {"who", "betting", "looking"}, "wrong_side": {"wrong_side"}}
_MET_IN_LESSON = {"effects": 6, "aids": 9}


class ProfileFile:
    """Each change is made again to whatever the file holds by then, so two copies of the game keep each other's."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._unsaved: list[Change] = []
        self._settings = Settings()
        self._known: tuple[bytes, Profile] | None = None  # what was last read or written; a large one is slow to parse
        self.profile, self.failure, self.damage = first_read(self._path, self._read, Profile())
        self._unread = isinstance(self.failure, OSError)  # the file was out of reach at the start, and has been since

    @property
    def saved(self) -> bool:
        """Whether every change is on disk."""
        return not self._unsaved

    def update(self, change: Change) -> None:
        """Never fails: what cannot be written holds in memory, and waits for `flush`.

        `change` is called again for each attempt to write, so it must not depend on anything that moves on.
        """
        self.profile = change(self.profile)
        self._unsaved.append(change)
        self.flush()

    def carry_over(self, settings: Settings) -> None:
        """It is written with the next change. Until then the settings still hold it."""
        self._settings = settings
        self.profile = _carried_over(settings, self.profile)

    def flush(self) -> None:
        if not (self._unsaved or self._unread):
            return
        try:
            with locked(self._path.parent):
                self._write()
        except (OSError, NewerFormatError) as error:
            self.failure = error
        else:
            self.failure, self._unsaved = None, []

    def _write(self) -> None:
        stored = make_way(self._path, self._read)
        self._unread = False
        if stored:
            start = _carried_over(self._settings, stored)
            self.profile = reduce(lambda profile, change: change(profile), self._unsaved, start)
        if self.profile != stored:
            data = encode(self.profile)
            if len(data) > MAX_BYTES:  # it could never be opened again
                raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
            write_atomically(self._path, data, back_up=bool(stored))
            self._known = data, self.profile

    def _read(self, path: Path) -> Profile | None:
        """None if there is no file."""
        try:
            with located(source=str(path)):
                data = read_file(path)
                if not self._known or self._known[0] != data:
                    self._known = data, parse(data)
        except GameError as error:
            if error.code == "no_file":
                return None
            raise
        return self._known[1]


def _carried_over(settings: Settings, profile: Profile) -> Profile:
    """It only adds, and adds nothing twice, so it needs no mark that it has been done."""
    done = set(settings.tutorial_done)
    for chapter, lessons in _CHAPTER_OF_LESSONS.items():
        if lessons <= done and chapter not in profile.finished:
            profile = profile.with_finished(chapter).with_stars(chapter, ["solved"])
    for lesson in done.intersection(_MET_IN_LESSON):
        profile = profile.with_met(_MET_IN_LESSON[lesson])
    if best := max(settings.puzzle_streak, settings.puzzle_best):
        streak = profile.streaks.get("whodunit", Streak(settings.puzzle_streak))
        profile = replace(
            profile, streaks={**profile.streaks, "whodunit": replace(streak, best=max(best, streak.best))}
        )
    return profile
