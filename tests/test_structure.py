"""The shape of the source, as far as the import contracts in pyproject.toml cannot say it."""

import inspect
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import engine
import game
from game.app import to
from game.routes import open_route

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def classes():
    found = [
        module.name for top in (game, engine) for module in pkgutil.walk_packages(top.__path__, f"{top.__name__}.")
    ]
    return {
        value
        for name in found
        for value in vars(import_module(name)).values()
        if inspect.isclass(value) and getattr(value, "__module__", "") == name
    }


def test_no_class_is_more_than_three_deep_or_has_two_parents_of_ours(classes):
    own = {kind for kind in classes if kind.__module__.startswith("game.")}
    assert len(own) > 100
    assert [kind for kind in own if len(own.intersection(kind.__mro__)) > 3] == []
    assert [kind for kind in own if len(own.intersection(kind.__bases__)) > 1] == []


def test_every_route_is_in_the_table():
    table = inspect.getsource(open_route)
    assert [route for route in to.Route.__subclasses__() if f"case to.{route.__name__}(" not in table] == []


OPEN_THE_TITLE = """
import sys
from pathlib import Path
from game.routes import open_route
from game.app import to
from game.app.loop import App

app = App(Path(sys.argv[1]), open_route)
app.stack.go(to.Title())
assert app.tick(0)
print(*sys.modules)
"""


def test_the_title_appears_before_the_rules_the_board_or_any_other_screen_is_loaded(tmp_path):
    done = subprocess.run([sys.executable, "-c", OPEN_THE_TITLE, tmp_path], cwd=ROOT, capture_output=True, check=True)
    loaded = done.stdout.decode().split()
    assert [name for name in loaded if name.startswith(("engine.rules", "game.board"))] == []
    assert [name for name in loaded if name.startswith("game.screens.")] == [
        "game.screens.menus",
        "game.screens.menus.title",
    ]
