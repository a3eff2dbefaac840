"""What a hidden effect does in a one-look puzzle, where nobody has bet."""

from engine.model.cards import BUTLER, MEDIUM, PHOTOGRAPHER, PROFESSOR, SALARYMAN, STUDENT
from engine.model.rule_set import Rules
from game.words import card_text
from game.words.i18n import t


def effect_without_bets(number: int, rules: Rules) -> card_text.Effect:
    effect = card_text.effect("hidden", number, rules)
    if number in (STUDENT, BUTLER, SALARYMAN, PHOTOGRAPHER):  # their cards speak of dice
        return effect._replace(full=t(f"one_look.no_bets.{number}"))
    if number not in (PROFESSOR, MEDIUM):
        return effect
    return effect._replace(short=t(f"one_look.no_bets_short.{number}"), full=t(f"one_look.no_bets.{number}"))
