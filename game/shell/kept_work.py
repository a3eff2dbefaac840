"""What the player entered on a screen, kept while the window is open, so that a stray Esc costs nothing."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class KeptWork:
    def __init__(self) -> None:
        self._by_kind: dict[type, Any] = {}

    def of(self, kind: type[T], fresh: Callable[[], T]) -> T:
        """The one object of this kind, which its screen changes in place."""
        if kind not in self._by_kind:
            self._by_kind[kind] = fresh()
        work: T = self._by_kind[kind]
        return work
