"""The pictures that take longer than a frame to rasterise, each kept at one size. The painter makes them."""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Surface

from game.ui import art, cache, painter
from game.ui.art import Size


@dataclass
class _Piece:
    surface: Surface
    size: Size | None = None  # the latest that was asked for
    job: Future[Surface] | None = None


_pieces: dict[str, _Piece] = {}


def get(name: str, size: Size) -> Surface:
    """Until it is ready, this returns a placeholder: the picture from before a resize, or a blank."""
    if cache.bypassed():
        return art.picture(name, size)
    if (piece := _pieces.get(name)) is None:
        piece = _pieces[name] = _Piece(Surface((64, 64), pygame.SRCALPHA))
    if piece.size != size:
        if piece.job:
            piece.job.cancel()
        piece.size = size
        piece.job = painter.submit(partial(art.render, name, size), partial(_store, piece, size))
    return piece.surface


def ready(name: str) -> bool:
    return name in _pieces and _pieces[name].job is None


def _store(piece: _Piece, size: Size, surface: Surface) -> None:
    if piece.size == size:
        piece.surface, piece.job = surface, None


def clear() -> None:
    for piece in _pieces.values():
        if piece.job:
            piece.job.cancel()
    _pieces.clear()
