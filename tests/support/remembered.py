"""Slow, pure work is done once in each process, and only if a test needs it: pictures, and the engine's searches."""

import pickle
from copy import copy
from functools import lru_cache, partial
from io import BytesIO

import pygame

from game.ui import art, cache, slow_art

LARGE = 300_000  # pixels

_load_sized_svg = pygame.image.load_sized_svg
_reset_for, _clear_slow_art = lru_cache(1)(cache.reset), slow_art.clear
_jobs, _idle_process = {}, []


def render_afresh(svg, size):
    return _load_sized_svg(BytesIO(svg), size)


_small, _large = lru_cache(4000)(render_afresh), lru_cache(32)(render_afresh)


def render_once(file, size):
    """In the place of `load_sized_svg`. tests/ui/test_art.py checks that the same art gives the same pixels."""
    remembered = _large if size[0] * size[1] > LARGE else _small
    return remembered(file.read(), tuple(size)).copy()


backdrop_once = lru_cache(48)(art.backdrop)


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


def keep_the_process(player):
    """Starting the worker's process takes longer than most tests, so an idle one is handed on to the next launch."""
    worker = player.app.worker
    close, worker._process = worker.close, _idle_process.pop() if _idle_process else None

    def hand_on():
        if worker._process and not worker.busy:
            _idle_process.append(worker._process)
            worker._process = None
        close()

    worker.close = hand_on


def forget_the_process():
    while _idle_process:
        _idle_process.pop().kill()


def search_once(player):
    """A known answer still makes its way through the worker, and comes on the same frame as a new one would."""
    worker = player.app.worker
    worker.submit, worker.poll = partial(_submit, player, worker.submit), partial(_poll, player, worker.poll)


def _poll(player, poll, seconds=0):
    """For a patient player, only its own wait between two frames collects an answer."""
    if seconds or not player.patient:
        poll(seconds)


def _submit(player, submit, function, *args):
    if not (player.patient and getattr(function, "__module__", "").startswith("engine.")):
        return submit(function, *args)
    key = pickle.dumps((function, args))
    if key in _jobs and _jobs[key].result is not None:
        return submit(copy, _jobs[key].result)
    _jobs[key] = submit(function, *args)
    return _jobs[key]
