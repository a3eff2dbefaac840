"""The habit of a rival that each chapter tells of. `tools.habit_figures` measures it in that chapter's matches."""

from collections.abc import Mapping
from typing import NamedTuple

from game.storage.settings import Bot
from game.words.i18n import t


class Habit(NamedTuple):
    rival: Bot
    key: str

    @property
    def words(self) -> str:
        """What the rival does, and how to use that."""
        return t(f"campaign.habit.{self.key}", name=t(f"bots.name.{self.rival}"))


# The last chapter has none, since no habit of the master's is known to be of use.
HABITS: Mapping[str, Habit] = {
    "first_case": Habit("constable", "likes"),
    "wrong_side": Habit("constable", "dislikes"),
    "student": Habit("rookie", "curious"),
    "photographer": Habit("constable", "vouches"),
    "assistant": Habit("inspector", "busy"),
    "salaryman": Habit("constable", "finds"),
    "cop": Habit("sleuth", "opens"),
    "entertainer": Habit("constable", "shies"),
    "professor": Habit("inspector", "hasty"),
    "butler": Habit("chief", "meddles"),
    "medium": Habit("sleuth", "feeler"),
}
