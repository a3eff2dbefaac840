"""`detective-game simulate`: seeded matches between bots, on all cores."""

import signal
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from engine.bots import BOTS
from engine.notation import parse_options
from engine.options import OPTIONS
from engine.simulation.intervals import wilson
from engine.simulation.plan import MAX_CASES, Plan
from engine.simulation.runner import MAX_WORKERS, Simulation
from engine.simulation.tally import Tally
from game.cli import console, values
from game.cli.parser import Parser
from game.cli.progress import ProgressBar
from game.i18n import t

MAX_MATCHES: Final = 1_000_000_000
_REDRAW_SECONDS: Final = 0.1


class WorkerError(Exception):
    """A worker process died or could not start."""


@dataclass(frozen=True)
class Report:
    """The fields are the JSON keys."""

    matches: int
    wins: list[int]
    win_intervals: list[list[float]]
    given_up: int
    cases: int
    requested: int
    bots: list[str]
    seed: int
    options: list[str]


def configure(parser: Parser) -> None:
    parser.epilog = t("cli.simulate.epilog", limit=MAX_CASES, names="\n  ".join(OPTIONS))
    add = parser.flags.add_argument
    add("--bots", metavar="A,B,C", required=True, help=t("cli.simulate.bots", names=", ".join(BOTS)))
    add("--matches", metavar="N", default="300", help=t("cli.simulate.matches"))
    add("--seed", metavar="N", default=values.DEFAULT_SEED, help=t("cli.seed"))
    add("--option", metavar="NAME", action="append", default=[], help=t("cli.resolve.option"))
    add("--workers", metavar="N", help=t("cli.simulate.workers"))


def run(arguments: Namespace) -> None:
    plan = Plan(
        bots=values.three_bots(arguments.bots),
        matches=values.number("--matches", arguments.matches, 1, MAX_MATCHES),
        seed=values.seed(arguments.seed),
        options=frozenset(parse_options(arguments.option)),
    )
    workers = None if arguments.workers is None else values.number("--workers", arguments.workers, 1, MAX_WORKERS)
    simulation = _play(plan, workers)
    report = _report(plan, simulation.tally)
    if arguments.json:
        console.show_json(report)
    else:
        console.show("\n".join(_describe(report)))
    if simulation.status == "cancelled":
        raise KeyboardInterrupt
    if simulation.status == "failed":
        raise WorkerError


def _play(plan: Plan, workers: int | None) -> Simulation[Tally]:
    bar = ProgressBar(plan.matches)
    with Simulation(plan, Tally, workers) as simulation:
        # Not an exception, which a second Ctrl+C could raise in the middle of cleaning up.
        before = signal.signal(signal.SIGINT, lambda *_: simulation.cancel())
        try:
            while not simulation.wait(_REDRAW_SECONDS):
                bar.show(simulation.tally.matches)
        finally:
            bar.clear()
            signal.signal(signal.SIGINT, before)
    return simulation


def _report(plan: Plan, tally: Tally) -> Report:
    wins = [tally.wins[bot] for bot in range(len(plan.bots))]
    return Report(
        matches=tally.matches,
        wins=wins,
        win_intervals=[[round(end, 4) for end in wilson(count, tally.matches)] for count in wins],
        given_up=tally.given_up,
        cases=tally.cases,
        requested=plan.matches,
        bots=list(plan.bots),
        seed=plan.seed,
        options=list(parse_options(plan.options)),
    )


def _describe(report: Report) -> Iterator[str]:
    if report.matches < report.requested:
        yield t("cli.simulate.stopped", done=report.matches, total=report.requested)
    if not report.matches:
        return
    if report.options:
        yield t("cli.simulate.options", names=t("common.list.comma").join(report.options))
    yield t("cli.simulate.wins", count=report.matches, seed=report.seed)
    name_width, wins_width = max(map(len, report.bots)), len(str(report.matches))
    for bot, wins, (low, high) in zip(report.bots, report.wins, report.win_intervals, strict=True):
        interval = t("cli.simulate.interval", low=f"{low:.1%}", high=f"{high:.1%}")
        yield f"  {bot:{name_width}}  {wins:{wins_width}}  {wins / report.matches:6.1%}  {interval}"
    if report.given_up:
        yield t("cli.simulate.given_up", count=report.given_up, limit=MAX_CASES)
