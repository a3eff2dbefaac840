"""Which card is held up at each step of a staged resolution, and how far the rest of the row fades."""

from typing import NamedTuple

from engine.model import events as e
from engine.model.cards import Token
from engine.view import View
from game.board.animations.resolution import COUNTING_ENDS, IMPACT
from game.board.playback import Playback
from game.board.poses import Pose, Stage
from game.ui.easing import lerp, smooth, span

LARGEST_ZOOM = 1.35
DEEP_SHADE = 0.72


class Spot(NamedTuple):
    token: Token
    zoom: float
    shade: float  # how far the rest of the row fades


def spot_at(playback: Playback, index: int) -> Spot | None:
    # Nothing is held up at the last step, where it would stay over the ending.
    if playback.pace == "staged" and index < len(playback.steps) - 1:
        match playback.steps[max(0, index)].event:
            case e.WrongSide(token, fires=True) | e.Verdict(token, suicide=False):
                return Spot(token, LARGEST_ZOOM, DEEP_SHADE)
            case e.TurnedOver(token) | e.WrongSide(token):
                return Spot(token, 1.18, DEEP_SHADE if index == playback.drumroll else 0.4)
    return None


def stage_for(stage: Stage, playback: Playback, view: View) -> Stage:
    """A staged resolution has its buttons where the removed cards otherwise lie."""
    return stage.with_pile_raised(len(view.removed)) if playback.pace == "staged" else stage


def poses_at(stage: Stage, playback: Playback, index: int) -> dict[Token, Pose]:
    """In drawing order."""
    view = playback.steps[max(0, index)].view
    poses = stage_for(stage, playback, view).poses(view)
    if (spot := spot_at(playback, index)) and view.victim is not None:
        lying = poses.pop(spot.token)
        poses[spot.token] = stage.held_beside(lying, poses[view.victim], spot.zoom)
    return poses


def travel(playback: Playback) -> float:
    """How far cards have come on their way up and down."""
    if playback.pace == "staged":
        match playback.step.event:
            case e.Verdict():
                return span(playback.progress, COUNTING_ENDS, 0.78)
            case e.TurnedOver():
                return span(playback.progress, 0, min(1, 0.4 / playback.timing.seconds))
            case e.WrongSide(fires=True):
                return span(playback.progress, 0, IMPACT)
    return playback.progress


def shade(playback: Playback) -> float:
    before, now = (_shade_at(playback, playback.index - back) for back in (1, 0))
    # The light comes back quickly, or what the card has brought about would happen in the dark.
    return lerp(before, now, smooth(travel(playback) if now else span(playback.progress, 0, 0.3)))


def _shade_at(playback: Playback, index: int) -> float:
    if isinstance(playback.steps[max(0, index)].event, e.AidUsed):
        return DEEP_SHADE
    return spot.shade if (spot := spot_at(playback, index)) else 0
