"""The way out of the tutorial."""

from game.play.rule_set import RuleSet
from game.shell import to
from game.shell.frames import Dialog
from game.shell.scene import Host
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import around, columns, split_top
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words.i18n import t


class OfferScene(Dialog):
    """After the basics, and after the last chapter: start a match, or open the `following` chapter if there is one."""

    def __init__(self, host: Host, following: Action | None) -> None:
        super().__init__(host)
        self._following = following

    def _start_match(self) -> None:
        self.nav.home()
        self.nav.go(to.Setup(RuleSet("basic" if self._following else "full")))

    def _go_on(self) -> None:
        self.nav.home()
        self.nav.go(to.Tutorial())
        if self._following:
            self._following()

    def draw(self, canvas: Canvas) -> None:
        area = "tutorial.offer_basics" if self._following else "tutorial.offer_all"
        body = self.frame(canvas, t(f"{area}.title"), 720, 450)
        badge, body = split_top(body, 130, Gap.SNUG)
        words, body = split_top(body, 110, Gap.SECTION)
        canvas.picture("pieces/laurel", around(badge.center, 130))
        canvas.icon("cap", around(badge.center, 54))
        canvas.text(t(f"{area}.words"), words, theme.LEAD, align="centre")
        go_on, start = columns(body, 2, Gap.ROOMY)
        label = t(f"{area}.match")
        button(canvas, "match", start, label, self._start_match, look="primary", icon="play", style=theme.LEAD)
        button(canvas, "go_on", go_on, t(f"{area}.go_on"), self._go_on, icon="cap", style=theme.LEAD)
