"""Changes to the evening that the profile keeps."""

from dataclasses import replace
from datetime import UTC, datetime

from game.storage.profile import Person
from game.storage.profile_file import ProfileFile


def key_of(name: str) -> str:
    return Person(name).key


def gather(progress: ProfileFile, friends: tuple[str, ...]) -> None:
    """Sets who takes turns. Being seated in another order is no change."""
    now = datetime.now(UTC)
    if set(friends) != set(progress.profile.evening.at(now).friends):
        progress.update(lambda old: old.changed(evening=replace(old.evening.at(now), friends=friends, last=now)))


def hand_over(progress: ProfileFile, old: str, new: str) -> None:
    """A seat was renamed during a match. Unless a waiting friend took it, the new name replaces the old."""
    friends = progress.profile.evening.tonight().friends
    if key_of(new) and key_of(new) not in map(key_of, friends):
        gather(progress, tuple(new if key_of(name) == key_of(old) else name for name in friends))


def begin_evening(progress: ProfileFile) -> None:
    """The tally starts again. The friends stay, and so do the records."""
    progress.update(lambda old: old.changed(evening=replace(old.evening, matches=())))
