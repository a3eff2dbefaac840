"""The lab's runs, one file each, so that a new run never replaces an old or a damaged one."""

import json
import os
import zlib
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, ClassVar, Final, Literal

from pydantic import AfterValidator, Field, PositiveInt

from engine.errors import RecordError, located
from engine.formats.json_model import JsonModel
from engine.formats.notation import parse_options
from engine.formats.options import options_of, rules_of
from engine.simulation.earnings import Example
from engine.simulation.plan import Plan
from engine.simulation.results import Results
from engine.simulation.statistics import Key, Statistics
from game.storage.disk import remove_stale_temporary_files
from game.storage.model_file import ModelFile
from game.storage.settings import Bot

_SIDES: Final = "ab"
_TIME_FORMAT: Final = "%Y%m%d-%H%M%S"

_Options = Annotated[tuple[str, ...], AfterValidator(parse_options)]
_Bot = Literal[Bot, "random"]


class _Run(JsonModel):
    """It holds sums over the matches, from which every figure and its interval can be computed again."""

    FORMAT: ClassVar[int] = 2

    bots: tuple[_Bot, _Bot, _Bot]
    requested: PositiveInt
    seed: int
    options: _Options
    versus: _Options | None = None
    side_matches: bool
    totals: dict[str, PositiveInt]  # "a:cases"
    products: dict[str, PositiveInt]  # "a:cases*b:rounds"
    examples: dict[str, Example] = Field(default_factory=dict)  # "a:aid_decides.7"; format 1 has none
    checksum: int

    def expected_checksum(self) -> int:
        """It covers the known values and not the file's bytes, so reformatting the file is not damage."""
        values = self.model_dump(exclude={"checksum", *(self.model_extra or {}), *["examples"] * (self.format == 1)})
        return zlib.crc32(json.dumps(values, sort_keys=True).encode())


class LabRuns:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "lab"

    def paths(self) -> list[Path]:
        """The newest first."""
        with suppress(OSError):
            return sorted(filter(Path.is_file, self.folder.glob("[0-9]*.json")), reverse=True)
        return []

    def new_path(self) -> Path:
        remove_stale_temporary_files(self.folder)
        return self.folder / f"{datetime.now(UTC):{_TIME_FORMAT}-%f}-{os.urandom(2).hex()}.json"

    def delete(self, path: Path) -> None:
        ModelFile(path, _Run).delete()


def started(path: Path) -> datetime | None:
    """When the run began, in local time, from its file's name. None if the file was renamed."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.strptime("-".join(path.stem.split("-")[:2]), _TIME_FORMAT).replace(tzinfo=UTC).astimezone()
    return None


def write_run(path: Path, results: Results) -> None:
    """Raises `OSError`."""
    plan, tally = results.plan, results.tally
    run = _Run.model_validate(
        {
            "format": _Run.FORMAT,
            "bots": plan.bots,
            "requested": plan.matches,
            "seed": plan.seed,
            "options": options_of(plan.rules),
            "versus": None if plan.versus is None else options_of(plan.versus),
            "side_matches": plan.side_matches,
            "totals": {_name(key): total for key, total in sorted(tally.totals.items())},
            "products": {"*".join(map(_name, pair)): total for pair, total in sorted(tally.products.items())},
            "examples": {_name(key): example for key, example in sorted(tally.examples.items())},
            "checksum": 0,
        }
    )
    run.checksum = run.expected_checksum()
    ModelFile(path, _Run).write(run)


def read_run(path: Path) -> Results:
    """Raises `GameError`."""
    run = ModelFile(path, _Run).read()
    if run.checksum != run.expected_checksum():
        with located(source=str(path)):
            raise RecordError("altered_run")
    versus = None if run.versus is None else rules_of(run.versus)
    plan = Plan(run.bots, run.requested, run.seed, rules_of(run.options), versus=versus, side_matches=run.side_matches)
    totals = Counter({_key(name): total for name, total in run.totals.items()})
    products = Counter({_pair(name): total for name, total in run.products.items()})
    examples = {_key(name): example for name, example in run.examples.items()}
    return Results(plan, Statistics(totals, products, examples))


def _name(key: Key) -> str:
    return f"{_SIDES[key[0]]}:{key[1]}"


def _key(name: str) -> Key:
    side, _, count = name.partition(":")
    return _SIDES.find(side), count


def _pair(name: str) -> tuple[Key, Key]:
    one, _, other = name.partition("*")
    return _key(one), _key(other)
