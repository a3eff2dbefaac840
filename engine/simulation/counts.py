"""What is counted in one match. `measures` says how the counts become figures."""

from collections import Counter
from itertools import combinations
from typing import Final

from engine.analysis.decisive import resolved
from engine.model.cards import HAND_TOKENS, MEDIUM, SEATS, Seat
from engine.model.events import AidUsed, BetPlaced, CaseClosed, CaseEnded, Event, Inspected, Interrogated
from engine.model.state import State
from engine.simulation.plan import Seating

Counts = Counter[str]

# Clockwise from the opener.
TURN_ORDER: Final = ("opener", "second", "third")
# Two bots by their numbers, whose wins are pooled if they are the same bot.
PAIRS: Final = {f"{one + 1}+{other + 1}": (one, other) for one, other in combinations(range(len(SEATS)), 2)}
ACTIONS: Final[dict[type[Event], str]] = {
    Interrogated: "interrogate",
    Inspected: "inspect",
    BetPlaced: "bet",
    AidUsed: "aid",
}


def count_resolution(counts: Counts, position: State) -> None:
    """Resolve a copy of the position, and once more without each hidden effect that fired."""
    end = resolved(position)
    suicide = end.murderer == end.victim
    counts["cases"] += 1
    counts[f"murderer.{end.cards[end.murderer]}"] += 1
    counts["endings.suicide"] += suicide
    counts["endings.suicide_without_medium"] += suicide and MEDIUM not in end.fired
    counts["endings.no_effect"] += not end.fired
    for number in end.fired:
        without = resolved(position, position.rules.without_hidden(number))
        counts[f"fires.{number}"] += 1
        counts[f"changes.{number}"] += without.murderer != end.murderer
        counts[f"matters.{number}"] += (without.murderer, without.scores) != (end.murderer, end.scores)


def count_first_bot(name: str, state: State, seating: Seating) -> Counts:
    """How the plan's first bot fared in a finished match."""
    seat = Seat(seating.index(0))
    counts = {
        "cases": state.case,
        "wins": int(state.winner == seat),
        "points": state.scores[seat],
        "rival_points": sum(state.scores) - state.scores[seat],
    }
    return Counter({f"{name}.{what}": count for what, count in counts.items()})


class MatchCounter:
    """Listens to one match."""

    def __init__(self) -> None:
        self.counts: Counts = Counter()
        self._scores = [0, 0, 0]
        self._opener = SEATS[0]

    def __call__(self, event: Event, state: State) -> None:
        if action := ACTIONS.get(type(event)):
            if state.phase != "student":  # her bets are all one action, the aid
                self.counts["actions"] += 1
                self.counts[f"actions.{action}"] += 1
            if isinstance(event, Interrogated):
                self.counts["interrogations"] += 1
                self.counts["spoiling.share"] += any(die.seat != event.seat for die in state.dice[event.token])
        elif isinstance(event, CaseClosed):
            count_resolution(self.counts, state)
        elif isinstance(event, CaseEnded):
            self._end_case(state)

    def gains(self, state: State) -> tuple[int, ...]:
        """Each seat's points in the case at hand."""
        return tuple(now - before for now, before in zip(state.scores, self._scores, strict=True))

    def _end_case(self, state: State) -> None:
        counts = self.counts
        if state.case == 1:
            self._opener = state.opener
        counts["rounds"] += state.round
        for seat, points in zip(SEATS, self.gains(state), strict=True):
            hand = state.cards[HAND_TOKENS[seat]]
            counts["hands"] += 1
            counts["points"] += points
            counts[f"seat_points.{TURN_ORDER[(seat - state.opener) % 3]}"] += points
            counts[f"held.{hand}"] += 1
            counts[f"held_points.{hand}"] += points
            counts[f"aid_used.{hand}"] += state.aid_uses[seat] > 0
        self._scores = state.scores.copy()

    def finish(self, state: State, seating: Seating) -> Counts:
        counts = self.counts
        counts["matches"] = 1
        counts.update(count_first_bot("free", state, seating))
        if state.winner is None:
            counts["given_up"] = 1
        else:
            counts[f"wins.{seating[state.winner] + 1}"] = 1
            counts[f"seat_wins.{TURN_ORDER[(state.winner - self._opener) % 3]}"] = 1
            counts.update(f"pooled_wins.{name}" for name, pair in PAIRS.items() if seating[state.winner] in pair)
        return counts
