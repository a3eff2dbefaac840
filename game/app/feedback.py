"""Sounds, and notices that show for a few seconds."""

from game.app.audio import Audio
from game.ui import clipboard
from game.ui.controls import Action
from game.ui.focus_and_tips import Notice
from game.ui.geometry import Box


class Feedback:
    def __init__(self, audio: Audio, redraw: Action) -> None:
        self.notice = Notice()
        self._audio, self._redraw = audio, redraw

    def play(self, sound: str) -> None:
        self._audio.play(sound)

    def notify(self, words: str, beside: Box | None = None) -> None:
        """Replaces the last notice; empty words just take it away."""
        self.notice = Notice(words, beside)
        self._redraw()

    def copy(self, text: str, confirmation: str) -> None:
        """Puts `text` on the clipboard, and says whether that worked."""
        try:
            clipboard.copy(text)
        except clipboard.ClipboardError as error:
            self.refuse(str(error))
        else:
            self.notify(confirmation)

    def refuse(self, why: str, beside: Box | None = None) -> None:
        self.play("deny")
        self.notify(why, beside)
