"""Who sat where in a finished case, since seats can be renamed and change hands during a match."""

from engine.model.cards import seat_named
from game.board.log import Note
from game.match.table import notes_of
from game.storage.match_format import SavedMatch, SeatChange
from game.words.names import shown_names


class Seating:
    def __init__(self, saved: SavedMatch, case: int) -> None:
        """`case` counts from 1."""
        self._saved, self._case = saved, case

    def notes(self) -> list[Note]:
        return list(notes_of(self._before(self._case + 1, 0), self._case))

    def names(self, step: int) -> tuple[str, ...]:
        saved = self._before(self._case, step)
        return shown_names(saved.names, saved.bots)

    def portraits(self, step: int) -> tuple[str, ...]:
        return self._before(self._case, step).portraits

    def _before(self, case: int, step: int) -> SavedMatch:
        """With the seats as they were before the changes that followed this step."""
        names, bots = list(self._saved.names), list(self._saved.bots)
        for change in reversed(self._saved.table_changes):
            if isinstance(change, SeatChange) and (change.case, change.step) >= (case, step):
                names[seat_named(change.seat)], bots[seat_named(change.seat)] = change.old_name, change.old_bot
        return self._saved.model_copy(update={"names": tuple(names), "bots": tuple(bots)})
