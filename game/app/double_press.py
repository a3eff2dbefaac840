"""Ignores the second half of a double press, which would act on whatever the first put on the screen.

Repeats of a press are ignored until there is a pause, unless the control says that it `repeats`.
"""

import math
from typing import NamedTuple

from game.app.scene import Scene
from game.ui.control_id import ControlId
from game.ui.controls import Control
from game.ui.geometry import Point
from game.ui.keys import ACTIVATORS, DIGITS

PAUSE_SECONDS = 0.5  # the longest double click that Windows and macOS take by default
SAME_SPOT = 16  # points


class Press(NamedTuple):
    button: int  # a key, or a button of the mouse
    spot: Point | None = None  # for the mouse

    @property
    def activates(self) -> bool:
        return self.spot is None and self.button in ACTIVATORS

    def repeats(self, earlier: "Press") -> bool:
        if self.spot and earlier.spot:
            return self.button == earlier.button and math.dist(self.spot, earlier.spot) <= SAME_SPOT
        return self == earlier or (self.activates and earlier.activates)


class _LastPress(NamedTuple):
    press: Press
    scene: Scene
    control: ControlId
    refused: bool


class DoublePressGuard:
    def __init__(self) -> None:
        self._last: _LastPress | None = None
        self._since_press = 0.0

    def acted(self, press: Press, scene: Scene, control: Control) -> None:
        self._last, self._since_press = _LastPress(press, scene, control.id, bool(control.why_not)), 0

    def forget(self) -> None:
        """The player has done something else on purpose, so the next press is deliberate too."""
        self._last = None

    def update(self, seconds: float) -> None:
        """After each batch of events. `seconds` is capped, so that presses queued during a slow frame show no pause."""
        self._since_press += seconds
        if self._since_press >= PAUSE_SECONDS:
            self.forget()

    def swallows(self, press: Press, scene: Scene, control: Control | None) -> bool:
        """Whether to ignore this press. `control` is what the press would now act on."""
        if (last := self._last) is None:
            return False
        if last.refused and press.spot is None and last.press.button in DIGITS:
            # The rest of a typed move would mean something else without its card.
            self._since_press = 0
            return True
        if not press.repeats(last.press):
            return False
        self._since_press = 0
        # A doubled digit is how one types a bet of 2 on card 2.
        deliberate = control and control.repeats and (control.id == last.control or press.button in DIGITS)
        return not (deliberate and scene is last.scene)
