"""Who is at the table and what it allows, and the sentences that tell everyone when that changes."""

from typing import NamedTuple

from engine.model.cards import seat_named
from game.storage.match_format import HelpChange, SavedMatch, SeatChange, TakenBack
from game.storage.settings import Bots, Faces, WayToSit
from game.words.i18n import t
from game.words.names import shown_names


class Table(NamedTuple):
    """The fields are named as in a saved match and in the settings."""

    names: tuple[str, ...]  # as typed
    bots: Bots
    odds: bool
    hints: bool
    seating: WayToSit
    faces: Faces
    endings: bool


def notes_of(saved: SavedMatch, case: int) -> list[tuple[int, str, tuple[str, ...]]]:
    """The changes made in the present case, in order: the step of each, its sentence, and the names until then."""
    # Of two at one step, a move taken back comes first, so that it is told of the player who made it.
    made: list[TakenBack | SeatChange | HelpChange] = [*saved.taken_back, *saved.table_changes]
    changes = sorted((change for change in made if change.case == case), key=lambda change: change.step)
    names, bots, notes = list(saved.names), list(saved.bots), []
    for change in reversed(changes):
        after = shown_names(names, bots)
        if isinstance(change, HelpChange):
            words = t(f"evening.note.{change.help}_{'on' if change.on else 'off'}")
        elif isinstance(change, SeatChange):
            seat = seat_named(change.seat)
            kind = "to_bot" if bots[seat] else "to_person" if change.old_bot else "renamed"
            names[seat], bots[seat] = change.old_name, change.old_bot
            words = t(f"evening.note.{kind}", old=shown_names(names, bots)[seat], new=after[seat])
        else:
            words = t("evening.note.taken_back", name=after[seat_named(change.seat)])
        notes.append((change.step, words, shown_names(names, bots)))
    return notes[::-1]
