from game.storage.match_format import SavedMatch
from game.storage.profile import people_at
from tests.support.engine import dealt


def version(number):
    """A save that can be told from the others by its `watched`."""
    return SavedMatch.of(dealt("(3) (6) (9) [5] (4) (8)", "1 2 7"), watched=number)


def party(*names):
    return list(people_at(dict(enumerate(names))).values())
