"""Sentences that speak only of what the rules in force have.

In a locale file, `<aid2|unlocked >` is a phrase that is said only while the Butler has his aid, and `<!aid2|...>` one
that is said only while he has not. `facts` names the conditions.
"""

import re
from functools import lru_cache

from engine.formats.options import HOUSE_RULES, field_of
from engine.model.cards import CARDS
from engine.model.rule_set import Rules
from game.words.i18n import filled, template

_PHRASE = re.compile(r"<(?P<negated>!?)(?P<fact>\w+)\|(?P<words>[^>]*)>")


def under(rules: Rules, key: str, /, **values: object) -> str:
    """As `t`, with the rules' numbers filled in and without the phrases that do not hold."""
    known = facts(rules)
    sentence = _PHRASE.sub(
        lambda phrase: phrase["words"] if known[phrase["fact"]] != bool(phrase["negated"]) else "",
        template(key, values.get("count")),
    )
    return filled(sentence, {**rules.numbers, **values})


@lru_cache(maxsize=16)
def facts(rules: Rules) -> dict[str, bool]:
    flags = ("aids", "first_bonus", *map(field_of, HOUSE_RULES))
    return {
        **{name: bool(getattr(rules, name)) for name in flags},
        **{f"fires{number}": rules.fires(number) for number in CARDS},
        **{f"aid{number}": rules.has_aid(number) for number in CARDS},
        "hidden_effects": any(map(rules.fires, CARDS)),
        "several_rounds": rules.rounds > 1,
    }
