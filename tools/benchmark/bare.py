"""The baseline: a pygame-ce window with nothing of the game in it."""

import time
from contextlib import suppress
from importlib import import_module

import psutil
import pygame

FULL_HD = (1920, 1080)


def _open(size: tuple[int, int]) -> pygame.Window:
    import_module("pydantic")
    pygame.display.init()
    window = pygame.Window("bare", size, resizable=True)
    _show(window)
    return window


def _show(window: pygame.Window) -> float:
    start = time.perf_counter()
    pygame.event.get()
    window.get_surface().fill((10, 30, 30))
    window.flip()
    return 1000 * (time.perf_counter() - start)


def frames(size: tuple[int, int], count: int) -> list[float]:
    """Milliseconds to fill and show each frame."""
    window = _open(size)
    return [_show(window) for _ in range(count)]


def idle(seconds: float) -> float:
    """Percent of a core, polling 30 times a second with the mixer open."""
    window, clock = _open(FULL_HD), pygame.Clock()
    pygame.mixer.init(44_100, buffer=1024)
    start, used = time.perf_counter(), time.process_time()
    while time.perf_counter() - start < seconds:
        pygame.event.get()
        clock.tick(30)
    share = (time.process_time() - used) / (time.perf_counter() - start)
    window.destroy()
    return 100 * share


def memory() -> float:
    window = _open(FULL_HD)
    _show(window)
    return resident()


def resident() -> float:
    """The memory of this process and of all that it has started, in MiB. What they share is counted for each."""
    process, total = psutil.Process(), 0
    for member in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += member.memory_info().rss
    return total / 2**20
