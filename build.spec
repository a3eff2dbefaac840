"""Build the stand-alone game into dist/detective-game (and an .app on macOS): pyinstaller build.spec"""

import runpy
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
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
ASSET_TYPES = (".svg", ".otf", ".wav", ".toml", ".txt")
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"

# Optional imports of our dependencies, which would come along whenever they happen to be installed.
UNUSED_PACKAGES = [
    "numpy",
    "PIL",
    "OpenGL",
    "cv2",
    "mypy",
    "hypothesis",
    "pytest",
    "rich",
    "scipy",
    "matplotlib",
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
INTERRUPT_HOOK = """
try:
    from game.cli.interrupts import leave_at_once

    leave_at_once()
except KeyboardInterrupt:
    raise SystemExit(130) from None
"""


def asset_files():
    files = [path for path in (ROOT / "assets").rglob("*") if path.suffix in ASSET_TYPES]
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in files]


def own_modules():
    """All of them, because PyInstaller cannot follow an import by name, such as the engine's lazy exports."""
    paths = [path.relative_to(ROOT) for package in ("engine", "game") for path in (ROOT / package).rglob("*.py")]
    names = [".".join(path.with_suffix("").parts) for path in paths if path.stem != "__main__"]
    return sorted(name.removesuffix(".__init__") for name in names)


def package_notices():
    owners = metadata.packages_distributions()
    bundled = {
        name
        for module in [*(entry[0] for entry in analysis.pure), "fpdf"]
        for name in owners.get(module.partition(".")[0], ())
    }
    # PyInstaller's bootloader is in the executable.
    for name in sorted((bundled | {"pyinstaller"}) - {NAME}):
        package = metadata.distribution(name)
        files = [
            file
            for file in package.files
            if file.name.upper().startswith(("LICENSE", "LICENCE", "COPYING", "NOTICE", "LGPL"))
        ]
        if not files:
            raise SystemExit(f"{name} would be bundled, but has no licence file.")
        links = [*package.metadata.get_all("Project-URL", ()), ""]
        yield f"{name} {package.version}", "\n".join([*links, *(read(file.locate()) for file in files)])


def system_notices():
    """Of the libraries that come from the building machine. Only Debian and its kin can be asked for them."""
    if not shutil.which("dpkg-query"):
        return
    packages = set()
    for name, source, kind in analysis.binaries:
        if kind == "BINARY" and source.startswith(("/lib", "/usr/lib")):
            # The package may list the file under /lib or /usr/lib, whichever the linker found.
            found = subprocess.run(["dpkg-query", "--search", f"*/{name}"], capture_output=True, text=True)
            packages |= {line.partition(":")[0] for line in found.stdout.splitlines()}
    for package in sorted(packages):
        if (path := Path("/usr/share/doc", package, "copyright")).exists():
            yield package, read(path)


def write_notices():
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    python = [Path(folder, name) for folder in folders for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")]  # or conda's
    notices = [
        (f"Python {sys.version.split()[0]}", read(next(filter(Path.exists, python)))),
        *package_notices(),
        ("GNU General Public License 3, which fpdf2's licence builds on", read(ROOT / "licenses" / "GPL-3")),
        *((f"{path.stem} (with pygame-ce)", read(path)) for path in sorted((ROOT / "licenses").glob("*.txt"))),
        *system_notices(),
    ]
    sections = [f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}" for title, text in notices]
    path = WORK / "THIRD-PARTY-NOTICES.txt"
    path.write_text("\n\n".join([f"{TITLE} {VERSION} includes this software.", *sections]), encoding="utf-8")
    return path


def read(path):
    return Path(path).read_text(encoding="utf-8", errors="replace")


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


def interrupt_hook():
    """Runs before PyInstaller's own hooks, whose imports would answer an early Ctrl+C with a traceback."""
    path = WORK / "early_interrupts.py"
    path.write_text(INTERRUPT_HOOK, encoding="utf-8")
    return str(path)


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
    hiddenimports=own_modules(),
    runtime_hooks=[interrupt_hook()],
    # Its licence, the LGPL, asks that a user can swap it for another version.
    module_collection_mode={"fpdf": "py"},
    excludes=UNUSED_PACKAGES + UNUSED_STANDARD_MODULES,
)
# Every Linux desktop has these, and older copies would stop its graphics drivers from loading.
analysis.binaries = [entry for entry in analysis.binaries if not entry[0].startswith(("libstdc++.", "libgcc_s."))]
modules = PYZ(analysis.pure)
notices = write_notices()
if MACOS:  # The .app takes only what is collected, not the copies made below.
    analysis.datas.append((notices.name, str(notices), "DATA"))

executables = [executable(NAME, console=not (WINDOWS or MACOS))]
if WINDOWS:  # A windowed program cannot print there, so the command line gets its own.
    executables.append(executable(f"{NAME}-cli", console=True))

folder = COLLECT(*executables, analysis.binaries, analysis.datas, name=NAME, strip=sys.platform == "linux", upx=False)
shutil.copy(ROOT / "assets" / "fonts" / "OFL.txt", Path(folder.name) / "FONT-LICENSE.txt")
shutil.copy(notices, folder.name)
if not (WINDOWS or MACOS):
    shutil.copy(icon, folder.name)

if MACOS:
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=icon,
        version=VERSION,
        bundle_identifier="game.detective.desktop",
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.card-games"},
    )
