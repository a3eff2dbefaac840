"""The player's preferences.

Checked by pydantic's core and not by a model, because importing the models would delay the first frame by a third.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic_core import SchemaValidator, ValidationError
from pydantic_core import core_schema as schema

from engine.errors import GameError, NewerFormatError, ReadError, RecordError, located
from engine.formats.modes import MODES
from engine.formats.options import OPTIONS, options_of
from engine.formats.textio import check_format, fold_values, read_json, write_json
from game.storage.disk import is_out_of_reach, locked, write_atomically
from game.storage.own_files import first_read, make_way, plain_key

FILE_NAME = "settings.json"
FORMAT = 1
MAX_STORED_NAME = 200  # code points, in settings and in saved matches
MET_MODE = "met"  # beside the engine's modes: only the cards met in the campaign have effects

Language = Literal["en", "zh", "zh-Hant"]
Speed = Literal["slow", "normal", "fast"]
Bot = Literal["rookie", "constable", "inspector", "sleuth", "chief", "master"]
Face = Literal["reporter", "doctor", "aviator", "scholar", "dandy", "cat"]
WayToSit = Literal["pass", "one_screen"]
Drawer = Literal["cards", "notebook", "log"]
Bots = tuple[Bot | None, Bot | None, Bot | None]  # by seat; None for a person
Faces = tuple[Face, Face, Face]  # by seat; a bot's seat keeps one for the person who may take it
LADDER: tuple[Bot, ...] = get_args(Bot)  # weakest first
FACES: tuple[Face, ...] = get_args(Face)
FIRST_FACES: Faces = ("reporter", "doctor", "aviator")
SPEEDS: dict[Speed, float] = {"slow": 0.65, "normal": 1, "fast": 1.9}


@dataclass(frozen=True)
class Settings:
    format: int = FORMAT
    language: Language | None = None  # None follows the system
    speed: Speed = "normal"
    reduced_motion: bool = False
    large_text: bool = False
    remarks: bool = True
    volume: int = 70
    muted: bool = False
    fullscreen: bool = False
    maximised: bool = False
    window_size: tuple[int, int] | None = None
    pinned_drawer: Drawer | None = None
    names: tuple[str, str, str] = ("", "", "")
    bots: Bots = (None, None, None)
    faces: Faces = FIRST_FACES
    known_faces: Mapping[str, Face] = field(default_factory=dict)  # by name, the latest last
    mode: str = MET_MODE
    house_rules: tuple[str, ...] = ()
    rule_sets: tuple[object, ...] = ()  # the player's own, as lines of text
    odds: bool = False
    hints: bool = False
    seating: WayToSit = "pass"
    party_seated: bool = False  # setup has taken its names from the campaign
    # Progress from earlier releases, which the profile takes over
    tutorial_done: tuple[str, ...] = ()
    puzzle_streak: int = 0
    puzzle_best: int = 0
    unknown: Mapping[str, object] = field(default_factory=dict)  # keys of other releases are kept

    def as_dict(self) -> dict[str, object]:
        return {**{key: getattr(self, key) for key in _FIELDS}, **self.unknown}

    def changed(self, update: Mapping[str, object]) -> "Settings":
        """With these changes. Raises `ValidationError` if one is bad."""
        values = self.as_dict() | dict(update)
        known = _VALIDATOR.validate_python({key: values.pop(key) for key in _FIELDS})
        return Settings(**known, unknown=values)


def _within_limit(name: str) -> str:
    """`max_length` would also refuse a lone surrogate."""
    if len(name) > MAX_STORED_NAME:
        raise ValueError("too long")
    return name


def _as_spelt(language: object) -> object:
    """Values are read in lower case, and a language's code may have a capital."""
    return next((code for code in get_args(Language) if code.lower() == language), language)


