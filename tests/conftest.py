import compileall
import gc
import os
from contextlib import closing

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_addoption(parser):
    parser.addoption("--download", help="an archive for tests/delivery to try, instead of building one")


def pytest_configure(config):
    """Where Python is told to write no bytecode, every process that a test starts would compile the game again."""
    if not hasattr(config, "workerinput"):
        for package in ("engine", "game"):
            compileall.compile_dir(config.rootpath / package, quiet=2)


@pytest.fixture(scope="session")
def answers(tmp_path_factory, pytestconfig):
    from tests.support.answers import Answers

    own = tmp_path_factory.getbasetemp()
    with closing(Answers(own.parent if hasattr(pytestconfig, "workerinput") else own)) as answers:
        yield answers


@pytest.fixture
def opener(tmp_path_factory, monkeypatch):
    from tests.support.opener import Opener

    return Opener(tmp_path_factory.mktemp("opener"), monkeypatch)


@pytest.fixture
def launch(tmp_path, monkeypatch, opener, answers):
    """Starts the app on the title screen. Starting it again closes the last one first, like a real restart.

    With `thorough`, every picture is made afresh and every frame is painted. With `real_worker`, every job goes to the
    worker's process.
    """
    from game.words import i18n
    from tests.support import remembered
    from tests.support.player import Player

    monkeypatch.setattr("pygame.image.load_sized_svg", remembered.render_once)
    monkeypatch.setattr("game.ui.art.backdrop", remembered.backdrop_once)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # tests/storage checks what reaches the disk
    monkeypatch.setattr("game.app.heap.keep_large_blocks_apart", lambda: None)  # it would outlast the test
    players = []

    def start(folder=tmp_path, *, thorough=False, real_worker=False, **options):
        if players:
            players.pop().close()
        remembered.set_text(monkeypatch, afresh=thorough)
        if thorough or "preload" in options:
            remembered.forget_pictures(monkeypatch)
        else:
            remembered.keep_pictures(monkeypatch)
            options["prepare"] = remembered.paint_when_looked_at
        players.append(Player(folder, monkeypatch, **options))
        if not real_worker:
            remembered.search_here(players[0], answers)
        return players[0]

    yield start
    for player in players:
        player.close()
    i18n.set_language("en")


@pytest.fixture
def unjudged(monkeypatch):
    """The review stays as it is until its first judgement comes, for a test that only passes through it."""
    monkeypatch.setattr("game.screens.review.analysis.Analysis.update", lambda *_: False)


@pytest.fixture
def report(record_property):
    """Prints a measured figure after the run, whichever process the test ran in."""
    return lambda words: record_property("figure", words)


def pytest_collection_finish():
    """The collector would walk every test and module again and again."""
    gc.freeze()
    gc.set_threshold(100_000)


def pytest_terminal_summary(terminalreporter):
    tests = [*terminalreporter.getreports("passed"), *terminalreporter.getreports("failed")]
    for words in sorted(words for test in tests for name, words in test.user_properties if name == "figure"):
        terminalreporter.write_line(words)
