"""Correcting, merging or removing one name. Each asks first."""

from functools import partial

from game.app.dialog import ConfirmScene, Dialog
from game.app.scene import Host
from game.progress.evening import key_of
from game.progress.renaming import have_met, rename_in_unfinished, renamed, renamed_settings
from game.screens.records.people import draw_face, name_of
from game.storage.profile import PlayerRecord
from game.storage.store import MatchStore
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import columns, split_left, split_top
from game.ui.text_field import TextField
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.i18n import t
from game.words.names import legible, name_fits, name_limit


class NameScene(Dialog):
    def __init__(self, host: Host, store: MatchStore, record: PlayerRecord) -> None:
        super().__init__(host)
        self._store, self._record = store, record
        self._field = TextField(record.name, name_fits, name_limit, self.feedback.refuse)
        self.key = record.person.key  # of the record, as it is called now
        self.controls.focus("name")

    @property
    def _name(self) -> str:
        return self._field.value.strip()

    @property
    def _other(self) -> PlayerRecord | None:
        """Whoever has the typed name already."""
        key = key_of(self._name)
        return None if key == self._record.person.key else self.progress.profile.players.get(key)

    @property
    def _obstacle(self) -> str:
        if self._other and have_met(self._record, self._other):
            return t("records.name.have_met", old=name_of(self._record), new=name_of(self._other))
        unchanged = self._name == self._record.name and not self._record.seat
        return t("records.name.type") if unchanged or not legible(self._name) else ""

    def _ask_to_rename(self) -> None:
        if self._obstacle:
            self.feedback.refuse(self._obstacle)
        elif other := self._other:
            self._ask("merge", other.name)
        else:
            self._ask("rename", self._name)

    def _ask(self, question: str, name: str) -> None:
        change, old = partial(self._rename, name), name_of(self._record)
        safe = question == "rename"  # the others cannot be undone
        self.nav.push(ConfirmScene(self.host, f"records.{question}", change, safe=safe, old=old, new=legible(name)))

    def _rename(self, name: str) -> None:
        old, self.key = self.key, key_of(name)
        self.progress.update(partial(renamed, old=old, name=name))
        self.prefs.change(**renamed_settings(self.prefs.settings, self._record, name))
        rename_in_unfinished(self._store, old, name)
        self.nav.pop()

    def draw(self, canvas: Canvas) -> None:
        entry, body = split_top(self.frame(canvas, t("records.name.title"), 720, 330), Button.LARGE, Gap.CLOSE)
        face, field = split_left(entry, entry.h, Gap.WIDE)
        draw_face(canvas, self._record, face)
        self._field.draw(canvas, "name", field, name_of(self._record), self._ask_to_rename)
        other = self._other
        found = other and (self._obstacle or t("records.name.taken", new=name_of(other)))
        note, ink = (found, theme.WARNING) if found else (t("records.name.note"), theme.MUTED)
        canvas.text(note, split_top(body, 2 * Line.BODY)[0], theme.BODY, ink, "centre")
        remove, rename = columns(split_top(body, body.h - Button.MAIN)[1], 2, Gap.ROOMY)
        ask = partial(self._ask, "remove", "")
        button(canvas, "remove", remove, t("records.name.remove"), ask, icon="trash", look="quiet")
        label = t("records.merge.yes" if other else "records.rename.yes")
        button(canvas, "rename", rename, label, self._ask_to_rename, look="primary", why_not=self._obstacle)
