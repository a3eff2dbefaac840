"""The list of languages, each under its own name."""

from functools import partial

from game.app.dialog import Dialog
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import rows
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words import i18n
from game.words.i18n import t

ROW_PITCH = 68


class LanguagesScene(Dialog):
    def draw(self, canvas: Canvas) -> None:
        count = len(i18n.LANGUAGES)
        body = self.frame(canvas, t("app.settings.language"), 440, 120 + ROW_PITCH * count)
        for (code, name), row in zip(i18n.LANGUAGES.items(), rows(body, count, Gap.ROOMY), strict=True):
            chosen = code == i18n.language()
            button(
                canvas,
                f"language.{code}",
                row,
                name,
                partial(self._choose, code),
                icon="check" if chosen else "",
                chosen=chosen,
                default=chosen,
                style=theme.LARGE,
            )

    def _choose(self, code: str) -> None:
        self.prefs.change(language=code)
        self.nav.pop()
