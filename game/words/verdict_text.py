"""The lab's verdict in plain sentences, for the screen and the command line alike.

An answer goes by the size of its figure, and only "it seems" by the interval, so that close results read alike.
"""

from collections.abc import Sequence

from engine.simulation.counts import TURN_ORDER
from engine.simulation.earnings import Effect
from engine.simulation.measures import SEAT_GAINS
from engine.simulation.results import FEWEST_TO_JUDGE, Results
from engine.simulation.side_matches import YARDSTICK
from engine.simulation.statistics import Estimate
from engine.simulation.verdict import FEW_POINTS, IDLE, Cut, Finding, cut, headlines, is_untried, runs_away, verdict
from game.words import card_text, lab_text
from game.words.i18n import capitalised, listed, sentences, t


def answers(results: Results, side: int) -> dict[str, str]:
    """By topic. What the run did not measure is empty."""
    tally = results.tally

    def measured(name: str) -> Estimate | None:
        return tally.estimate(name, side) if name in results.figures else None

    def say(key: str, name: str, **values: str) -> str:
        found = measured(name)
        return t(f"lab.verdict.{key}", figure=lab_text.figure(name, found), **values) if found else ""

    def judge(topic: str, finding: Finding, size: str = "", **values: str) -> str:
        if (found := measured(finding.figure)) is None:
            return ""
        if side and not size and (change := results.difference(finding.figure)) and not change.excludes_zero:
            # Two figures that are alike may fall either side of a limit, and must not read as a change.
            return say("same", finding.figure) if topic != "seat" else t("lab.verdict.seat.same")
        size = size or ("little" if abs(found.value) < FEW_POINTS else "more" if found.value > 0 else "less")
        return _claim(say(f"{topic}.{size}", finding.figure, **values), sure=finding.answer != "unsure")

    def average(name: str) -> str:
        return f"{found.value:.1f}" if (found := tally.estimate(name, side)) else t("lab.no_data")

    found, rivals = verdict(results, side), list(YARDSTICK if results.plan.strongest is None else results.plan.bots)
    strongest = lab_text.bot_name(rivals.pop(results.plan.strongest or 0))
    seat = next(seat for seat, name in SEAT_GAINS.items() if name == found.seat.figure)
    return {
        "effects": _rare_effects(results, side),
        "seats": sentences(
            judge("seat", found.seat, "runs_away" * runs_away(results, side), seat=t(f"lab.seat.{seat}")),
            t("lab.verdict.seats", **{seat: average(f"seat_points.{seat}") for seat in TURN_ORDER}),
            say("first_opener" if results.plan.rule_sets[side].starter_travels else "rotates", "seat_wins.opener"),
        ),
        # An older saved run has only the sum of deducing and spoiling.
        "deducing": judge("deducing", found.deducing) or say("together", "investigating.freely"),
        "spoiling": sentences(judge("spoiling", found.spoiling), say("share", "spoiling.share")),
        "skill": say("skill", found.skill.figure, bot=strongest, rivals=lab_text.bots(rivals)),
        "length": t("lab.verdict.length", cases=average("length.cases"), rounds=average("length.rounds")),
    }


def _claim(claim: str, *, sure: bool) -> str:
    return capitalised(claim if sure else t("lab.verdict.seems", claim=claim))


def _rare_effects(results: Results, side: int) -> str:
    rules = results.plan.rule_sets[side]
    costs = {effect: lab_text.cost(effect, results.plan) for effect in results.ranking if effect.is_in(rules)}
    if not costs or results.tally.matches < FEWEST_TO_JUDGE:
        return ""
    untried = [effect for effect in costs if is_untried(results, effect, side)]
    shares = {effect: results.tally.estimate(effect.figure, side) for effect in costs if effect not in untried}
    rare = [effect for effect, found in shares.items() if found and found.value < IDLE]
    words = {"words": sum(costs[effect] for effect in rare), "all_words": sum(costs.values())}
    return sentences(
        t(
            f"lab.verdict.{'effects' if rare else 'none_rare'}",
            count=len(rare),
            total=len(costs),
            share=f"{IDLE:.0%}",
            **words,
        ),
        t("lab.verdict.untried", count=len(untried)) if untried else "",
    )


def comparison(results: Results) -> tuple[str, str]:
    """The answer, and its reasons."""
    if results.tally.matches < FEWEST_TO_JUDGE:
        return t("lab.verdict.not_yet"), t("lab.verdict.too_few", count=FEWEST_TO_JUDGE)
    changes = [_change(name, results) for name in headlines(results)]
    reasons = "\n".join([t("lab.verdict.changes"), *changes]) if changes else ""
    untested = "" if results.plan.side_matches else t("lab.verdict.untested")
    if (found := cut(results)) is None:
        answer = t("lab.verdict.different" if changes else "lab.verdict.alike")
        return answer, reasons or sentences(t("lab.verdict.no_changes"), untested)
    untried = [effect for effect in found.effects if is_untried(results, effect, 0)]
    if found.answer == "mixed":
        answer = t("lab.verdict.different" if changes or found.share >= IDLE else "lab.verdict.alike")
    elif found.answer in ("free", "loss") and untried:
        claim = t(f"lab.cut.partly.{found.answer}", judged=len(found.effects) - len(untried), count=len(untried))
        answer = _claim(claim, sure=found.sure)
    else:
        answer = _claim(t(f"lab.cut.{found.answer}", count=len(found.effects)), sure=found.sure)
    return answer, "\n".join([_loss(found, results, untried), reasons or sentences(t("lab.cut.no_changes"), untested)])


def _loss(found: Cut, results: Results, untried: Sequence[Effect]) -> str:
    plan, first = results.plan, found.effects[0]
    costs = {effect: lab_text.cost(effect, plan) for effect in results.ranking if effect.is_in(plan.rules)}
    if found.effects[1:]:
        loss = t("lab.cut.several", count=len(found.effects), times=f"{found.share * 100:.1f}")
        most = t("lab.cut.most", name=lab_text.effect_name(first), times=f"{results.ranking[first] * 100:.1f}")
        loss = sentences(loss, most * (found.share >= IDLE))
    else:
        loss = t("lab.cut.single", name=lab_text.effect_name(first), figure=lab_text.of_side(first.figure, results, 0))
    unjudged = [card_text.by_name(effect.card) for effect in untried]
    doubtful = found.answer != "needed" and any(effect.kind == "aid" for effect in found.effects)
    return sentences(
        loss,
        t("lab.cut.saves", words=sum(map(costs.__getitem__, found.effects)), all_words=sum(costs.values())),
        t("lab.cut.unjudged", names=listed(unjudged)) if 0 < len(unjudged) < len(found.effects) else "",
        t("lab.cut.people" if "rookie" in plan.bots else "lab.cut.other_bots") if doubtful else "",
    )


def _change(name: str, results: Results) -> str:
    a, b = (lab_text.number(name, found.value) for found in results.estimates(name) if found)
    return t("lab.verdict.change", name=lab_text.full_label(name, results.plan), a=a, b=b)
