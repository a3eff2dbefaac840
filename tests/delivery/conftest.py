import shutil
import sys
from types import SimpleNamespace

import pytest

from tests.support.delivery import JUNK, ROOT, remove, run

NOT_SOURCE = shutil.ignore_patterns(".git", ".venv", "build", "dist", "__pycache__", ".*_cache", ".hypothesis")


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """Makes a copy of the checkout, with junk planted, to be built from and then removed."""

    def copy():
        folder = tmp_path_factory.mktemp("source") / "侦探 game"
        shutil.copytree(ROOT, folder, ignore=NOT_SOURCE)
        for name in JUNK:
            (folder / name).write_text("junk")
        return folder

    return copy


@pytest.fixture(scope="session")
def distributions(source, tmp_path_factory):
    folder, output = source(), tmp_path_factory.mktemp("distributions")
    # The wheel is made from the sdist, which shows that the sdist is complete.
    run(sys.executable, "-m", "build", "--outdir", output, cwd=folder)
    remove(folder)
    [wheel], [sdist] = output.glob("*.whl"), output.glob("*.tar.gz")
    return SimpleNamespace(wheel=wheel, sdist=sdist)
