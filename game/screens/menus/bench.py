"""The friends who wait for a seat, while setup is open."""

from collections import Counter
from collections.abc import Sequence

from engine.model.cards import SEATS, Seat
from game.app.scene import Host
from game.progress.evening import key_of
from game.progress.rotation import in_turn
from game.screens.menus.late_names import LateNames
from game.screens.menus.table_form import TableForm
from game.storage.evening import MOST_FRIENDS
from game.storage.settings import FACES, Face
from game.ui.text_field import TextField
from game.words.i18n import t
from game.words.names import legible, name_fits, name_limit

PLACES = MOST_FRIENDS - len(SEATS)


class Bench:
    def __init__(self, host: Host, form: TableForm, late_names: LateNames) -> None:
        """While the seats are still those of the evening's last match, it proposes who takes them next."""
        self._form, self._refuse, self._late_names = form, host.feedback.refuse, late_names
        evening = late_names.evening
        self.field = TextField("", name_fits, name_limit, self._refuse)
        self.in_use = len(evening.friends) > len(SEATS)  # putting it away keeps the names until setup is left
        self.waiting: list[str] = []
        self.added: set[str] = set()  # by key, since setup was opened
        self.chosen = 0  # the one that a seat's button swaps in
        seated = {key_of(form.names[seat]) for seat in form.people}
        self._proposing = bool(evening.matches) and (not evening.friends or evening.matches[-1].played == seated)
        self._newcomers = False  # some have been added, and no seats proposed since
        if evening.friends:
            self._seat(evening.friends)

    def _seat(self, friends: Sequence[str]) -> None:
        """Whoever plays on keeps their seat."""
        form, names = self._form, {key_of(name): name for name in friends if legible(name)}
        self._late_names.keep(*SEATS)
        self._newcomers = False
        line = in_turn(list(names), self._late_names.evening.matches) if len(names) > len(SEATS) else list(names)
        staying = line[: len(SEATS)] if self._proposing else line
        kept = {key: seat for seat in form.people if (key := key_of(form.names[seat])) in staying}
        self.waiting, self.chosen = [names[key] for key in line if key not in kept], 0
        form.remember_faces()
        for seat in SEATS:
            if seat not in kept.values() and self.waiting:
                form.seat(seat, None)
                form.fields[seat].set(self.waiting.pop(0))
        form.recall_faces()

    @property
    def friends(self) -> tuple[str, ...]:
        """Everyone who takes turns; nobody while all have a seat."""
        return (*filter(legible, self._form.names), *self.waiting) if self.in_use and self.waiting else ()

    @property
    def nameless(self) -> Seat | None:
        """A seat whose player could not be told from the others after changing places."""
        names = self._form.names
        for seat in SEATS if self.friends else ():
            if not legible(names[seat]) or key_of(names[seat]) in map(key_of, (*self.waiting, *names[:seat])):
                return seat
        return None

    @property
    def typed(self) -> str:
        """A name that has yet to be added."""
        return self.field.value.strip()

    def face_of(self, name: str) -> Face:
        return self._form.known_face(name) or FACES[0]

    def add(self) -> None:
        name = self.typed
        if not legible(name):
            self._refuse(t("evening.bench.type"))
        elif key_of(name) in map(key_of, (*self._form.names, *self.waiting)):
            self._refuse(t("evening.bench.here", name=legible(name)))
        else:
            taken = Counter([*self._form.faces, *map(self.face_of, self.waiting)])
            self._form.remember({name: self._form.known_face(name) or min(FACES, key=taken.__getitem__)})
            self.waiting.append(name)
            self.added.add(key_of(name))
            self.field.set("")
            self._newcomers = True
            self.propose()

    def propose(self) -> bool:
        """Gives newcomers their turn, once everyone has a name. Returns whether the seats changed."""
        before = self._form.names
        if self._newcomers and self._proposing and self.friends and self.nameless is None:
            self._seat(self.friends)
        return self._form.names != before

    def remove(self, index: int) -> None:
        del self.waiting[index]
        self.chosen = 0

    def swap(self, seat: Seat) -> None:
        """Whoever gets up goes to the end of the line."""
        form = self._form
        form.remember_faces()
        self._late_names.keep(seat)
        leaving = form.names[seat]
        form.fields[seat].set(self.waiting.pop(self.chosen))
        form.recall_faces()
        self.chosen, self._proposing = 0, False
        if legible(leaving) and key_of(leaving) not in map(key_of, (*form.names, *self.waiting)):
            self.waiting.append(leaving)
