"""Where a saved match stands, as far as that can be said without giving anything away."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from engine.errors import GameError, NewerFormatError
from engine.events import CaseClosed, CaseEnded, Dealt
from engine.review import Casebook
from game.saves.disk import backup_of, is_out_of_reach
from game.saves.match_format import SavedMatch
from game.words.names import shown_names


@dataclass(frozen=True)
class Standing:
    saved: SavedMatch
    scores: tuple[int, ...]
    winner: int | None
    case: int
    casebook: Casebook  # the cases whose ending the players have seen

    @classmethod
    def of(cls, saved: SavedMatch) -> Self:
        match = saved.replay()
        state, events = match.state, [moment.event for moment in match.history]
        ended = sum(isinstance(event, CaseEnded) for event in events)
        # The engine resolves a case at once, but until the table has watched that, the result is a secret too.
        if events and isinstance(events[-1], CaseEnded) and "watched" in saved.model_fields_set and not saved.finished:
            dealt = max(index for index, event in enumerate(events) if isinstance(event, Dealt))
            if dealt + saved.watched < len(events) - 1:
                ended -= 1
                state = next(moment.state for moment in match.history[dealt:] if isinstance(moment.event, CaseClosed))
        return cls(saved, tuple(state.scores), state.winner, max(1, state.case), Casebook(match, ended))

    def names(self) -> tuple[str, ...]:
        return shown_names(self.saved.names, self.saved.bots)


def usable_backup(path: Path, error: GameError) -> Standing | None:
    """The backup of a match that could not be opened. A newer or a busy file is not damaged, so it is left be."""
    if isinstance(error, NewerFormatError) or is_out_of_reach(error):
        return None
    try:
        return Standing.of(SavedMatch.read(backup_of(path)))
    except GameError:
        return None
