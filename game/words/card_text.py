"""What to call a card, and what it says under the rules in play."""

from typing import Literal, NamedTuple

from engine.formats import options
from engine.model import cards
from engine.model.cards import Card, Token
from engine.model.rule_set import Rules
from engine.view import View
from game.words.i18n import t
from game.words.in_force import under

EffectKind = Literal["hidden", "aid"]

_REWORDED_BY = {
    ("aid", cards.BUTLER): options.LOCK_STOPS_BETS,
    ("hidden", cards.COP): options.COP_LEFT_TO_RIGHT,
    ("hidden", cards.MEDIUM): options.MEDIUM_COUNTS_REMOVED,
    ("aid", cards.MEDIUM): options.MEDIUM_OWN_DIE,
    ("hidden", cards.PROFESSOR): options.PROFESSOR_SHARED,
}


class Effect(NamedTuple):
    kind: EffectKind
    icon: str
    short: str
    full: str


def letter(token: Token) -> str:
    return "ABCDEF"[token]


def name(number: Card) -> str:
    return t(f"cards.name.{number}")


def numbered(number: Card) -> str:
    return t("cards.numbered", name=name(number), number=number)


def mention(number: Card) -> str:
    """As it reads inside a sentence."""
    return t("cards.mention", card=numbered(number))


def by_name(number: Card) -> str:
    """As `mention`, without its number."""
    return t("cards.mention", card=name(number))


def label(view: View, token: Token) -> str:
    """A card of the row as this viewer knows it, for use inside a sentence."""
    card = view.cards[token]
    if card.number is None:
        return t("cards.face_down", letter=letter(token))
    if card.face_up:
        return mention(card.number)
    return t("cards.face_down_known", letter=letter(token), name=name(card.number), number=card.number)


def sex(number: Card) -> str:
    return "male" if number in cards.MALE else "female"


def wording(kind: EffectKind, number: Card, rules: Rules) -> str:
    """The last part of the keys of an effect's texts: the house rule that changes it, or else the card's number."""
    house_rule = _REWORDED_BY.get((kind, number), "")
    return house_rule if house_rule in options.options_of(rules) else str(number)


def effect(kind: EffectKind, number: Card, rules: Rules) -> Effect:
    if kind == "aid" and not rules.has_aid(number):
        # It can still be played, so the table needs something to say about it.
        return Effect(kind, "ban", t("common.off"), t("narration.aid_off"))
    key = wording(kind, number, rules)
    short, full = under(rules, f"cards.{kind}_short.{key}"), under(rules, f"cards.{kind}.{key}")
    return Effect(kind, f"{kind}-{number}", short, full)


def printed(kind: EffectKind, number: Card, rules: Rules) -> str:
    """The whole rule, as the kit's card has it."""
    return under(rules, f"kit.rule.{kind}.{wording(kind, number, rules)}")


def kinds_in_play(number: Card, rules: Rules) -> tuple[EffectKind, ...]:
    hidden: tuple[EffectKind, ...] = ("hidden",) if rules.fires(number) else ()
    return (*hidden, "aid") if rules.has_aid(number) else hidden


def effects(number: Card, rules: Rules) -> list[Effect]:
    return [effect(kind, number, rules) for kind in kinds_in_play(number, rules)]


def effect_without_bets(number: Card, rules: Rules) -> Effect:
    """A hidden effect as a one-look puzzle words it, where nobody has bet."""
    usual = effect("hidden", number, rules)
    if number in (cards.STUDENT, cards.BUTLER, cards.SALARYMAN, cards.PHOTOGRAPHER):  # their texts mention dice
        return usual._replace(full=t(f"one_look.no_bets.{number}"))
    if number not in (cards.PROFESSOR, cards.MEDIUM):
        return usual
    return usual._replace(short=t(f"one_look.no_bets_short.{number}"), full=t(f"one_look.no_bets.{number}"))
