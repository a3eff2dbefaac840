"""Cleaning, breaking and rendering text. Sizes here are in pixels."""

import re
import unicodedata
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from math import ceil
from threading import Lock
from typing import NamedTuple

import pygame
import pygame.pkgdata
from pygame import Surface
from unicode_segmentation_rs import graphemes

import assets
from game.ui.cache import cached
from game.ui.theme import Colour
from game.words.glyphs import MISSING, font_with, has_glyph
from game.words.line_breaks import unbroken_parts, without_orphan

LINE_PITCH = 1.32
_INVISIBLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_CLAUSE = re.compile(".+?(?:[，。：；]|$)")
_IDEOGRAPH = re.compile("[一-鿿]")
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")
# pygame puts each glyph on a whole pixel, which spaces small letters unevenly. So Western words below this size are
# rendered larger and scaled down. Chinese characters are whole pixels wide anyway, and sharper as they are.
_EVENLY_SPACED_FROM = 20
_OVERSAMPLING = 3
_WESTERN_WORDS = re.compile("([ -\u2e7f]*[a-zà-ӿ][ -\u2e7f]*)")
# FreeType lets one thread at a time open or close a font, and the painter's thread sets text too.
_FONTS_LOCK = Lock()


class _Run(NamedTuple):
    """A part of a line that is rendered in one go."""

    text: str
    face: str
    oversampling: int


class Block(NamedTuple):
    lines: tuple[str, ...]
    face: str
    size: int
    width: int
    clipped: bool = False

    @property
    def height(self) -> int:
        return round(len(self.lines) * self.size * LINE_PITCH)


def start() -> None:
    """Starts the font module. Call it before a window is made."""
    # pygame reopens its default font and window icon by a path that it spells in UTF-8, whatever the locale. That
    # fails in a folder whose name the locale reads otherwise, so it is handed the contents, which have no path.
    pygame.pkgdata.getResource = _pygame_resource
    pygame.font.init()


def _pygame_resource(identifier: str, pkgname: str = "pygame") -> BytesIO:
    return BytesIO((files("pygame") / identifier).read_bytes())


def clean(text: str) -> str:
    """Without the characters that the renderer rejects, or that steer the direction of a line."""
    visible = "".join(char for char in text if unicodedata.category(char) not in _INVISIBLE)
    return _VARIATION_SELECTORS.sub("", visible)


def _drawable(text: str) -> str:
    """Replaces what the font lacks. That includes every right-to-left script, so no line is reversed."""
    return "".join(char if has_glyph(char) else MISSING for char in unicodedata.normalize("NFC", clean(text)))


def font(face: str, size: int) -> pygame.Font:
    with _FONTS_LOCK:
        return _open_font(face, size)


def close_fonts() -> None:
    _open_font.cache_clear()


@lru_cache(maxsize=20)  # each takes over 1 MiB, but renders several times as fast once it has cached the glyphs
def _open_font(face: str, size: int) -> pygame.Font:
    return pygame.Font(assets.path(f"fonts/{face}.otf"), size)  # by path, FreeType reads only what it needs


@lru_cache(maxsize=4096)
def width_of(text: str, face: str, size: int) -> int:
    return sum(_run_width(run, size) for run in _runs(text, face, size))


def _runs(text: str, face: str, size: int) -> list[_Run]:
    if text.isascii():
        return [_Run(text, face, _oversampling(text, size))]
    return [
        _Run(part, name, _oversampling(part, size))
        for name, chars in groupby(text, lambda char: font_with(char, face))
        for part in _WESTERN_WORDS.split("".join(chars))
        if part
    ]


def _oversampling(text: str, size: int) -> int:
    return _OVERSAMPLING if size < _EVENLY_SPACED_FROM and _WESTERN_WORDS.match(text) else 1


def _run_width(run: _Run, size: int) -> int:
    # Measuring loads each glyph, which is slow. All ideographs are equally wide, so one stands for the rest.
    return ceil(font(run.face, size * run.oversampling).size(_IDEOGRAPH.sub("一", run.text))[0] / run.oversampling)


