"""The latest few backdrops. One takes many frames to rasterise, so a thread can do it while a draft stands in."""

from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Surface

from game.ui import art
from game.ui.art import Size

KEPT = 2  # the table, and whatever last hid it
DRAFT_SHRINK = 8

_kept: dict[tuple[str, Size], Surface] = {}
_unfinished: dict[tuple[str, Size], Future[Surface]] = {}
_painter: ThreadPoolExecutor | None = None


def start_painter() -> None:
    """Without the painter every frame is final, which is what a screenshot or a comparison of frames needs."""
    global _painter
    _painter = ThreadPoolExecutor(1)


def stop_painter() -> None:
    global _painter
    if _painter:
        _painter.shutdown(cancel_futures=True)
    _painter = None
    _unfinished.clear()
    _kept.clear()


def get(name: str, size: Size) -> Surface:
    key = (name, size)
    if key in _kept:
        _kept[key] = _kept.pop(key)
        return _kept[key]
    oldest = _kept.pop(next(iter(_kept))) if len(_kept) == KEPT else None
    # Painted over, because freeing and allocating a window's worth at every hand-over fragments the heap.
    surface = _kept[key] = oldest if oldest and oldest.size == size else Surface(size).convert()
    if _painter:
        if key not in _unfinished:
            _unfinished[key] = _painter.submit(art.backdrop, name, size)
        small = art.backdrop(name, (size[0] // DRAFT_SHRINK + 1, size[1] // DRAFT_SHRINK + 1))
        pygame.transform.smoothscale(small.convert(), size, surface)
    else:
        surface.blit(art.backdrop(name, size))
    return surface


def collect() -> bool:
    """Puts finished backdrops in place of their drafts; returns whether there were any."""
    finished = [key for key, painting in _unfinished.items() if painting.done()]
    for key in finished:
        surface = _unfinished.pop(key).result()
        if key in _kept:
            _kept[key].blit(surface)  # in place, because a second copy would set the peak of memory
    return bool(finished)


def drafting() -> bool:
    return bool(_unfinished)
