import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Starts the app on the title screen. Starting it again closes the last one first, like a real restart."""
    from game.words import i18n
    from tests.support.player import Player

    players = []

    def start(folder=tmp_path, **options):
        if players:
            players.pop().close()
        players.append(Player(folder, monkeypatch, **options))
        return players[0]

    yield start
    for player in players:
        player.close()
    i18n.set_language("en")
