"""One-look puzzles at random, in grades. The daily puzzle does not use these, so they can be tuned."""

from dataclasses import replace
from random import Random
from typing import Final, Literal, NamedTuple

from engine.model.cards import CARDS, ROW_SIZE
from engine.model.rule_set import Rules
from engine.puzzles.one_look import Clues, OneLook, Proof, prove

_NO_EFFECTS: Final = Rules(hidden_effects=False, aids=False)


class LookGrade(NamedTuple):
    unknown: int  # cards of the row
    suspects: int  # numbers that those can be
    effects: Literal["none", "one", "all"]  # in play
    most_fired: range  # effects, in the deal that fires the most


LOOK_GRADES: Final = (
    LookGrade(2, 4, "none", range(1)),
    LookGrade(3, 4, "none", range(1)),
    LookGrade(2, 4, "one", range(1, 2)),
    LookGrade(3, 3, "all", range(1, 3)),
    LookGrade(3, 4, "all", range(3, ROW_SIZE)),
)


def graded_puzzle(grade: LookGrade, rng: Random) -> OneLook:
    # Drawn first, so that no rule such as "look at the last card to turn" does better than a guess.
    turn = rng.randrange(grade.unknown)
    while True:
        clues = _random_clues(grade, rng)
        proof = prove(clues)
        if proof and _suits(grade, clues, proof) and clues.turn_of(proof.look) == turn:
            return OneLook(clues, proof, rng.choice(list(proof.endings)))


def _random_clues(grade: LookGrade, rng: Random) -> Clues:
    deck = rng.sample(CARDS, len(CARDS))
    turned = rng.randrange(3)  # as after up to two interrogations
    face_down = ROW_SIZE - 1 - turned
    hands = len(CARDS) - ROW_SIZE - (grade.suspects - grade.unknown)
    clues = Clues.dealt(deck, turned, rng.randint(0, face_down), rng.sample(range(face_down), grade.unknown), hands)
    if grade.effects == "one":
        only = rng.choice(deck[1 + turned : ROW_SIZE])
        return replace(clues, rules=clues.rules.without_hidden(*(number for number in CARDS if number != only)))
    return replace(clues, rules=_NO_EFFECTS) if grade.effects == "none" else clues


def _suits(grade: LookGrade, clues: Clues, proof: Proof) -> bool:
    """The right number of effects fire; and if any are in play, ignoring them gives a wrong answer in some deal."""
    if proof.most_fired not in grade.most_fired:
        return False
    plain = replace(clues, rules=_NO_EFFECTS)
    return grade.effects == "none" or any(
        plain.ending(deal).murderer != ending.murderer for deal, ending in proof.endings.items()
    )
