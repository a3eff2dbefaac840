"""`detective-game simulate`: seeded matches between bots, on all cores."""

import json
import sys
import threading
from argparse import Namespace
from typing import Final

from engine.bots import BOTS
from engine.formats.options import option_forms
from engine.formats.textio import fold
from engine.model.rule_set import Rules
from engine.simulation import report
from engine.simulation.plan import MAX_CASES, Plan
from engine.simulation.results import Results
from game.cli import console, rule_options, values
from game.cli.parser import Parser, UsageError
from game.words.i18n import t
from game.workshop.lab.runner import Simulation

MAX_MATCHES: Final = 1_000_000_000
MAX_WORKERS: Final = 256
_STANDARD: Final = "standard"  # stands for no option at all
_REDRAW_SECONDS: Final = 0.1


def configure(parser: Parser) -> None:
    parser.epilog = t("cli.simulate.epilog", limit=MAX_CASES, names="\n  ".join(option_forms()))
    add = parser.add_argument
    add(
        "--bots",
        metavar="A,B,C",
        type=values.three_bots,
        required=True,
        help=t("cli.simulate.bots", names=", ".join(BOTS)),
    )
    add("--matches", metavar="N", type=values.whole_number(1, MAX_MATCHES), default=300, help=t("cli.simulate.matches"))
    add("--seed", metavar="N", type=values.seed, default=values.DEFAULT_SEED, help=t("cli.seed"))
    add("--option", metavar="NAME", action="append", default=[], help=t("cli.resolve.option"))
    add("--versus", metavar="NAME", action="append", help=t("cli.simulate.versus"))
    add("--side-matches", action="store_true", default=None, help=t("cli.simulate.side_matches"))
    add("--no-side-matches", action="store_false", dest="side_matches", help=t("cli.simulate.no_side_matches"))
    add("--csv", action="store_true", help=t("cli.simulate.csv"))
    add("--workers", metavar="N", type=values.whole_number(1, MAX_WORKERS), help=t("cli.simulate.workers"))


def run(arguments: Namespace) -> None:
    if arguments.json and arguments.csv:
        raise UsageError(t("cli.simulate.one_format"))
    for_people = not (arguments.json or arguments.csv)
    plan = Plan(
        bots=arguments.bots,
        matches=arguments.matches,
        seed=arguments.seed,
        rules=rule_options.chosen(arguments.option).rules,
        versus=None if arguments.versus is None else _versus(arguments.versus),
        side_matches=for_people if arguments.side_matches is None else arguments.side_matches,
    )
    console.show("", end="")  # fails now, and not after the wait, if there is nowhere to print
    simulation = Simulation(plan, arguments.workers)
    try:
        with simulation:
            _show_progress(simulation)
    finally:  # after Ctrl+C too, the matches that were finished are printed
        console.show(_format(Results(plan, simulation.tally), arguments))
    if simulation.failure:
        raise simulation.failure


def _versus(names: list[str]) -> Rules:
    return rule_options.chosen([name for name in names if fold(name) != _STANDARD]).rules


def _show_progress(simulation: Simulation) -> None:
    """Returns when the simulation has ended. The bar is drawn on standard error, if that is a terminal."""
    from tqdm import tqdm  # imported here, like `tables`, so that the other commands start sooner

    # Its default lock is a multiprocessing one, which on macOS starts a Python that imports from the working folder.
    tqdm.set_lock(threading.RLock())
    layout = "|{bar}| {n}/{total}  " + t("cli.simulate.time_left", time="{remaining}")
    hidden = not (sys.stderr and sys.stderr.isatty())
    with tqdm(total=simulation.plan.matches, bar_format=layout, smoothing=0, leave=False, disable=hidden) as bar:
        while not simulation.wait(_REDRAW_SECONDS):
            bar.update(simulation.tally.matches - bar.n)


def _format(results: Results, arguments: Namespace) -> str:
    if arguments.json:
        return json.dumps(report.as_json(results))
    if arguments.csv:
        return report.as_csv(results)
    from game.cli import tables

    return "\n".join(tables.describe(results))
