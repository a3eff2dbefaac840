"""The player's preferences."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engine.errors import GameError
from engine.textio import read_json
from game.files import write_atomically

FILE_NAME = "settings.json"

Speed = Literal["slow", "normal", "fast"]
SPEEDS: dict[Speed, float] = {"slow": 0.65, "normal": 1, "fast": 1.9}

Side = Annotated[int, Field(gt=0, le=16384)]


class Settings(BaseModel):
    # Keys from a later release are kept.
    model_config = ConfigDict(frozen=True, extra="allow")

    format: int = 1
    language: Literal["en", "zh"] | None = None  # None follows the system
    speed: Speed = "normal"
    reduced_motion: bool = False
    large_text: bool = False
    volume: int = Field(default=70, ge=0, le=100)
    muted: bool = False
    fullscreen: bool = False
    window_size: tuple[Side, Side] | None = None
    names: tuple[str, str, str] = ("", "", "")
    tutorial_offered: bool = False
    tutorial_done: tuple[str, ...] = ()  # chapter names
    puzzle_streak: int = Field(default=0, ge=0)
    puzzle_best: int = Field(default=0, ge=0)


def load_settings(folder: Path) -> Settings:
    """A bad value falls back to its default without taking the others with it."""
    try:
        values = read_json(folder / FILE_NAME)
    except (GameError, OSError):
        return Settings()
    if not isinstance(values, dict):
        return Settings()
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        bad = {problem["loc"][0] for problem in error.errors()}
        return Settings.model_validate({key: value for key, value in values.items() if key not in bad})


def save_settings(folder: Path, settings: Settings) -> None:
    write_atomically(folder / FILE_NAME, settings.model_dump_json(indent=2).encode())
