"""What a star can be given for. A match is judged seat by seat, from the public events of its finished cases."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engine.chosen_deal import is_misplaced
from engine.model.cards import FACES, SEATS, Seat
from engine.model.events import BetPlaced, CaseEnded, Event, Inspected, Interrogated, Scored, Verdict, VictimFound
from game.match.results.standing import Standing
from game.match.results.story import result_of

SOLVED = "solved"  # the set case's question, at the first try
CLEAR_LEAD = 3
HALF_WAY = 10

GOALS_OF: Mapping[str, tuple[str, str, str]] = {
    "first_case": (SOLVED, "inspected", "win"),
    "wrong_side": (SOLVED, "first", "win"),
    "student": (SOLVED, "inspected", "win"),
    "photographer": (SOLVED, "six", "win"),
    "assistant": (SOLVED, "interrogated", "win"),
    "salaryman": (SOLVED, "win", "clear_lead"),
    "cop": (SOLVED, "twice", "win"),
    "entertainer": (SOLVED, "spared", "win"),
    "professor": (SOLVED, "one_die", "win"),
    "butler": (SOLVED, "alone", "win"),
    "medium": (SOLVED, "first", "win"),
    "finale": ("half_way", "first_twice", "win"),
}


class Performance(NamedTuple):
    """What one seat did in one case."""

    bet: int  # on the murderer; 0 for none
    first: bool
    alone: bool  # nobody else had a die there
    saw_murderer: bool
    interrogated: bool
    murderer_misplaced: bool  # it was dealt on the wrong side
    dice: int
    points: int  # the Professor's payment too


class MatchPerformance(NamedTuple):
    """How one seat did in a match."""

    won: bool
    score: int
    lead: int
    cases: tuple[Performance, ...]

    @property
    def hits(self) -> list[Performance]:
        return [case for case in self.cases if case.bet]


MATCH_GOALS: dict[str, Callable[[MatchPerformance], bool]] = {
    "win": lambda seat: seat.won,
    "inspected": lambda seat: any(hit.saw_murderer for hit in seat.hits),
    "first": lambda seat: any(hit.first for hit in seat.hits),
    "six": lambda seat: any(hit.bet == max(FACES) for hit in seat.hits),
    "interrogated": lambda seat: any(hit.interrogated for hit in seat.hits),
    "clear_lead": lambda seat: seat.won and seat.lead >= CLEAR_LEAD,
    "twice": lambda seat: sum(case.points > 0 for case in seat.cases) > 1,
    "spared": lambda seat: any(hit.murderer_misplaced for hit in seat.hits),
    "one_die": lambda seat: any(case.points and case.dice == 1 for case in seat.cases),
    "alone": lambda seat: any(hit.alone for hit in seat.hits),
    "first_twice": lambda seat: sum(hit.first for hit in seat.hits) > 1,
    "half_way": lambda seat: seat.score >= HALF_WAY,
}


def stars_won(standing: Standing) -> frozenset[str]:
    """Of a chapter's match, by any of its people."""
    people = [seat for seat in SEATS if not standing.saved.bots[seat]]
    return frozenset().union(*(stars_of(standing, seat) for seat in people))


def stars_of(standing: Standing, seat: Seat) -> frozenset[str]:
    return frozenset(reached(standing, seat)).intersection(GOALS_OF[standing.saved.chapter])


def reached(standing: Standing, seat: Seat) -> set[str]:
    """Ending early does not count as a win, or one lucky case would earn the star."""
    events = [moment.event for moment in standing.saved.replay().history]
    ends = [index + 1 for index, event in enumerate(events) if isinstance(event, CaseEnded)][: len(standing.casebook)]
    cases = tuple(_performance(events[start:end], seat) for start, end in zip([0, *ends], ends, strict=False))
    score, best_rival = standing.scores[seat], max(standing.scores[other] for other in SEATS if other != seat)
    performance = MatchPerformance(standing.winner == seat, score, score - best_rival, cases)
    return {goal for goal, is_reached in MATCH_GOALS.items() if is_reached(performance)}


def _performance(events: Sequence[Event], seat: Seat) -> Performance:
    victim = next(event for event in events if isinstance(event, VictimFound))
    murderer = next(event for event in events if isinstance(event, Verdict))
    scorers = {event.seat: event for event in events if isinstance(event, Scored) and event.bet}
    own = [type(event) for event in events if getattr(event, "seat", None) == seat]
    scored = scorers.get(seat)
    return Performance(
        bet=scored.bet if scored else 0,
        first=bool(scored and scored.first),
        alone=list(scorers) == [seat],
        saw_murderer=Inspected(seat, murderer.token) in events,
        interrogated=Interrogated in own,
        murderer_misplaced=is_misplaced(murderer.token, murderer.number, victim.token, victim.number),
        dice=own.count(BetPlaced),
        points=result_of(events).gains[seat].points,
    )
