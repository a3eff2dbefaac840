"""The kit's sentences under one set of rules. What is not in play is not mentioned."""

from dataclasses import replace

from engine.formats.modes import mode_of
from engine.formats.options import options_of
from engine.model import cards
from engine.model.cards import CARDS
from engine.model.rule_set import Rules
from game.match.named_rules import WIDEST_NAME, name_of
from game.words import card_text
from game.words.card_text import EffectKind
from game.words.glyphs import MISSING, font_for, has_glyph
from game.words.i18n import sentences, t
from game.words.in_force import under
from game.words.names import legible
from game.words.rules_text import has_house_rules, name_and_rest, with_target
from game.workshop.kit.kit_options import KitOptions

ROW_ACTIONS = ("interrogate", "inspect", "bet")


def _sentences_of(rules: Rules, section: str, *keys: str | bool) -> list[str]:
    return [under(rules, f"kit.{section}.{key}", count=rules.rounds) for key in keys if key]


def _holders(kind: EffectKind, rules: Rules) -> int:
    return sum(kind in card_text.kinds_in_play(number, rules) for number in CARDS)


def kinds_of(rules: Rules) -> list[EffectKind]:
    """The kinds of effect that some card has."""
    kinds: tuple[EffectKind, ...] = ("hidden", "aid")
    return [kind for kind in kinds if _holders(kind, rules)]


def _how_many(kind: EffectKind, rules: Rules) -> str:
    return {0: "none", len(CARDS): "all"}.get(_holders(kind, rules), "some")


def opener_is_marked(rules: Rules) -> bool:
    """If the starter's token travels on, it shows who opens the next case."""
    return "starter-travels" not in options_of(rules)


def components(rules: Rules) -> dict[str, str]:
    """By icon."""
    keys = {"cards": "cards", "bet": "dice", "eye": "markers", "aid-2": "locks", "flag": "tokens", "list": "sheets"}
    if not rules.has_aid(cards.BUTLER):
        del keys["aid-2"]
    if not opener_is_marked(rules):
        keys["flag"] = "tokens_no_opener"
    return {icon: t(f"kit.components.{key}") for icon, key in keys.items()}


def teaching(rules: Rules) -> str:
    whole = replace(rules, growing=0)
    opening = "later" if rules.growing > 1 else "body"
    return sentences(*_sentences_of(whole, "teaching", opening, *kinds_of(whole), "points"))


def setup(rules: Rules) -> list[str]:
    opener = "opener" if opener_is_marked(rules) else "starter_travels"
    return _sentences_of(rules, "setup", "deal", "hand", "victim", opener)


def rounds(rules: Rules) -> list[str]:
    return _sentences_of(rules, "rounds", "turns", "token", "must")


def closing(rules: Rules) -> list[str]:
    return _sentences_of(rules, "closing", "cap", "no_bets_or_out" if rules.has_aid(cards.SALARYMAN) else "no_bets")


def actions(rules: Rules) -> list[str]:
    """If the aid action is allowed though no card has an aid, it is a way to pass."""
    return [*ROW_ACTIONS, *["aid" if _holders("aid", rules) else "pass"] * rules.aids]


def action(name: str, rules: Rules) -> str:
    return under(rules, f"kit.action.aid_{_how_many('aid', rules)}" if name == "aid" else f"kit.action.{name}")


def lock(rules: Rules) -> str:
    return sentences(*_sentences_of(rules, "lock", "body", "bets_stopped" if rules.lock_stops_bets else "bets_allowed"))


def resolution(rules: Rules) -> list[str]:
    wrong_side = f"wrong_side_{_how_many('hidden', rules)}"
    return _sentences_of(rules, "resolution", "order", "belongs", wrong_side, "verdict")


def scoring(rules: Rules) -> list[str]:
    next_case = "next" if opener_is_marked(rules) else "next_starter_travels"
    return _sentences_of(rules, "scoring", "bet", bool(rules.first_bonus) and "first", "win", next_case)


def reminder(name: str, rules: Rules) -> str:
    return under(rules, f"kit.aid.{name}")


def reminders(rules: Rules) -> dict[str, list[str]]:
    """The reference card's lines, by section."""
    wrong_side = f"wrong_side_{_how_many('hidden', rules)}"
    return {
        "closing": _sentences_of(rules, "aid", "cap", "token"),
        "resolution": _sentences_of(rules, "aid", "order", "belongs", wrong_side, "verdict"),
        "scoring": [sentences(*_sentences_of(rules, "aid", "score", bool(rules.first_bonus) and "first", "win"))],
    }


def rules_name(options: KitOptions) -> str:
    """To be set in the sans face, which has the most characters, since a player chose them."""
    name = legible(options.name, WIDEST_NAME) or name_of(options.rules, ())
    name = "".join(char if has_glyph(char, font_for("sans")) else MISSING for char in name)
    return t("rules.titled", name=name, rules=footnote(options.rules)) if name else footnote(options.rules)


def footnote(rules: Rules) -> str:
    """It says that the rules are not the designer's own, but not how: the kit is a whole game as it stands."""
    if has_house_rules(rules):
        return t("kit.changed")
    return with_target(name_and_rest(rules)[0] if rules.growing else t(f"app.mode.{mode_of(rules)}"), rules)
