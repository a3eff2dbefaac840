"""Where the player's files live, and how they are written."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    if chosen := os.environ.get("DETECTIVE_GAME_HOME"):
        return Path(chosen)
    return platformdirs.user_data_path("detective-game", appauthor=False)


def export_folder(data: Path) -> Path:
    """The user's documents, unless they keep the game's files in a place of their own."""
    documents = platformdirs.user_documents_path()
    usual = data == data_folder() and not os.environ.get("DETECTIVE_GAME_HOME")
    return documents if usual and documents.is_dir() else data / "exports"


def write_atomically(path: Path, data: bytes) -> None:
    """The file holds either all of the old data or all of the new, whenever the program stops."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
