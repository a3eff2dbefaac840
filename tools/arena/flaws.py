"""How often a move looks broken: `python -m tools.arena.flaws inspector sterling --matches 40 --seed 1`."""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

from engine.bots import PLANNERS, Bot
from engine.bots.heuristics import Heuristics
from engine.bots.plain_bets import oddity_of
from engine.bots.second_thought import flaw_of, sound_moves
from engine.match import Match
from engine.model.cards import SEATS
from engine.model.moves import Move
from engine.model.rule_set import STANDARD, Rules
from engine.rules.turns import chance_move
from engine.view import View
from tools.arena.styles import RIVAL_NAMES, STYLES


def moves_made(bot: Bot, matches: int, seed: int, rules: Rules = STANDARD) -> Iterator[tuple[View, Move]]:
    """In matches between three of the bot."""
    for number in range(matches):
        rng, match = Random(f"{seed} {number}"), Match(SEATS[number % 3], rules)
        while match.state.phase != "over":
            if (seat := match.to_move) is None:
                match.play(chance_move(match.state, rng))
                continue
            view = match.view(seat)
            yield view, (move := bot(view, rng))
            match.play(move)


def kind_of(view: View, move: Move, *, plans: bool = False) -> str:
    """A flawed move is a pass if every other move has a flaw too, or does harm. One who `plans` may make odd bets."""
    heuristics = Heuristics(view)
    if not (flaw := flaw_of(heuristics, move) or (None if plans else oddity_of(view, move))):
        return "sound"
    return flaw if any(not oddity_of(view, other) for other in sound_moves(heuristics)) else f"pass ({move.verb})"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.arena.flaws", description=__doc__)
    parser.add_argument("bots", nargs="+", choices=STYLES)
    parser.add_argument("--matches", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name in args.bots:
        plans = name not in RIVAL_NAMES or RIVAL_NAMES[name] in PLANNERS  # a bot of the lab is not held to it either
        made = moves_made(STYLES[name], args.matches, args.seed)
        kinds = Counter(kind_of(view, move, plans=plans) for view, move in made)
        counts = ", ".join(f"{kind}: {count}" for kind, count in kinds.most_common())
        print(f"{name}, {kinds.total()} moves. {counts}", flush=True)


if __name__ == "__main__":
    main()
