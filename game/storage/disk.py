"""Where the player's files are, and writing one so that a kill or a full disk cannot leave it half written."""

import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

HOME_VARIABLE = "DETECTIVE_GAME_HOME"
RENAME_RETRIES = 5
RETRY_SECONDS = 0.02
STALE_SECONDS = 3600

_TEMPORARY_NAME = re.compile(r"(index|.+\.json)(\.bak|\.damaged-\d+)?\.\d+\.tmp")


def data_folder() -> Path:
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen)
    return platformdirs.user_data_path("detective-game", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """The file holds either all of the old data or all of the new, whenever the program stops."""
    with _replacing(path) as temporary, temporary.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def copy_atomically(source: Path, target: Path) -> None:
    with _replacing(target) as temporary:
        shutil.copyfile(source, temporary)


def remove_stale_temporary_files(folder: Path) -> None:
    """Removes what a killed game left half written. A recent file may belong to a game that is still running."""
    with suppress(OSError), os.scandir(folder) as listing:
        for entry in listing:
            with suppress(OSError):
                if _TEMPORARY_NAME.fullmatch(entry.name) and time.time() - entry.stat().st_mtime > STALE_SECONDS:
                    Path(entry.path).unlink()


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """Gives a temporary path to write, and renames it to `path` if that succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        yield temporary
        _rename(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _rename(source: Path, target: Path) -> None:
    """Windows refuses while another program has either file open, as a virus scanner does briefly after each save."""
    for _ in range(RENAME_RETRIES):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(RETRY_SECONDS)
    source.replace(target)
