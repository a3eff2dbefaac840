"""A list that scrolls by whole entries, so that no line is ever cut in half."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, Point, inset, split_right
from game.ui.theme import Gap

T = TypeVar("T")

BAR_WIDTH = 4
SHORTEST_THUMB = 16


class ScrollList:
    def __init__(self, *, from_end: bool = False) -> None:
        """With `from_end` it follows new entries, like a log, unless it has been scrolled back."""
        self._from_end = from_end
        self._first: int | None = None  # None is the start, or with `from_end` the end
        self._furthest = 0  # the largest `first` at the latest layout

    @property
    def first(self) -> int:
        if self._first is None:
            return self._furthest if self._from_end else 0
        return min(self._first, self._furthest)

    def in_view(self, entries: Sequence[T], room: int) -> Sequence[T]:
        """Those that the next frame will show, in a list with room for that many."""
        first = max(0, min(self.first, len(entries) - room))
        return entries[first : first + room]

    def reset(self) -> None:
        self._first = None

    def show(self, index: int, in_view: int) -> None:
        """Moves as little as brings that entry into view, even before the list is first drawn."""
        self._first = max(index - in_view + 1, min(index, self.first))

    def scroll(self, entries: int) -> bool:
        """Returns whether it moved."""
        before = self.first
        first = max(0, min(self._furthest, before + entries))
        self._first = None if self._from_end and first == self._furthest else first
        return first != before

    def entries(
        self, canvas: Canvas, id: str, box: Box, count: int, height_of: Callable[[int, float], float]
    ) -> Iterator[tuple[int, Box]]:
        """The index and box of each visible entry. `height_of` takes an index and the width on offer."""
        track, box = split_right(box, BAR_WIDTH, Gap.SNUG)

        def fitting(order: range) -> Iterator[tuple[int, Box]]:
            y = box.y
            for index in order:
                height = min(box.h, height_of(index, box.w))
                if y + height > box.bottom + 0.01:
                    return
                yield index, Box(box.x, y, box.w, height)
                y += height

        self._furthest = count - len(list(fitting(range(count - 1, -1, -1))))
        if self._furthest:
            canvas.controls.add(Control(id, box, scroll=self.scroll))
            self._draw_bar(canvas, f"{id}.bar", track, 1 - self._furthest / count)
        return fitting(range(self.first, count))

    def _draw_bar(self, canvas: Canvas, id: str, track: Box, share: float) -> None:
        thumb = Box(track.topleft, (track.w, max(SHORTEST_THUMB, track.h * share)))
        travel = inset(track, 0, thumb.h / 2)  # of the thumb's middle
        thumb.centery = travel.y + travel.h * self.first / self._furthest
        grip = inset(track, -Gap.SNUG, 0)
        canvas.controls.add(Control(id, grip, focusable=False, slide=partial(self._slide, travel)))
        canvas.fill(track, theme.GROOVE, 2)
        canvas.fill(thumb, theme.IVORY if id in (canvas.controls.hovered, canvas.controls.pressed) else theme.BRASS, 2)

    def _slide(self, travel: Box, point: Point) -> None:
        self.scroll(round(self._furthest * (point[1] - travel.y) / max(1, travel.h)) - self.first)
