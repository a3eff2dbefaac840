"""Plays a list of steps in time. What is on screen is a function of the index and the progress alone."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal

from engine.model.events import Rolled
from engine.view import Step, View
from game.board.animations import animation_of
from game.board.animations.animation import Animation, Timing
from game.board.pacing import Pacing
from game.storage.settings import SPEEDS, Settings

READING_SECONDS = 1.9
EXCERPT_REST = 1.2  # before an excerpt, to find the place; and after it

# "narrated" leaves time to read each step; "staged" is a resolution as a scene, with one card at a time held up.
Pace = Literal["plain", "narrated", "staged"]


class Playback:
    def __init__(self, steps: Sequence[Step], index: int | None = None, *, pace: Pace = "plain") -> None:
        """Starts at rest on step `index`, by default the last."""
        self.steps = steps
        self.index = len(steps) - 1 if index is None else max(0, min(index, len(steps) - 1))
        self.progress = 1.0
        self.paused = False
        self.pace = pace
        self.excerpt: range | None = None  # steps that are being played again, after which it returns to the end
        self._rest = 0.0

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def timing(self) -> Timing:
        if self.pace != "staged":
            return self.animation.timing
        return self._pacing.unhurried(self.index) if self.excerpt else self._pacing.timing(self.index)

    @property
    def drumroll(self) -> int | None:
        """The step at which the card that decides a staged resolution is turned over."""
        return self._pacing.drumroll if self.pace == "staged" and not self.excerpt else None

    @cached_property
    def _pacing(self) -> Pacing:
        return Pacing(self.steps)

    @property
    def animation(self) -> Animation:
        return animation_of(self.step.event)

    @property
    def view(self) -> View:
        return self.step.view

    @property
    def before(self) -> View:
        return self.steps[max(0, self.index - 1)].view

    @property
    def settled(self) -> View:
        """The view that the picture has caught up with, so that panels never run ahead of the animation."""
        return self.steps[self.landed].view

    @property
    def told(self) -> int:
        """The latest step that may be put in words: a card is not named before it has turned, nor a roll foretold."""
        reveals = self.view.numbers != self.before.numbers or isinstance(self.step.event, Rolled)
        return self.index - (reveals and self.progress < self.timing.reveal)

    @property
    def landed(self) -> int:
        """The index of the step whose motion has finished."""
        return self.index - (self.progress <= 0.85 and self.index > 0)

    @property
    def at_end(self) -> bool:
        return self.index == len(self.steps) - 1

    @property
    def finished(self) -> bool:
        return self.at_end and self.progress == 1 and (self._rest <= 0 or self.paused)

    def replay_step(self) -> None:
        timing = self.timing
        self.progress = 0.0
        self._rest = timing.rest + (
            READING_SECONDS if self.pace == "narrated" and timing.seconds and not self.at_end else 0
        )
        if self.excerpt and self.index == self.excerpt[-1]:
            self._rest = max(self._rest, EXCERPT_REST)

    def play_excerpt(self, steps: range) -> None:
        self.seek(steps.start - 1)
        self.excerpt, self.paused, self._rest = steps, False, EXCERPT_REST

    def forward(self) -> None:
        if self.excerpt and self.index == self.excerpt[-1]:
            self.skip()
        elif not self.at_end:
            self.index += 1
            self.replay_step()

    def seek(self, index: int) -> None:
        self.index, self.progress, self._rest = max(0, min(index, len(self.steps) - 1)), 1.0, 0.0
        self.excerpt = None

    def skip(self) -> None:
        self.seek(len(self.steps) - 1)

    def hurry(self) -> None:
        """Finish the motion under way, or if it is finished, go on to the next."""
        if self.progress < 1:
            self.progress = 1.0
        else:
            self._rest = 0
            self.forward()

    def update(self, seconds: float, settings: Settings, play: Callable[[str], None]) -> bool:
        """Returns whether the picture changed."""
        seconds *= SPEEDS[settings.speed]
        if self.progress == 1:
            if self.paused or self.finished:
                return False
            self._rest -= seconds
            if self._rest > 0:
                return False
            if self.at_end or (self.excerpt and self.index == self.excerpt[-1]):
                self.skip()
                return True
            self.forward()
        timing, start = self.timing, self.progress
        if settings.reduced_motion or not timing.seconds:
            self.progress = 1.0
            self._rest += timing.seconds
            due = [name for _, name in timing.sounds[-1:]]
        else:
            self.progress = min(1.0, start + seconds / timing.seconds)
            due = [name for moment, name in timing.sounds if start <= moment < self.progress]
        for name in due:
            play(name)
        return True
