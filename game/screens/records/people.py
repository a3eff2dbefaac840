"""How someone with a record is named and pictured away from the table."""

from engine.model.cards import SEATS, Seat, seat_named
from game.board.players import draw_player, draw_ringed
from game.storage.profile import PlayerRecord, Profile, Stars
from game.storage.settings import FIRST_FACES
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.words.i18n import t
from game.words.names import legible, seat_name


def ranked(profile: Profile) -> list[PlayerRecord]:
    """The most wins first, then the most stars, then the most matches."""
    return sorted(
        profile.players.values(),
        key=lambda record: (-record.wins, -count_stars(record.stars), -len(record.results), record.person.key),
    )


def count_stars(stars: Stars) -> int:
    return sum(map(len, stars.values()))


def name_of(record: PlayerRecord) -> str:
    name, colour = legible(record.person.name), seat_name(_seat_of(record))
    return t("common.namesake", name=name, seat=colour) if name and record.person.seat else name or colour


def draw_name(canvas: Canvas, record: PlayerRecord, box: Box) -> None:
    """In a row beside the face, whose badge tells namesakes apart where there is no room for the colour."""
    name = name_of(record)
    if canvas.measure(name, theme.COMPACT)[0] > box.w:
        name = legible(record.person.name) or name
    canvas.text(name, box, theme.COMPACT)


def draw_face(canvas: Canvas, record: PlayerRecord, box: Box) -> None:
    """Ringed in brass, or in the seat's colour if the record is identified by its seat."""
    face = record.face or FIRST_FACES[_seat_of(record)]
    if record.person.seat:
        draw_player(canvas, _seat_of(record), face, box)
    else:
        draw_ringed(canvas, face, box, theme.BRASS)


def _seat_of(record: PlayerRecord) -> Seat:
    return seat_named(record.person.seat) if record.person.seat else SEATS[0]
