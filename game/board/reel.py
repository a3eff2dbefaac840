"""Plays a list of steps in time. What is on screen is a function of the index and the progress alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine import events as e
from engine.view import Step, View
from game.saves.settings import SPEEDS, Settings

READING_SECONDS = 1.9


class Beat(NamedTuple):
    seconds: float
    sounds: tuple[tuple[float, str], ...] = ()  # by progress; they depend on the public event alone
    rest: float = 0


_FLIP = Beat(0.6, ((0, "flip"),), 0.3)
_EFFECT = Beat(1.1, ((0, "slide"),))
_BEATS: dict[type[e.Event], Beat] = {
    e.Dealt: Beat(1.2, ((0, "deal"),)),
    e.Rolled: Beat(1.0, ((0, "roll"),), 0.7),
    e.VictimFound: Beat(0.8, ((0, "flip"),), 0.3),
    e.RoundBegan: Beat(0.45),
    e.Skipped: Beat(0.1, rest=1.1),
    e.CaseClosed: Beat(0.1),
    e.Interrogated: _FLIP,
    e.Flipped: _FLIP,
    e.TurnedOver: _FLIP,
    e.Inspected: Beat(1.4, ((0, "flip"), (0.95, "cube"))),
    e.BetPlaced: Beat(0.6, ((0.9, "die"),), 0.2),
    e.LinedUp: Beat(0.75, ((0, "slide"),), 0.1),
    e.AidUsed: Beat(0.55, ((0, "aid"),), 1.5),
    e.AidFizzled: Beat(0.1, rest=1.1),
    e.Locked: Beat(0.6, ((0.9, "lock"),)),
    e.HandsChecked: Beat(0.9, ((0, "flip"),), 0.8),
    e.SatOut: Beat(1.0, ((0.6, "points"),), 0.5),
    e.Photographed: Beat(1.4, ((0, "flash"),)),
    e.DiceRaised: Beat(0.9, ((0, "roll"),)),
    e.WrongSide: Beat(0.9, ((0, "effect"),), 0.6),
    e.Covered: _EFFECT,
    e.TookPlace: _EFFECT,
    e.Mirrored: _EFFECT,
    e.PaidOut: Beat(1.1, ((0.6, "points"),)),
    e.Snapped: Beat(1.3, ((0, "flash"),)),
    e.EffectFizzled: Beat(0.4),
    e.Removed: Beat(0.7, ((0, "slide"),), -0.9),
    e.Verdict: Beat(2.6, ((0.1, "tick"), (0.3, "tick"), (0.5, "tick"), (0.85, "verdict")), 0.8),
    e.Scored: Beat(1.0, ((0.6, "points"),), -1.2),
}
_STILL = Beat(0)


def _beat(event: e.Event) -> Beat:
    if isinstance(event, e.Scored) and not event.points:
        return Beat(0.1, rest=-1.2)
    return _BEATS.get(type(event), _STILL)


class Reel:
    def __init__(self, steps: Sequence[Step], index: int | None = None, *, narrated: bool = False) -> None:
        """Starts at rest on step `index`, by default the last. A `narrated` reel leaves time to read each step."""
        self.steps = steps
        self.index = len(steps) - 1 if index is None else max(0, min(index, len(steps) - 1))
        self.progress = 1.0
        self.paused = False
        self._narrated = narrated
        self._rest = 0.0

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def view(self) -> View:
        return self.step.view

    @property
    def before(self) -> View:
        return self.steps[max(0, self.index - 1)].view

    @property
    def settled(self) -> View:
        """The view that the picture has caught up with, so that panels never run ahead of the animation."""
        return self.view if self.progress > 0.85 or self.index == 0 else self.before

    @property
    def told(self) -> int:
        """The latest step that may be put in words: a card is not named before it has turned."""
        turning = self.progress < 0.5 and self.view.numbers != self.before.numbers
        return self.index - turning

    @property
    def subject(self) -> int | None:
        """The token of the card that the present event is about."""
        event = self.step.event
        return event.by if isinstance(event, e.Snapped) else getattr(event, "token", None)

    @property
    def at_end(self) -> bool:
        return self.index == len(self.steps) - 1

    @property
    def finished(self) -> bool:
        return self.at_end and self.progress == 1 and (self._rest <= 0 or self.paused)

    def replay_step(self) -> None:
        beat = _beat(self.step.event)
        self.progress = 0.0
        self._rest = beat.rest + (READING_SECONDS if self._narrated and beat.seconds and not self.at_end else 0)

    def forward(self) -> None:
        if not self.at_end:
            self.index += 1
            self.replay_step()

    def seek(self, index: int) -> None:
        self.index, self.progress, self._rest = max(0, min(index, len(self.steps) - 1)), 1.0, 0.0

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
            if self.at_end:
                return True
            self.forward()
        beat, start = _beat(self.step.event), self.progress
        if settings.reduced_motion or not beat.seconds:
            self.progress = 1.0
            self._rest += beat.seconds
            due = [name for _, name in beat.sounds[-1:]]
        else:
            self.progress = min(1.0, start + seconds / beat.seconds)
            due = [name for moment, name in beat.sounds if start <= moment < self.progress]
        for name in due:
            play(name)
        return True
