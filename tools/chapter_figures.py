"""How the chapters' matches go, with a plain, sensible bot in the player's seat.

It looks as often as the chapter leaves time for, and then bets. With `--looks` it looks that often instead, and
`--shuffled` deals at random. A lead is the player's points a case less the rivals' average, with its 95% interval.
"""

import argparse
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from engine.analysis.decisive import resolved
from engine.analysis.why import why_of
from engine.bots import RIVALS, Bot
from engine.bots.common_sense import may_bet_later
from engine.bots.fast_odds.bet_odds import BetOdds, bet_on
from engine.bots.heuristics import Heuristics
from engine.chosen_deal import spare_rounds
from engine.match import Match
from engine.model.cards import PROFESSOR, SEATS, Card
from engine.model.events import CaseClosed, Dealt, Flipped, Interrogated
from engine.model.moves import DONE, Move, random_deal
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.view import Step, View
from game.progress.chapters import CASE_FILES, Chapter
from game.storage.settings import LADDER

PLAYER = SEATS[0]
STAND_INS = {"master": "chief"}  # her search takes seconds a move


def player(looks: int) -> Bot:
    """Makes that many of the most telling looks, and then the best bets. It does not know that deals are chosen."""

    def choose(view: View, rng: Random) -> Move:
        heuristics = Heuristics(view)
        if view.phase in ("butler", "cop"):
            return heuristics.next_aid_step()
        inspections = heuristics.moves("inspect")
        if inspections and view.round <= looks and may_bet_later(view):
            return max(inspections, key=lambda look: _best_bet_after(view, look))
        if bets := heuristics.bets():
            return bet_on(*bets[0][1:])
        return DONE if view.phase == "student" else heuristics.action_without_a_bet()

    return choose


def _best_bet_after(view: View, look: Move) -> float:
    """Summed over the numbers that the card can have."""
    token, total = look.target(view.row), 0.0
    state = view.imagine()
    state.seen[view.seat] |= 1 << token
    for number in () if view.numbers[token] else view.unseen:
        other = state.cards.index(number)
        state.cards[token], state.cards[other] = number, state.cards[token]
        total += max(BetOdds(state).bets())[0]
    return total


def rivals_of(chapter: Chapter) -> list[Bot]:
    """In their seats, the weaker first."""
    return [RIVALS[STAND_INS.get(rival, rival)] for rival in sorted(chapter.rivals, key=LADDER.index)]


def play(chapter: Chapter, own: Bot, seed: str, *, chosen: bool = True) -> Match:
    deals, rng = Random(f"deals {seed}"), Random(f"play {seed}")
    bots = [own, *rivals_of(chapter)]
    match = Match(deals.choice(SEATS) if chapter.opener is None else chapter.opener, chapter.match_rules)
    while match.state.winner is None:
        if (seat := match.to_move) is not None:
            match.play(bots[seat](match.view(seat), rng))
        elif chosen:
            for move in chapter.deal(match, deals):
                match.play(move)
        else:
            match.play(random_deal(deals))
        match.roll_if_due(rng)
    return match


def time_to_look(rules: Rules) -> int:
    return min(2, spare_rounds(rules))


def dealt_with(steps: Sequence[Step], card: Card) -> bool:
    """Whether somebody turned it up, and that was the move that decided the case."""
    move = why_of(steps).move
    return bool(move and move.number == card and isinstance(move.event, Interrogated | Flipped))


def decided(closed: State, card: Card) -> bool:
    """Whether without its hidden effect another card would have done it. The Professor's changes the points instead."""
    real, without = resolved(closed), resolved(closed, closed.rules.without_hidden(card))
    return real.points != without.points if card == PROFESSOR else real.murderer != without.murderer


@dataclass
class Figures:
    """Each list has an entry for each match."""

    decided: list[bool] = field(default_factory=list)  # some case, by the new card's hidden effect
    mattered: list[bool] = field(default_factory=list)  # that, or by somebody's turning the card up
    blanks: list[list[bool]] = field(default_factory=list)  # by case: nobody scored
    won: list[bool] = field(default_factory=list)
    leads: list[float] = field(default_factory=list)  # the player's points a case, less the rivals' average

    def count(self, chapter: Chapter, match: Match) -> None:
        closed = [moment.state for moment in match.history if isinstance(moment.event, CaseClosed)]
        cards = [chapter.card] if chapter.card else chapter.met
        self.decided.append(any(decided(state, card) for state in closed for card in cards))
        self.mattered.append(
            self.decided[-1] or any(dealt_with(steps, card) for steps in _cases(match) for card in cards)
        )
        self.blanks.append([not any(resolved(state).points) for state in closed])
        self.won.append(match.state.winner == PLAYER)
        own, *others = match.state.scores
        self.leads.append((own - statistics.mean(others)) / len(closed))

    @property
    def cases(self) -> int:
        return sum(map(len, self.blanks))

    @property
    def blank_share(self) -> float:
        return sum(map(sum, self.blanks)) / self.cases

    @property
    def blank_twice(self) -> int:
        return sum(one and other for blanks in self.blanks for one, other in pairwise(blanks))


def _cases(match: Match) -> Iterator[list[Step]]:
    deals = [index for index, moment in enumerate(match.history) if isinstance(moment.event, Dealt)]
    for start, end in pairwise([*deals, len(match.history)]):
        yield [match.step(index, None) for index in range(start, end)]


def measure(chapter: Chapter, own: Bot, runs: int, seed: int, *, chosen: bool = True) -> Figures:
    figures = Figures()
    for run in range(runs):
        figures.count(chapter, play(chapter, own, f"{seed} {chapter.name} {run}", chosen=chosen))
    return figures


def line_of(chapter: Chapter, looks: int, figures: Figures) -> str:
    mean, runs = statistics.mean, len(figures.won)
    card = f"decided {mean(figures.decided):4.0%}, mattered {mean(figures.mattered):4.0%}" if chapter.met else ""
    error = 1.96 * statistics.stdev(figures.leads) / runs**0.5
    return (
        f"{chapter.name:12} looks {looks}  {card:27}  {figures.cases / runs:.1f} cases, "
        f"{figures.blank_share:5.1%} blank, {figures.blank_twice} twice running  "
        f"won {mean(figures.won):3.0%}, lead {mean(figures.leads):+.2f} ± {error:.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chapters", nargs="+", choices=CASE_FILES, default=list(CASE_FILES))
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--looks", type=int, nargs="+")
    parser.add_argument("--shuffled", action="store_true")
    settings = parser.parse_args()
    for chapter in (CASE_FILES[name] for name in settings.chapters):
        for looks in settings.looks or [time_to_look(chapter.numbers)]:
            figures = measure(chapter, player(looks), settings.runs, settings.seed, chosen=not settings.shuffled)
            print(line_of(chapter, looks, figures), flush=True)


if __name__ == "__main__":
    main()
