"""Who is at the table and what it allows, and the sentences that tell everyone when that changes."""

from typing import NamedTuple

from engine.model.cards import seat_named
from game.storage.match_format import HelpChange, SavedMatch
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


def notes_of(saved: SavedMatch, case: int) -> list[tuple[int, str]]:
    """The changes made in the present case, each with its step and in the names of its own time."""
    names, bots, notes = list(saved.names), list(saved.bots), []
    for change in reversed([change for change in saved.table_changes if change.case == case]):
        if isinstance(change, HelpChange):
            words = t(f"evening.note.{change.help}_{'on' if change.on else 'off'}")
        else:
            seat = seat_named(change.seat)
            kind = "to_bot" if bots[seat] else "to_person" if change.old_bot else "renamed"
            new = shown_names(names, bots)[seat]
            names[seat], bots[seat] = change.old_name, change.old_bot
            words = t(f"evening.note.{kind}", old=shown_names(names, bots)[seat], new=new)
        notes.append((change.step, words))
    now = shown_names(saved.names, saved.bots)
    taken_back = [
        (note.step, t("evening.note.taken_back", name=now[seat_named(note.seat)]))
        for note in saved.taken_back
        if note.case == case
    ]
    return [*reversed(notes), *taken_back]
