"""Where a saved match stands, as far as that can be said without giving anything away."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from engine.errors import GameError
from engine.match import Match
from engine.model.cards import SEATS, Seat
from engine.model.events import CaseClosed, CaseEnded, Dealt, Verdict
from engine.review import Casebook
from game.match.results.story import CaseResult, leaders, results_of
from game.storage.match_format import SavedMatch
from game.storage.model_file import backup_of, is_damage
from game.words.names import shown_names


@dataclass(frozen=True)
class Standing:
    saved: SavedMatch
    scores: tuple[int, ...]
    winner: Seat | None  # by the rules
    case: int
    casebook: Casebook  # the cases whose ending the players have seen
    results: tuple[CaseResult, ...]  # of those cases, and of an unfinished one if it has given points already

    @classmethod
    def of(cls, saved: SavedMatch, match: Match | None = None) -> Self:
        """Without `match`, the record is replayed."""
        match = match or saved.replay()
        state, events = match.state, [moment.event for moment in match.history]
        ended = sum(isinstance(event, CaseEnded) for event in events)
        # The engine resolves a case at once, but until the table has seen the verdict, the result is a secret too.
        all_seen = "watched" not in saved.model_fields_set or (saved.finished and not saved.ended_early)
        if events and isinstance(events[-1], CaseEnded) and not all_seen:
            dealt = max(index for index, event in enumerate(events) if isinstance(event, Dealt))
            if not any(isinstance(event, Verdict) for event in events[dealt : dealt + saved.watched + 1]):
                ended -= 1
                closed = next(index for index in range(dealt, len(events)) if isinstance(events[index], CaseClosed))
                state, events = match.history[closed].state, events[:closed]
        casebook = Casebook(match, ended)
        return cls(saved, tuple(state.scores), state.winner, max(1, state.case), casebook, results_of(events))

    @property
    def over(self) -> bool:
        return self.winner is not None or self.saved.ended_early

    @property
    def leaders(self) -> tuple[Seat, ...]:
        """Who wins if the match ends here: two can share that, but not three, and it takes a finished case."""
        ahead = leaders(self.scores)
        return ahead if self.casebook and len(ahead) < len(SEATS) else ()

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self.leaders if self.over else ()

    def names(self) -> tuple[str, ...]:
        return shown_names(self.saved.names, self.saved.bots)


def usable_backup(path: Path, error: GameError) -> Standing | None:
    """The backup of a match that could not be opened. A newer or a busy file is not damaged, so it is left be."""
    if not is_damage(error):
        return None
    try:
        return Standing.of(SavedMatch.read(backup_of(path)))
    except GameError:
        return None
