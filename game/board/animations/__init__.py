"""How each event is shown. Its timing, sounds and picture stand together, and depend only on what is public."""

from functools import lru_cache

from engine.model import events as e
from engine.view import Step
from game.board.animations import aids, resolution, turns
from game.board.animations.animation import Animation, Timing


@lru_cache(maxsize=64)
def animation_of(event: e.Event) -> Animation:
    if isinstance(event, e.TurnEvent):
        return turns.animate(event)
    if isinstance(event, e.AidEvent):
        return aids.animate(event)
    return resolution.animate(event)


def timing_of(step: Step, *, staged: bool) -> Timing:
    if staged and resolution.is_last_card(step):
        return resolution.LAST_CARD
    animation = animation_of(step.event)
    return animation.staged if staged else animation.timing
