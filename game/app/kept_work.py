"""What the player entered on a screen, kept while the window is open, so that leaving by mistake loses nothing."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Ongoing:
    """Work that goes on whichever scene is on top."""

    def update(self, seconds: float) -> bool:
        """Let time pass; returns whether the frame changed."""
        raise NotImplementedError


class KeptWork:
    def __init__(self) -> None:
        self._by_kind: dict[type, Any] = {}

    def of(self, kind: type[T], fresh: Callable[[], T]) -> T:
        """The one object of this kind, which its screen changes in place."""
        if kind not in self._by_kind:
            self._by_kind[kind] = fresh()
        work: T = self._by_kind[kind]
        return work

    def update(self, seconds: float) -> bool:
        changed = [work.update(seconds) for work in self._by_kind.values() if isinstance(work, Ongoing)]
        return any(changed)
