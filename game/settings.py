"""The player's preferences.

Checked by pydantic's core and not by a model, because importing the models would delay the first frame by a third.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

from pydantic_core import SchemaValidator, ValidationError, to_json
from pydantic_core import core_schema as schema

from engine.errors import GameError
from engine.textio import read_json
from game.files import write_atomically

FILE_NAME = "settings.json"

Language = Literal["en", "zh"]
Speed = Literal["slow", "normal", "fast"]
Bot = Literal["rookie", "inspector", "master"]
Bots = tuple[Bot | None, Bot | None, Bot | None]  # by seat; None for a person
SPEEDS: dict[Speed, float] = {"slow": 0.65, "normal": 1, "fast": 1.9}


@dataclass(frozen=True)
class Settings:
    format: int = 1
    language: Language | None = None  # None follows the system
    speed: Speed = "normal"
    reduced_motion: bool = False
    large_text: bool = False
    volume: int = 70
    muted: bool = False
    fullscreen: bool = False
    window_size: tuple[int, int] | None = None
    names: tuple[str, str, str] = ("", "", "")
    bots: Bots = (None, None, None)
    tutorial_offered: bool = False
    tutorial_done: tuple[str, ...] = ()  # chapter names
    puzzle_streak: int = 0
    puzzle_best: int = 0
    unknown: Mapping[str, object] = field(default_factory=dict)  # keys from a later release are kept

    def as_dict(self) -> dict[str, object]:
        return {**{key: getattr(self, key) for key in _FIELDS}, **self.unknown}

    def changed(self, update: Mapping[str, object]) -> "Settings":
        """With these changes. Raises `ValidationError` if one is bad."""
        values = _VALIDATOR.validate_python(self.as_dict() | dict(update))
        return Settings(**{key: values.pop(key) for key in _FIELDS}, unknown=values)


_FIELDS: dict[str, schema.CoreSchema] = {
    "format": schema.int_schema(),
    "language": schema.literal_schema([*get_args(Language), None]),
    "speed": schema.literal_schema(list(SPEEDS)),
    "reduced_motion": schema.bool_schema(),
    "large_text": schema.bool_schema(),
    "volume": schema.int_schema(ge=0, le=100),
    "muted": schema.bool_schema(),
    "fullscreen": schema.bool_schema(),
    "window_size": schema.nullable_schema(schema.tuple_schema([schema.int_schema(gt=0, le=16384)] * 2)),
    "names": schema.tuple_schema([schema.str_schema()] * 3),
    "bots": schema.tuple_schema([schema.literal_schema([*get_args(Bot), None])] * 3),
    "tutorial_offered": schema.bool_schema(),
    "tutorial_done": schema.tuple_schema([schema.str_schema()], variadic_item_index=0),
    "puzzle_streak": schema.int_schema(ge=0),
    "puzzle_best": schema.int_schema(ge=0),
}
_VALIDATOR = SchemaValidator(
    schema.typed_dict_schema(
        {key: schema.typed_dict_field(kind) for key, kind in _FIELDS.items()}, extra_behavior="allow"
    )
)


def load_settings(folder: Path) -> Settings:
    """A bad value falls back to its default without taking the others with it."""
    try:
        values = read_json(folder / FILE_NAME)
    except (GameError, OSError):
        return Settings()
    if not isinstance(values, dict):
        return Settings()
    try:
        return Settings().changed(values)
    except ValidationError as error:
        bad = {problem["loc"][0] for problem in error.errors()}
        return Settings().changed({key: value for key, value in values.items() if key not in bad})


def save_settings(folder: Path, settings: Settings) -> None:
    write_atomically(folder / FILE_NAME, to_json(settings.as_dict(), indent=2))
