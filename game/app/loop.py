"""The window's loop, and the services that last as long as it does. A frame is drawn only when something changed.

    CURRENT ─┬─ time passes, the mouse moves or presses ── NEEDS_PAINT ─── a frame ──────────── CURRENT
             ├─ a click, a key, another scene ──────────── NEEDS_LAYOUT ── a frame ──────────── CURRENT
             └─ the window changes size ────────────────── RESIZING ────── a pause or a press ─ NEEDS_LAYOUT

Each state includes those above it, so a further change moves only downwards. A press always meets controls that are
up to date: in `NEEDS_LAYOUT` the top scene is laid out first, without painting.
"""

from collections.abc import Callable
from enum import IntEnum, auto
from pathlib import Path

import pygame

from game.app import to
from game.app.audio import Audio
from game.app.feedback import Feedback
from game.app.input import Input
from game.app.kept_work import KeptWork
from game.app.preferences import Preferences
from game.app.renderer import Preload, Renderer
from game.app.scene import Host, Scene
from game.app.stack import SceneStack
from game.app.startup import Startup
from game.app.window import dropped_path, pending_events
from game.match.worker import Worker
from game.storage import trouble
from game.storage.disk import remove_stale_temporary_files
from game.storage.exports import Exports
from game.storage.profile_file import ProfileFile
from game.storage.settings import Settings
from game.storage.store import MatchStore
from game.ui import backdrops, painter, slow_art, theme
from game.words import i18n
from game.words.i18n import t

FRAME_RATE = 60
IDLE_RATE = 30
RESTING_RATE = 20  # any slower, and a turn would be longer than the longest step
RESTING_AFTER = 1  # seconds with nothing to draw
LONGEST_STEP = 0.05  # a slow frame delays an animation instead of skipping it
RESIZE_PAUSE = 0.15  # seconds without a change of size, after which the window is drawn again
RETRY_SECONDS = 5

# These act on a control, so they need the layout that the events before them left.
_PRESSES = {pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING}
_INPUT = {*_PRESSES, pygame.MOUSEWHEEL, pygame.KEYUP, pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE}
# Gaining the focus counts too, so that the click which brings the window forward uncovers nothing.
_INTERRUPTIONS = {pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN}

Routes = Callable[["App", to.Route], Scene | None]


class FrameState(IntEnum):
    CURRENT = auto()  # the window shows the scenes as they are
    NEEDS_PAINT = auto()  # the picture has changed, but no control has moved
    NEEDS_LAYOUT = auto()  # controls may have come, gone or moved
    RESIZING = auto()  # the window is blank, because drawing at every size of a drag would stutter


