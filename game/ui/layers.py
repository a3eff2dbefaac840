"""A frame as a list of things to paint, so that only what differs from the frame before need be painted."""

from collections.abc import Callable, Hashable, Iterator
from itertools import zip_longest

from pygame import Rect, Surface

# Bounds, a function, its arguments after the surface, and whether clipping changes its pixels (as with a smooth line).
# It paints nothing outside the bounds, and equal layers paint equal pixels. A plain tuple, as a frame makes hundreds.
Layer = tuple[tuple[int, ...], Callable[..., object], tuple[Hashable, ...], bool]
Frame = list[Layer]  # the first is opaque and covers the window

BAND = 32  # rows of pixels


class Display:
    """Remembers which frame a window's surface holds."""

    def __init__(self) -> None:
        self._shown: Frame | None = None
        self._undimmed = Surface((0, 0))
        self._undimmed_frame: Frame | None = None

    def forget(self) -> None:
        """The surface's pixels were changed or lost, so the next frame is painted whole."""
        self._shown = None

    def show(self, surface: Surface, frame: Frame, fade: Frame) -> bool:
        """Paints `frame`, and the layers of `fade` over it. Returns whether any pixel was painted."""
        if fade:
            self._show_faded(surface, frame, fade)
            self.forget()
            return True
        shown, self._shown = self._shown, frame
        return bool(repaint(surface, frame, shown))

    def _show_faded(self, surface: Surface, frame: Frame, fade: Frame) -> None:
        """A fade changes every pixel of every frame. Copying the picture beneath is faster than painting it again."""
        if self._undimmed.size != surface.size:
            self._undimmed, self._undimmed_frame = Surface(surface.size, 0, surface), None
        repaint(self._undimmed, frame, self._undimmed_frame)
        self._undimmed_frame = frame
        # In bands, so that each is dimmed while it is still in the processor's cache.
        for top in range(0, surface.height, BAND):
            band = Rect(0, top, surface.width, BAND)
            surface.blit(self._undimmed, band, band)
            paint(surface, fade, band)


def repaint(surface: Surface, frame: Frame, shown: Frame | None) -> list[Rect]:
    """Turns a surface that shows `shown` into one that shows `frame`. Returns the regions that it painted."""
    window = surface.get_rect()
    if shown is None:
        paint(surface, frame, window)
        return [window]
    # When a dialog opens, the scene beneath is on the surface already, and need only be dimmed.
    whole = tuple(window)
    covers = [at for at, layer in enumerate(frame) if layer[0] == whole]
    if len(covers) > sum(layer[0] == whole for layer in shown) and (topmost := covers[-1]):
        repaint(surface, frame[:topmost], shown)
        paint(surface, frame[topmost:], window)
        return [window]
    regions = _regions(frame, shown, window)
    for region in regions:
        paint(surface, frame, region)
    return regions


def paint(surface: Surface, frame: Frame, region: Rect) -> None:
    surface.set_clip(region)
    try:
        for index in region.collidelistall([layer[0] for layer in frame]):
            _, how, arguments, _ = frame[index]
            how(surface, *arguments)
    finally:
        surface.set_clip(None)


def _changed(frame: Frame, shown: Frame) -> Iterator[Layer]:
    """The layers that were added, removed or reordered. No pixel outside them can have changed."""
    now, before = set(frame), set(shown)
    yield from now ^ before
    for pair in zip_longest(filter(before.__contains__, frame), filter(now.__contains__, shown)):
        if pair[0] != pair[1]:
            yield from filter(None, pair)


def _regions(frame: Frame, shown: Frame, window: Rect) -> list[Rect]:
    """They cover every change, and cut through no layer that must be painted whole."""
    uncut = [Rect(bounds) for bounds, _, _, whole in frame if whole]
    regions: list[Rect] = []
    for bounds, *_ in _changed(frame, shown):
        region = Rect(bounds)
        while region.collidelist(regions) >= 0 or region.collidelist(uncut) >= 0:
            for others in (regions, uncut):
                for index in reversed(region.collidelistall(others)):
                    region.union_ip(others.pop(index))
        regions.append(region)
    return [visible for region in regions if (visible := region.clip(window))]
