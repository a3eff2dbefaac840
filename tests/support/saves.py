from game.saves.match_format import SavedMatch
from tests.support.engine import dealt


def version(number):
    """A save that can be told from the others by its `watched`."""
    return SavedMatch.of(dealt("(3) (6) (9) [5] (4) (8)", "1 2 7"), watched=number)
