"""How the player stands with each day's puzzle, and which one to play next."""

from datetime import date
from typing import Literal

from game.storage.profile import Profile

DayState = Literal["new", "begun", "solved", "missed"]

_RECENT = 2  # days. An unfinished puzzle that is older is left to the calendar


def state_of(profile: Profile, day: date) -> DayState:
    result = profile.dailies.get(day)
    if result and result.answered:
        return "solved" if result.solved else "missed"
    return "begun" if result or day in profile.dailies_opened else "new"


def due_day(profile: Profile, today: date) -> date:
    """Today, unless a recent puzzle is unfinished, and has had its look or holds up a streak."""
    unfinished = (
        day
        for day in (*profile.dailies, *profile.dailies_opened)
        if abs((today - day).days) <= _RECENT and state_of(profile, day) == "begun"
        if day in profile.dailies or profile.daily_streak(day).current
    )
    return min(unfinished, default=today)


def can_open(profile: Profile, day: date, today: date) -> bool:
    """A day that was begun stays open if the clock goes back."""
    return day <= today or state_of(profile, day) != "new"


def last_day(profile: Profile, today: date) -> date:
    return max([today, *profile.dailies, *profile.dailies_opened])
