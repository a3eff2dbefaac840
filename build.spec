"""Build the stand-alone game for this system, and the archive that a player downloads: pyinstaller build.spec"""

import os
import platform
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

NAME = "detective-game"
TITLE = "Detective Game"
ROOT = Path(CONF["specpath"])
VERSION = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]
WORK = Path(CONF["workpath"])
ASSET_TYPES = (".svg", ".jpg", ".otf", ".wav", ".toml", ".txt")
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
SYSTEM = "windows" if WINDOWS else "macos" if MACOS else "linux"
PROCESSOR = platform.machine().lower().replace("amd64", "x86_64")

# Optional imports of our dependencies, which would come along whenever they happen to be installed.
UNUSED_PACKAGES = [
    "numpy",
    "OpenGL",
    "cv2",
    "mypy",
    "hypothesis",
    "pytest",
    "rich",
    "scipy",
    "matplotlib",
    "pandas",
    "IPython",
    "lxml",
    "cryptography",
    "setuptools",
    "pkg_resources",
]
# fpdf2 imports ssl and unittest as it loads, though the kit has no use for them.
UNUSED_STANDARD_MODULES = [
    "tkinter",
    "doctest",
    "pydoc",
    "sqlite3",
    "curses",
    "readline",
    "_hashlib",
]


def asset_files():
    files = [path for path in (ROOT / "assets").rglob("*") if path.suffix in ASSET_TYPES]
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in files]


def own_modules():
    """All of them, because PyInstaller cannot follow an import by name, such as the engine's lazy exports."""
    paths = [path.relative_to(ROOT) for package in ("engine", "game") for path in (ROOT / package).rglob("*.py")]
    names = [".".join(path.with_suffix("").parts) for path in paths if path.stem != "__main__"]
    return sorted(name.removesuffix(".__init__") for name in names)


def render_icon():
    """Windows and macOS embed it. A Linux executable cannot, so there it is a file for a launcher to use."""
    surface = pygame.image.load_sized_svg(ROOT / "assets" / "art" / "icon.svg", (1024, 1024))
    path = WORK / ("icon.icns" if MACOS else "icon.ico" if WINDOWS else "icon.png")
    Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA")).save(path)
    return str(path)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info  # Imports only on Windows.

    numbers = (*map(int, VERSION.split(".")[:3]), 0)
    fields = {"ProductName": TITLE, "FileDescription": TITLE, "ProductVersion": VERSION, "FileVersion": VERSION}
    english_unicode = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([english_unicode]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )


def executable(name, *, console, contents="_internal"):
    return EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        contents_directory=contents,
        icon=icon if WINDOWS or MACOS else None,
        version=windows_version() if WINDOWS else None,
        upx=False,
    )


def add_read_me_and_licences(folder):
    """Beside the program go only the read-me and one folder of licences."""
    read_me = (ROOT / "download" / f"read-me-{SYSTEM}.txt").read_text(encoding="utf-8").format(version=VERSION)
    # With a byte-order mark, even an old Notepad does not take it for GBK.
    (folder / "使用说明 Read me.txt").write_text(read_me, encoding="utf-8-sig" if WINDOWS else "utf-8")
    (folder / "licenses").mkdir()
    shutil.copy(ROOT / "assets" / "fonts" / "OFL.txt", folder / "licenses" / "FONT-LICENSE.txt")
    shutil.copy(notices, folder / "licenses")


def archive(folder):
    stem = folder.parent / f"{NAME}-{VERSION}-{SYSTEM}-{PROCESSOR}"
    if MACOS:  # Python's zip files would lose the symbolic links in the .app.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{stem}.zip"], check=True)
    else:
        shutil.make_archive(str(stem), "zip" if WINDOWS else "gztar", folder.parent, folder.name)


# Otherwise a signature that fails is only a warning, and macOS then calls the app damaged.
os.environ.update(PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR="1", PYINSTALLER_VERIFY_BUNDLE_SIGNATURE="1")
icon = render_icon()
analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=asset_files(),
    hiddenimports=own_modules(),
    # Its licence, the LGPL, asks that a user can swap it for another version.
    module_collection_mode={"fpdf": "py"},
    excludes=UNUSED_PACKAGES + UNUSED_STANDARD_MODULES,
)
# Every Linux desktop has these, and older copies would stop its graphics drivers from loading.
analysis.binaries = [entry for entry in analysis.binaries if not entry[0].startswith(("libstdc++.", "libgcc_s."))]
if WINDOWS:  # pygame's hook copies its libraries to the top, but it loads those in its own folder.
    in_pygame = {Path(entry[0]).name for entry in analysis.binaries if Path(entry[0]).parent.name == "pygame"}
    analysis.binaries = [entry for entry in analysis.binaries if entry[0] not in in_pygame]
modules = PYZ(analysis.pure)
notices = WORK / "THIRD-PARTY-NOTICES.txt"
compile_notices = runpy.run_path(str(ROOT / "download" / "notices.py"))["compile_notices"]
notices.write_text(compile_notices(f"{TITLE} {VERSION}", analysis.pure, analysis.binaries), encoding="utf-8")
if MACOS:  # The .app is dragged away from the folder that it came in.
    analysis.datas.append((notices.name, str(notices), "DATA"))

program = executable(f"侦探游戏 {TITLE}" if WINDOWS else NAME, console=not (WINDOWS or MACOS))
collected = COLLECT(program, analysis.binaries, analysis.datas, name=NAME, strip=SYSTEM == "linux", upx=False)
folder = Path(collected.name)
if WINDOWS:
    # A windowed program cannot print there, so the command line gets its own, out of a player's way.
    shutil.copy(executable(f"{NAME}-cli", console=True, contents=".").name, folder / "_internal")
elif MACOS:
    bundle = BUNDLE(
        collected,
        name=f"{TITLE}.app",
        icon=icon,
        version=VERSION,
        bundle_identifier="game.detective.desktop",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "11.0",
        },
    )
    shutil.rmtree(folder)  # The .app has its own copy of everything.
    folder.mkdir()
    shutil.move(bundle.name, folder)
else:
    shutil.copy(icon, folder)
add_read_me_and_licences(folder)
archive(folder)
