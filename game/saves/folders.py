"""Where the player's files live."""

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
