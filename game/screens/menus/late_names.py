"""Somebody who has played without a name keeps the evening's wins when they type one."""

from engine.model.cards import Seat
from game.progress.evening import key_of
from game.progress.renaming import renamed_in_evening
from game.screens.menus.table_form import TableForm
from game.storage.evening import Evening
from game.storage.profile import people_at
from game.storage.profile_file import ProfileFile
from game.words.names import legible


class LateNames:
    def __init__(self, progress: ProfileFile, form: TableForm) -> None:
        self._progress, self._form = progress, form
        people = people_at({seat: form.names[seat] for seat in form.people})
        self._unnamed = {seat: person.key for seat, person in people.items() if not legible(person.name)}

    @property
    def evening(self) -> Evening:
        """With the names as they are typed now. One that the evening already knows is somebody else."""
        evening = self._progress.profile.evening.tonight()
        for seat, old in self._unnamed.items():
            name = self._form.names[seat]
            known = {key for match in evening.matches for key in (*match.people, *match.sat_out)}
            if seat in self._form.people and legible(name) and old in known and key_of(name) not in known:
                evening = renamed_in_evening(evening, old, name)
        return evening

    def keep(self, *leaving: Seat) -> None:
        """Saves the names so far. Whoever takes one of the seats `leaving` is another person."""
        if (evening := self.evening) != self._progress.profile.evening.tonight():
            self._progress.update(lambda profile: profile.changed(evening=evening))
        names = self._form.names
        self._unnamed = {
            seat: old for seat, old in self._unnamed.items() if not (legible(names[seat]) or seat in leaving)
        }
