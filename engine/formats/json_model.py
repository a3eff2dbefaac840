"""The base of every model that is stored as JSON: records here, and the game's own files."""

import json
import os
from pathlib import Path
from typing import Annotated, ClassVar, Final, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import to_jsonable_python

from engine.errors import GameError, NewerFormatError, RecordError, check_kind, located, reading
from engine.formats.textio import MAX_BYTES, parse_json

FormatNumber = Annotated[int, Field(strict=True, ge=1)]

_LONGEST_INDENTED: Final = 50_000  # indenting is slow, and could take a large file over the size limit


def read_file(path: Path) -> bytes:
    """Stops one byte past the size limit, which is enough for `parse_json` to refuse the file. Raises `OSError`."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


class JsonModel(BaseModel):
    """A JSON object with a format number. Unknown keys are kept, and bad input raises `GameError`."""

    model_config = ConfigDict(extra="allow")

    FORMAT: ClassVar[int] = 1  # the newest that this version reads

    format: FormatNumber

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        check_kind("path", os.fspath(path) if isinstance(path, os.PathLike) else path, str, "a str or a Path")
        with located(source=os.fspath(path)), reading():
            return cls.parse(read_file(Path(path)))

    @classmethod
    def parse(cls, data: bytes | str) -> Self:
        check_kind("data", data, str | bytes | bytearray, "JSON as str or bytes")
        return cls.from_data(parse_json(data))

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Like `model_validate`, but raises `GameError`."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise _first_error(error) from None

    def to_json(self) -> str:
        values = self.model_dump()
        text = json.dumps(values, ensure_ascii=False, default=_to_json_value, separators=(",", ":"))
        if len(text) < _LONGEST_INDENTED:
            text = json.dumps(values, ensure_ascii=False, default=_to_json_value, indent=1)
        # A lone surrogate cannot be written as UTF-8, but its escape is valid JSON.
        return text.encode(errors="backslashreplace").decode() + "\n"

    @model_validator(mode="before")
    @classmethod
    def _refuse_newer_format(cls, data: object) -> object:
        """Checked before the fields, because a newer format may have changed any of them."""
        if not isinstance(data, dict):
            raise RecordError("not_an_object")
        if isinstance(found := data.get("format"), int) and found > cls.FORMAT:
            raise NewerFormatError("newer_format", found=str(found), known=cls.FORMAT)
        return data


def _to_json_value(value: object) -> object:
    return sorted(value) if isinstance(value, frozenset) else to_jsonable_python(value)


def _first_error(error: ValidationError) -> GameError:
    first = error.errors()[0]
    if isinstance(cause := first.get("ctx", {}).get("error"), GameError):
        return cause
    key = ".".join(str(part) for part in first["loc"] if part != "[key]")
    if first["type"] == "missing":
        return RecordError("missing_key", key=key)
    if first["type"] == "list_type":
        return RecordError("not_a_list", key=key)
    return RecordError("bad_value", key=key, value=_quoted(first["input"]))


def _quoted(value: object) -> str:
    """The contents of a list or an object are left out, since they could be a deal."""
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return json.dumps(value, ensure_ascii=False, default=str)
