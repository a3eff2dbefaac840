"""The one-folder app, built from a copy of the source that is gone by the time it runs."""

import ast
import shutil
import sys
import zipfile
from importlib.util import find_spec
from pathlib import PurePosixPath

import pytest

from game import __version__
from tests.support.delivery import ROOT, check_command_line, needs_x11, remove, run, shipped_files
from tests.support.desktop import open_game, play_a_case

pytestmark = pytest.mark.delivery

PROGRAM = "detective-game-cli.exe" if sys.platform == "win32" else "detective-game"


@pytest.fixture(scope="module")
def app(source, tmp_path_factory):
    folder, output = source(), tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "PyInstaller", "--distpath", output, "build.spec", cwd=folder)
    remove(folder)
    return output / "detective-game"


@pytest.fixture(scope="module")
def bundled(app):
    """The name of every module that the app can import."""
    from PyInstaller.archive.readers import CArchiveReader

    archive = CArchiveReader(str(app / PROGRAM))
    [pure] = [name for name in archive.toc if name.endswith(".pyz")]
    with zipfile.ZipFile(app / "_internal" / "base_library.zip") as library:
        base = map(module_name, library.namelist())
    extensions = [path.name.partition(".")[0] for path in app.rglob("*") if path.suffix in (".so", ".pyd")]
    # A few, such as `struct`, are needed to open that archive, and so lie outside it.
    early = [name for name, entry in archive.toc.items() if entry[-1] == "m"]
    inside = app / "_internal"
    loose = [module_name(path.relative_to(inside).as_posix()) for path in inside.glob("fpdf/**/*.py")]
    return {*archive.open_embedded_archive(pure).toc, *loose, *early, *base, *extensions, *sys.builtin_module_names}


def module_name(path):
    return ".".join(PurePosixPath(path).with_suffix("").parts).removesuffix(".__init__")


def python_files():
    return [path for path in shipped_files() if path.endswith(".py")]


def test_it_is_at_most_90_megabytes(app):
    assert sum(path.lstat().st_size for path in app.rglob("*") if not path.is_dir()) <= 90_000_000


def test_every_module_is_in_it_however_it_is_imported(bundled):
    assert set(map(module_name, python_files())) - bundled == {"game.__main__"}  # which is the program itself


def test_nothing_that_the_source_imports_was_left_out(bundled):
    """An import inside a function of something that build.spec excludes would fail only in a player's hands."""
    imported = set()
    for path in python_files():
        for node in ast.walk(ast.parse((ROOT / path).read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    specs = filter(None, map(find_spec, imported - bundled))  # None for another system's module
    assert [spec.name for spec in specs if spec.origin != "frozen"] == []


def test_no_developer_code_is_in_it(bundled):
    assert not {"tests", "tools", "pytest", "hypothesis", "psutil", "PIL", "numpy"} & bundled


def test_it_has_every_asset_and_no_junk(app):
    inside = app / "_internal"
    found = {path.relative_to(inside).as_posix() for path in inside.glob("assets/**/*") if path.is_file()}
    assert found == shipped_files() - set(python_files())


def test_it_carries_its_licences_and_icon(app):
    assert "SIL OPEN FONT LICENSE" in (app / "FONT-LICENSE.txt").read_text(encoding="utf-8")
    notices = (app / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    assert notices.startswith(f"Detective Game {__version__} ")
    for title in (
        "Python",
        "pygame-ce",
        "pydantic",
        "platformdirs",
        "fpdf2",
        "fonttools",
        "pyinstaller",
        "sdl2",
        "freetype",
    ):
        assert f"=\n{title} " in notices
    if sys.platform == "linux":
        assert (app / "icon.png").read_bytes().startswith(b"\x89PNG")


def test_the_command_line_works(app, tmp_path):
    check_command_line(app / PROGRAM, tmp_path)


@needs_x11
def test_a_whole_case_is_played_against_the_master_and_closing_leaves_no_process(app, tmp_path):
    with open_game([app / PROGRAM], tmp_path) as game:
        play_a_case(game)


@needs_x11
def test_it_opens_from_a_chinese_folder_under_a_locale_that_is_not_utf8(app, tmp_path):
    program = shutil.copytree(app, tmp_path / "侦探游戏", symlinks=True) / PROGRAM
    run("localedef", "-i", "zh_CN", "-f", "GBK", tmp_path / "zh_CN.GBK", cwd=tmp_path)
    with open_game([program], tmp_path, LC_ALL="zh_CN.GBK", LOCPATH=str(tmp_path)) as game:
        assert game.has_focus() and not (tmp_path / "logs").exists()
