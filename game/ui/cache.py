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

# In windowfuls of pixels, for each shelf: all that is kept; and the least that is, besides what the latest frame used.
WINDOWFULS = 1.5
SPARE_WINDOWFULS = 0.75
SMALL = 1 / 64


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


# Apart, or a few cards and shadows would push out hundreds of lines and icons, which are far slower for their size.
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
    """After each frame, and only then: a frame keeps all that it needs, however much that is."""
    _small.trim()
    _large.trim()


def reset(window_size: tuple[int, int]) -> None:
    """Nothing drawn for another size will be asked for again."""
    global _small, _large, _windowful
    _small, _large, _windowful = _Pool(), _Pool(), max(window_size[0] * window_size[1], 1920 * 1080)


def bypassed() -> bool:
    """Whether what is being drawn is not a frame for the window."""
    return _bypass.lookup is not None


@contextmanager
def _bypassing(lookup: Callable[[Callable[[], Surface], Hashable], Surface]) -> Iterator[None]:
    _bypass.lookup = lookup
    try:
        yield
    finally:
        _bypass.lookup = None


def one_off() -> AbstractContextManager[None]:
    """For a picture of another size than the window, on any thread: it shares nothing, and leaves nothing behind."""
    own: dict[Hashable, Surface] = {}
    return _bypassing(lambda render, key: own[key] if key in own else own.setdefault(key, render()))


def blanks() -> AbstractContextManager[None]:
    """Every picture is a blank meanwhile, for a frame that is only laid out."""
    return _bypassing(lambda render, key: Surface((1, 1), pygame.SRCALPHA))


def _size(surface: Surface) -> int:
    return surface.width * surface.height
