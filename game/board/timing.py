"""How long each event takes to show, and how it sounds. Both depend on what is public alone."""

from typing import NamedTuple

from engine.model import events as e
from engine.view import Step

READING_SECONDS = 1.9


class Timing(NamedTuple):
    seconds: float
    sounds: tuple[tuple[float, str], ...] = ()  # by progress
    rest: float = 0
    reveal: float = 0.5  # the progress at which a card that turns, or a die that rolls, shows its face


_FLIP = Timing(0.6, ((0, "flip"),), 0.3)
_EFFECT = Timing(1.1, ((0, "slide"),))
_TIMINGS: dict[type[e.Event], Timing] = {
    e.Dealt: Timing(1.2, ((0, "deal"),)),
    e.Rolled: Timing(1.0, ((0, "roll"),), 0.7, reveal=0.8),
    e.VictimFound: Timing(0.8, ((0, "flip"),), 0.3),
    e.RoundBegan: Timing(0.45),
    e.Skipped: Timing(0.1, rest=1.1),
    e.CaseClosed: Timing(0.1, rest=0.6),
    e.Interrogated: _FLIP,
    e.Flipped: _FLIP,
    e.TurnedOver: _FLIP,
    e.Inspected: Timing(1.4, ((0, "flip"), (0.95, "cube"))),
    e.BetPlaced: Timing(0.6, ((0.9, "die"),), 0.2),
    e.LinedUp: Timing(0.75, ((0, "slide"),), 0.1),
    e.AidUsed: Timing(0.55, ((0, "aid"),), 1.5),
    e.AidFizzled: Timing(0.1, rest=1.1),
    e.Locked: Timing(0.6, ((0.9, "lock"),)),
    e.HandsChecked: Timing(0.9, ((0, "flip"),), 0.8),
    e.SatOut: Timing(1.0, ((0.6, "points"),), 0.5),
    e.Photographed: Timing(1.4, ((0, "flash"),)),
    e.DiceRaised: Timing(0.9, ((0, "roll"),)),
    e.WrongSide: Timing(0.9, ((0, "effect"),), 0.6),
    e.Covered: _EFFECT,
    e.TookPlace: _EFFECT,
    e.Mirrored: _EFFECT,
    e.PaidOut: Timing(1.1, ((0.6, "points"),)),
    e.Snapped: Timing(1.3, ((0, "flash"),)),
    e.EffectFizzled: Timing(0.4),
    e.Removed: Timing(0.7, ((0, "slide"),), -0.9),
    e.Verdict: Timing(2.6, ((0.1, "tick"), (0.3, "tick"), (0.5, "tick"), (0.85, "verdict")), 0.8),
    e.Scored: Timing(1.0, ((0.6, "points"),), -1.2),
}
_STILL = Timing(0)


# On stage, what merely lines up goes quickly, and the time goes to whoever has a line to say.
_LAST_CARD = Timing(1.5, ((0, "slide"), (0.3, "tick"), (0.5, "tick"), (0.7, "flip")), 0.15, reveal=0.82)
_FIRES = Timing(0.35, ((0, "effect"),), 1.9)
_ON_STAGE: dict[type[e.Event], Timing] = {
    e.CaseClosed: Timing(0.1, rest=0.7),
    e.TurnedOver: Timing(0.5, ((0.3, "flip"),), 0.15, reveal=0.6),
    e.LinedUp: Timing(0.45, ((0, "slide"),)),
    e.WrongSide: Timing(0.35, ((0, "deny"),), 0.6),
    e.Covered: Timing(0.8, ((0, "slide"),)),
    e.TookPlace: Timing(0.8, ((0, "slide"),)),
    e.Mirrored: Timing(0.9, ((0, "slide"),)),
    e.PaidOut: Timing(0.9, ((0.6, "points"),)),
    e.Snapped: Timing(1.1, ((0, "flash"),)),
    e.EffectFizzled: Timing(0.4, rest=0.7),
    e.Removed: Timing(0.45, ((0, "slide"),)),
    e.Verdict: Timing(2.0, ((0.1, "tick"), (0.25, "tick"), (0.4, "tick"), (0.85, "verdict")), 2.2),
    e.Scored: Timing(0.65, ((0.6, "points"),)),
}


def timing_of(event: e.Event) -> Timing:
    if isinstance(event, e.Scored) and not event.points:
        return Timing(0.1, rest=-1.2)
    return _TIMINGS.get(type(event), _STILL)


def timing_on_stage(step: Step) -> Timing:
    match step.event:
        case e.TurnedOver() if is_last_card(step):
            return _LAST_CARD
        case e.WrongSide(fires=True):
            return _FIRES
        case e.Scored(points=0):
            return _STILL
    return _ON_STAGE.get(type(step.event), _STILL)


def is_last_card(step: Step) -> bool:
    return isinstance(step.event, e.TurnedOver) and all(card.face_up for card in step.view.cards)
