"""A simulation's result for people."""

from collections.abc import Iterator
from textwrap import indent

from tabulate import tabulate

from engine.formats.options import options_of
from engine.model.rule_set import STANDARD
from engine.simulation.results import Results, is_off
from game.cli.rule_options import saved_sets
from game.match.named_rules import name_of
from game.words import lab_text, verdict_text
from game.words.i18n import t


def describe(results: Results) -> Iterator[str]:
    plan, tally = results.plan, results.tally
    if tally.matches < plan.matches:
        yield t("cli.simulate.stopped", done=tally.matches, total=plan.matches)
    if not tally.matches:
        return
    compared = results.compared
    yield t("cli.simulate.played", count=tally.matches, seed=plan.seed)
    for side, rules in enumerate(plan.rule_sets):
        names = t("common.list.comma").join(options_of(rules)) or t("app.mode.full")
        if name := name_of(rules, saved_sets()):
            names = t("rules.titled", name=name, rules=names)
        if compared:
            yield t("cli.simulate.rule_set", letter=lab_text.SIDES[side], names=names)
        elif rules != STANDARD:
            yield t("cli.simulate.options", names=names)
        if given_up := tally.totals[side, "given_up"]:
            yield t("cli.simulate.given_up", count=given_up, limit=plan.max_cases)
    headers = ["", *lab_text.SIDES, "B - A"] if compared else []
    yield from _ranking(results)
    yield from _verdict(results)
    for group, names_in_group in results.groups.items():
        if group.endswith("_decides"):  # in the ranking
            continue
        yield ""
        yield t("cli.simulate.group", title=t(f"lab.title.{group}"), unit=t(f"lab.unit.{group}"))
        rows = [_row(name, results) for name in names_in_group]
        # With wcwidth installed, tabulate counts a Chinese character as two columns.
        yield indent(tabulate(rows, headers, tablefmt="plain", disable_numparse=True), "  ")
    yield ""
    if compared:
        yield t("cli.simulate.differences")
    yield t("cli.simulate.caveat")


def _ranking(results: Results) -> Iterator[str]:
    rows = [
        [lab_text.effect_name(effect), str(lab_text.cost(effect, results.plan)), *_row(effect.figure, results)[1:]]
        for effect in results.ranking
    ]
    shares = [*lab_text.SIDES, "B - A"] if results.compared else [""]
    yield ""
    yield t("lab.ranking.share")
    yield indent(tabulate(rows, ["", t("lab.ranking.words"), *shares], tablefmt="plain", disable_numparse=True), "  ")


def _verdict(results: Results) -> Iterator[str]:
    if results.compared:
        yield ""
        yield from verdict_text.comparison(results)
    for side in range(len(results.plan.rule_sets)):
        yield ""
        yield t("cli.simulate.verdict_of", letter=lab_text.SIDES[side]) if results.compared else t("lab.page.verdict")
        for topic, answer in verdict_text.answers(results, side).items():
            if answer:
                yield "  " + t("lab.answer", topic=t(f"lab.topic.{topic}"), answer=answer)
    if not results.plan.side_matches:
        yield t("cli.simulate.how_to_measure")


def _row(name: str, results: Results) -> list[str]:
    off = [is_off(name, rules) for rules in results.plan.rule_sets]
    cells = [lab_text.label(name, results.plan), *(lab_text.of_side(name, results, side) for side in range(len(off)))]
    if results.compared:
        mark = " *" if name in results.clear_differences else ""
        cells.append("" if any(off) else lab_text.figure(name, results.difference(name), signed=True) + mark)
    return cells
