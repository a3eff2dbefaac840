"""How well review tells good moves from bad: `python -m tools.arena.blunders --count 200 --seed 1`."""

import argparse
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random

from engine.analysis.deduction import on_wrong_side
from engine.analysis.odds import odds
from engine.bots import BOTS
from engine.bots.fast_odds.bet_odds import TOP_BET, bet_on
from engine.match import Match
from engine.model.cards import SALARYMAN, SEATS, STUDENT, Token
from engine.model.moves import Move
from engine.model.state import Die
from engine.review import Decision, judge
from engine.rules.turns import chance_move
from engine.view import View

_RIVALS = ("rookie", "constable", "sleuth", "chief")
_KEPT = 0.3  # of a match's positions, so that a set draws on many matches


def positions(seed: int) -> Iterator[View]:
    """Decisions from endless matches between quick bots, at every score and stage."""
    for number in count():
        rng, match = Random(f"{seed} {number}"), Match(SEATS[number % 3])
        bots = [BOTS[rng.choice(_RIVALS)] for _ in range(3)]
        while match.state.phase != "over":
            if (seat := match.to_move) is None:
                match.play(chance_move(match.state, rng))
                continue
            view = match.view(seat)
            if len(view.legal) > 1 and rng.random() < _KEPT:
                yield view
            match.play(bots[seat](view, rng))


def _worthless_slots(view: View) -> list[int]:
    """Cards on which a die would score nothing as things stand, provided that on some other card it would."""
    slots = sorted({move.slot for move in view.legal if move.verb == "bet"})
    if not slots:
        return []
    now = odds(view)
    worthless = [slot for slot in slots if not now.expected_points(view.row[slot], Die(view.seat, TOP_BET))]
    return worthless if worthless != slots else []


def one_on_a_hopeless_card(view: View, rng: Random) -> Move | None:
    slots = _worthless_slots(view)
    return bet_on(rng.choice(slots), 1) if slots else None


def bet_on_a_card_known_to_leave(view: View, rng: Random) -> Move | None:
    """The most that the seat can bet, on a face-down card that it has seen to be on the wrong side."""

    def leaves(token: Token) -> bool:
        card = view.cards[token]
        if card.face_up or card.number is None or card.number in (STUDENT, SALARYMAN):
            return False
        return on_wrong_side(view, token, card.number)

    known = [slot for slot, token in enumerate(view.row) if leaves(token)]
    slots = [slot for slot in _worthless_slots(view) if slot in known] if known else []
    return bet_on(rng.choice(slots), min(TOP_BET, view.seats[view.seat].budget_left)) if slots else None


MovePicker = Callable[[View, Random], Move | None]
KINDS: dict[str, MovePicker] = {
    "a 1 on a hopeless card": one_on_a_hopeless_card,
    "a bet on a card known to leave": bet_on_a_card_known_to_leave,
    "the master's own move": BOTS["master"],
}


def planted(pick_move: MovePicker, seed: int) -> Iterator[Decision]:
    rng = Random(seed)
    return (Decision(0, view, move) for view in positions(seed) if (move := pick_move(view, rng)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.arena.blunders", description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="decisions of each kind")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for kind, pick_move in KINDS.items():
        marked = sum(judge(decision).marked for decision in islice(planted(pick_move, args.seed), args.count))
        print(f"{kind}: {marked} of {args.count} marked", flush=True)


if __name__ == "__main__":
    main()
