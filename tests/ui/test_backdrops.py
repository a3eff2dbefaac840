"""Text may lie anywhere on the covers and the stage."""

import pygame
import pytest

from game.ui.art import backdrop
from game.ui.theme import BRASS, IVORY


def luminance(colour):
    red, green, blue = (part / 255 / 12.92 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("size", [(800, 600), (960, 600), (1050, 450)], ids=["4:3", "16:10", "21:9"])
@pytest.mark.parametrize("name", ["curtain", "stage"])
def test_ivory_and_brass_text_stands_out(name, size):
    image = backdrop(name, size)
    pixels = pygame.image.tobytes(image, "RGB")
    brightest = max(map(luminance, set(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))))
    assert (min(luminance(IVORY), luminance(BRASS)) + 0.05) / (brightest + 0.05) >= 4.5
