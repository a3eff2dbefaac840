"""The operating system's window: its size, its pixels, its events and its input method."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import pygame

from game.storage.settings import Settings
from game.ui import art, text
from game.words.i18n import t

MINIMUM_SIZE = (800, 500)
COMFORTABLE_HEIGHT = 640  # a first window is no lower, if the screen has room
FRAME_AND_BARS = (16, 80)  # what the window's frame and the system's bars take of the screen
ICON_SIZE = 512 if sys.platform == "darwin" else 64  # there it replaces the Dock's
_HINTS = {
    "SDL_IME_SHOW_UI": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the click that brings the window forward also presses what it hits
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
_AWAY = {pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN}
_BACK = {pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED}


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, settings: Settings) -> None:
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        # Modules are started one by one: `pygame.init()` would open the audio device and hide failures.
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        # With no display SDL falls back to a driver that shows nothing.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplayError
        text.start()
        try:
            self.native = pygame.Window(t("common.title"), _opening_size(settings), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        self.native.minimum_size = MINIMUM_SIZE
        self.native.get_surface()
        self.native.set_icon(art.render("icon", (ICON_SIZE, ICON_SIZE)))
        self._fullscreen = False
        self._text_input_rect: pygame.Rect | None = None
        self.maximised, self.minimised = settings.maximised, False
        if self.maximised:
            self.native.maximize()
        self.set_fullscreen(settings.fullscreen)
        pygame.key.set_repeat(400, 40)
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels per point. The mouse reports points, and a high-DPI screen has several pixels to each."""
        return self.surface.width / self.native.size[0]

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            if fullscreen:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
                if self.maximised:
                    self.native.maximize()

    def follow(self, event: pygame.Event) -> None:
        """Keeps up with what the system does to the window."""
        if not self._fullscreen and event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self.maximised = event.type == pygame.WINDOWMAXIMIZED
        if event.type in _AWAY | _BACK:
            self.minimised = event.type in _AWAY
        if event.type == pygame.WINDOWFOCUSGAINED:  # SDL turns the input method on or off only with the focus
            self._apply_text_input()

    def set_text_input(self, rect: pygame.Rect | None) -> None:
        """Text input is on only inside a field; elsewhere an input method would swallow the hotkeys."""
        if rect != self._text_input_rect:
            self._text_input_rect = rect
            self._apply_text_input()

    def _apply_text_input(self) -> None:
        if (rect := self._text_input_rect) is None:
            pygame.key.stop_text_input()
        else:
            # Windows and macOS ignore a rectangle that is set before text input starts.
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect([round(value / self.density) for value in rect])

    def close(self) -> None:
        text.close_fonts()
        self.native.destroy()
        pygame.quit()


def pending_events() -> list[pygame.Event]:
    """pygame raises on an event whose text is not UTF-8. Polling loses only that one, where `get` would lose all."""
    events = []
    with suppress(SystemError, UnicodeDecodeError):
        while (event := pygame.event.poll()).type != pygame.NOEVENT:
            events.append(event)
    return events


def dropped_path(event: pygame.Event) -> Path:
    """SDL gives the name as UTF-8, whatever the locale."""
    return Path(os.fsdecode(event.file.encode()))


def _opening_size(settings: Settings) -> tuple[int, int]:
    screen_width, screen_height = pygame.display.get_desktop_sizes()[0]
    height = max(round(min(screen_height * 0.82, screen_width * 0.9 / 1.6)), COMFORTABLE_HEIGHT)
    width, height = settings.window_size or (round(height * 1.6), height)
    width, height = min(width, screen_width - FRAME_AND_BARS[0]), min(height, screen_height - FRAME_AND_BARS[1])
    return max(width, MINIMUM_SIZE[0]), max(height, MINIMUM_SIZE[1])
