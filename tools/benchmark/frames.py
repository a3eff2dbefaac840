"""Frame times on every screen, at three sizes."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from engine.model.cards import PROFESSOR, Position
from game.ui.art import Size
from tests.support import tour
from tools.benchmark import bare, cases
from tools.benchmark.figure import Figure, in_new_process
from tools.benchmark.paced_player import opened
from tools.benchmark.stopwatch import Stopwatch, Times

LAPTOP, ABOUT_1080P, LARGE = (1366, 768), (1920, 1200), (2560, 1600)
LANGUAGES = {LAPTOP: "en", ABOUT_1080P: "zh", LARGE: "en"}
TIMES_BARE = 7  # at about 1080p
BUDGET = 16.7
LONGEST = 50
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


def toured(size: Size) -> dict[str, Times]:
    with opened(Stopwatch, size, language=LANGUAGES[size]) as player:
        for leg in LEGS:
            leg(player)
        return dict(player.times)


def percentile_99(times: list[float]) -> float:
    """By rank, so of fewer than a hundred it is the longest."""
    return sorted(times)[ceil(0.99 * len(times)) - 1] if times else 0


def _columns(times: Times) -> tuple[float, ...]:
    kinds = (times.entering, times.resized, times.frames + times.unseen)
    return percentile_99(times.frames), percentile_99(times.moving), *(max(kind, default=0) for kind in kinds)


def print_screens(screens: dict[str, Times]) -> None:
    print(f"  {'ms':24}{'frames':>9}{'99%':>9}{'moving':>9}{'entering':>9}{'resized':>9}{'other':>9}")
    for name, times in sorted(screens.items(), key=lambda item: _columns(item[1]), reverse=True):
        cells = "".join(f"{cell:9.1f}" if cell else " " * 9 for cell in _columns(times))
        print(f"  {name:24}{len(times.frames):9}{cells}")


def measure() -> Iterator[Figure]:
    for size in LANGUAGES:
        theirs = in_new_process(bare.frames, size, BARE_FRAMES)
        screens = in_new_process(toured, size)
        theirs += in_new_process(bare.frames, size, BARE_FRAMES)
        print_screens(screens)
        name, usual = f"{size[0]}×{size[1]}", percentile_99(theirs)
        limit = TIMES_BARE * usual if size == ABOUT_1080P else BUDGET
        yield Figure(
            f"{name}: 99% of all frames, ms", percentile_99([t for s in screens.values() for t in s.frames]), usual
        )
        rows = (
            ("99% on the worst screen", usual, limit),
            ("99% between presses, worst screen", usual, None),
            ("longest on entering", max(theirs), LONGEST),
            ("longest after a resize", max(theirs), LONGEST),
            ("longest otherwise", max(theirs), LONGEST),
        )
        for column, (what, baseline, most) in enumerate(rows):
            value, worst = max((_columns(times)[column], screen) for screen, times in screens.items())
            yield Figure(f"{name}: {what}, ms ({worst})", value, baseline, most)
