from datetime import date, timedelta

from game.storage.match_format import SavedMatch
from game.storage.profile import CHAPTERS, DailyResult, people_at
from tests.support.engine import dealt


def version(number):
    """A save that can be told from the others by its `watched`."""
    return SavedMatch.of(dealt("(3) (6) (9) [5] (4) (8)", "1 2 7"), watched=number)


def party(*names):
    return list(people_at(dict(enumerate(names))).values())


def with_nothing_due(profile):
    """Every chapter is finished and the daily puzzle answered: tomorrow's too, in case midnight passes."""
    dailies = {date.today() + timedelta(days): DailyResult(True, True, 1) for days in (0, 1)}
    return profile.changed(finished=frozenset(CHAPTERS), dailies=dailies)
