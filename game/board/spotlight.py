"""Which card has the centre at each step of a staged resolution."""

from typing import NamedTuple

from engine.model import events as e
from engine.model.cards import Token
from game.board.animations.resolution import COUNTING_ENDS
from game.board.playback import Playback
from game.board.poses import Pose, Stage
from game.ui.easing import lerp, smooth, span


class Spot(NamedTuple):
    token: Token
    height: float
    shade: float  # how far the rest of the row fades


def spot_at(playback: Playback, index: int) -> Spot | None:
    if playback.pace == "staged":
        match playback.steps[max(0, index)].event:
            case e.WrongSide(token, fires=True) | e.Verdict(token, suicide=False):
                return Spot(token, 400, 0.72)
            case e.TurnedOver(token) | e.WrongSide(token):
                return Spot(token, 330, 0.4)
    return None


def poses_at(stage: Stage, playback: Playback, index: int) -> dict[Token, Pose]:
    """In drawing order."""
    poses = stage.poses(playback.steps[max(0, index)].view)
    if spot := spot_at(playback, index):
        del poses[spot.token]
        poses[spot.token] = stage.spot(spot.height)
    return poses


def travel(playback: Playback) -> float:
    """How far cards have come on their way to and from the centre."""
    if playback.pace == "staged" and isinstance(playback.step.event, e.Verdict):
        return span(playback.progress, COUNTING_ENDS, 0.78)
    if playback.pace == "staged" and isinstance(playback.step.event, e.TurnedOver):
        return span(playback.progress, 0, min(1, 0.4 / playback.timing.seconds))
    return playback.progress


def shade(playback: Playback) -> float:
    before, now = (spot.shade if (spot := spot_at(playback, playback.index - back)) else 0 for back in (1, 0))
    return lerp(before, now, smooth(travel(playback)))
