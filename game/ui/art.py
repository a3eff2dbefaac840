"""Pictures at an exact size in pixels."""

from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Surface

import assets
from game.ui.cache import cached
from game.ui.theme import Colour, Plate, mix

Size = tuple[int, int]

QUIET_WIDTH = 800
BACKDROP_ASPECT = 1.6
PAINTED_WIDTHS = (1000, 2400)  # at which the title comes from a JPEG, several times as fast as from its SVG
STRETCH = 256  # pixels
GRADIENT_ROWS = 64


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


@cached
def fitted(image: Surface, size: Size) -> Surface:
    """Scaled to fit `size`."""
    return pygame.transform.smoothscale(image, image.get_rect().fit((0, 0), size).size)


def opaque(size: Size) -> Surface:
    """In the pixel format that windows have, without the cost of converting."""
    return Surface(size, 0, Surface((1, 1)).convert())


def png(surface: Surface) -> bytes:
    """By Pillow, because `pygame.image.save` holds the GIL and would freeze the window meanwhile."""
    from PIL import Image  # slow to import, and not needed for the first frame

    file = BytesIO()
    Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB")).save(file, "PNG")
    return file.getvalue()


@lru_cache(maxsize=1)
def painted_title() -> Surface:
    """The title as a JPEG. It is loaded before the window's size is known, and freed by the next `backdrop`."""
    return pygame.image.load(assets.path("art/title.jpg"))


def backdrop(name: str, size: Size) -> Surface:
    """Scaled to cover `size` and cropped evenly. Not yet in the window's pixel format."""
    if name.startswith("quiet/"):
        return _quiet(name.removeprefix("quiet/"), size)
    width = max(size[0], round(size[1] * BACKDROP_ASPECT)) + 4
    if name == "title" and PAINTED_WIDTHS[0] <= width <= PAINTED_WIDTHS[1]:
        image = pygame.transform.smoothscale(painted_title(), (width, round(width / BACKDROP_ASPECT)))
    else:
        image = pygame.image.load_sized_svg(BytesIO(assets.read(f"art/{name}.svg")), (width, width))
    painted_title.cache_clear()
    crop = pygame.Rect((0, 0), size)
    crop.center = image.get_rect().center
    image = image.subsurface(crop.clip(image.get_rect()))
    image.set_alpha(None)
    return image


def _quiet(name: str, size: Size) -> Surface:
    """Out of focus, dark and mostly teal: text must be readable on it, and a red room must not pass for the curtain."""
    width = min(QUIET_WIDTH, size[0])
    picture = pygame.transform.gaussian_blur(backdrop(name, (width, width * size[1] // size[0])), 2)
    teal = pygame.transform.grayscale(picture)
    teal.fill((22, 68, 70), special_flags=pygame.BLEND_RGB_MULT)
    teal.fill((5, 17, 23), special_flags=pygame.BLEND_RGB_ADD)
    picture.fill((28, 18, 20), special_flags=pygame.BLEND_RGB_MULT)
    teal.blit(picture, special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(teal, size)


def plate(style: Plate, size: Size, scale: float) -> tuple[Surface, Surface | None]:
    """A narrow plate, and a strip to repeat between its two ends. A plate that is narrow anyway comes whole."""
    width, height = size
    end = _corner(style, scale)
    if width <= 2 * end + 1:
        return _narrow_plate(style, size, scale), None
    narrow = _narrow_plate(style, (2 * end + 1, height), scale)
    return narrow, _stretched(narrow, end)


def _corner(style: Plate, scale: float) -> int:
    """How many pixels a corner takes of each edge."""
    return round((style.chamfer + 8) * scale)


@cached
def _narrow_plate(style: Plate, size: Size, scale: float) -> Surface:
    """A gradient is slow to rasterise, so a tall plate is made shorter and then stretched between its corners."""
    (width, height), end = size, _corner(style, scale)
    short = (width, min(height, 2 * end + GRADIENT_ROWS))
    image = rasterise(_plate_svg(style, short, scale, end / height, end / short[1]), short)
    if short == size:
        return image
    tall = Surface(size, pygame.SRCALPHA)
    for top, rows, new_top, new_rows in (
        (0, end, 0, end),
        (end, GRADIENT_ROWS, end, height - 2 * end),
        (end + GRADIENT_ROWS, end, height - end, end),
    ):
        part = tall.subsurface(0, new_top, width, new_rows)
        pygame.transform.scale(image.subsurface(0, top, width, rows), part.size, part)
    return tall


@cached
def _stretched(image: Surface, column: int) -> Surface:
    line = image.subsurface(column, 0, 1, image.height)
    if set(pygame.image.tobytes(line, "RGBA")[3::4]) == {255}:
        line = line.convert()  # without alpha it is copied, which is faster than blending
    return pygame.transform.scale(line, (STRETCH, image.height))


def _plate_svg(style: Plate, size: Size, scale: float, shade: float, reach: float) -> bytes:
    """For a plate to be stretched: each end, `reach` of the height, holds `shade` of the gradient."""
    width, height = size
    line = max(1, round(scale))

    def outline(margin: float) -> str:
        left, top, right, bottom = margin, margin, width - margin, height - margin
        cut = min(style.chamfer * scale, width / 2, height / 2) - margin * 0.55
        return (
            f"M{left + cut} {top}H{right - cut}L{right} {top + cut}V{bottom - cut}L{right - cut} {bottom}"
            f"H{left + cut}L{left} {bottom - cut}V{top + cut}Z"
        )

    ends = ((reach, shade), (1 - reach, 1 - shade)) if shade < reach else ()
    stops = "".join(
        f'<stop offset="{offset:.4f}" stop-color="rgb{mix(style.top, style.bottom, share)}"/>'
        for offset, share in ((0, 0), *ends, (1, 1))
    )
    edge = f'stroke="rgb{style.edge}" stroke-width="{line}"'
    inlay = f'<path d="{outline(5.5 * line)}" fill="none" {edge} stroke-opacity=".4"/>' if style.inlay else ""
    return (
        f'<svg width="{width}" height="{height}"><defs>'
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}">{stops}'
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
