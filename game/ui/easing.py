"""Curves over a progress from 0 to 1."""

import math

from game.ui.geometry import Point


def span(progress: float, start: float, end: float) -> float:
    """The progress within a part of an animation."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def arch(progress: float) -> float:
    """Up to 1 in the middle and back to 0."""
    return math.sin(math.pi * progress) if 0 < progress < 1 else 0.0


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def toss(start: Point, end: Point, amount: float, height: float = 0) -> Point:
    return lerp(start[0], end[0], amount), lerp(start[1], end[1], amount) - height * arch(amount)
