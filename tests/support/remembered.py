"""Slow, pure work that many tests repeat is done once in each process: rasterising art, and the engine's searches."""

import pickle
from copy import copy
from functools import lru_cache, partial
from io import BytesIO

import pygame

from game.ui import art

LARGE = 300_000  # pixels

_load_sized_svg = pygame.image.load_sized_svg
_jobs = {}


def render_afresh(svg, size):
    return _load_sized_svg(BytesIO(svg), size)


_small, _large = lru_cache(4000)(render_afresh), lru_cache(32)(render_afresh)


def render_once(file, size):
    """In the place of `load_sized_svg`. tests/ui/test_art.py checks that the same art gives the same pixels."""
    remembered = _large if size[0] * size[1] > LARGE else _small
    return remembered(file.read(), tuple(size)).copy()


backdrop_once = lru_cache(16)(art.backdrop)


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
