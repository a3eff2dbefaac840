"""How often the lab tells two equal rule sets apart.

A plain comparison of equal rules plays every match twice alike, and can flag nothing. So here A's and B's matches are
drawn apart from one pool. With `--alike`, some are the same on both sides, as when a rule seldom comes into play.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.simulation.counts import Counts
from engine.simulation.intervals import wilson
from engine.simulation.plan import Plan
from engine.simulation.play import play_match
from engine.simulation.results import Results
from engine.simulation.statistics import Statistics


def pool_of(plan: Plan) -> list[Counts]:
    pool = []
    for index in range(plan.matches):
        tally = Statistics()
        play_match(plan, index, tally)
        pool.append(Counter({name: count for (_, name), count in tally.totals.items()}))
    return pool


def equal_rules(plan: Plan, pool: Sequence[Counts], matches: int, alike: float, rng: Random) -> Results:
    tally = Statistics()
    for one in rng.choices(pool, k=matches):
        tally.add(one, one if rng.random() < alike else rng.choice(pool))
    return Results(replace(plan, matches=matches, versus=plan.rules), tally)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", default="chief,sleuth,sleuth")
    parser.add_argument("--pool", type=int, default=90)
    parser.add_argument("--runs", type=int, default=300)
    parser.add_argument("--matches", type=int, nargs="+", default=[20, 100])
    parser.add_argument("--alike", type=float, nargs="+", default=[0, 0.8])
    settings = parser.parse_args()
    plan = Plan(tuple(settings.bots.split(",")), settings.pool, side_matches=True)
    pool, rng = pool_of(plan), Random(1)
    for matches in settings.matches:
        for alike in settings.alike:
            runs = (equal_rules(plan, pool, matches, alike, rng) for _ in range(settings.runs))
            flagged = sum(bool(results.clear_differences) for results in runs)
            low, high = wilson(flagged, settings.runs)
            print(f"{matches} matches, {alike:.0%} alike: {flagged} of {settings.runs} runs ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
