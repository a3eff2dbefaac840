"""A past decision in words: what was done, and what the better of two moves is worth."""

from engine.bots.reasons.points import gains_nothing
from engine.review import Decision, Judgement
from game.words.advice_text import move_text
from game.words.ending_text import called
from game.words.i18n import capitalised, t

_DECISIVE = 0.25  # of the chance of the match, beside which the points are no news


def reason_title(decision: Decision, judgement: Judgement) -> str:
    sound = "futile" if _is_futile(judgement) else "level" if judgement.hinted else "sound"
    key = "stronger" if judgement.marked else sound
    return t(f"review.{key}", move=move_text(decision.view, judgement.advice.move))


def _is_futile(judgement: Judgement) -> bool:
    """A bet that was no mistake only because nothing was better."""
    return not judgement.marked and judgement.advice.move.verb == "bet" and gains_nothing(judgement.advice.reason)


def worth_text(decision: Decision, judgement: Judgement) -> str:
    """Of a stronger move beside the one made, or of a sound one beside the plainest other."""
    if _is_futile(judgement):
        return t("review.worth.sound.futile")
    if judgement.hinted:
        return t("review.worth.sound.hinted", doing=move_text(decision.view, judgement.hinted, "doing"))
    gained, denied = round(judgement.gained), round(judgement.denied)
    key, count = ("gained", gained) if gained > 0 else ("denied", denied) if denied > 0 else ("little", 0)
    view = decision.view
    if (
        judgement.stake >= _DECISIVE
        and max(seat.score for seat in view.seats) + view.rules.bet_cap >= view.rules.target
    ):
        key = "match"
    elif judgement.saves:
        key = "saves"
    if not judgement.marked and (key == "little" or judgement.stake <= 0):
        return t("review.worth.sound.advised")
    kind, move = ("stronger", judgement.advice.move) if judgement.marked else ("sound", judgement.other)
    # A look stands for doing nothing, and nobody would have thought of that very card.
    idle = not judgement.marked and move.verb == "inspect"
    doing = t("review.a_look") if idle else move_text(decision.view, move, "doing")
    return capitalised(t(f"review.worth.{kind}.{key}", doing=doing, points=t("review.points", count=count)))


def fault_text(decision: Decision, judgement: Judgement) -> str:
    """Of the move that was made, if it has a plain one."""
    if judgement.spoiled is not None:
        return t("review.spoiled", card=called(decision.view, judgement.spoiled))
    if judgement.concedes:
        return t("review.concedes")
    return t(f"review.prospect.{judgement.prospect}") if judgement.prospect in ("long_shot", "cannot") else ""
