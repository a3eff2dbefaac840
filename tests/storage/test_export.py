"""Export gives the match as it stands, wherever that can be written."""

import errno
import tempfile
from pathlib import Path

import platformdirs
import pytest

from game.storage.match_format import SavedMatch
from game.storage.store import MatchFile, MatchStore
from game.storage.trouble import cause_of

SAMPLE = SavedMatch.read(Path(__file__).parents[1] / "samples/match-format-1.json")
PLACES = ["data", "documents", "home", "temporary"]


def version(number):
    return SAMPLE.model_copy(update={"watched": number})


@pytest.fixture
def read_only(tmp_path, monkeypatch):
    """The places that refuse to be written to. Real permissions would not bind root."""
    for place in PLACES:
        (tmp_path / place).mkdir()
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path / "documents")
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    monkeypatch.setattr(tempfile, "gettempdir", lambda: str(tmp_path / "temporary"))
    places, real = [], Path.open

    def refusing(path, mode="r", *rest, **options):
        if "w" in mode and path.relative_to(tmp_path).parts[0] in places:
            raise OSError(errno.EROFS, "Read-only file system")
        return real(path, mode, *rest, **options)

    monkeypatch.setattr(Path, "open", refusing)
    return places


@pytest.fixture
def store(tmp_path, read_only):
    return MatchStore(tmp_path / "data")


@pytest.mark.parametrize("refusing", range(len(PLACES)))
def test_the_present_match_goes_to_the_first_folder_that_takes_it(store, read_only, tmp_path, refusing):
    store.autosave(file := MatchFile(store.new_path()), version(1))
    read_only += PLACES[:refusing]
    store.autosave(file, version(2))
    copy = store.export(file.path)
    assert (SavedMatch.read(copy).watched, copy.relative_to(tmp_path).parts[0]) == (2, PLACES[refusing])
    assert store.export(file.path) != copy


def test_every_unsaved_match_is_exported_and_goes_on_waiting(store, read_only):
    store.autosave(MatchFile(store.new_path()), version(0))
    read_only.append("data")
    for number in (1, 2):
        store.autosave(MatchFile(store.new_path()), version(number))
    assert [SavedMatch.read(copy).watched for copy in store.export_unsaved()] == [1, 2]
    assert not store.saved


def test_the_true_cause_is_given_if_nothing_can_be_done(store, read_only):
    read_only += PLACES
    store.autosave(file := MatchFile(store.new_path()), version(1))
    for path, cause in ((file.path, "the drive is read-only"), (store.new_path(), "there is no such file")):
        with pytest.raises(OSError) as caught:
            store.export(path)
        assert cause_of(caught.value) == cause
