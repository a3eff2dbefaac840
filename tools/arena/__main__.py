"""One bot against two others in seeded matches: `python -m tools.arena master inspector --matches 300 --seed 1`."""

import argparse
import json
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from engine.formats.notation import parse_rules
from engine.formats.options import OPTIONS
from engine.match import Match
from engine.model.cards import SEATS
from engine.rules.turns import chance_move
from engine.simulation.intervals import wilson
from engine.simulation.plan import MAX_CASES
from tools.arena.styles import STYLES


class Result(NamedTuple):
    """For the first bot. `setup` names the bots, options and seed, so that runs can share a file."""

    setup: str
    number: int
    won: bool
    cases: int
    points: int
    rival_points: int
    moves: dict[str, int]
    seconds: float
    worst: float


def play(setup: str, bot: str, rival: str, options: list[str], seed: int, number: int) -> Result:
    """Seat and opener go through all nine pairings. Each case's deal depends only on the seed and the numbers."""
    seat, match = SEATS[number % 3], Match(SEATS[number // 3 % 3], parse_rules(options))
    generators = [Random(f"{seed} {number} seat {other}") for other in SEATS]
    moves: dict[str, int] = {}
    times = []
    while match.state.phase != "over" and (match.state.phase, match.state.case) != ("deal", MAX_CASES):
        if match.state.phase == "deal":
            chance = Random(f"{seed} {number} case {match.state.case}")
        if (mover := match.to_move) is None:
            match.play(chance_move(match.state, chance))
            continue
        view, began = match.view(mover), process_time()
        move = STYLES[bot if mover == seat else rival](view, generators[mover])
        if mover == seat:
            times.append(process_time() - began)
            kind = f"aid {view.seats[seat].hand}" if move.verb == "aid" else move.verb
            moves[kind] = moves.get(kind, 0) + 1
        match.play(move)
    state = match.state
    points, rival_points = state.scores[seat], sum(state.scores) - state.scores[seat]
    return Result(setup, number, state.winner == seat, state.case, points, rival_points, moves, sum(times), max(times))


def report(results: list[Result]) -> str:
    wins, cases = sum(result.won for result in results), sum(result.cases for result in results)
    low, high = wilson(wins, len(results))
    kinds = sorted({kind for result in results for kind in result.moves})
    moves = {kind: sum(result.moves.get(kind, 0) for result in results) for kind in kinds}
    return (
        f"{results[0].setup}: won {wins} of {len(results)}, {wins / len(results):.1%} ({low:.1%} to {high:.1%})\n"
        f"points a case: {sum(result.points for result in results) / cases:.2f} "
        f"against {sum(result.rival_points for result in results) / cases / 2:.2f}, over {cases} cases\n"
        f"CPU seconds a move: mean {sum(result.seconds for result in results) / sum(moves.values()):.3f}, "
        f"worst {max(result.worst for result in results):.3f}\n"
        f"moves: {', '.join(f'{kind}: {count}' for kind, count in moves.items())}"
    )


def _finished(path: Path | None, setup: str) -> dict[int, Result]:
    lines = path.read_text(encoding="utf-8").splitlines() if path and path.exists() else []
    results = [Result(**json.loads(line)) for line in lines]
    return {result.number: result for result in results if result.setup == setup}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.arena", description=__doc__)
    parser.add_argument("bot", choices=STYLES)
    parser.add_argument("rival", choices=STYLES, help="plays both other seats")
    parser.add_argument("--matches", type=int, default=90)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--option", action="append", default=[], choices=OPTIONS)
    parser.add_argument("--out", type=Path, help="a line is added for each match; a rerun plays only the missing ones")
    args = parser.parse_args()
    if args.matches < 1:
        parser.error("--matches must be at least 1")
    setup = ", ".join([f"{args.bot} against {args.rival}", *sorted(args.option), f"seed {args.seed}"])
    results = _finished(args.out, setup)
    for number in range(args.matches):
        if number not in results:
            results[number] = play(setup, args.bot, args.rival, args.option, args.seed, number)
            if args.out:
                with args.out.open("a", encoding="utf-8") as file:
                    print(json.dumps(results[number]._asdict()), file=file)
    print(report([results[number] for number in range(args.matches)]))


if __name__ == "__main__":
    main()