def fit(text: str, face: str, size: int, smallest: int, width: int, height: int, balance: bool = False) -> Block:
    """Broken into lines at the largest size that fits the box; cut short only if even `smallest` does not."""
    paragraphs = [_drawable(paragraph) for paragraph in text.split("\n")]
    length = sum(width_of(paragraph, face, size) for paragraph in paragraphs)
    for trial in range(size, min(size, smallest) - 1, -1):
        room = max(1, int(height / (trial * LINE_PITCH) + 0.15))
        # Each size that is tried opens a font. The margins are for hinting, and for the spaces that breaks drop.
        if trial > smallest and length * trial / size > room * width * (1.05 if room == 1 else 1.25):
            continue
        lines = [line for paragraph in paragraphs for line in _wrap(paragraph, face, trial, width)]
        if len(lines) <= room and trial <= height and not _splits_a_word(paragraphs, face, trial, width):
            break
    clipped = len(lines) > room
    if clipped:
        lines[room - 1 :] = [lines[room - 1][:-2] + "…"]
    elif balance:
        lines = [line for paragraph in paragraphs for line in _balanced(paragraph, face, trial, width)]
    return Block(tuple(lines), face, trial, max(width_of(line, face, trial) for line in lines), clipped)


def _balanced(paragraph: str, face: str, size: int, width: int) -> list[str]:
    """As few lines as `_wrap` gives, but of even length, so that no word is left alone on the last."""
    lines = _wrap(paragraph, face, size, width)
    if len(lines) > 1:
        # Chinese may break between any two characters, but reads best broken after a clause.
        clauses = _CLAUSE.findall(paragraph)
        splits = (["".join(clauses[:cut]), "".join(clauses[cut:])] for cut in range(1, len(clauses)))
        widest, halves = min(
            ((max(width_of(half, face, size) for half in two), two) for two in splits), default=(0, [])
        )
        if len(lines) == len(halves) and widest <= width:
            return halves
        for narrower in range(width_of(paragraph, face, size) // len(lines), width, size):
            even = _wrap(paragraph, face, size, narrower)
            if len(even) == len(lines) and not _splits_a_word([paragraph], face, size, narrower):
                return even
    return lines


def _splits_a_word(paragraphs: list[str], face: str, size: int, width: int) -> bool:
    return any(
        width_of(unit.rstrip(), face, size) > width
        for paragraph in paragraphs
        if width_of(paragraph, face, size) > width
        for unit in unbroken_parts(paragraph)
    )


def _wrap(paragraph: str, face: str, size: int, width: int) -> list[str]:
    if width_of(paragraph, face, size) <= width:
        return [paragraph]
    lines = [""]
    used = 0
    for unit in without_orphan(unbroken_parts(paragraph)):
        for piece in graphemes(unit, True) if width_of(unit.rstrip(), face, size) > width else [unit]:
            if lines[-1] and used + width_of(piece.rstrip(), face, size) > width:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += width_of(piece, face, size)
    return [line.rstrip() for line in lines]


@cached
def render_line(line: str, face: str, size: int, colour: Colour) -> Surface:
    ascent, height = _ascent_and_height(face, size)
    image, x = Surface((width_of(line, face, size), height), pygame.SRCALPHA), 0
    for run in _runs(line, face, size):
        if width := _run_width(run, size):
            times, source = run.oversampling, font(run.face, size * run.oversampling)
            words, top = source.render(run.text, True, colour), ascent * times - source.get_ascent()
            if times > 1:
                large = Surface((width * times, height * times), pygame.SRCALPHA)
                large.fill((*colour, 0))  # or scaling would darken the edges
                large.blit(words, (0, top), special_flags=pygame.BLEND_RGBA_MAX)
                words, top = pygame.transform.smoothscale(large, (width, height)), 0
            image.blit(words, (x, top), special_flags=pygame.BLEND_RGBA_MAX)
            x += width
    return image


@lru_cache(maxsize=256)
def _ascent_and_height(face: str, size: int) -> tuple[int, int]:
    return font(face, size).get_ascent(), font(face, size).get_height()


def line_top(face: str, size: int) -> int:
    """From the middle of a line up to the top of its rendering; CJK ideographs and capitals both look centred."""
    return round(_ascent_and_height(face, size)[0] - 0.37 * size)
