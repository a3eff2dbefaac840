"""The licence of everything that build.spec bundles, and where the source of each LGPL library is."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

LICENCES = Path(__file__).parents[1] / "licenses"
LGPL_SOURCES = {
    "alsa": "https://github.com/alsa-project/alsa-lib",
    "fluidsynth": "https://github.com/FluidSynth/fluidsynth",
    "fpdf2": "https://github.com/py-pdf/fpdf2",
    "mpg123": "https://www.mpg123.de/download/",
    "pygame-ce": "https://github.com/pygame-community/pygame-ce",
    "sndfile": "https://github.com/libsndfile/libsndfile",
    "xmp": "https://github.com/libxmp/libxmp",
}
# Their notices name it for build scripts that are not bundled, or within the text of the GPL.
ONLY_MENTION_THE_LGPL = {"harfbuzz", "pillow", "pyinstaller"}
LGPL = re.compile(r"LGPL|(Lesser|Library)\s+General\s+Public", re.IGNORECASE)
ABOUT_SOURCES = """\
These libraries are under the GNU Lesser General Public License, or their
notices below name it for some of their files. Their source is unchanged, and
they are separate files among the game's, which you may replace with your own
builds. Those marked "with pygame-ce" come in its package, on the systems that
need them; buildconfig/ in its source has their versions and how they were built."""

# PyInstaller's entry for a file: its name in the app, where it came from, and its kind.
Entry = tuple[str, str, str]


class Notice(NamedTuple):
    name: str
    detail: str
    text: str
    source: str = ""  # if a package manager knows it


def compile_notices(product: str, modules: Sequence[Entry], binaries: Sequence[Entry]) -> str:
    notices = [
        _python(),
        *_python_packages(modules),
        *(Notice(path.stem, "(with pygame-ce)", _read(path)) for path in sorted(LICENCES.glob("*.txt"))),
        *_debian_packages(binaries),
        *_conda_packages(binaries),
    ]
    sections = [
        ("Source of the LGPL libraries", "\n\n".join([ABOUT_SOURCES, *_sources(notices)])),
        *((f"{notice.name} {notice.detail}", notice.text) for notice in notices),
        ("GNU General Public License 3, which fpdf2's licence builds on", _read(LICENCES / "GPL-3")),
    ]
    rule = "=" * 79
    return "\n\n".join([f"{product} includes this software.", *(f"{rule}\n{a}\n{rule}\n\n{b}" for a, b in sections)])


def _sources(notices: Sequence[Notice]) -> Iterator[str]:
    for name, detail, text, source in notices:
        if name in LGPL_SOURCES or (LGPL.search(text) and name not in ONLY_MENTION_THE_LGPL):
            if not (source := source or LGPL_SOURCES.get(name, "")):
                raise SystemExit(f"The licence of {name} speaks of the LGPL. Give its source in download/notices.py.")
            yield f"{name} {detail}\n    {source}"


def _python() -> Notice:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    names = ("LICENSE.txt", "LICENSE_PYTHON.txt")  # conda uses the second
    path = next(path for folder in folders for name in names if (path := Path(folder, name)).exists())
    version = sys.version.split()[0]
    return Notice("Python", version, _read(path), f"https://www.python.org/ftp/python/{version}/")


def _python_packages(modules: Sequence[Entry]) -> Iterator[Notice]:
    owners = metadata.packages_distributions()
    tops = {"fpdf", *(name.partition(".")[0] for name, _, _ in modules)}  # fpdf is bundled as loose files
    # PyInstaller's bootloader is in the executable.
    for name in sorted({"pyinstaller", *(name for top in tops for name in owners.get(top, ()))} - {"detective-game"}):
        package = metadata.distribution(name)
        beginnings = ("LICENSE", "LICENCE", "COPYING", "NOTICE", "LGPL")
        files = [Path(file.locate()) for file in package.files or () if file.name.upper().startswith(beginnings)]
        if not files:
            raise SystemExit(f"{name} would be bundled, but has no licence file.")
        links = package.metadata.get_all("Project-URL") or []
        yield Notice(name, package.version, "\n".join([*links, "", *map(_read, files)]))


def _debian_packages(binaries: Sequence[Entry]) -> Iterator[Notice]:
    """The libraries that come from the building machine, if that is Debian or based on it."""
    if not shutil.which("dpkg-query"):
        return
    packages = set()
    for name, source, kind in binaries:
        if kind == "BINARY" and source.startswith(("/lib", "/usr/lib")):
            # The package may list the file under /lib or /usr/lib, whichever the linker found.
            packages |= {line.partition(": ")[0] for line in _ask_dpkg("--search", f"*/{name}").splitlines()}
    for package in sorted(packages):
        name = package.partition(":")[0]
        if (path := Path("/usr/share/doc", name, "copyright")).exists():
            source = _ask_dpkg("--show", "--showformat", "${source:Package}=${source:Version}", package)
            yield Notice(name, "(from the system)", _read(path), f"apt-get source {source}")


def _ask_dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout


def _conda_packages(binaries: Sequence[Entry]) -> Iterator[Notice]:
    """Conda's Python keeps OpenSSL and the like in packages of their own, which Python's licence does not cover."""
    prefix, bundled = Path(sys.base_prefix), {Path(source) for _, source, _ in binaries}
    for path in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(_read(path))
        if package["name"] != "python" and bundled.intersection(prefix / file for file in package["files"]):
            found = sorted(Path(package["link"]["source"], "info", "licenses").rglob("*"))
            files = [file for file in found if file.is_file() and file.suffix.lower() not in (".docx", ".rtf")]
            if not (text := "\n".join(map(_read, files))):
                raise SystemExit(f"{package['name']} would be bundled, but conda's cache has no licence file for it.")
            source = f"https://anaconda.org/conda-forge/{package['name']} (the package's info/recipe names the archive)"
            yield Notice(package["name"], package["version"], text, source)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
