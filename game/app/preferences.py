"""The settings as screens use them: a change is saved, and takes effect, at once."""

from game.storage.settings import Settings, SettingsFile
from game.ui.controls import Action


class Preferences:
    def __init__(self, file: SettingsFile, apply: Action) -> None:
        self._file, self._apply = file, apply

    @property
    def settings(self) -> Settings:
        return self._file.settings

    def change(self, **changes: object) -> None:
        self._file.change(changes)
        self._apply()
