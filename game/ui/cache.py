"""One cache for every rendered surface but the backdrops, bounded so that memory never grows with play."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

# In windowfuls of pixels: the panels, the cards and the text, with room to spare.
WINDOWFULS = 2

_surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
_pixels = 0
_limit = WINDOWFULS * 1280 * 800


def cached(render: Callable[P, Surface]) -> Callable[P, Surface]:
    """Callers must not draw on the result."""

    @wraps(render)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        global _pixels
        key = (render, args, *kwargs.items())
        if (surface := _surfaces.get(key)) is not None:
            _surfaces.move_to_end(key)
            return surface
        surface = _surfaces[key] = render(*args, **kwargs)
        _pixels += surface.width * surface.height
        while _pixels > _limit and len(_surfaces) > 1:
            _, oldest = _surfaces.popitem(last=False)
            _pixels -= oldest.width * oldest.height
        return surface

    return lookup


def reset(window_size: tuple[int, int]) -> None:
    """Nothing drawn for another size will be asked for again."""
    global _pixels, _limit
    _surfaces.clear()
    _pixels = 0
    _limit = WINDOWFULS * max(window_size[0] * window_size[1], 1920 * 1080)
