"""Errors and refused moves, told in the current language."""

from engine.errors import GameError, Refusal, printable
from game.i18n import t


def explain(error: GameError) -> str:
    """One line: the file, line and move where they are known, then the cause."""
    details = dict(error.details)
    if "reason" in details:
        details["reason"] = t(f"errors.reason.{details['reason']}")
    if "seat" in details:
        details["seat"] = t(f"common.seat.{details['seat']}")
    parts = (
        error.source and printable(error.source),
        error.line and t("errors.place.line", number=error.line),
        error.move_number and t("errors.place.move", number=error.move_number),
        t(f"errors.cause.{error.code}", **details),
    )
    return t("errors.place.gap").join(part for part in parts if part)


def refusal(reason: Refusal) -> str:
    """Why a move is not allowed, as a sentence addressed to the player."""
    return t(f"errors.refusal.{reason.name.lower()}")
