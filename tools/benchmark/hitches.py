"""The longest frame at each place where something is drawn for the first time."""

from collections.abc import Iterator
from random import Random
from unittest.mock import patch

from tools.benchmark import bare
from tools.benchmark.driver import opened
from tools.benchmark.figure import Figure, afresh


def longest_frames() -> dict[str, float]:
    longest = {}
    with patch("game.play.session.new_rng", lambda: Random(1)), opened() as driver:

        def note(name: str, *clicks: str, seconds: float = 0.5) -> None:
            driver.click(*clicks)
            driver.wait(seconds)
            longest[name] = max(driver.take_frames())

        note("opening the setup", "new")
        note("entering the table", "start", seconds=0)
        note("the deal and the first flip", seconds=3.5)
        note("the first hide-screen", seconds=3)
        note("lifting the hide-screen", "reveal", seconds=4)
        note("opening a dialog", "menu")
        driver.app.stack.pop()
        for width in range(1900, 1600, -10):
            driver.app.window.native.size = (width, 1000)
            driver.tick()
        note("after a resize")
    return longest


def measure() -> Iterator[Figure]:
    theirs = max(afresh(bare.frames, bare.FULL_HD, 100))
    for name, ours in afresh(longest_frames).items():
        yield Figure(f"Longest frame, ms: {name}", ours, theirs)
