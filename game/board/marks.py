"""What a scene adds to the row."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from engine.analysis.endings.drafts import Firings
from engine.model.cards import Token
from engine.model.state import Die
from game.ui.theme import Colour


@dataclass
class Marks:
    glows: Mapping[Token, Colour] = field(default_factory=dict)
    chosen: Token | None = None  # outlined, since on cards with brass edges a glow is easy to miss
    ghost: tuple[Token, Die] | None = None  # the bet being chosen
    heading: tuple[int, ...] = ()  # the sides that the chosen card may go to
    labels: Mapping[Token, str] = field(default_factory=dict)  # a word or figure at a card's foot
    landings: bool = True
    caught: Collection[Token] = ()  # certain to be found on the wrong side; shown with endings off too
    forecast: Firings | None = None  # as the band has it, so that the row does not contradict the band
