"""One line of the report, and a clean process to measure it in."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

HEADER = f"{'':72}{'game':>9}{'bare':>9}{'limit':>9}"


class Figure(NamedTuple):
    name: str
    value: float
    bare: float | None = None
    limit: float | None = None

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def __str__(self) -> str:
        cells = "".join(" " * 9 if cell is None else f"{cell:9.1f}" for cell in (self.value, self.bare, self.limit))
        verdict = "" if self.limit is None else "MISSED" if self.missed else "ok"
        return f"{self.name:72}{cells}  {verdict}".rstrip()


def in_new_process(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Calls in a new process, where every cache is cold."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *args, **kwargs).result()