class App:
    def __init__(
        self, folder: Path, routes: Routes, preload: Preload | None = None, startup: Startup | None = None
    ) -> None:
        """`preload` is run a step at a time while idle. With it, slow art is also made on a thread."""
        startup = startup or Startup(folder)
        self._settings_file, self.window = startup.settings_file, startup.window
        self.store = MatchStore(folder)
        self.progress = ProfileFile(folder)
        self.audio = Audio()
        self.worker = Worker()
        self.kept_work = KeptWork()
        self.feedback = Feedback(self.audio, self._redraw)
        self.prefs = Preferences(self._settings_file, self._apply_settings)
        self.stack = SceneStack(lambda route: routes(self, route), self._redraw)
        self.host = Host(self.stack, self.prefs, self.feedback, Exports(folder), self.progress)
        self.input = Input(self.stack, self.prefs, self.feedback, self.window)
        self.renderer = Renderer(self.window, self.stack, self.input, self.prefs, self.feedback, preload)
        self._since_retry = 0.0
        self._state = FrameState.NEEDS_LAYOUT
        self._since_resize = 0.0
        if preload:
            painter.start()
        self._apply_settings()
        if notice := trouble.damage(self._settings_file, self.progress):
            self.feedback.notify(notice)
        self.progress.carry_over(self.settings)
        for place in (folder, self.store.folder):
            remove_stale_temporary_files(place)

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    def flush(self) -> None:
        """Try again to write whatever could not be saved."""
        before = self.settings
        self.store.flush()
        self._settings_file.flush()
        self.progress.flush()
        if self.settings != before:  # the settings file could not be read until now
            self.progress.carry_over(self.settings)
            self._apply_settings()

    def _redraw(self) -> None:
        self._invalidate(FrameState.NEEDS_LAYOUT)

    def _invalidate(self, state: FrameState) -> None:
        self._state = max(self._state, state)

    def _apply_settings(self) -> None:
        i18n.set_language(self.settings.language or i18n.language())
        self.window.native.title = t("common.title")
        self.window.set_fullscreen(self.settings.fullscreen)
        self.audio.set_volume(0 if self.settings.muted else self.settings.volume / 100)
        self._redraw()

    def run(self) -> None:
        clock = pygame.Clock()
        seconds = still = 0.0
        while self.stack.running:
            drew = self.tick(seconds)
            busy = drew or self._state is not FrameState.CURRENT or painter.busy()
            still = 0 if busy else still + seconds
            rate = FRAME_RATE if busy else IDLE_RATE if still < RESTING_AFTER else RESTING_RATE
            seconds = clock.tick(rate) / 1000

    def close(self) -> None:
        self.flush()
        try:
            backdrops.clear()
            slow_art.clear()
            painter.stop()
            self.stack.close()
        finally:
            self.worker.close()
            self.window.close()

    def tick(self, seconds: float) -> bool:
        """Handle input, let time pass, and show a frame if it changed. Returns whether it showed one."""
        for event in pending_events():
            self._handle(event)
        self.input.double_press.update(min(seconds, LONGEST_STEP))
        if self._state is FrameState.RESIZING:
            self._since_resize += seconds
            if self._since_resize < RESIZE_PAUSE:
                return False
            self._finish_resize()
        if self._update(min(seconds, LONGEST_STEP)):
            self._invalidate(FrameState.NEEDS_PAINT)
        if self._state is FrameState.CURRENT:
            self.audio.prepare()
            self.renderer.preload_a_little()
            return False
        hover_changed = self.renderer.show()
        self._state = FrameState.NEEDS_PAINT if hover_changed else FrameState.CURRENT
        return True

    def _handle(self, event: pygame.Event) -> None:
        self.window.follow(event)
        self.audio.minimised = self.window.minimised
        if event.type in _INTERRUPTIONS:
            self.stack.interrupt()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stack.show(to.Quit())
        elif event.type == pygame.WINDOWSIZECHANGED and self.renderer.size_changed:
            self._state, self._since_resize = FrameState.RESIZING, 0
            self.renderer.show_blank(theme.INK)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._redraw()
            self.renderer.forget()
        elif event.type == pygame.DROPFILE:
            self.stack.go(to.OpenFile(dropped_path(event)))
        elif event.type == pygame.MOUSEMOTION:
            if self.input.move_mouse(event.pos):
                dragging = self.stack.top.controls.pressed is not None
                self._invalidate(FrameState.NEEDS_LAYOUT if dragging else FrameState.NEEDS_PAINT)
        elif event.type in _INPUT:
            self._handle_input(event)

    def _handle_input(self, event: pygame.Event) -> None:
        if event.type in _PRESSES:
            if self._state is FrameState.RESIZING:
                self._finish_resize()
            if self._state is FrameState.NEEDS_LAYOUT:
                self.renderer.lay_out()
        self.input.handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN and self.stack.top.controls.pressed is not None:
            self._state = FrameState.NEEDS_PAINT  # holding a control moves none, so its release needs no new layout
        else:
            self._invalidate(FrameState.NEEDS_LAYOUT)

    def _finish_resize(self) -> None:
        self._state = FrameState.NEEDS_LAYOUT
        if self.window.maximised:
            self.prefs.change(maximised=True)  # `window_size` stays the size to restore to
        elif not self.settings.fullscreen:
            self.prefs.change(maximised=False, window_size=self.window.native.size)

    def _update(self, seconds: float) -> bool:
        """Lets time pass everywhere. Returns whether the frame changed."""
        transition_seconds = 1 if self.settings.reduced_motion else seconds
        changed = self.stack.update_fade(transition_seconds)
        changed |= self.feedback.notice.update(seconds)
        self.audio.update(seconds)
        self.worker.poll()
        changed |= painter.collect()
        changed |= self.kept_work.update(seconds)
        self.stack.top.controls.keyboard = self.input.keyboard  # a new scene is updated before it is drawn
        changed |= self.stack.top.controls.update(transition_seconds)
        changed |= self.stack.top.update(seconds)
        return self._watch_saving(seconds) or changed

    def _watch_saving(self, seconds: float) -> bool:
        """Retries failed saves now and then. Returns whether the warning about them changed."""
        self._since_retry += seconds
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0
            self.flush()
        before = self.renderer.warning
        self.renderer.warning = trouble.warning(self.store, self._settings_file, self.progress)
        return self.renderer.warning != before
