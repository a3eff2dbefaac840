"""The window's loop, and the services that last as long as it does. A frame is drawn only when something changed."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.app import to
from game.app.audio import Audio
from game.app.feedback import Feedback
from game.app.input import Input
from game.app.kept_work import KeptWork
from game.app.opening import Opening
from game.app.preferences import Preferences
from game.app.renderer import Preload, Renderer
from game.app.scene import Host, Scene
from game.app.stack import SceneStack
from game.app.window import dropped_path, pending_events
from game.match.worker import Worker
from game.storage import trouble
from game.storage.disk import sweep_drafts
from game.storage.exports import Exports
from game.storage.profile_file import ProfileFile
from game.storage.settings import Settings
from game.storage.store import MatchStore
from game.ui import backdrops, painter, slow_art, theme
from game.words import i18n
from game.words.i18n import t

FRAME_RATE = 60
IDLE_RATE = 30
LONGEST_STEP = 0.05  # a slow frame delays an animation instead of skipping it
RESIZE_SETTLES = 0.15
RETRY_SECONDS = 5

# These act on the controls as they are now, even when several arrive at once.
_AIMED = {pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING}
_INPUT = {*_AIMED, pygame.MOUSEWHEEL, pygame.KEYUP, pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE}
# Gaining the focus counts too, so that the click which brings the window forward uncovers nothing.
_INTERRUPTIONS = {pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN}

Routes = Callable[["App", to.Route], Scene | None]


class App:
    def __init__(
        self, folder: Path, routes: Routes, preload: Preload | None = None, opening: Opening | None = None
    ) -> None:
        """With `preload` it works ahead: they are done a piece at a time while idle, and slow art on a thread."""
        opening = opening or Opening(folder)
        self._settings_file, self.window = opening.settings_file, opening.window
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
        self._stale = True  # the window's picture is
        self._outdated = True  # and so, perhaps, are the controls
        self._resizing: float | None = None  # seconds since the size last changed, until it is drawn
        if preload:
            painter.start()
        self._apply_settings()
        if notice := trouble.damage(self._settings_file, self.progress):
            self.feedback.notify(notice)
        self.progress.carry_over(self.settings)
        for place in (folder, self.store.folder):
            sweep_drafts(place)

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    def flush(self) -> None:
        """Try again to write whatever could not be saved."""
        before = self.settings
        self.store.flush()
        self._settings_file.flush()
        self.progress.flush()
        if self.settings != before:  # their file could not be read until now
            self.progress.carry_over(self.settings)
            self._apply_settings()

    def _redraw(self) -> None:
        self._stale = self._outdated = True

    def _apply_settings(self) -> None:
        i18n.set_language(self.settings.language or i18n.language())
        self.window.native.title = t("common.title")
        self.window.set_fullscreen(self.settings.fullscreen)
        self.audio.set_volume(0 if self.settings.muted else self.settings.volume / 100)
        self._redraw()

    def run(self) -> None:
        clock = pygame.Clock()
        seconds = 0.0
        while self.stack.running:
            drew = self.tick(seconds)
            rate = FRAME_RATE if drew or self._stale or painter.busy() else IDLE_RATE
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
            self.audio.close()
            self.window.close()

    def tick(self, seconds: float) -> bool:
        """Handle input, let time pass, and show a frame if it changed. Returns whether it showed one."""
        pending = pending_events()
        for event in pending:
            self._handle(event)
        kinds = {event.type for event in pending}
        self.input.double_press.update(min(seconds, LONGEST_STEP))
        if self._waits_for_resize(kinds, seconds):
            return False
        self._update(min(seconds, LONGEST_STEP))
        if not self._stale:
            self.audio.prepare()
            self.renderer.preload_a_little()
            return False
        self._stale, self._outdated = self.renderer.show(), False
        return True

    def _handle(self, event: pygame.Event) -> None:
        self.window.note_maximised(event)
        if event.type in _INTERRUPTIONS:
            self.stack.interrupt()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stack.show(to.Quit())
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._redraw()
            self.renderer.forget()
        elif event.type == pygame.DROPFILE:
            self.stack.go(to.OpenFile(dropped_path(event)))
        elif event.type == pygame.MOUSEMOTION:
            self._stale |= self.input.move_mouse(event.pos)
            self._outdated |= self.stack.top.controls.pressed is not None
        elif event.type in _INPUT:
            if self._outdated and event.type in _AIMED:
                self.renderer.lay_out()
            self.input.handle(event)
            # Neither pointing nor pressing moves a control, so a quick click is not laid out twice.
            pressed = event.type == pygame.MOUSEBUTTONDOWN and self.stack.top.controls.pressed is not None
            self._stale, self._outdated = True, not pressed

    def _waits_for_resize(self, kinds: set[int], seconds: float) -> bool:
        """Redrawing at every size that a drag passes through would make it stutter."""
        if pygame.WINDOWSIZECHANGED in kinds and self.window.surface.size != self.renderer.drawn_size != (0, 0):
            self._resizing = 0
            self.renderer.show_blank(theme.INK)
        if self._resizing is None:
            return False
        self._resizing += seconds
        if not kinds & _AIMED and self._resizing < RESIZE_SETTLES:
            return True
        self._resized()
        return False

    def _resized(self) -> None:
        self._resizing, self._stale = None, True
        if self.window.maximised:
            self.prefs.change(maximised=True)  # the size that is kept is the one to be restored to
        elif not self.settings.fullscreen:
            self.prefs.change(maximised=False, window_size=self.window.native.size)

    def _update(self, seconds: float) -> None:
        instant = self.settings.reduced_motion
        self._stale |= self.stack.update_fade(1 if instant else seconds)
        self._stale |= self.feedback.notice.update(seconds)
        self.worker.poll()
        self._stale |= painter.collect()
        self._stale |= self.kept_work.update(seconds)
        self.stack.top.controls.keyboard = self.input.keyboard  # a new scene is updated before it is drawn
        self._stale |= self.stack.top.controls.update(1 if instant else seconds)
        self._stale |= self.stack.top.update(seconds)
        self._watch_saving(seconds)

    def _watch_saving(self, seconds: float) -> None:
        self._since_retry += seconds
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0
            self.flush()
        warning = trouble.warning(self.store, self._settings_file, self.progress)
        self._stale |= warning != self.renderer.warning
        self.renderer.warning = warning
