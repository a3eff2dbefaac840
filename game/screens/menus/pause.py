"""The menu during play."""

from functools import partial

from game.app import to
from game.app.dialog import Dialog
from game.app.scene import Host
from game.match.session import Session
from game.screens.menus.at_the_table import AtTheTableScene
from game.screens.menus.end_early import EndEarlyScene
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import rows
from game.ui.theme import Gap
from game.ui.widgets import ButtonLook, button
from game.words.i18n import t


class PauseScene(Dialog):
    def __init__(self, host: Host, session: Session | None, to_review: Action | None) -> None:
        super().__init__(host)
        self._session, self._to_review = session, to_review

    def _change_table(self, session: Session) -> None:
        self.nav.push(AtTheTableScene(self.host, session))

    def _ask_to_end(self, session: Session) -> None:
        self.nav.push(EndEarlyScene(self.host, session))

    def draw(self, canvas: Canvas) -> None:
        entries: list[tuple[str, str, Action]] = [
            ("resume", "play", self.back),
            ("rulebook", "book", partial(self.nav.toggle, to.Rulebook())),
            ("settings", "gear", partial(self.nav.go, to.SettingsMenu())),
            ("keys", "keyboard", partial(self.nav.go, to.KeyList())),
            ("leave", "door", self.nav.home),
        ]
        if self._session:
            entries.insert(1, ("table", "pencil", partial(self._change_table, self._session)))
            entries.insert(-1, ("end", "flag", partial(self._ask_to_end, self._session)))
        if self._to_review:
            entries.insert(1, ("to_review", "chart", self._to_review))
        body = self.frame(canvas, t("app.menu.title"), 440, 126 + 62 * len(entries))
        for (id, icon, action), row in zip(entries, rows(body, len(entries), Gap.NORMAL), strict=True):
            label = t("app.menu.practise" if id == "resume" and self._to_review else f"app.menu.{id}")
            look: ButtonLook = "primary" if id == "resume" else "normal"
            button(canvas, id, row, label, action, icon=icon, look=look, why_not=self._why_not(id))

    def _why_not(self, id: str) -> str:
        if id != "table" or not self._session or self._session.may_change_table:
            return ""
        return t("evening.table.over" if self._session.over else "evening.table.scoring")
