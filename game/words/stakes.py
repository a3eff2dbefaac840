"""What a step of the resolution does to the seats' dice and points."""

from collections.abc import Sequence

from engine.model import events as e
from engine.model.cards import PROFESSOR
from engine.model.state import Die
from engine.view import Step
from game.words.card_text import mention
from game.words.i18n import listed, t


def changes_stakes(step: Step) -> bool:
    return isinstance(step.event, e.PaidOut) or bool(_dice_moved(step))


def stakes_line(step: Step, names: Sequence[str]) -> str:
    """Empty unless dice leave the row or come back to it."""
    if not (dice := _dice_moved(step)):
        return ""
    event, view = step
    match event:
        case e.Covered(old_victim=number):
            key = "buried"
        case e.Snapped(number=number):
            key = "snapped"
        case e.LinedUp(number=number):
            key = "back"
        case _:
            assert isinstance(event, e.Removed)
            number = event.number
            paid = view.rules.professor_shared or any(die.bet > 1 for die in dice)
            key = "paid" if number == PROFESSOR and number in view.fired and paid else "removed"
    owned = listed(t("resolution.stakes.die", name=names[die.seat], bet=die.bet) for die in dice)
    return t(f"resolution.stakes.{key}", card=mention(number), dice=owned, count=len(dice))


def _dice_moved(step: Step) -> tuple[Die, ...]:
    match step.event:
        case e.Covered():
            return step.view.cards[step.view.covered[-1]].dice
        case e.Removed(token) | e.Snapped(token) | e.LinedUp(token, cause="butler"):
            return step.view.cards[token].dice
    return ()
