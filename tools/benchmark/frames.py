"""Frame times through the busiest resolution."""

from collections.abc import Iterator
from statistics import median, quantiles

from game.saves.match_format import SavedMatch
from tools.benchmark import bare, cases
from tools.benchmark.driver import opened
from tools.benchmark.figure import Figure, afresh

BUDGET = 16.7


def resolution(size: tuple[int, int], saved: SavedMatch, language: str) -> list[float]:
    """Resumed in a new process, so no card has been drawn before. Counts from the click that lifts the hide-screen."""
    with opened(size, saved, language=language) as driver:
        driver.click("continue")
        driver.wait_for("reveal")
        driver.take_frames()
        driver.click("reveal")
        driver.wait_for("next")
        return driver.frames


def measure() -> Iterator[Figure]:
    match = cases.busiest()
    effects, dice = cases.bustle(match)
    yield Figure("Busiest resolution: hidden effects", effects)
    yield Figure("Busiest resolution: dice", dice)
    runs = [(bare.FULL_HD, "en"), (bare.FULL_HD, "zh")]
    if all(room >= side for room, side in zip(afresh(bare.desktop), bare.ULTRA_HD, strict=True)):
        runs.append((bare.ULTRA_HD, "en"))
    for size, language in runs:
        ours = afresh(resolution, size, cases.saved(match), language)
        theirs = afresh(bare.frames, size, len(ours))
        name, limit = f"{size[1]}p, {language}, {len(ours)} frames", BUDGET if size == bare.FULL_HD else None
        yield Figure(f"{name}: median, ms", median(ours), median(theirs))
        yield Figure(f"{name}: 99th percentile, ms", quantiles(ours, n=100)[-1], quantiles(theirs, n=100)[-1], limit)
        yield Figure(f"{name}: worst, ms", max(ours), max(theirs))
