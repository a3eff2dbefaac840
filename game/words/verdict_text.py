"""The lab's verdict in plain sentences, for the screen and the command line alike."""

from collections.abc import Iterator

from engine.simulation import verdict as limits
from engine.simulation.results import FEWEST_TO_JUDGE, Results
from engine.simulation.side_matches import YARDSTICK
from engine.simulation.verdict import Conclusions, Effects, Finding, verdict
from game.words import card_text, lab_text
from game.words.i18n import listed, sentences, t

# The differences that have a sentence of their own
_HEADLINES = (
    "length.cases",
    "length.rounds",
    "opener.gain",
    "skill.yardstick",
    "investigating.freely",
    "investigating.one_look",
)


def answers(results: Results, side: int) -> dict[str, str]:
    """By topic."""
    found = verdict(results, side)
    return {
        "length": _length(results, side),
        "opener": _points("opener", found.opener),
        "skill": _skill(results, found.skill),
        "investigating": _investigating(results, found),
        "effects": sentences(*_effects(found.hidden_effects, found.aids)),
    }


def comparison(results: Results) -> str:
    if results.tally.matches < FEWEST_TO_JUDGE:
        return t("lab.verdict.compare.too_few", count=FEWEST_TO_JUDGE)
    changes = dict(results.clear_differences)
    if not changes:
        return t("lab.verdict.compare.none")
    if (skill := verdict(results, 0).skill.figure) in changes:
        changes["skill.yardstick"] = changes.pop(skill)
    named = [
        t(f"lab.verdict.{'up' if changes[name] > 0 else 'down'}.{name.partition('.')[2]}")
        for name in _HEADLINES
        if name in changes
    ]
    if not named:
        return t("lab.verdict.compare.details", count=len(changes))
    rest = len(changes) - len(named)
    return sentences(
        t("lab.verdict.compare.named", changes=t("lab.verdict.compare.gap").join(named)),
        t("lab.verdict.compare.rest", count=rest) if rest else "",
    )


def _length(results: Results, side: int) -> str:
    cases, rounds = (results.tally.estimate(f"length.{what}", side) for what in ("cases", "rounds"))
    if not (cases and rounds and cases.interval):
        return t("lab.verdict.length.unsure")
    return t("lab.verdict.length.known", cases=f"{cases.value:.1f}", rounds=f"{rounds.value:.1f}")


def _points(question: str, finding: Finding, **values: str) -> str:
    key = f"lab.verdict.{question}.{finding.answer}"
    return t(key, points=f"{abs(finding.value):.1f}", little=limits.FEW_POINTS, **values)


def _skill(results: Results, finding: Finding) -> str:
    plan = results.plan
    rivals = list(YARDSTICK if plan.strongest is None else plan.bots)
    bot = rivals.pop(plan.strongest or 0)
    values = {"bot": lab_text.bot_name(bot), "rivals": lab_text.bots(rivals), "share": f"{finding.value:.0%}"}
    return t(f"lab.verdict.skill.{finding.answer}", **values)


def _investigating(results: Results, found: Conclusions) -> str:
    if found.investigating.answer == "unmeasured":
        return t("lab.verdict.investigating.unmeasured")
    if found.investigating.answer == found.one_look.answer == "unsure":
        return t("lab.verdict.investigating.unsure")
    bot = lab_text.bot_name(results.plan.bots[0])
    return sentences(_points("investigating", found.investigating, bot=bot), _points("look", found.one_look))


def _effects(hidden: Effects, aids: Effects) -> Iterator[str]:
    for kind, cards, bar in (("hidden", hidden.idle, limits.IDLE_HIDDEN), ("aids", aids.idle, limits.IDLE_AID)):
        if cards:
            names = listed(map(card_text.name, cards))
            yield t(f"lab.verdict.effects.{kind}", names=names, count=len(cards), share=f"{bar:.0%}")
    unsure = len(hidden.unsure + aids.unsure)
    if hidden.idle or aids.idle:
        yield t("lab.verdict.effects.rest_unsure", count=unsure) if unsure else ""
    elif unsure:
        yield t("lab.verdict.effects.unsure")
    else:
        yield t("lab.verdict.effects.all_active" if hidden.active or aids.active else "lab.verdict.effects.none")
