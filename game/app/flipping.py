"""Handing only some regions of the window to the system. SDL can, but pygame-ce's `Window` does not offer it."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame


def flip_regions(window: pygame.Window, regions: Sequence[pygame.Rect]) -> None:
    """Where SDL cannot be reached, the whole window is flipped."""
    sdl = _sdl()
    rects = (ctypes.c_int * (4 * len(regions)))(*(number for region in regions for number in region))
    handle = sdl and sdl.SDL_GetWindowFromID(window.id)
    if not (sdl and handle) or sdl.SDL_UpdateWindowSurfaceRects(ctypes.c_void_p(handle), rects, len(regions)):
        window.flip()


@cache
def _sdl() -> ctypes.CDLL | None:
    """The copy that pygame has loaded. Windows knows it by name; elsewhere a module gives its libraries' symbols."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl
