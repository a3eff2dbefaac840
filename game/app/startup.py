"""Opens the window with few imports, so that the title's art can be painted while the rest of the game loads."""

from pathlib import Path

import pygame

from game.app.window import Window
from game.storage.settings import SettingsFile
from game.words import i18n


class Startup:
    def __init__(self, folder: Path) -> None:
        self.settings_file = SettingsFile(folder)
        i18n.set_language(self.settings_file.settings.language or _desktop_language())
        self.window = Window(self.settings_file.settings)


def _desktop_language() -> str:
    """Asked of SDL, since an app that is opened by a double click may have no locale."""
    names = (f"{each['language']}_{each['country'] or ''}" for each in pygame.system.get_pref_locales())
    return i18n.language_for(next(names, ""))
