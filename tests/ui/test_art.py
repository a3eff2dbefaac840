from pathlib import Path

import pytest

import assets
from tests.support.remembered import render_afresh

ART = Path(assets.__file__).parent / "art"


@pytest.mark.parametrize("folder", sorted({path.parent for path in ART.rglob("*.svg")}), ids=lambda folder: folder.name)
def test_each_picture_comes_out_the_same_every_time_and_is_not_blank(folder):
    """Long dashes along a curve do not, and would make twins differ."""
    for path in folder.glob("*.svg"):
        once, again = (render_afresh(path.read_bytes(), (320, 320)) for _ in range(2))
        assert once.get_buffer().raw == again.get_buffer().raw, path.name
        assert once.get_bounding_rect(), path.name
