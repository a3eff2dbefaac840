"""`detective-game simulate`: seeded matches between bots, on all cores."""

import json
import signal
from argparse import Namespace
from typing import Final

from engine.bots import BOTS
from engine.formats.notation import parse_rules
from engine.formats.options import option_forms
from engine.formats.textio import fold
from engine.model.rule_set import Rules
from engine.simulation import report
from engine.simulation.plan import MAX_CASES, Plan
from engine.simulation.results import Results
from engine.simulation.runner import MAX_WORKERS, Simulation
from engine.simulation.statistics import Statistics
from game.cli import console, tables, values
from game.cli.parser import Parser, UsageError
from game.cli.progress import ProgressBar
from game.words.i18n import t

MAX_MATCHES: Final = 1_000_000_000
_STANDARD: Final = "standard"  # stands for no option at all
_REDRAW_SECONDS: Final = 0.1


def configure(parser: Parser) -> None:
    parser.epilog = t("cli.simulate.epilog", limit=MAX_CASES, names="\n  ".join(option_forms()))
    add = parser.flags.add_argument
    add("--bots", metavar="A,B,C", required=True, help=t("cli.simulate.bots", names=", ".join(BOTS)))
    add("--matches", metavar="N", default="300", help=t("cli.simulate.matches"))
    add("--seed", metavar="N", default=values.DEFAULT_SEED, help=t("cli.seed"))
    add("--option", metavar="NAME", action="append", default=[], help=t("cli.resolve.option"))
    add("--versus", metavar="NAME", action="append", help=t("cli.simulate.versus"))
    add("--side-matches", action="store_true", default=None, help=t("cli.simulate.side_matches"))
    add("--no-side-matches", action="store_false", dest="side_matches", help=t("cli.simulate.no_side_matches"))
    add("--csv", action="store_true", help=t("cli.simulate.csv"))
    add("--workers", metavar="N", help=t("cli.simulate.workers"))


def run(arguments: Namespace) -> None:
    if arguments.json and arguments.csv:
        raise UsageError(t("cli.simulate.one_format"))
    for_people = not (arguments.json or arguments.csv)
    plan = Plan(
        bots=values.three_bots(arguments.bots),
        matches=values.number("--matches", arguments.matches, 1, MAX_MATCHES),
        seed=values.seed(arguments.seed),
        rules=parse_rules(arguments.option),
        versus=None if arguments.versus is None else _versus(arguments.versus),
        side_matches=for_people if arguments.side_matches is None else arguments.side_matches,
    )
    workers = None if arguments.workers is None else values.number("--workers", arguments.workers, 1, MAX_WORKERS)
    console.show("", end="")  # fails now, and not after the wait, if there is nowhere to print
    simulation = _play(plan, workers)
    results = Results(plan, simulation.tally)
    if arguments.json:
        console.show(json.dumps(report.as_json(results)))
    elif arguments.csv:
        console.show(report.as_csv(results))
    else:
        console.show("\n".join(tables.describe(results)))
    if simulation.status == "cancelled":
        raise KeyboardInterrupt
    if simulation.failure:
        raise simulation.failure


def _versus(names: list[str]) -> Rules:
    return parse_rules(name for name in names if fold(name) != _STANDARD)


def _play(plan: Plan, workers: int | None) -> Simulation[Statistics]:
    bar = ProgressBar(plan.matches)
    with Simulation(plan, Statistics, workers) as simulation:
        # Not an exception, which a second Ctrl+C could raise in the middle of cleaning up.
        before = signal.signal(signal.SIGINT, lambda *_: simulation.cancel())
        try:
            while not simulation.wait(_REDRAW_SECONDS):
                bar.show(simulation.tally.matches)
        finally:
            bar.clear()
            signal.signal(signal.SIGINT, before)
    return simulation
