"""Pictures at an exact size in pixels."""

from io import BytesIO

import pygame
from pygame import Surface

import assets
from game.ui.cache import cached
from game.ui.theme import Colour, Plate

Size = tuple[int, int]

BACKDROP_ASPECT = 1.6


def rasterise(svg: bytes, size: Size) -> Surface:
    """The largest rendering that fits in `size`."""
    return pygame.image.load_sized_svg(BytesIO(svg), (max(1, size[0]), max(1, size[1]))).convert_alpha()


def render(name: str, size: Size) -> Surface:
    return rasterise(assets.read(f"art/{name}.svg"), size)


@cached
def picture(name: str, size: Size, tint: Colour | None = None) -> Surface:
    surface = render(name, size)
    if tint:
        surface.fill((*tint, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def backdrop(name: str, size: Size) -> Surface:
    """Scaled to cover `size` and cropped evenly. Not yet in the window's pixel format."""
    width = max(size[0], round(size[1] * BACKDROP_ASPECT)) + 4
    image = pygame.image.load_sized_svg(BytesIO(assets.read(f"art/{name}.svg")), (width, width))
    crop = pygame.Rect((0, 0), size)
    crop.center = image.get_rect().center
    image = image.subsurface(crop.clip(image.get_rect()))
    image.set_alpha(None)
    return image


@cached
def plate(style: Plate, size: Size, scale: float) -> Surface:
    """Only the ends are rasterised; the middle is one column stretched, which is far quicker for wide panels."""
    width, height = size
    end = round((style.chamfer + 8) * scale)
    if width <= 2 * end + 1:
        return rasterise(_plate_svg(style, size, scale), size)
    narrow_size = (2 * end + 1, height)
    narrow = rasterise(_plate_svg(style, narrow_size, scale), narrow_size)
    surface = pygame.transform.scale(narrow.subsurface(end, 0, 1, narrow.height), (width, narrow.height))
    for x, source in ((0, 0), (width - end, narrow.width - end)):
        surface.fill((0, 0, 0, 0), (x, 0, end, height))
        surface.blit(narrow, (x, 0), (source, 0, end, height))
    return surface


def _plate_svg(style: Plate, size: Size, scale: float) -> bytes:
    width, height = size
    line = max(1, round(scale))

    def outline(margin: float) -> str:
        left, top, right, bottom = margin, margin, width - margin, height - margin
        cut = min(style.chamfer * scale, width / 2, height / 2) - margin * 0.55
        return (
            f"M{left + cut} {top}H{right - cut}L{right} {top + cut}V{bottom - cut}L{right - cut} {bottom}"
            f"H{left + cut}L{left} {bottom - cut}V{top + cut}Z"
        )

    edge = f'stroke="rgb{style.edge}" stroke-width="{line}"'
    inlay = f'<path d="{outline(5.5 * line)}" fill="none" {edge} stroke-opacity=".4"/>' if style.inlay else ""
    return (
        f'<svg width="{width}" height="{height}"><defs>'
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">'
        f'<stop offset="0" stop-color="rgb{style.top}"/><stop offset="1" stop-color="rgb{style.bottom}"/>'
        f'</linearGradient></defs><path d="{outline(line / 2)}" fill="url(#g)" fill-opacity="{style.opacity}" {edge}/>'
        f"{inlay}</svg>"
    ).encode()


@cached
def halo(size: Size, spread: int, colour: Colour) -> Surface:
    """A soft glow or shadow, `spread` pixels larger than `size` all round."""
    # Blurred at a fixed coarse resolution, so that its cost does not grow with the window.
    coarse = 6
    width, height = (max(1, round(side * coarse / spread)) for side in size)
    small = Surface((width + 2 * coarse, height + 2 * coarse), pygame.SRCALPHA)
    small.fill((*colour, 0))
    small.fill((*colour, 255), (coarse - 1, coarse - 1, width + 2, height + 2))
    small = pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 2)
    return pygame.transform.smoothscale(small, (size[0] + 2 * spread, size[1] + 2 * spread))
