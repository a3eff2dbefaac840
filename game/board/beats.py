"""How long each event takes to show, and how it sounds. Both depend on what is public alone."""

from typing import NamedTuple

from engine import events as e
from engine.view import Step

READING_SECONDS = 1.9


class Beat(NamedTuple):
    seconds: float
    sounds: tuple[tuple[float, str], ...] = ()  # by progress
    rest: float = 0
    reveal: float = 0.5  # the progress at which a card that turns, or a die that rolls, shows its face


_FLIP = Beat(0.6, ((0, "flip"),), 0.3)
_EFFECT = Beat(1.1, ((0, "slide"),))
_BEATS: dict[type[e.Event], Beat] = {
    e.Dealt: Beat(1.2, ((0, "deal"),)),
    e.Rolled: Beat(1.0, ((0, "roll"),), 0.7, reveal=0.8),
    e.VictimFound: Beat(0.8, ((0, "flip"),), 0.3),
    e.RoundBegan: Beat(0.45),
    e.Skipped: Beat(0.1, rest=1.1),
    e.CaseClosed: Beat(0.1, rest=0.6),
    e.Interrogated: _FLIP,
    e.Flipped: _FLIP,
    e.TurnedOver: _FLIP,
    e.Inspected: Beat(1.4, ((0, "flip"), (0.95, "cube"))),
    e.BetPlaced: Beat(0.6, ((0.9, "die"),), 0.2),
    e.LinedUp: Beat(0.75, ((0, "slide"),), 0.1),
    e.AidUsed: Beat(0.55, ((0, "aid"),), 1.5),
    e.AidFizzled: Beat(0.1, rest=1.1),
    e.Locked: Beat(0.6, ((0.9, "lock"),)),
    e.HandsChecked: Beat(0.9, ((0, "flip"),), 0.8),
    e.SatOut: Beat(1.0, ((0.6, "points"),), 0.5),
    e.Photographed: Beat(1.4, ((0, "flash"),)),
    e.DiceRaised: Beat(0.9, ((0, "roll"),)),
    e.WrongSide: Beat(0.9, ((0, "effect"),), 0.6),
    e.Covered: _EFFECT,
    e.TookPlace: _EFFECT,
    e.Mirrored: _EFFECT,
    e.PaidOut: Beat(1.1, ((0.6, "points"),)),
    e.Snapped: Beat(1.3, ((0, "flash"),)),
    e.EffectFizzled: Beat(0.4),
    e.Removed: Beat(0.7, ((0, "slide"),), -0.9),
    e.Verdict: Beat(2.6, ((0.1, "tick"), (0.3, "tick"), (0.5, "tick"), (0.85, "verdict")), 0.8),
    e.Scored: Beat(1.0, ((0.6, "points"),), -1.2),
}
_STILL = Beat(0)


# On stage, what merely lines up goes quickly, and the time goes to whoever has a line to say.
_LAST_CARD = Beat(1.5, ((0, "slide"), (0.3, "tick"), (0.5, "tick"), (0.7, "flip")), 0.15, reveal=0.82)
_FIRES = Beat(0.35, ((0, "effect"),), 1.9)
_ON_STAGE: dict[type[e.Event], Beat] = {
    e.CaseClosed: Beat(0.1, rest=0.7),
    e.TurnedOver: Beat(0.5, ((0.3, "flip"),), 0.15, reveal=0.6),
    e.LinedUp: Beat(0.45, ((0, "slide"),)),
    e.WrongSide: Beat(0.35, ((0, "deny"),), 0.6),
    e.Covered: Beat(0.8, ((0, "slide"),)),
    e.TookPlace: Beat(0.8, ((0, "slide"),)),
    e.Mirrored: Beat(0.9, ((0, "slide"),)),
    e.PaidOut: Beat(0.9, ((0.6, "points"),)),
    e.Snapped: Beat(1.1, ((0, "flash"),)),
    e.EffectFizzled: Beat(0.4, rest=0.7),
    e.Removed: Beat(0.45, ((0, "slide"),)),
    e.Verdict: Beat(2.0, ((0.1, "tick"), (0.25, "tick"), (0.4, "tick"), (0.85, "verdict")), 2.2),
    e.Scored: Beat(0.65, ((0.6, "points"),)),
}


def beat_of(event: e.Event) -> Beat:
    if isinstance(event, e.Scored) and not event.points:
        return Beat(0.1, rest=-1.2)
    return _BEATS.get(type(event), _STILL)


def beat_on_stage(step: Step) -> Beat:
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
