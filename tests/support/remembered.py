"""Slow, pure work is done once in each process, and only if a test needs it: pictures, and the engine's searches."""

from functools import lru_cache
from io import BytesIO

import pygame

from game.match.worker import _import_bots
from game.ui import art, cache, slow_art, text

LARGE = 300_000  # pixels

_load_sized_svg = pygame.image.load_sized_svg
_reset_for, _clear_slow_art = lru_cache(1)(cache.reset), slow_art.clear


def render_afresh(svg, size):
    return _load_sized_svg(BytesIO(svg), size)


_small, _large = lru_cache(4000)(render_afresh), lru_cache(32)(render_afresh)


def render_once(file, size):
    """In the place of `load_sized_svg`. tests/ui/test_art.py checks that the same art gives the same pixels."""
    remembered = _large if size[0] * size[1] > LARGE else _small
    return remembered(file.read(), tuple(size)).copy()


backdrop_once = lru_cache(48)(art.backdrop)

_line_once = lru_cache(3000)(text.render_line.__wrapped__)
_TEXT_ONCE = {
    "fit": lru_cache(None)(text.fit),
    "width_of": lru_cache(None)(text.width_of.__wrapped__),
    "render_line": cache.cached(lambda *line: _line_once(*line).copy()),
}
_TEXT_AFRESH = {name: getattr(text, name) for name in _TEXT_ONCE}


def set_text(monkeypatch, *, afresh):
    """The game keeps only a few screens' worth, and every launch opens its fonts again."""
    for name, function in (_TEXT_AFRESH if afresh else _TEXT_ONCE).items():
        monkeypatch.setattr(text, name, function)


def keep_pictures(monkeypatch):
    """From one launch to the next, for as long as the window's size stays."""
    monkeypatch.setattr(cache, "reset", _reset_for)
    monkeypatch.setattr(slow_art, "clear", lambda: None)


def forget_pictures(monkeypatch):
    """So that the next launch is like a first one."""
    monkeypatch.setattr(cache, "reset", _reset_for.__wrapped__)
    monkeypatch.setattr(slow_art, "clear", _clear_slow_art)
    _reset_for.cache_clear()
    _clear_slow_art()


def paint_when_looked_at(player):
    """Every frame is drawn, but its layers reach the window only when the test reads `player.surface`."""
    display, latest = player.app.renderer._display, []
    show, forget = display.show, display.forget

    def put_off(*arguments):
        latest[:] = [arguments]
        return False

    def drop():
        latest.clear()
        forget()

    display.show, display.forget = put_off, drop
    player.before_looking = lambda: latest and show(*latest.pop())


def search_here(player, answers):
    """A patient player does the engine's jobs itself, in its wait between two frames, where the process's answer
    would have been collected. Other jobs, and all those of a player who does not wait, go to the process.
    """
    worker = player.app.worker
    start_next, poll = worker._start_next, worker.poll

    def is_next():
        return player.patient and worker.busy and not worker._future and _is_pure(worker._jobs[0].call.func)

    def collect(seconds=0):
        if seconds and is_next():
            job = worker._jobs.popleft()
            job.done, job.result = True, answers.to(job.call)
        elif seconds or not player.patient:
            poll(seconds)

    worker._start_next, worker.poll = lambda: is_next() or start_next(), collect


def _is_pure(function):
    return function is _import_bots or function.__module__.startswith(("engine.", "tests.support.engine"))
