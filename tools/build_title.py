"""Paints the title's backdrop ahead of time, since the first frame waits for it: `python -m tools.build_title`."""

from pathlib import Path

import pygame
from PIL import Image

from game.ui.art import PAINTED_WIDTHS

SOURCE = Path(__file__).parents[1] / "assets" / "art" / "title.svg"


def main() -> None:
    surface = pygame.image.load_sized_svg(SOURCE, [max(PAINTED_WIDTHS)] * 2)
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    image.save(SOURCE.with_suffix(".jpg"), quality=95, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
