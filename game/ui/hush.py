"""A spell in which presses do nothing, so that a double click or drumming on Enter cannot run on into a choice."""

import math

import pygame

from game.ui.controls import ACTIVATORS

SAME_SPOT = 16  # points


class Hush:
    """It ends only after `seconds` without a press."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._left = 0.0
        self._press: pygame.Event | None = None

    @property
    def active(self) -> bool:
        return self._left > 0

    def begin(self, press: pygame.Event | None = None) -> None:
        """After a `press`, only its repeats are swallowed: a click somewhere else is deliberate."""
        self._left, self._press = self._seconds, press

    def update(self, seconds: float) -> bool:
        """Returns whether it has just ended."""
        was_active, self._left = self.active, self._left - seconds
        return was_active and not self.active

    def swallows(self, event: pygame.Event) -> bool:
        if not self.active or (event.type == pygame.KEYDOWN and event.key not in ACTIVATORS):
            return False
        if self._press and not _repeats(self._press, event):
            return False
        self.begin(self._press)
        return True


def _repeats(first: pygame.Event, second: pygame.Event) -> bool:
    if first.type != second.type:
        return False
    return first.type == pygame.KEYDOWN or math.dist(first.pos, second.pos) <= SAME_SPOT
