"""A simulation's result for people."""

from collections.abc import Iterator

from engine.options import options_of
from engine.rule_set import STANDARD
from engine.simulation.measures import GROUPS, MEASURES
from engine.simulation.plan import Plan
from engine.simulation.statistics import Statistics
from game.cli.progress import display_width
from game.words import lab_text
from game.words.i18n import t


def describe(plan: Plan, tally: Statistics) -> Iterator[str]:
    if tally.matches < plan.matches:
        yield t("cli.simulate.stopped", done=tally.matches, total=plan.matches)
    if not tally.matches:
        return
    compared = plan.versus is not None
    yield t("cli.simulate.played", count=tally.matches, seed=plan.seed)
    for side, rules in enumerate(plan.rule_sets):
        names = t("common.list.comma").join(options_of(rules)) or t("app.mode.full")
        if compared:
            yield t("cli.simulate.rule_set", letter=lab_text.SIDES[side], names=names)
        elif rules != STANDARD:
            yield t("cli.simulate.options", names=names)
        if given_up := tally.totals[side, "given_up"]:
            yield t("cli.simulate.given_up", count=given_up, limit=plan.max_cases)
    rows = {name: _row(name, plan, tally) for name in MEASURES}
    widths = [max(map(display_width, column)) for column in zip(*rows.values(), strict=True)]
    for group, names_in_group in GROUPS.items():
        yield ""
        yield t("cli.simulate.group", title=t(f"lab.title.{group}"), unit=t(f"lab.unit.{group}"))
        if compared:
            yield _line(["", *lab_text.SIDES, "B - A"], widths)
        for name in names_in_group:
            yield _line(rows[name], widths)
    yield ""
    if compared:
        yield t("cli.simulate.differences")
    yield t("cli.simulate.caveat")


def _row(name: str, plan: Plan, tally: Statistics) -> list[str]:
    cells = [lab_text.label(name, plan)]
    off = [lab_text.is_off(name, rules) for rules in plan.rule_sets]
    for side, is_off in enumerate(off):
        cells.append(t("lab.off") if is_off else lab_text.figure(name, tally.estimate(name, side)))
    if plan.versus is not None:
        change = tally.difference(name)
        mark = " *" if change and change.excludes_zero else ""
        cells.append("" if any(off) else lab_text.figure(name, change, signed=True) + mark)
    return cells


def _line(cells: list[str], widths: list[int]) -> str:
    padded = (cell + " " * (width - display_width(cell)) for cell, width in zip(cells, widths, strict=True))
    return ("  " + "  ".join(padded)).rstrip()
