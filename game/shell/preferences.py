"""The settings as screens use them: a change is saved, and takes effect, at once."""

from game.saves.settings import Settings, SettingsFile
from game.shell.feedback import Feedback
from game.ui.controls import Action
from game.words import i18n


class Preferences:
    def __init__(self, file: SettingsFile, feedback: Feedback, apply: Action) -> None:
        self._file, self._feedback, self._apply = file, feedback, apply

    @property
    def settings(self) -> Settings:
        return self._file.settings

    def change(self, **changes: object) -> None:
        self._file.change(changes)
        self._apply()

    def switch_language(self) -> None:
        codes = list(i18n.LANGUAGES)
        self._feedback.notify("")  # it is in the old language
        self.change(language=codes[(codes.index(i18n.language()) + 1) % len(codes)])
