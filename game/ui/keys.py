"""Turns key events into the same strokes on every keyboard layout and system."""

import sys
from typing import Literal, NamedTuple

import pygame

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
ACTIVATORS = (pygame.K_RETURN, pygame.K_SPACE)
DIGITS = range(pygame.K_0, pygame.K_9 + 1)
_LETTERS = range(pygame.K_a, pygame.K_z + 1)

_KEYPAD = {getattr(pygame, f"K_KP{digit}"): pygame.K_0 + digit for digit in range(10)}
_KEYPAD[pygame.K_KP_ENTER] = pygame.K_RETURN
# The key that an English layout has at each scancode.
_BY_SCANCODE = {getattr(pygame, f"KSCAN_{chr(key).upper()}"): key for key in (*_LETTERS, *DIGITS)}

Chord = Literal["command", "alt", "other"]


class Stroke(NamedTuple):
    key: int
    chord: Chord | None = None  # "command" is Ctrl, or Cmd on macOS.
    shift: bool = False


def stroke_of(event: pygame.Event) -> Stroke:
    key = _KEYPAD.get(event.key, event.key)
    if key not in _LETTERS and not _is_named(key):
        # Hotkeys must also work where the W key types Cyrillic, or the 1 key types &.
        key = _BY_SCANCODE.get(getattr(event, "scancode", 0), key)
    return Stroke(key, _chord(event.mod), bool(event.mod & pygame.KMOD_SHIFT))


def command_name() -> str:
    return "Cmd" if sys.platform == "darwin" else "Ctrl"


def _is_named(key: int) -> bool:
    """Keys such as Esc or F1, which keep their meaning if the player has remapped them."""
    return 0 < key <= pygame.K_SPACE or key == pygame.K_DELETE or key >= pygame.K_CAPSLOCK


def _chord(modifiers: int) -> Chord | None:
    held = [kind for kind in (pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI, pygame.KMOD_MODE) if modifiers & kind]
    if held == [pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_CTRL]:
        return "command"
    if held == [pygame.KMOD_ALT]:
        return "alt"
    return "other" if held else None
