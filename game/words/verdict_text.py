"""The lab's verdict in plain sentences, for the screen and the command line alike.

An answer goes by the size of its figure, and only "it seems" by the interval, so that close results read alike.
"""

from engine.simulation.counts import TURN_ORDER
from engine.simulation.measures import SEAT_GAINS
from engine.simulation.results import FEWEST_TO_JUDGE, Results
from engine.simulation.side_matches import YARDSTICK
from engine.simulation.statistics import Estimate
from engine.simulation.verdict import FEW_POINTS, IDLE, Finding, headlines, is_untried, runs_away, verdict
from game.words import lab_text
from game.words.i18n import capitalised, sentences, t


def answers(results: Results, side: int) -> dict[str, str]:
    """By topic. What the run did not measure is empty."""
    tally, bot = results.tally, lab_text.bot_name(results.plan.bots[0])

    def measured(name: str) -> Estimate | None:
        return tally.estimate(name, side) if name in results.figures else None

    def say(key: str, name: str, **values: str) -> str:
        found = measured(name)
        return t(f"lab.verdict.{key}", figure=lab_text.figure(name, found), **values) if found else ""

    def judge(topic: str, finding: Finding, size: str = "", **values: str) -> str:
        if (found := measured(finding.figure)) is None:
            return ""
        size = size or ("little" if abs(found.value) < FEW_POINTS else "more" if found.value > 0 else "less")
        claim = say(f"{topic}.{size}", finding.figure, **values)
        return capitalised(t("lab.verdict.seems", claim=claim) if finding.answer == "unsure" else claim)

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
        ),
        "deducing": sentences(
            judge("deducing", found.deducing),
            # An older saved run has only the sum of the two.
            say("investigating", "investigating.deducing", bot=bot) or say("together", "investigating.freely", bot=bot),
            say("one_look", "investigating.one_look"),
        ),
        "spoiling": sentences(
            judge("spoiling", found.spoiling),
            say("interrogating", "investigating.spoiling"),
            say("share", "spoiling.share"),
        ),
        "skill": say("skill", found.skill.figure, bot=strongest, rivals=lab_text.bots(rivals)),
        "length": t("lab.verdict.length", cases=average("length.cases"), rounds=average("length.rounds")),
    }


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
        t("lab.verdict.effects", count=len(rare), total=len(costs), share=f"{IDLE:.0%}", **words),
        t("lab.verdict.untried", count=len(untried)) if untried else "",
    )


def comparison(results: Results) -> str:
    if results.tally.matches < FEWEST_TO_JUDGE:
        return t("lab.verdict.too_few", count=FEWEST_TO_JUDGE)
    if not (names := headlines(results)):
        return t("lab.verdict.small" if results.clear_differences else "lab.verdict.none")
    return "\n".join([t("lab.verdict.changes"), *(_change(name, results) for name in names)])


def _change(name: str, results: Results) -> str:
    a, b = (lab_text.number(name, found.value) for found in results.estimates(name) if found)
    return t("lab.verdict.change", name=lab_text.full_label(name, results.plan), a=a, b=b)
