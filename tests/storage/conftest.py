import pytest

from game.storage.store import MatchFile, MatchStore
from tests.support.saves import version


@pytest.fixture
def store(tmp_path):
    return MatchStore(tmp_path)


@pytest.fixture
def file(store):
    """Saved twice, as versions 1 and 2."""
    file = MatchFile(store.new_path())
    for number in (1, 2):
        store.autosave(file, version(number))
    return file
