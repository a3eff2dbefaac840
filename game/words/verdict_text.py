"""The lab's verdict in plain sentences, for the screen and the command line alike.

A sentence gives its figure and interval in the same words whatever they are, so that close results read alike.
"""

from engine.simulation.counts import TURN_ORDER
from engine.simulation.measures import SEAT_GAINS
from engine.simulation.results import FEWEST_TO_JUDGE, Results
from engine.simulation.side_matches import YARDSTICK
from engine.simulation.verdict import headlines, runs_away, verdict
from game.words import lab_text
from game.words.i18n import sentences, t


def answers(results: Results, side: int) -> dict[str, str]:
    """By topic."""
    tally, bot = results.tally, lab_text.bot_name(results.plan.bots[0])

    def say(key: str, name: str, **values: str) -> str:
        found = tally.estimate(name, side) if name in results.figures else None
        return t(f"lab.verdict.{key}", figure=lab_text.figure(name, found), **values) if found else ""

    def average(name: str) -> str:
        return f"{found.value:.1f}" if (found := tally.estimate(name, side)) else t("lab.no_data")

    found, rivals = verdict(results, side), list(YARDSTICK if results.plan.strongest is None else results.plan.bots)
    strongest = lab_text.bot_name(rivals.pop(results.plan.strongest or 0))
    seat = next(seat for seat, name in SEAT_GAINS.items() if name == found.seat.figure)
    # An older saved run has only the sum of the two.
    deducing = say("deducing", "investigating.deducing", bot=bot) or say("together", "investigating.freely", bot=bot)
    told = {
        "seats": sentences(
            say("runs_away" if runs_away(results, side) else "furthest", found.seat.figure, seat=t(f"lab.seat.{seat}")),
            t("lab.verdict.seats", **{seat: average(f"seat_points.{seat}") for seat in TURN_ORDER}),
        ),
        "deducing": sentences(deducing, say("one_look", "investigating.one_look")),
        "spoiling": sentences(say("spoiling", "investigating.spoiling", bot=bot), say("share", "spoiling.share")),
        "skill": say("skill", found.skill.figure, bot=strongest, rivals=lab_text.bots(rivals)),
        "length": t("lab.verdict.length", cases=average("length.cases"), rounds=average("length.rounds")),
    }
    return {topic: words or t("lab.verdict.unmeasured") for topic, words in told.items()}


def comparison(results: Results) -> str:
    if results.tally.matches < FEWEST_TO_JUDGE:
        return t("lab.verdict.too_few", count=FEWEST_TO_JUDGE)
    if not (names := headlines(results)):
        return t("lab.verdict.small" if results.clear_differences else "lab.verdict.none")
    return "\n".join([t("lab.verdict.changes"), *(_change(name, results) for name in names)])


def _change(name: str, results: Results) -> str:
    a, b = (lab_text.number(name, found.value) for found in results.estimates(name) if found)
    return t("lab.verdict.change", name=lab_text.full_label(name, results.plan), a=a, b=b)
