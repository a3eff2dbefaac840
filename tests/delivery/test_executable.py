"""The download, unpacked somewhere else. Unless --download names one, it is built from a copy of the source."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from collections import Counter
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

import pytest

from game import __version__
from tests.support.delivery import ROOT, check_command_line, linux_only, needs_a_desktop, remove, run, shipped_files
from tests.support.desktop import open_game, play_a_case
from tests.support.programs import running

pytestmark = pytest.mark.delivery

# Within the unpacked folder: what to double-click, the command line, and where the libraries and the assets are.
PROGRAM, COMMAND, INSIDE = {
    "linux": ("detective-game", "detective-game", "_internal"),
    "win32": ("侦探游戏 Detective Game.exe", "_internal/detective-game-cli.exe", "_internal"),
    "darwin": (
        "Detective Game.app",
        "Detective Game.app/Contents/MacOS/detective-game",
        "Detective Game.app/Contents/Resources",
    ),
}[sys.platform]
READ_ME = "使用说明 Read me.txt"


@pytest.fixture(scope="module")
def download(request, source, tmp_path_factory):
    if given := request.config.getoption("--download"):
        return Path(given).resolve()
    folder, output = source(), tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "PyInstaller", "--distpath", output, "build.spec", cwd=folder)
    remove(folder)
    remove(output / "detective-game")
    [archive] = output.iterdir()
    return archive


@pytest.fixture(scope="module")
def app(download, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked") / "我的 下载"
    if sys.platform == "darwin":  # which keeps the symbolic links
        run("ditto", "-x", "-k", download, folder, cwd=folder.parent)
    else:
        shutil.unpack_archive(download, folder)
    [app] = folder.iterdir()
    return app


@pytest.fixture(scope="module")
def bundled(app):
    """The name of every module that the app can import."""
    from PyInstaller.archive.readers import CArchiveReader

    archive = CArchiveReader(str(app / COMMAND))
    [pure] = [name for name in archive.toc if name.endswith(".pyz")]
    with zipfile.ZipFile(app / INSIDE / "base_library.zip") as library:
        base = map(module_name, library.namelist())
    extensions = [path.name.partition(".")[0] for path in app.rglob("*") if path.suffix in (".so", ".pyd")]
    # A few, such as `struct`, are needed to open that archive, and so lie outside it.
    early = [name for name, entry in archive.toc.items() if entry[-1] == "m"]
    inside = app / INSIDE
    loose = [module_name(path.relative_to(inside).as_posix()) for path in inside.glob("fpdf/**/*.py")]
    return {*archive.open_embedded_archive(pure).toc, *loose, *early, *base, *extensions, *sys.builtin_module_names}


def module_name(path):
    return ".".join(PurePosixPath(path).with_suffix("").parts).removesuffix(".__init__")


def python_files():
    return [path for path in shipped_files() if path.endswith(".py")]


def test_it_is_at_most_115_megabytes(app, download, report):
    size = sum(path.lstat().st_size for path in app.rglob("*") if not path.is_dir())
    report(f"{download.name}: {download.stat().st_size / 1e6:.0f} MB, and {size / 1e6:.0f} MB unpacked")
    assert size <= 115_000_000


def test_the_folder_has_one_thing_to_double_click_and_a_read_me_that_names_it(app):
    rest = {"linux": {"_internal", "icon.png"}, "win32": {"_internal"}, "darwin": set()}[sys.platform]
    assert {path.name for path in app.iterdir()} == {PROGRAM, READ_ME, "licenses", *rest}
    chinese, english = re.split("-{20,}", (app / READ_ME).read_text(encoding="utf-8-sig"))
    assert all(Path(PROGRAM).stem in half and __version__ in half for half in (chinese, english))
    if sys.platform == "win32":
        assert "仍要运行" in chinese and "Run anyway" in english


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


def test_no_library_is_in_it_twice(app):
    libraries = [path for path in app.rglob("*") if path.suffix in (".dll", ".dylib") or ".so." in path.name]
    names = Counter(path.name.lower() for path in libraries if not path.is_symlink())
    assert names and [name for name, count in names.items() if count > 1] == []


def test_no_developer_code_is_in_it(bundled):
    assert not {"tests", "tools", "pytest", "hypothesis", "psutil", "numpy"} & bundled


def test_it_has_every_asset_and_no_junk(app):
    inside = app / INSIDE
    found = {path.relative_to(inside).as_posix() for path in inside.glob("assets/**/*") if path.is_file()}
    assert found == shipped_files() - set(python_files())


def test_it_carries_its_licences_and_icon(app):
    assert "SIL OPEN FONT LICENSE" in (app / "licenses" / "FONT-LICENSE.txt").read_text(encoding="utf-8")
    notices = (app / "licenses" / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    assert notices.startswith(f"Detective Game {__version__} ")
    for title in (
        "Python",
        "pygame-ce",
        "pydantic",
        "platformdirs",
        "fpdf2",
        "click",
        "fonttools",
        "tqdm",
        "tabulate",
        "wcwidth",
        "pillow",
        "pyinstaller",
        "sdl2",
        "freetype",
    ):
        assert f"=\n{title} " in notices
    if sys.platform == "linux":
        assert (app / "icon.png").read_bytes().startswith(b"\x89PNG")


def test_the_notices_give_the_source_of_each_lgpl_library(app):
    notices = (app / "licenses" / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8")
    for library in ("pygame-ce", "fpdf2", "alsa", "fluidsynth", "mpg123", "sndfile", "xmp"):
        assert re.search(rf"^{library} .*\n +https://", notices, re.MULTILINE), library


def test_the_command_line_works(app, tmp_path):
    check_command_line(app / COMMAND, tmp_path)


@needs_a_desktop
def test_the_kit_is_printed_and_a_case_against_the_master_outlasts_alt_f4(app, tmp_path):
    with open_game([app / PROGRAM], tmp_path) as game:
        game.deal()
        game.play_until(lambda: len(game.saved().moves) >= 5, "a round of moves")
        kit = game.print_kit().read_bytes()
        assert kit.startswith(b"%PDF") and len(kit) > 500_000
        game.close()
        before = game.saved().moves
        game.start()
        play_a_case(game)
        after = game.saved().moves
    assert len(after) > len(before) and after[: len(before)] == before
    assert len(list(tmp_path.glob("matches/*.json"))) == 1 and not (tmp_path / "logs").exists()
    assert not json.loads((tmp_path / "settings.json").read_bytes()).get("muted")  # as F4 alone would have done


@pytest.mark.skipif(sys.platform != "darwin", reason="elsewhere the game is played instead")
def test_the_signed_app_opens_its_window_and_stays_open(app, tmp_path):
    run("codesign", "--verify", "--deep", "--strict", app / PROGRAM, cwd=tmp_path)
    environment = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
    with running([app / COMMAND], env=environment | {"DETECTIVE_GAME_HOME": str(tmp_path)}) as game:
        with pytest.raises(subprocess.TimeoutExpired):
            game.wait(20)
        assert not (tmp_path / "logs").exists()


@linux_only
def test_it_opens_from_a_chinese_folder_under_a_locale_that_is_not_utf8(app, tmp_path):
    run("localedef", "-i", "zh_CN", "-f", "GBK", tmp_path / "zh_CN.GBK", cwd=tmp_path)
    with open_game([app / PROGRAM], tmp_path, LC_ALL="zh_CN.GBK", LOCPATH=str(tmp_path)) as game:
        assert game.has_focus() and not (tmp_path / "logs").exists()
