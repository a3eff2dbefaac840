"""Where the player's files live."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    if chosen := os.environ.get("DETECTIVE_GAME_HOME"):
        return Path(chosen)
    return platformdirs.user_data_path("detective-game", appauthor=False)


def export_folders(data: Path) -> Iterator[Path]:
    """The user's documents, unless they keep the game's files in a place of their own; then others to fall back on."""
    import tempfile  # slow to import, and this module is on the way to the first frame

    documents = [folder for folder in [platformdirs.user_documents_path()] if os.path.isdir(folder)]  # noqa: PTH112
    usual = data == data_folder() and not os.environ.get("DETECTIVE_GAME_HOME")
    yield from [*documents, data / "exports"] if usual else [data / "exports", *documents]
    with suppress(RuntimeError, OSError):  # there is no such folder
        if (home := Path.home()).is_dir():
            yield home
    with suppress(OSError):
        yield Path(tempfile.gettempdir())
