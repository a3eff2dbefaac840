"""Random input over every scene, in the app as it ships. The long run is `python run.py test -m soak`."""

import pkgutil
from importlib import import_module

import pytest

from game import routes, screens
from game.app.scene import Scene
from tests.support import tour
from tests.support.monkey import Monkey


def kinds_of_scene(base=Scene):
    """Those that can be on screen: the ones with no subclass."""
    return {kind for child in base.__subclasses__() for kind in kinds_of_scene(child) or {child}}


@pytest.mark.parametrize("seed", range(3))
def test_a_short_run(launch, tmp_path, monkeypatch, seed):
    monkey = Monkey(launch(preload=routes.preload, reduced_motion=False, seed=seed), seed, tmp_path, monkeypatch)
    monkey.run(1200)
    assert len(monkey.scenes) >= 3


@pytest.mark.soak
def test_a_hundred_thousand_events(launch, tmp_path, monkeypatch):
    seen = set()
    for seed in range(10):
        folder = tmp_path / str(seed)
        monkey = Monkey(
            launch(folder, preload=routes.preload, reduced_motion=False, seed=seed), 100 + seed, folder, monkeypatch
        )
        monkey.run(10_000)
        seen |= monkey.scenes
    assert len(seen) >= 35


class ArrivedError(Exception):
    pass


@pytest.mark.soak
def test_it_is_let_loose_on_every_screen(launch, tmp_path, monkeypatch):
    """Some lie too deep to be met by chance, so the tour takes it to each."""
    for module in pkgutil.walk_packages(screens.__path__, "game.screens."):
        import_module(module.name)  # or a screen that is never opened would not be missed
    seen = set()

    def stop_at_a_new_screen(player):
        if type(player.scene) not in seen:
            seen.add(type(player.scene))
            raise ArrivedError

    legs = list(tour.LEGS)
    while legs:
        folder = tmp_path / f"{len(legs)}-{len(seen)}"
        player = launch(folder, preload=routes.preload, reduced_motion=False)
        player.app.renderer.record_text = True
        player.on_frame = stop_at_a_new_screen
        try:
            legs[-1](player)
            legs.pop()
        except ArrivedError:
            player.on_frame = None
            Monkey(player, len(seen), folder, monkeypatch).run(300)
    assert {kind.__name__ for kind in kinds_of_scene() - seen} <= {"QuitScene"}  # which needs a failing disk
