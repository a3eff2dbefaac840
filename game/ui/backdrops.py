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
    if len(_kept) == KEPT:
        del _kept[next(iter(_kept))]
    if _painter:
        if key not in _unfinished:
            _unfinished[key] = _painter.submit(art.backdrop, name, size)
        small = art.backdrop(name, (size[0] // DRAFT_SHRINK + 1, size[1] // DRAFT_SHRINK + 1))
        _kept[key] = pygame.transform.smoothscale(small.convert(), size)
    else:
        _kept[key] = art.backdrop(name, size).convert()
    return _kept[key]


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
