"""The least that it takes to open the window, so that art can be begun while the rest of the game loads."""

from pathlib import Path

from game.app.window import Window
from game.storage.settings import SettingsFile
from game.words import i18n


class Opening:
    def __init__(self, folder: Path) -> None:
        self.settings_file = SettingsFile(folder)
        i18n.set_language(self.settings_file.settings.language or i18n.system_language())
        self.window = Window(self.settings_file.settings)
