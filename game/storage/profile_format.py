"""The profile as JSON. Checked by pydantic's core and not by a model, as the settings are."""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from datetime import date
from functools import cache
from typing import Any

from pydantic_core import SchemaValidator, ValidationError
from pydantic_core import core_schema as schema

from engine.errors import ReadError, RecordError
from engine.formats.textio import check_format, fold_values, parse_json, write_json
from engine.model.cards import SEAT_NAMES
from game.storage.own_files import plain_key
from game.storage.profile import CARD_OF, Bookmark, DailyResult, Person, PlayerRecord, Profile, Rivalry, Streak
from game.storage.settings import FACES

FORMAT = 1

_KEYS = tuple(field.name for field in fields(Profile) if field.name != "unknown")


def encode(profile: Profile) -> bytes:
    values = {key: getattr(profile, key) for key in _KEYS}
    values["dailies"] = {day.isoformat(): result for day, result in sorted(profile.dailies.items())}
    values["players"] = [_flat(record) for record in profile.players.values()]
    return write_json({"format": FORMAT, **values, **profile.unknown}, indent=2, default=_as_json).encode()


def parse(data: bytes) -> Profile:
    """Raises `GameError`. One bad value spoils the file, since to drop it would lose progress in silence."""
    written = parse_json(data)
    if not isinstance(written, dict):
        raise ReadError("not_json", near=str(written)[:30])
    unknown = {key: value for key, value in written.items() if plain_key(key) not in ("format", *_KEYS)}
    known = _with_plain_keys({key: value for key, value in written.items() if key not in unknown})
    if "format" not in known:
        raise RecordError("missing_key", key="format")
    check_format(known.pop("format"), FORMAT)
    try:
        profile: Profile = _validator().validate_python(known)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(str(part) for part in fault["loc"] if part != "[key]")[:60]
        if fault["type"] == "missing":
            raise RecordError("missing_key", key=key) from None
        raise RecordError("bad_value", key=key, value=json.dumps(fault["input"], ensure_ascii=False)[:30]) from None
    return replace(profile, unknown=unknown)


def _flat(record: PlayerRecord) -> dict[str, object]:
    return vars(record.person) | {key: value for key, value in vars(record).items() if key != "person"}


def _record(name: str, seat: str | None = None, **values: Any) -> PlayerRecord:
    record = PlayerRecord(Person(name, seat), **values)
    if record.hits > record.bets:
        raise ValueError("more hits than bets")
    return record


def _as_json(value: object) -> object:
    if isinstance(value, frozenset):
        return sorted(value)
    assert is_dataclass(value)
    return vars(value)


def _with_plain_keys(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    plain = {}
    for written, item in value.items():
        if (key := plain_key(written)) in plain:
            raise ReadError("repeated_key", key=key)
        plain[key] = item
    return plain


def _keyword(kind: schema.CoreSchema) -> schema.CoreSchema:
    return schema.no_info_before_validator_function(fold_values, kind)


def _by_keyword(kind: schema.CoreSchema) -> schema.CoreSchema:
    return schema.dict_schema(_keyword(schema.str_schema()), kind)


def _object(
    build: Callable[..., object], required: tuple[str, ...] = (), **kinds: schema.CoreSchema
) -> schema.CoreSchema:
    """A JSON object whose keys are the arguments of `build`. Its own defaults stand for those left out."""
    keys = {key: schema.typed_dict_field(kind, required=key in required) for key, kind in kinds.items()}
    checked = schema.no_info_before_validator_function(_with_plain_keys, schema.typed_dict_schema(keys))
    return schema.no_info_after_validator_function(lambda values: build(**values), checked)


def _by_name(records: list[PlayerRecord]) -> dict[str, PlayerRecord]:
    players = {record.person.key: record for record in records}
    if len(players) < len(records):
        raise ValueError("a name has two records")
    return players


@cache
def _validator() -> SchemaValidator:
    text, flag, count = schema.str_schema(), _keyword(schema.bool_schema()), _keyword(schema.int_schema(ge=0))
    words = schema.frozenset_schema(_keyword(text))
    day = schema.no_info_after_validator_function(date.fromisoformat, _keyword(text))
    daily = _object(
        DailyResult,
        ("right_look", "right_answer", "look"),
        right_look=flag,
        right_answer=schema.nullable_schema(flag),
        look=_keyword(schema.int_schema()),
    )
    rivalries = _by_keyword(_object(Rivalry, played=count, won=count, lost=count))
    player = _object(
        _record,
        ("name",),
        name=text,
        seat=_keyword(schema.literal_schema([*SEAT_NAMES, None])),
        face=_keyword(schema.literal_schema([*FACES, None])),
        stars=_by_keyword(words),
        results=_by_keyword(flag),
        bets=count,
        hits=count,
        rivals=rivalries,
        friends=rivalries,
    )
    return SchemaValidator(
        _object(
            Profile,
            finished=words,
            stars=_by_keyword(words),
            met=schema.frozenset_schema(_keyword(schema.int_schema(ge=1, le=len(CARD_OF)))),
            bookmarks=_by_keyword(_object(Bookmark, ("stage",), stage=_keyword(text), cue=count, slipped=flag)),
            party=schema.tuple_schema([text], variadic_item_index=0, max_length=3),
            streaks=_by_keyword(_object(Streak, current=count, best=count)),
            dailies=schema.dict_schema(day, daily),
            players=schema.no_info_after_validator_function(_by_name, schema.list_schema(player)),
            counted=words,
            begun=_by_keyword(words),
        )
    )
