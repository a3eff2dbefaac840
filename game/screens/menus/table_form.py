"""Who plays, how they sit and what help they get, as it is being chosen: before a match, and during one."""

from collections.abc import Mapping, Sequence

from engine.model.cards import SEATS, Seat
from game.app.scene import Host
from game.match.table import Table
from game.progress.ladder import neighbour
from game.storage.settings import FACES, LADDER, Bot, Face
from game.ui.text_field import TextField
from game.words.names import name_fits, name_key, name_limit

MOST_KNOWN_FACES = 100


class TableForm:
    def __init__(self, table: Table, host: Host) -> None:
        self.fields = [TextField(name, name_fits, name_limit, host.feedback.refuse) for name in table.names]
        self.bots, self.faces = list(table.bots), list(table.faces)
        self.odds, self.hints, self.seating = table.odds, table.hints, table.seating
        self.endings = table.endings
        self._prefs = host.prefs
        self._recalled = self._keys

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(field.value.strip() for field in self.fields)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in SEATS if not self.bots[seat]]

    @property
    def table(self) -> Table:
        bots, faces = (self.bots[0], self.bots[1], self.bots[2]), (self.faces[0], self.faces[1], self.faces[2])
        return Table(self.names, bots, self.odds, self.hints, self.seating, faces, self.endings)

    def seat(self, seat: Seat, bot: Bot | None) -> None:
        """None gives it to a person."""
        self.bots[seat] = bot
        self._avoid_shared_face(seat)

    def seat_people(self, count: int) -> None:
        """Adds people from the first seat, or replaces them from the last with the weakest rival."""
        for seat in self.people[count:]:
            self.seat(seat, "rookie")
        for seat in [seat for seat in SEATS if self.bots[seat]][: count - len(self.people)]:
            self.seat(seat, None)

    def seat_party(self, party: Sequence[str]) -> bool:
        """The campaign's players fill a blank table. Returns whether they did."""
        if not party or any(self.names) or any(self.bots):
            return False
        for field, name in zip(self.fields, party, strict=False):
            field.set(name)
        for seat, rival in zip(SEATS[len(party) :], LADDER, strict=False):
            self.seat(seat, rival)
        return True

    def seat_rival(self, rival: Bot) -> None:
        """A second rival's seat gets the next weaker one, so that they differ and the match is no harder."""
        for rungs, seat in enumerate(seat for seat in SEATS if self.bots[seat]):
            self.seat(seat, neighbour(rival, -rungs))

    def cycle_face(self, seat: Seat, step: int) -> None:
        """To the next face that no other person has."""
        start = FACES.index(self.faces[seat])
        following = (FACES[(start + step * count) % len(FACES)] for count in range(1, len(FACES)))
        self.faces[seat] = next(face for face in following if face not in self._faces_of_others(seat))

    def recall_faces(self) -> bool:
        """Gives a name that has just been typed the face that it had last time. Returns whether a face changed."""
        keys, before = self._keys, list(self.faces)
        for seat in self.people:
            if keys[seat] != self._recalled[seat] and (face := self._known.get(keys[seat])):
                self.faces[seat] = face
                for other in self.people:
                    self._avoid_shared_face(other)
        self._recalled = keys
        return self.faces != before

    def known_face(self, name: str) -> Face | None:
        return self._known.get(name_key(name))

    def remember_faces(self) -> None:
        self.remember({self.names[seat]: self.faces[seat] for seat in self.people})

    def remember(self, faces: Mapping[str, Face]) -> None:
        chosen = {key: face for name, face in faces.items() if (key := name_key(name))}
        if not chosen.items() <= self._known.items():
            earlier = [(key, face) for key, face in self._known.items() if key not in chosen]
            self._prefs.change(known_faces=dict([*earlier, *chosen.items()][-MOST_KNOWN_FACES:]))

    def _avoid_shared_face(self, seat: Seat) -> None:
        """Two people share a face only if both had it last time."""
        face = self.faces[seat]
        if not self.bots[seat] and face in self._faces_of_others(seat) and self._known.get(self._keys[seat]) != face:
            self.cycle_face(seat, 1)

    def _faces_of_others(self, seat: Seat) -> list[Face]:
        return [self.faces[other] for other in self.people if other != seat]

    @property
    def _keys(self) -> list[str]:
        return [name_key(name) for name in self.names]

    @property
    def _known(self) -> Mapping[str, Face]:
        return self._prefs.settings.known_faces
