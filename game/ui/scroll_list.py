"""A list that scrolls by whole entries, so that no line is ever cut in half."""

from collections.abc import Callable, Iterator

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, split_right
from game.ui.theme import Gap


class ScrollList:
    def __init__(self, *, from_end: bool = False) -> None:
        self.from_end = from_end
        self.skipped = 0  # entries scrolled past, counted from the anchored end

    def entries(
        self, canvas: Canvas, id: str, box: Box, count: int, height_of: Callable[[int, float], float]
    ) -> Iterator[tuple[int, Box]]:
        """The index and box of each visible entry. `height_of` takes an index and the width on offer."""
        track, box = split_right(box, 4, Gap.SNUG)
        self.skipped = max(0, min(self.skipped, count - 1))
        order = range(count - 1 - self.skipped, -1, -1) if self.from_end else range(self.skipped, count)
        visible: list[tuple[int, float]] = []
        used = 0.0
        for index in order:
            height = min(box.h, height_of(index, box.w))
            if used + height > box.h:
                break
            visible.append((index, height))
            used += height
        visible.sort()
        if len(visible) < count:
            canvas.controls.add(Control(id, box, scroll=lambda lines: self._scroll(lines, count - len(visible))))
            canvas.fill(track, theme.GROOVE, 2)
            thumb = max(16, track.h * len(visible) / count)
            top = (track.h - thumb) * visible[0][0] / (count - len(visible))
            canvas.fill(Box(track.x, track.y + top, track.w, thumb), theme.BRASS, 2)
        y = box.y
        for index, height in visible:
            yield index, Box(box.x, y, box.w, height)
            y += height

    def _scroll(self, lines: int, hidden: int) -> bool:
        before = self.skipped
        self.skipped = max(0, min(hidden, before + (-lines if self.from_end else lines)))
        return self.skipped != before
