"""A body of `rulebook.toml` as the lines that hold under one rule set.

A line may begin with a condition, such as `<aids>` or `<!first_bonus>` (see `in_force.py`). A ruling of ours then has
† and, in square brackets, the step or the number of the card in the original that it interprets.
"""

import re

from engine.model.cards import Card
from engine.model.rule_set import Rules
from game.words import card_text
from game.words.i18n import t
from game.words.in_force import facts, under

DAGGER = "†"

_LINE = re.compile(rf"(?P<conditions>(?:<!?\w+>)*) ?(?:{DAGGER} \[(?P<source>.+?)\] )?(?P<words>.*)")


def lines(key: str, rules: Rules) -> tuple[str, ...]:
    known, found = facts(rules), []
    for line in _LINE.finditer(under(rules, key)):
        conditions = re.findall(r"<(!?)(\w+)>", line["conditions"])
        if line["words"] and all(known[name] != bool(negated) for negated, name in conditions):
            found.append(_ruling(line["words"], line["source"]) if line["source"] else line["words"])
    return tuple(found)


def _ruling(words: str, source: str) -> str:
    kind, _, number = source.partition(" ")
    where = (
        t("rulebook.source.card", name=card_text.name(Card(int(number))))
        if kind == "card"
        else t("rulebook.source.step", step=source)
    )
    return f"{DAGGER} {t('rulebook.source.ruling', words=words, source=where)}"
