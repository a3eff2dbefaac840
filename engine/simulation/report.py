"""A simulation's result for programs: JSON and CSV."""

import csv
import io
from typing import Any

from engine.formats.options import options_of
from engine.simulation.intervals import wilson
from engine.simulation.results import Results
from engine.simulation.statistics import A, B, Estimate
from engine.simulation.verdict import Finding, verdict

_DECIMALS = 4


def as_json(results: Results) -> dict[str, Any]:
    plan, tally = results.plan, results.tally
    report = {"matches": tally.matches, **_rule_set(results, A)}
    report |= {"requested": plan.matches, "bots": list(plan.bots), "seed": plan.seed, "side_matches": plan.side_matches}
    if plan.versus is not None:
        report["versus"] = _rule_set(results, B)
        report["differences"] = {name: _figure(tally.difference(name)) for name in results.figures}
        report["clear_differences"] = list(results.clear_differences)
    return report


def as_csv(results: Results) -> str:
    """One figure a line, each with what was played, so that the lines of many runs can share a sheet."""
    plan, tally = results.plan, results.tally
    report, text = as_json(results), io.StringIO()
    parts = [("A", report["options"], report["statistics"])]
    if versus := report.get("versus"):
        parts += [("B", versus["options"], versus["statistics"]), ("B-A", [], report["differences"])]
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["rules", "statistic", "value", "low", "high", "matches", "bots", "seed", "options"])
    for rules, options, figures in parts:
        for name, figure in figures.items():
            writer.writerow(
                [rules, name, *figure.values(), tally.matches, " ".join(plan.bots), plan.seed, " ".join(options)]
            )
    return text.getvalue().removesuffix("\n")


def _rule_set(results: Results, side: int) -> dict[str, Any]:
    plan, tally = results.plan, results.tally
    wins = [tally.totals[side, f"wins.{bot}"] for bot in (1, 2, 3)]
    return {
        "wins": wins,
        "win_intervals": [[round(end, _DECIMALS) for end in wilson(count, tally.matches)] for count in wins],
        "given_up": tally.totals[side, "given_up"],
        "cases": tally.totals[side, "cases"],
        "options": list(options_of(plan.rule_sets[side])),
        "statistics": {name: _figure(tally.estimate(name, side)) for name in results.figures},
        "verdict": {
            question: {"answer": found.answer, "figure": found.figure}
            if isinstance(found, Finding)
            else found._asdict()
            for question, found in verdict(results, side)._asdict().items()
        },
    }


def _figure(estimate: Estimate | None) -> dict[str, float | None]:
    numbers = (estimate.value, *(estimate.interval or (None, None))) if estimate else (None, None, None)
    rounded = (None if number is None else round(number, _DECIMALS) for number in numbers)
    return dict(zip(("value", "low", "high"), rounded, strict=True))
