"""Build the stand-alone game into dist/detective-game (and an .app on macOS): pyinstaller build.spec"""

import runpy
import shutil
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
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"

# Optional imports of pygame and pydantic, which would come along whenever they happen to be installed.
UNUSED_PACKAGES = [
    "numpy",
    "PIL",
    "OpenGL",
    "cv2",
    "mypy",
    "hypothesis",
    "pytest",
    "rich",
    "setuptools",
    "pkg_resources",
]
UNUSED_STANDARD_MODULES = [
    "tkinter",
    "unittest",
    "doctest",
    "pydoc",
    "sqlite3",
    "curses",
    "readline",
    "ssl",
    "_hashlib",
]


def asset_files():
    files = [path for path in (ROOT / "assets").rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc")]
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in files]


def render_icon():
    """Only Windows and macOS embed an icon, but rendering it everywhere lets any build catch a broken one."""
    surface = pygame.image.load_sized_svg(ROOT / "assets" / "art" / "icon.svg", (1024, 1024))
    path = Path(CONF["workpath"]) / ("icon.icns" if MACOS else "icon.ico")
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


def executable(name, console):
    return EXE(
        modules,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon if WINDOWS or MACOS else None,
        version=windows_version() if WINDOWS else None,
        upx=False,
    )


icon = render_icon()
analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=asset_files(),
    excludes=UNUSED_PACKAGES + UNUSED_STANDARD_MODULES,
)
# Every Linux desktop has these, and older copies would stop its graphics drivers from loading.
analysis.binaries = [entry for entry in analysis.binaries if not entry[0].startswith(("libstdc++.", "libgcc_s."))]
modules = PYZ(analysis.pure)

executables = [executable(NAME, console=not (WINDOWS or MACOS))]
if WINDOWS:  # A windowed program cannot print there, so the command line gets its own.
    executables.append(executable(f"{NAME}-cli", console=True))

folder = COLLECT(*executables, analysis.binaries, analysis.datas, name=NAME, strip=sys.platform == "linux", upx=False)
shutil.copy(ROOT / "assets" / "fonts" / "OFL.txt", Path(folder.name) / "FONT-LICENSE.txt")

if MACOS:
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=icon,
        version=VERSION,
        bundle_identifier="game.detective.desktop",
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.card-games"},
    )
