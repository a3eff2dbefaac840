"""One cache for every rendered surface but the slow art, bounded so that memory never grows with play."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial, wraps
from threading import local
from typing import ParamSpec

import pygame
from pygame import Surface

P = ParamSpec("P")

# Sizes are multiples of the window's area.
WINDOWFULS = 1.5  # the limit of each pool
SPARE_WINDOWFULS = 0.75  # kept on top of what the latest frame used, even beyond that limit
SMALL = 1 / 64  # the largest surface in the small pool


class _Pool:
    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()  # the least recently used first
        self.used: set[Surface] = set()  # since the last trim
        self.pixels = 0

    def trim(self) -> None:
        if self.pixels > WINDOWFULS * _windowful:
            needed = sum(map(_size, self.used))
            while self.pixels > max(WINDOWFULS * _windowful, needed + SPARE_WINDOWFULS * _windowful):
                self.pixels -= _size(self.surfaces.popitem(last=False)[1])
        self.used.clear()


# Two pools, or a few cards and shadows would evict hundreds of lines and icons, which are slower to make per pixel.
_small, _large = _Pool(), _Pool()
_windowful = 1920 * 1080
_rendered = 0


class _Bypass(local):
    """Where this thread's pictures come from instead of the cache."""

    lookup: Callable[[Callable[[], Surface], Hashable], Surface] | None = None


_bypass = _Bypass()


def cached(render: Callable[P, Surface]) -> Callable[P, Surface]:
    """Callers must not draw on the result."""

    @wraps(render)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        global _rendered
        key = (render, args, *kwargs.items())
        if _bypass.lookup:
            return _bypass.lookup(partial(render, *args, **kwargs), key)
        if (surface := (pool := _small).surfaces.get(key) or (pool := _large).surfaces.get(key)) is None:
            surface = render(*args, **kwargs)
            pool = _small if _size(surface) <= SMALL * _windowful else _large
            pool.surfaces[key] = surface
            pool.pixels += _size(surface)
            _rendered += 1
        pool.surfaces.move_to_end(key)
        pool.used.add(surface)
        return surface

    return lookup


def rendered() -> int:
    """How many surfaces have been made so far, for tests and benchmarks."""
    return _rendered


def trim() -> None:
    """Call it only between frames, so that nothing is evicted that the frame still needs."""
    _small.trim()
    _large.trim()


def reset(window_size: tuple[int, int]) -> None:
    """Empties the cache for a new size of window."""
    global _small, _large, _windowful
    _small, _large, _windowful = _Pool(), _Pool(), max(window_size[0] * window_size[1], 1920 * 1080)


def bypassed() -> bool:
    """Whether this thread is inside `one_off` or `blanks`."""
    return _bypass.lookup is not None


@contextmanager
def _bypassing(lookup: Callable[[Callable[[], Surface], Hashable], Surface]) -> Iterator[None]:
    _bypass.lookup = lookup
    try:
        yield
    finally:
        _bypass.lookup = None


def one_off() -> AbstractContextManager[None]:
    """A temporary cache for an exported picture, which may be drawn on any thread."""
    own: dict[Hashable, Surface] = {}
    return _bypassing(lambda render, key: own[key] if key in own else own.setdefault(key, render()))


def blanks() -> AbstractContextManager[None]:
    """Renders nothing, for a frame that is laid out but not painted."""
    return _bypassing(lambda render, key: Surface((1, 1), pygame.SRCALPHA))


def _size(surface: Surface) -> int:
    return surface.width * surface.height
