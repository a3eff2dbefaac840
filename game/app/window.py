"""The operating system's window: its size, its pixels, its events and its input method."""

import os
from contextlib import suppress
from pathlib import Path

import pygame

from game.storage.settings import Settings
from game.ui import art, text
from game.words.i18n import t

MINIMUM_SIZE = (1024, 640)
_HINTS = {
    "SDL_IME_SHOW_UI": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the click that brings the window forward also presses what it hits
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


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
        self.native.set_icon(art.render("icon", (64, 64)))
        self._fullscreen = False
        self._text_input_rect: pygame.Rect | None = None
        self.maximised = settings.maximised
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

    def note_maximised(self, event: pygame.Event) -> None:
        """Notes whether the window is maximised. Going full screen must not change that."""
        if not self._fullscreen and event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self.maximised = event.type == pygame.WINDOWMAXIMIZED

    def set_text_input(self, rect: pygame.Rect | None) -> None:
        """Text input is on only inside a field; elsewhere an input method would swallow the hotkeys."""
        if rect == self._text_input_rect:
            return
        self._text_input_rect = rect
        if rect is None:
            pygame.key.stop_text_input()
        else:
            # Windows and macOS ignore a rectangle that is set before text input starts.
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect([round(value / self.density) for value in rect])

    def close(self) -> None:
        text.font.cache_clear()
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
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    if settings.window_size:
        width, height = min(settings.window_size[0], desktop_width), min(settings.window_size[1], desktop_height)
    else:
        height = round(min(desktop_height * 0.82, desktop_width * 0.9 / 1.6))
        width = round(height * 1.6)
    return max(width, MINIMUM_SIZE[0]), max(height, MINIMUM_SIZE[1])
