"""The player's preferences."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import AfterValidator, Field, ValidationError, ValidatorFunctionWrapHandler, field_validator
from pydantic_core import PydanticUseDefault

from engine.errors import RecordError
from engine.formats.json_model import FormatNumber, JsonModel
from engine.formats.modes import MODES
from engine.formats.options import OPTIONS, options_of
from engine.formats.textio import fold
from game.storage.model_file import Autosaved

FILE_NAME = "settings.json"
MAX_STORED_NAME = 200  # code points
# Two modes besides the engine's
GROWING_MODE = "growing"  # the effects join during the match, from where the table left off
MET_MODE = "met"  # only the cards that have been met have effects

Language = Literal["en", "zh", "zh-Hant"]
Speed = Literal["slow", "normal", "fast"]
Bot = Literal["rookie", "constable", "inspector", "sleuth", "chief", "master"]
Face = Literal["reporter", "doctor", "aviator", "scholar", "dandy", "cat"]
WayToSit = Literal["pass", "one_screen"]
Drawer = Literal["notebook", "log"]
SeatName = Literal["red", "yellow", "blue"]
Bots = tuple[Bot | None, Bot | None, Bot | None]  # by seat; None for a person
Faces = tuple[Face, Face, Face]  # by seat; a bot's seat keeps one for the person who may take it
LADDER: tuple[Bot, ...] = get_args(Bot)  # weakest first
FACES: tuple[Face, ...] = get_args(Face)
FIRST_FACES: Faces = ("reporter", "doctor", "aviator")
SPEEDS: dict[Speed, float] = {"slow": 0.65, "normal": 1, "fast": 1.9}


def _check_name(name: str) -> str:
    """Pydantic's `max_length` is not used, because it also refuses a lone surrogate."""
    if len(name) > MAX_STORED_NAME:
        raise RecordError("long_name", limit=MAX_STORED_NAME)
    return name


Name = Annotated[str, AfterValidator(_check_name)]
Count = Annotated[int, Field(ge=0, lt=2**63)]
_Pixels = Annotated[int, Field(gt=0, le=16384)]


class Settings(JsonModel, frozen=True):
    """A bad value falls back to its default, and the others are kept."""

    format: FormatNumber = 1
    language: Language | None = None  # None follows the system
    speed: Speed = "normal"
    reduced_motion: bool = False
    large_text: bool = False
    remarks: bool = True
    volume: int = Field(default=70, ge=0, le=100)
    muted: bool = False
    fullscreen: bool = False
    maximised: bool = False
    window_size: tuple[_Pixels, _Pixels] | None = None
    pinned_drawer: Drawer | None = None
    names: tuple[Name, Name, Name] = ("", "", "")
    bots: Bots = (None, None, None)
    faces: Faces = FIRST_FACES
    known_faces: Mapping[Annotated[str, AfterValidator(fold)], Face] = {}  # by name, the latest last
    mode: str = GROWING_MODE
    learning_again: bool = False  # a table that had come further chose to learn from the start, and has not yet dealt
    house_rules: tuple[str, ...] = ()
    rule_sets: tuple[object, ...] = ()  # the player's own, as lines of text; any that cannot be read are kept
    odds: bool = False
    hints: bool = False
    endings: bool = True
    seating: WayToSit = "pass"
    party_seated: bool = False  # the names of the campaign's players have been copied to `names`
    # Progress from earlier releases, which `ProfileFile.carry_over` migrates
    tutorial_done: tuple[str, ...] = ()
    puzzle_streak: Count = 0
    puzzle_best: Count = 0

    def changed(self, changes: Mapping[str, object]) -> Self:
        return self.model_validate({**dict(self), **changes})

    @field_validator("mode")
    @classmethod
    def _check_mode(cls, mode: str) -> str:
        if mode not in (GROWING_MODE, MET_MODE, *MODES):
            raise ValueError("not a mode")
        return mode

    @field_validator("house_rules")
    @classmethod
    def _check_house_rules(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if not set(names) <= set(OPTIONS).difference(options_of(MODES["basic"])):
            raise ValueError("not a house rule")
        return names

    # Defined last, so that it also catches the errors of the validators above.
    @field_validator("*", mode="wrap")
    @classmethod
    def _default_if_bad(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(value)
        except ValidationError:
            raise PydanticUseDefault from None


class SettingsFile(Autosaved[Settings]):
    # Otherwise muting one window could switch it to the language or the full screen of another.
    ADOPTS_OTHER_COPIES_CHANGES: ClassVar[bool] = False

    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME, Settings())

    @property
    def settings(self) -> Settings:
        return self._value

    def change(self, changes: Mapping[str, object]) -> None:
        self.update(lambda settings: settings.changed(changes))
