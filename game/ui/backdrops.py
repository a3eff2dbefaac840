"""The latest few backdrops. One takes many frames to rasterise, so a draft stands in while the painter does it."""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache, partial

import pygame
from pygame import Surface

from game.ui import art, painter
from game.ui.art import Size

KEPT = 2  # play alternates between the table and one other
DRAFT_SIZE = (240, 150)


@dataclass
class _Backdrop:
    surface: Surface
    drafted: bool = False
    finished: bool = False
    job: Future[Surface] | None = None


_kept: dict[str, _Backdrop] = {}  # the least recently used first


def paint(surface: Surface, name: str, was_finished: bool) -> None:
    """`was_finished` makes the layer differ from the draft's, so that the finished picture gets painted."""
    surface.blit(image(name, surface.size))


def image(name: str, size: Size) -> Surface:
    """A draft, until the painter's picture is copied into this same surface."""
    backdrop = _get(name, size)
    if not (backdrop.finished or backdrop.drafted):
        # Smoothing at full size would take a whole frame, and the draft is blurred anyway.
        rough = pygame.transform.smoothscale(_cropped(draft(name), size), (size[0] // 3, size[1] // 3))
        pygame.transform.scale(rough, size, backdrop.surface)
        backdrop.drafted = True
    return backdrop.surface


def prepare(name: str, size: Size) -> None:
    _get(name, size)


def finished(name: str, size: Size) -> bool:
    """Whether the final picture is ready."""
    backdrop = _kept.get(name)
    return not painter.started() or bool(backdrop and backdrop.finished and backdrop.surface.size == size)


def clear() -> None:
    for backdrop in _kept.values():
        if backdrop.job:
            backdrop.job.cancel()
    _kept.clear()


@cache
def draft(name: str) -> Surface:
    return art.backdrop(name, DRAFT_SIZE).convert()


def _cropped(picture: Surface, shape: Size) -> Surface:
    return picture.subsurface(pygame.Rect((0, 0), shape).fit(picture.get_rect()))


def _get(name: str, size: Size) -> _Backdrop:
    old = _kept.pop(name, None)
    if old and old.surface.size == size:
        _kept[name] = old
        return old
    if len(_kept) == KEPT:
        old = _kept.pop(next(iter(_kept)))
    if old and old.job:
        old.job.cancel()
    # The old surface is reused, because allocating one this large at every turn fragments the heap.
    backdrop = _kept[name] = _Backdrop(old.surface if old and old.surface.size == size else art.opaque(size))
    backdrop.job = painter.submit(partial(art.backdrop, name, size), partial(_finish, name, backdrop))
    return backdrop


def _finish(name: str, backdrop: _Backdrop, picture: Surface) -> None:
    if _kept.get(name) is backdrop:
        backdrop.surface.blit(picture)  # in place, because a second copy would raise peak memory
        backdrop.finished, backdrop.job = True, None
