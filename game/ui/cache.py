"""One cache for every rendered surface but the backdrops, bounded so that memory never grows with play."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec

import pygame
from pygame import Surface

P = ParamSpec("P")

# In windowfuls of pixels: all that is kept; and the least that is kept besides what the latest frame used.
WINDOWFULS = 1.5
SPARE_WINDOWFULS = 0.75

_surfaces: OrderedDict[Hashable, Surface] = OrderedDict()  # the least recently used first
_lasting: dict[Hashable, Surface] = {}
_used: set[Hashable] = set()  # since the last trim
_pixels = 0
_windowful = 1920 * 1080
_rendering = True
_rendered = 0


def cached(render: Callable[P, Surface]) -> Callable[P, Surface]:
    """Callers must not draw on the result."""

    @wraps(render)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        global _pixels, _rendered
        if not _rendering:
            return Surface((1, 1), pygame.SRCALPHA)
        key = (render, args, *kwargs.items())
        if (surface := _surfaces.get(key)) is None:
            surface = _surfaces[key] = render(*args, **kwargs)
            _pixels += _size(surface)
            _rendered += 1
        _surfaces.move_to_end(key)
        _used.add(key)
        return surface

    return lookup


def lasting(render: Callable[P, Surface]) -> Callable[P, Surface]:
    """For a small, fixed set of surfaces that are slow to make: only a change of size drops them."""

    @wraps(render)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        global _rendered
        if (key := (render, args, *kwargs.items())) not in _lasting:
            _lasting[key] = render(*args, **kwargs)
            _rendered += 1
        return _lasting[key]

    return lookup


def rendered() -> int:
    """How many surfaces have been made so far, for tests and benchmarks."""
    return _rendered


def trim() -> None:
    """After each frame, and only then: a frame keeps all that it needs, however much that is."""
    global _pixels
    if _pixels > WINDOWFULS * _windowful:
        needed = sum(_size(_surfaces[key]) for key in _used)
        while _pixels > max(WINDOWFULS * _windowful, needed + SPARE_WINDOWFULS * _windowful):
            _pixels -= _size(_surfaces.popitem(last=False)[1])
    _used.clear()


def reset(window_size: tuple[int, int]) -> None:
    """Nothing drawn for another size will be asked for again."""
    global _pixels, _windowful
    _surfaces.clear()
    _lasting.clear()
    _used.clear()
    _pixels, _windowful = 0, max(window_size[0] * window_size[1], 1920 * 1080)


@contextmanager
def one_off() -> Iterator[None]:
    """For a picture at another size than the window's, whose art would otherwise be kept for good."""
    kept = set(_lasting)
    try:
        yield
    finally:
        for key in _lasting.keys() - kept:
            del _lasting[key]


@contextmanager
def blanks() -> Iterator[None]:
    """Every picture is a blank meanwhile, for a frame that is only laid out."""
    global _rendering
    _rendering = False
    try:
        yield
    finally:
        _rendering = True


def _size(surface: Surface) -> int:
    return surface.width * surface.height
