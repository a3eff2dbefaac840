"""Sheets that are cut up. What is on them is centred, so each back falls behind its front on any paper."""

from collections.abc import Sequence

from game.workshop.kit.colours import FAINT, INK
from game.workshop.kit.figure import Area, Figure

CARD_WIDTH, CARD_HEIGHT = 63, 88
COLUMNS = 3
WIDTH, HEIGHT = COLUMNS * CARD_WIDTH, 3 * CARD_HEIGHT  # this leaves Letter 7.7 mm above and below
BLEED = 1.2
DRIFT = 4  # how far a home printer may lay a back from its front
MARK_LENGTH = 4


def block_of(page: Figure) -> Area:
    return Area.around(page.area.centre, WIDTH, HEIGHT)


def lay(page: Figure, line: Sequence[Figure], y: float, *, back: bool) -> None:
    """Places a line of parts from the left; or on a back from the right, since the sheet turns on its long edge."""
    block, x = block_of(page), 0.0
    for part in line:
        page.add(part, block.right - x - part.width if back else block.x + x, block.y + y)
        x += part.width


def cut_marks(page: Figure, heights: Sequence[float]) -> None:
    """Outside the block, and as crosses where cuts meet, which are still there once the margins are cut off."""
    block = block_of(page)
    xs, ys = [block.x + CARD_WIDTH * column for column in range(COLUMNS + 1)], [block.y + y for y in heights]
    near, far = BLEED + 0.4, BLEED + 0.4 + MARK_LENGTH
    for x in xs:
        page.line((x, block.y - near), (x, block.y - far), INK, 0.15)
        page.line((x, block.bottom + near), (x, block.bottom + far), INK, 0.15)
    for y in ys:
        page.line((block.x - near, y), (block.x - far, y), INK, 0.15)
        page.line((block.right + near, y), (block.right + far, y), INK, 0.15)
        for x in xs:
            page.line((x - 1.1, y), (x + 1.1, y), FAINT, 0.12)
            page.line((x, y - 1.1), (x, y + 1.1), FAINT, 0.12)
