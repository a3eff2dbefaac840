"""Whether the habit that a chapter tells of shows in its matches, which are those of `tools.chapter_figures`.

Each habit is two rates: how often something happens where the habit says that it will, and how often otherwise.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from engine.analysis.decisive import resolved
from engine.chosen_deal import is_misplaced
from engine.model.cards import ROW_TOKENS, SALARYMAN, SEATS, Seat, Token
from engine.model.events import CaseClosed
from engine.model.state import Act, State
from game.progress.chapters import CASE_FILES, Chapter
from game.progress.habits import HABITS
from game.storage.settings import LADDER
from tools.chapter_figures import play, player, time_to_look

Sightings = Iterator[tuple[bool, bool]]  # whether the habit foretold it, and whether it happened


class Case(NamedTuple):
    closed: State
    rival: Seat

    @property
    def other_rival(self) -> Seat:
        return next(seat for seat in SEATS[1:] if seat != self.rival)

    @property
    def acts(self) -> list[Act]:
        return [act for act in self.closed.acts or () if act.case == self.closed.case]

    def targets(self, verb: str, seat: Seat, after: int = 0) -> list[Token]:
        return [act.move.target(act.row) for act in self.acts[after:] if (act.seat, act.move.verb) == (seat, verb)]

    def looked(self) -> Iterator[tuple[Token, bool]]:
        """The rival's first look, and whether its first bet went there."""
        for look, bet in zip(self.targets("inspect", self.rival)[:1], self.targets("bet", self.rival), strict=False):
            yield look, look == bet

    def large_bets(self, seats: Iterable[Seat]) -> Iterator[tuple[int, Act, Token]]:
        for index, act in enumerate(self.acts):
            if act.seat in seats and act.move.amount > 3:
                yield index, act, act.move.target(act.row)

    def did_it(self, token: Token) -> bool:
        return resolved(self.closed).murderer == token

    def is_misplaced(self, token: Token) -> bool:
        cards, victim = self.closed.cards, self.closed.victim
        return is_misplaced(token, cards[token], victim, cards[victim])


def _turns_cards_up(case: Case) -> Sightings:
    for seat in (case.rival, case.other_rival):
        yield seat == case.rival, bool(case.targets("interrogate", seat))


def _turns_backed_cards(case: Case) -> Sightings:
    for seat in (case.rival, case.other_rival):
        for index, act, token in case.large_bets(set(SEATS) - {seat}):
            if act.down >> token & 1 and any(later.seat == seat for later in case.acts[index:]):
                yield seat == case.rival, token in case.targets("interrogate", seat, index)


def _large_die_wins(case: Case) -> Sightings:
    for token, dice in zip(ROW_TOKENS, case.closed.dice, strict=True):
        yield from ((die.bet > 3, case.did_it(token)) for die in dice if die.seat == case.rival)


def _small_die_wins(case: Case) -> Sightings:
    return ((not large, won) for large, won in _large_die_wins(case))


TELLS: dict[str, Callable[[Case], Sightings]] = {
    "likes": lambda case: ((backed, case.did_it(token)) for token, backed in case.looked()),
    "dislikes": lambda case: ((not backed, case.is_misplaced(token)) for token, backed in case.looked()),
    "curious": _turns_cards_up,
    "vouches": lambda case: ((backed, not case.is_misplaced(token)) for token, backed in case.looked()),
    "busy": lambda case: ((own, not turned) for own, turned in _turns_cards_up(case)),
    "finds": lambda case: ((not backed, case.closed.cards[token] == SALARYMAN) for token, backed in case.looked()),
    "opens": _small_die_wins,
    "shies": lambda case: ((not backed, case.did_it(token)) for token, backed in case.looked()),
    "hasty": _small_die_wins,
    "meddles": _turns_backed_cards,
    "feeler": _large_die_wins,
}


def closed_cases(chapter: Chapter, runs: int, seed: int) -> Iterator[State]:
    for run in range(runs):
        match = play(chapter, player(time_to_look(chapter.numbers)), f"{seed} {chapter.name} {run}")
        yield from (moment.state for moment in match.history if isinstance(moment.event, CaseClosed))


def line_of(chapter: Chapter, cases: Iterable[State]) -> str:
    habit = HABITS[chapter.name]
    seat = SEATS[1 + sorted(chapter.rivals, key=LADDER.index).index(habit.rival)]
    sightings = [sighting for closed in cases for sighting in TELLS[habit.key](Case(closed, seat))]
    foretold, otherwise = ([happened for cue, happened in sightings if cue == wanted] for wanted in (True, False))
    rates = (f"{sum(each)} of {len(each)}" for each in (foretold, otherwise))
    return f"{chapter.name:12} {habit.key:9} {', otherwise '.join(rates)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chapters", nargs="+", choices=HABITS, default=list(HABITS))
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    settings = parser.parse_args()
    for chapter in (CASE_FILES[name] for name in settings.chapters):
        print(line_of(chapter, closed_cases(chapter, settings.runs, settings.seed)), flush=True)


if __name__ == "__main__":
    main()
