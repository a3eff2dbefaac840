from pathlib import Path

import pygame
import pytest

import assets
from game.ui import art, theme
from tests.support.remembered import render_afresh

ART = Path(assets.__file__).parent / "art"


@pytest.mark.parametrize("folder", sorted({path.parent for path in ART.rglob("*.svg")}), ids=lambda folder: folder.name)
def test_each_picture_comes_out_the_same_every_time_and_is_not_blank(folder):
    """Long dashes along a curve do not, and would make twins differ."""
    for path in folder.glob("*.svg"):
        once, again = (render_afresh(path.read_bytes(), (320, 320)) for _ in range(2))
        assert once.get_buffer().raw == again.get_buffer().raw, path.name
        assert once.get_bounding_rect(), path.name


def test_the_painted_title_is_what_its_source_shows():
    """If not, run `python -m tools.build_title`."""
    painted = art.painted_title()
    drawn = render_afresh((ART / "title.svg").read_bytes(), painted.size)
    assert painted.size == drawn.size and painted.width == max(art.PAINTED_WIDTHS)
    alike = pygame.mask.from_threshold(drawn, (0, 0, 0), (24, 24, 24, 255), painted.convert(drawn))
    assert alike.count() > 0.9999 * painted.width * painted.height


@pytest.mark.parametrize("style", [theme.DIALOG, theme.BUTTON_PRIMARY])
def test_a_tall_plate_shades_evenly_from_its_top_colour_to_its_bottom_one(launch, style):
    launch()
    plate, _ = art.plate(style, (600, 900), 1.5)
    for y in range(20, 880):
        expected = theme.mix(style.top, style.bottom, y / 900)
        assert max(abs(a - b) for a, b in zip(plate.get_at((plate.width // 2, y)), expected, strict=False)) <= 3
