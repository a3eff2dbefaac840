"""Frame times on every screen."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from engine.model.cards import PROFESSOR, Position
from tests.support import tour
from tools.benchmark import bare, cases
from tools.benchmark.figure import Figure, in_new_process
from tools.benchmark.paced_player import opened
from tools.benchmark.stopwatch import Stopwatch, Times

SIZE = (1920, 1200)
# In times the bare window's 99th percentile
ALL_FRAMES, ANSWERING, ENTERING = 8, 25, 75
BARE_FRAMES = 1000


def busiest_resolution(player: Any) -> None:
    """Watched to its end, where the tour skips."""
    player.load(cases.busiest())
    player.click("reveal")
    player.wait_for("next")
    player.click("menu", "leave")


def slowest_odds(player: Any) -> None:
    """Dice are dragged while the table works out the odds of an opening, over 5,040 worlds."""
    player.load(cases.opening(PROFESSOR, Position(3)), odds=True)
    player.play("bet 6 1, bet 5 5, bet 4 6")
    player.take_turn()
    player.click("menu", "leave")


LEGS = (slowest_odds, busiest_resolution, *tour.LEGS)


def toured() -> dict[str, Times]:
    with opened(Stopwatch, SIZE, language="zh") as player:
        for leg in LEGS:
            leg(player)
        return dict(player.times)


def percentile_99(times: list[float]) -> float:
    """By rank, so of fewer than a hundred it is the longest."""
    return sorted(times)[ceil(0.99 * len(times)) - 1] if times else 0


def _columns(times: Times) -> tuple[float, ...]:
    kinds = (times.answering, times.entering, times.resized, times.frames + times.unseen)
    return percentile_99(times.frames), *(max(kind, default=0) for kind in kinds)


def print_screens(screens: dict[str, Times]) -> None:
    print(f"  {'ms':24}{'frames':>9}{'99%':>9}{'a press':>9}{'entering':>9}{'resized':>9}{'longest':>9}")
    for name, times in sorted(screens.items(), key=lambda item: _columns(item[1]), reverse=True):
        cells = "".join(f"{cell:9.1f}" if cell else " " * 9 for cell in _columns(times))
        print(f"  {name:24}{len(times.frames):9}{cells}")


def measure() -> Iterator[Figure]:
    theirs = in_new_process(bare.frames, SIZE, BARE_FRAMES)
    screens = in_new_process(toured)
    usual = percentile_99(theirs + in_new_process(bare.frames, SIZE, BARE_FRAMES))
    print_screens(screens)
    frames = [frame for times in screens.values() for frame in times.frames]
    yield Figure("99% of all frames, ms", percentile_99(frames), usual, ALL_FRAMES * usual)
    rows = (
        ("Longest that answers a press", ANSWERING * usual),
        ("From a press to a new screen", ENTERING * usual),
        ("Longest after a resize", None),
    )
    for column, (what, most) in enumerate(rows, 1):
        value, worst = max((_columns(times)[column], screen) for screen, times in screens.items())
        yield Figure(f"{what}, ms ({worst})", value, usual, most)
