"""A body of `rulebook.toml` as the lines that hold under one rule set.

A line may begin with a condition, such as `<aids>` or `<!first_bonus>`. A ruling of ours then has † and, in square
brackets, the step or the number of the card in the original that it interprets.
"""

import re

from engine.formats.options import HOUSE_RULES, field_of
from engine.model.cards import CARDS, PROFESSOR, SALARYMAN, Card
from engine.model.rule_set import Rules
from game.words import card_text
from game.words.i18n import t

DAGGER = "†"

_LINE = re.compile(rf"(?P<conditions>(?:<!?\w+>)*) ?(?:{DAGGER} \[(?P<source>.+?)\] )?(?P<words>.*)")


def lines(key: str, rules: Rules) -> tuple[str, ...]:
    facts, found = _facts(rules), []
    for line in _LINE.finditer(t(key, **rules.numbers)):
        conditions = re.findall(r"<(!?)(\w+)>", line["conditions"])
        if line["words"] and all(facts[name] != bool(negated) for negated, name in conditions):
            found.append(_ruling(line["words"], line["source"]) if line["source"] else line["words"])
    return tuple(found)


def _facts(rules: Rules) -> dict[str, bool]:
    flags = ("hidden_effects", "aids", "first_bonus", *map(field_of, HOUSE_RULES))
    return {
        **{name: bool(getattr(rules, name)) for name in flags},
        **{f"fires{number}": rules.fires(number) for number in CARDS},
        **{f"aid{number}": rules.has_aid(number) for number in CARDS},
        "several_rounds": rules.rounds > 1,
        "changes_score": rules.fires(PROFESSOR) or rules.has_aid(SALARYMAN),
    }


def _ruling(words: str, source: str) -> str:
    kind, _, number = source.partition(" ")
    where = (
        t("rulebook.source.card", name=card_text.name(Card(int(number))))
        if kind == "card"
        else t("rulebook.source.step", step=source)
    )
    return f"{DAGGER} {t('rulebook.source.ruling', words=words, source=where)}"
