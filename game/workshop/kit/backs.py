"""The backs of the cards: one pattern over the whole sheet.

It has no frame and no middle, which would show how the printer had drifted and so which way up a card lies. A whole
number of tiles fits a card, so wherever the cuts fall, all nine get the same piece of it.
"""

from game.workshop.kit import cutting
from game.workshop.kit.colours import BRASS, BRONZE, INK, TEAL
from game.workshop.kit.figure import Area, Figure, Paint, Point, Shape

TILE_WIDTH, TILE_HEIGHT = cutting.CARD_WIDTH / 7, cutting.CARD_HEIGHT / 8
# Outlines about a tile's middle, in halves of a tile.
_DIAMOND = ((0, -1), (1, 0), (0, 1), (-1, 0))
_STAR = ((0, -1), (0.2, -0.2), (1, 0), (0.2, 0.2), (0, 1), (-0.2, 0.2), (-1, 0), (-0.2, -0.2))


def draw_backs(page: Figure, *, ink_saver: bool) -> None:
    """They have no cut marks: one that strayed on to a card would give it away."""
    block = cutting.block_of(page)
    # Half a tile beyond the cuts, which is more than `cutting.DRIFT`.
    sheet = Area.around(block.centre, block.w + TILE_WIDTH, block.h + TILE_HEIGHT)
    across, down = round(block.w / TILE_WIDTH), round(block.h / TILE_HEIGHT)
    corners = [(x, y) for x in range(across + 1) for y in range(down + 1)]
    middles = [(x - 0.5, y - 0.5) for x in range(across + 2) for y in range(down + 2)]

    def point(tile: Point, offset: Point, scale: float) -> Point:
        x = block.x + (tile[0] + offset[0] * scale / 2) * TILE_WIDTH
        y = block.y + (tile[1] + offset[1] * scale / 2) * TILE_HEIGHT
        return min(max(x, sheet.x), sheet.right), min(max(y, sheet.y), sheet.bottom)

    def repeat(outline: tuple[Point, ...], tiles: list[Point], scale: float, paint: Paint) -> None:
        page.add(Shape([[[point(tile, offset, scale)] for offset in outline] for tile in tiles], paint))

    if not ink_saver:
        page.box(sheet, Paint(INK))
    repeat(_DIAMOND, [*corners], 1, Paint(None, TEAL, 0.2) if ink_saver else Paint(TEAL, BRONZE, 0.25))
    repeat(_STAR, [*corners], 0.62, Paint(None, TEAL, 0.15) if ink_saver else Paint(BRASS))
    repeat(_DIAMOND, middles, 0.16, Paint(TEAL if ink_saver else BRONZE))
