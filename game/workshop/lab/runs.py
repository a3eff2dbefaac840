"""The lab's runs, one file each, so that a new run never replaces an old or a damaged one."""

import json
import os
import zlib
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, PositiveInt, ValidationError

from engine.errors import RecordError, located
from engine.formats.notation import parse_options
from engine.formats.options import options_of, rules_of
from engine.formats.record import first_fault
from engine.formats.textio import check_format, fold, fold_values, read_json, write_json
from engine.simulation.plan import Plan
from engine.simulation.results import Results
from engine.simulation.statistics import Key, Statistics
from game.storage.disk import is_file, remove, sweep_drafts, write_atomically
from game.storage.settings import Bot

FORMAT: Final = 1
_SIDES: Final = "ab"
_STAMP: Final = "%Y%m%d-%H%M%S"

_Options = Annotated[tuple[str, ...], AfterValidator(parse_options)]
_Bot = Literal[Bot, "random"]


class _Run(BaseModel):
    """Sums and not figures, so that every interval can be worked out again."""

    format: Annotated[int, BeforeValidator(lambda value: check_format(value, FORMAT))]
    bots: tuple[_Bot, _Bot, _Bot]
    requested: PositiveInt
    seed: int
    options: _Options
    versus: _Options | None = None
    side_matches: bool
    totals: dict[str, PositiveInt]  # "a:cases"
    products: dict[str, PositiveInt]  # "a:cases*b:rounds"
    checksum: int

    def expected_checksum(self) -> int:
        """Of the values and not the bytes, so that only a change of meaning counts as damage."""
        return zlib.crc32(json.dumps(self.model_dump(exclude={"checksum"}), sort_keys=True).encode())


class LabRuns:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "lab"

    def paths(self) -> list[Path]:
        """The newest first."""
        with suppress(OSError):
            return sorted(filter(is_file, self.folder.glob("[0-9]*.json")), reverse=True)
        return []

    def new_path(self) -> Path:
        sweep_drafts(self.folder)
        return self.folder / f"{datetime.now(UTC):{_STAMP}-%f}-{os.urandom(2).hex()}.json"

    def delete(self, path: Path) -> None:
        remove(path)


def started(path: Path) -> datetime | None:
    """In local time; None if the file was renamed."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.strptime("-".join(path.stem.split("-")[:2]), _STAMP).replace(tzinfo=UTC).astimezone()
    return None


def write_run(path: Path, results: Results) -> None:
    """Raises `OSError`."""
    plan, tally = results.plan, results.tally
    run = _Run.model_validate(
        {
            "format": FORMAT,
            "bots": plan.bots,
            "requested": plan.matches,
            "seed": plan.seed,
            "options": options_of(plan.rules),
            "versus": None if plan.versus is None else options_of(plan.versus),
            "side_matches": plan.side_matches,
            "totals": {_name(key): total for key, total in sorted(tally.totals.items())},
            "products": {"*".join(map(_name, pair)): total for pair, total in sorted(tally.products.items())},
            "checksum": 0,
        }
    )
    run.checksum = run.expected_checksum()
    write_atomically(path, write_json(run.model_dump(), indent=1).encode())


def read_run(path: Path) -> Results:
    """Raises `GameError`."""
    with located(source=os.fspath(path)):
        data = read_json(path)
        if not isinstance(data, dict):
            raise RecordError("not_a_run")
        try:
            run = _Run.model_validate(_folded(data))
        except ValidationError as error:
            raise first_fault(error) from None
        if run.checksum != run.expected_checksum():
            raise RecordError("altered_run")
    versus = None if run.versus is None else rules_of(run.versus)
    plan = Plan(run.bots, run.requested, run.seed, rules_of(run.options), versus=versus, side_matches=run.side_matches)
    totals = Counter({_key(name): total for name, total in run.totals.items()})
    products = Counter({_pair(name): total for name, total in run.products.items()})
    return Results(plan, Statistics.of(totals, products))


def _folded(value: object) -> object:
    """The file holds none of a player's own text."""
    if isinstance(value, dict):
        return {fold(key): _folded(item) for key, item in value.items()}
    return fold_values(value)


def _name(key: Key) -> str:
    return f"{_SIDES[key[0]]}:{key[1]}"


def _key(name: str) -> Key:
    side, _, count = name.partition(":")
    return _SIDES.find(side), count


def _pair(name: str) -> tuple[Key, Key]:
    one, _, other = name.partition("*")
    return _key(one), _key(other)
