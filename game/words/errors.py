"""Errors and refused moves, told in the current language."""

import re

from engine.errors import GameError, Refusal, printable
from engine.model.rule_set import Rules
from game.words.i18n import t

# No other move has three numbers.
_PART_OF_A_DEAL = re.compile(r"(?<=deal )\d+(?: \d+)*|\b\d(?: \d\b){2,}")


def explain(error: GameError) -> str:
    """One line: the file, line and move where they are known, then the cause."""
    details = dict(error.details)
    if "reason" in details:
        details["reason"] = t(f"errors.reason.{details['reason']}", **details)
    if "seat" in details:
        details["seat"] = t(f"common.seat.{details['seat']}")
    parts = (
        error.source and printable(error.source),
        error.line and t("errors.place.line", number=error.line),
        error.move_number and t("errors.place.move", number=error.move_number),
        t(f"errors.cause.{error.code}", **details),
    )
    return t("errors.place.gap").join(part for part in parts if part)


def explain_discreetly(error: GameError) -> str:
    """For the window, where a quotation from a damaged match must not show the players its deal."""
    return _PART_OF_A_DEAL.sub("…", explain(error))


def refusal(reason: Refusal, rules: Rules) -> str:
    """Why a move is not allowed, as a sentence addressed to the player."""
    return t(f"errors.refusal.{reason.name.lower()}", bet_cap=rules.bet_cap)
