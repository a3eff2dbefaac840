"""What an event's animation is made of."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.model.cards import Seat, Token
from engine.view import View
from game.board.poses import Pose, Stage
from game.ui.canvas import Canvas
from game.ui.theme import Colour


class Timing(NamedTuple):
    seconds: float
    sounds: tuple[tuple[float, str], ...] = ()  # by progress
    rest: float = 0  # before the next event; a negative one shortens the time given for reading
    reveal: float = 0.5  # the progress at which a card that turns, or a die that rolls, shows its face


INSTANT = Timing(0)
FLIP = Timing(0.6, ((0, "flip"),), 0.3)


class Frame(NamedTuple):
    """The row at one instant of an event."""

    canvas: Canvas
    stage: Stage
    poses: Mapping[Token, Pose]
    view: View  # just after the event
    progress: float
    staged: bool


class Animation(NamedTuple):
    """Cards and pieces move from one view to the next by themselves. This is all that an event adds."""

    timing: Timing
    staged: Timing = INSTANT  # in a resolution that is played as a scene
    draw: Callable[[Frame], None] = lambda frame: None  # over the row
    glow: tuple[Token, Colour] | None = None
    peeks: tuple[Token, ...] = ()  # lifted for a look
    cards_wait: float = 0  # the progress at which cards begin to move
    cards_cross: bool = False  # those going left pass below those going right
    tossed_dice: tuple[Seat, ...] = ()  # those whose dice on the event's card jump and change
