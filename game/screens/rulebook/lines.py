"""A body of `rulebook.toml` as the lines that hold under one rule set.

A line may begin with conditions, such as `<aids>` or `<!first_bonus>` (see `in_force.py`).
"""

import re

from engine.model.rule_set import Rules
from game.words.in_force import facts, under

_LINE = re.compile(r"(?P<conditions>(?:<!?\w+>)*) ?(?P<words>.*)")


def lines(key: str, rules: Rules) -> tuple[str, ...]:
    known, found = facts(rules), []
    for line in _LINE.finditer(under(rules, key)):
        conditions = re.findall(r"<(!?)(\w+)>", line["conditions"])
        if line["words"] and all(known[name] != bool(negated) for negated, name in conditions):
            found.append(line["words"])
    return tuple(found)
