"""The wheel, the sdist and a git URL. Each install gets a new environment, and its source is removed."""

import sys
import tarfile
import zipfile

import pytest

from tests.support.delivery import ROOT, check_command_line, linux_only, remove, run, shipped_files
from tests.support.desktop import open_game

pytestmark = pytest.mark.delivery


def install(requirement, folder):
    """Returns the installed command."""
    scripts = folder / ("Scripts" if sys.platform == "win32" else "bin")
    run(sys.executable, "-m", "venv", "--without-pip", folder, cwd=folder)
    python = scripts / ("python.exe" if sys.platform == "win32" else "python")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", requirement, cwd=folder)
    return scripts / "detective-game"


@pytest.fixture(scope="module", params=["wheel", "git"])
def program(request, source, tmp_path_factory):
    environment = tmp_path_factory.mktemp("environment")
    if request.param == "wheel":
        return install(request.getfixturevalue("distributions").wheel, environment)
    folder = source()
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "--all"], ["commit", "--message", "Everything"]):
        run(*git, *arguments, cwd=folder)
    command = install(f"git+{folder.as_uri()}", environment)
    remove(folder)
    return command


def test_the_wheel_holds_the_game_and_the_font_licence_and_nothing_else(distributions):
    with zipfile.ZipFile(distributions.wheel) as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
        assert b"SIL OPEN FONT LICENSE" in wheel.read("assets/fonts/OFL.txt")
    assert names == shipped_files()


def test_the_sdist_adds_only_what_builds_and_starts_the_game(distributions):
    with tarfile.open(distributions.sdist) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    papers = {f"{folder}/{path.name}" for folder in ("download", "licenses") for path in ROOT.glob(f"{folder}/[!._]*")}
    extras = {".gitignore", "PKG-INFO", "README.md", "build.spec", "pyproject.toml", "run.py"}
    assert names == shipped_files() | papers | extras


def test_the_installed_command_line_works(program, tmp_path):
    check_command_line(program, tmp_path)


@linux_only
def test_the_installed_game_deals_in_a_real_window(program, tmp_path):
    with open_game([program], tmp_path) as game:
        game.deal()
        # The person and both masters have moved, so the worker can import the installed code too.
        game.play_until(lambda: len(game.saved().moves) >= 5, "a round of moves")
        game.close()
