"""How each event is shown. Its timing, sounds and picture stand together, and depend only on what is public."""

from functools import lru_cache

from engine.model import events as e
from game.board.animations import aids, resolution, turns
from game.board.animations.animation import Animation


@lru_cache(maxsize=64)
def animation_of(event: e.Event) -> Animation:
    if isinstance(event, e.TurnEvent):
        return turns.animate(event)
    if isinstance(event, e.AidEvent):
        return aids.animate(event)
    return resolution.animate(event)