_HOUSE_RULES = [option for option in OPTIONS if option not in options_of(MODES["basic"])]
_FIELDS: dict[str, schema.CoreSchema] = {
    "format": schema.int_schema(),
    "language": schema.no_info_before_validator_function(_as_spelt, schema.literal_schema([*get_args(Language), None])),
    "speed": schema.literal_schema(list(SPEEDS)),
    "reduced_motion": schema.bool_schema(),
    "large_text": schema.bool_schema(),
    "remarks": schema.bool_schema(),
    "volume": schema.int_schema(ge=0, le=100),
    "muted": schema.bool_schema(),
    "fullscreen": schema.bool_schema(),
    "maximised": schema.bool_schema(),
    "window_size": schema.nullable_schema(schema.tuple_schema([schema.int_schema(gt=0, le=16384)] * 2)),
    "pinned_drawer": schema.literal_schema([*get_args(Drawer), None]),
    "names": schema.tuple_schema([schema.no_info_after_validator_function(_within_limit, schema.str_schema())] * 3),
    "bots": schema.tuple_schema([schema.literal_schema([*LADDER, None])] * 3),
    "faces": schema.tuple_schema([schema.literal_schema(list(FACES))] * 3),
    "known_faces": schema.dict_schema(
        schema.no_info_before_validator_function(fold_values, schema.str_schema()),
        schema.no_info_before_validator_function(fold_values, schema.literal_schema(list(FACES))),
    ),
    "mode": schema.literal_schema([MET_MODE, *MODES]),
    "house_rules": schema.tuple_schema([schema.literal_schema(_HOUSE_RULES)], variadic_item_index=0),
    "rule_sets": schema.tuple_schema([schema.any_schema()], variadic_item_index=0),
    "odds": schema.bool_schema(),
    "hints": schema.bool_schema(),
    "seating": schema.literal_schema(list(get_args(WayToSit))),
    "party_seated": schema.bool_schema(),
    "tutorial_done": schema.tuple_schema([schema.str_schema()], variadic_item_index=0),
    "puzzle_streak": schema.int_schema(ge=0),
    "puzzle_best": schema.int_schema(ge=0),
}
_VALIDATOR = SchemaValidator(
    schema.typed_dict_schema({key: schema.typed_dict_field(kind) for key, kind in _FIELDS.items()})
)


class SettingsFile:
    """Only what was changed is written, so two copies of the game keep each other's settings."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._unsaved: dict[str, Any] = {}
        self.settings, self.failure, self.damage = first_read(self._path, _read, Settings())
        self._unread = isinstance(self.failure, OSError)  # the file was out of reach at the start, and has been since

    def change(self, changes: Mapping[str, object]) -> None:
        """Changes that cannot be written hold in memory, and wait for `flush`."""
        self.settings = self.settings.changed(changes)
        self._unsaved.update(changes)
        self.flush()

    def flush(self) -> None:
        """Settings that could not be read at the start come into use here, once they can."""
        if self._unread:
            self._read_late()
        if not self._unsaved:
            return
        try:
            with locked(self._path.parent):
                stored = make_way(self._path, _read)
                merged = stored.changed(self._unsaved) if stored else self.settings
                write_atomically(self._path, write_json(merged.as_dict(), indent=2).encode(), back_up=bool(stored))
        except (OSError, NewerFormatError) as error:
            self.failure = error
        else:
            self.failure, self._unsaved = None, {}

    def _read_late(self) -> None:
        try:
            if stored := _read(self._path):
                self.settings = stored.changed(self._unsaved)
        except GameError as error:
            if is_out_of_reach(error):
                return
        self.failure, self._unread = None, False


def _read(path: Path) -> Settings | None:
    """None if there is no file. A bad value falls back to its default without taking the others with it."""
    try:
        data = read_json(path)
    except ReadError as error:
        if error.code == "no_file":
            return None
        raise
    if not isinstance(data, dict):
        with located(source=str(path)):
            raise ReadError("not_json", near=str(data)[:30])
    settings, known, unknown = Settings(), {}, {}
    for written, value in data.items():
        if (key := plain_key(written)) == "format":
            with suppress(RecordError):
                check_format(value, FORMAT)
        elif key in _FIELDS:
            known[key] = value
        else:
            unknown[written] = value
    for key, value in known.items():
        with suppress(ValidationError):
            settings = settings.changed({key: value if key in ("names", "rule_sets") else fold_values(value)})
    return settings.changed(unknown)
