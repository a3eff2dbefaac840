"""Whodunit puzzles: positions with every card known, graded by how many hidden effects fire."""

from dataclasses import dataclass
from random import Random
from typing import Final

from engine.analysis.decisive import outcome_from
from engine.formats.notation import PlacedCard, WrittenPosition
from engine.model.cards import CARDS, FACES, MEDIUM, PROFESSOR, ROW_SIZE, SEATS, Card
from engine.model.outcome import Outcome
from engine.model.rule_set import STANDARD, Rules
from engine.model.state import Die

GRADES: Final = (0, 1, 2, 3, 4)  # the number of effects that fire; the last is that many or more


@dataclass(frozen=True)
class Puzzle:
    position: WrittenPosition
    outcome: Outcome

    def accepts(self, accused: Card | None) -> bool:
        """`accused` is None for suicide. Naming the final victim of a suicide is right too."""
        return accused in _right_answers(self.outcome)


def generate(grade: int, rng: Random) -> Puzzle:
    """From two effects up, a solver who ignores the effects is wrong, whether naming a card or calling it suicide."""
    if grade not in GRADES:
        raise ValueError(f"no such grade: {grade}")
    while True:
        position = _random_position(rng)
        outcome = _solve(position)
        if min(len(outcome.fired), GRADES[-1]) != grade:
            continue
        without_effects = _solve(position, Rules(hidden_effects=False))
        if grade < 2 or _right_answers(outcome).isdisjoint(_right_answers(without_effects)):
            return Puzzle(position, outcome)


def _right_answers(outcome: Outcome) -> set[int | None]:
    return {outcome.murderer, None} if outcome.suicide else {outcome.murderer}


def _solve(position: WrittenPosition, rules: Rules = STANDARD) -> Outcome:
    return outcome_from(position.to_state(rules))


def _random_position(rng: Random) -> WrittenPosition:
    """A deal after up to two interrogations."""
    victim, *others = rng.sample(CARDS, ROW_SIZE)
    turned = rng.randrange(3)
    row = [PlacedCard(number, "down") for number in others[turned:]]
    row.insert(rng.randrange(len(row) + 1), PlacedCard(victim, "victim"))
    for number in others[:turned]:
        row.insert(0 if number < victim else len(row), PlacedCard(number, "up"))
    # Bets decide nothing without the Medium. They are added even if she will not fire, so that they are no clue.
    return WrittenPosition(tuple(_with_bets(row, rng) if MEDIUM in others[turned:] else row))


def _with_bets(row: list[PlacedCard], rng: Random) -> list[PlacedCard]:
    # A bet on the Professor would pay points, which a puzzle does not count.
    places = [index for index, card in enumerate(row) if card.number != PROFESSOR]
    for seat in rng.sample(SEATS, len(SEATS)):
        budget = STANDARD.bet_cap
        for index in rng.sample(places, rng.randint(1, 2)):
            bet = rng.choice(FACES[:budget])
            budget -= bet
            row[index] = row[index]._replace(dice=(*row[index].dice, Die(seat, bet)))
    return row
