"""The window's loop, and the services that last as long as it does. A frame is drawn only when something changed."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import pygame

from game.play.worker import Worker
from game.saves import trouble
from game.saves.disk import sweep_drafts
from game.saves.exports import Exports
from game.saves.profile_file import ProfileFile
from game.saves.settings import Settings
from game.saves.store import MatchStore
from game.shell import events, save_warning, to
from game.shell.audio import Audio
from game.shell.feedback import Feedback
from game.shell.input import Input
from game.shell.kept_work import KeptWork
from game.shell.opening import Opening
from game.shell.preferences import Preferences
from game.shell.scene import Host, Scene
from game.shell.stack import SceneStack
from game.ui import backdrops, cache, painter, slow_art, theme
from game.ui.attention import draw_attention
from game.ui.canvas import Canvas
from game.ui.frame import Display, Frame
from game.words import i18n
from game.words.i18n import t

FRAME_RATE = 60
IDLE_RATE = 30
LONGEST_STEP = 0.05  # a slow frame delays an animation instead of skipping it
RESIZE_PAUSES, RESIZE_SETTLES = 0.06, 0.15
REHEARSAL_SECONDS = 0.015  # of each tick between those two
CHORE_SECONDS = 0.008  # of each idle tick
RETRY_SECONDS = 5
LARGE_TEXT = 1.2

# These act on the controls as they are now, even when several arrive at once.
_AIMED = {pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING}
_INPUT = {*_AIMED, pygame.MOUSEWHEEL, pygame.KEYUP, pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE}

Routes = Callable[["App", to.Route], Scene | None]
Chores = Callable[[Canvas], Iterator[None]]


class App:
    def __init__(
        self, folder: Path, routes: Routes, chores: Chores | None = None, opening: Opening | None = None
    ) -> None:
        """With `chores` it works ahead: they are done a piece at a time while idle, and slow art on a thread."""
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
        self.canvas = Canvas(self.window.surface)
        self.record_text = False  # keep each frame's text on the canvas, for checks of layout and contrast
        self.warning = ""  # about saving; unlike a notice, it stays for as long as it is true
        self._since_retry = 0.0
        self._stale = True
        self._resizing: float | None = None  # seconds since the size last changed, until it is drawn
        self._rehearsed = False
        self.drawn_size = self._art_size = (0, 0)
        self._display = Display()
        self._chores = chores
        self._chores_left: Iterator[None] = iter(())
        if chores:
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
        self._stale = True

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
            seconds = clock.tick(FRAME_RATE if drew or painter.busy() else IDLE_RATE) / 1000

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
        pending = events.pending()
        for event in pending:
            self._handle(event)
        kinds = {event.type for event in pending}
        self.input.echoes.update(min(seconds, LONGEST_STEP))
        if pygame.WINDOWSIZECHANGED in kinds and self.window.surface.size != self.drawn_size != (0, 0):
            self._resizing, self._rehearsed = 0, False
            self.window.surface.fill(theme.INK)
            self.window.native.flip()
        if self._resizing is not None:
            self._resizing += seconds
            if not (kinds & _AIMED or self._settled(self._resizing)):
                return False
            self._resized()
        self._update(min(seconds, LONGEST_STEP))
        if not self._stale:
            self.audio.prepare()
            self._do_chores()
            return False
        if self._draw():
            self.window.native.flip()
        return True

    def _do_chores(self) -> None:
        deadline = time.perf_counter() + CHORE_SECONDS
        for _ in self._chores_left:
            if time.perf_counter() > deadline:
                break

    def _handle(self, event: pygame.Event) -> None:
        self.window.follow(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stack.show(to.Quit())
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._stale = True
            self._display.forget()
        elif event.type == pygame.DROPFILE:
            self.stack.go(to.OpenFile(events.dropped_path(event)))
        elif event.type == pygame.MOUSEMOTION:
            self._stale |= self.input.move_mouse(event.pos)
        elif event.type in _INPUT:
            if self._stale and event.type in _AIMED:
                self._lay_out()
            self.input.handle(event)
            self._stale = True

    def _settled(self, seconds: float) -> bool:
        """Redrawing at every size that a drag passes through would make it stutter. A pause is used to work ahead."""
        if self._chores and seconds >= RESIZE_PAUSES and not self._rehearsed:
            self._fit_art()
            draw = partial(self._draw_scenes, self.stack.visible, [], record_text=False)
            self._rehearsed = cache.rehearse(draw, REHEARSAL_SECONDS)
            return False
        return seconds >= RESIZE_SETTLES

    def _fit_art(self) -> None:
        surface = self.window.surface
        if surface.size != self._art_size:
            self._art_size = surface.size
            cache.reset(surface.size)
            if self._chores:
                self._chores_left = self._chores(Canvas(surface))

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
        self._stale |= warning != self.warning
        self.warning = warning

    def _lay_out(self) -> None:
        """Brings the controls up to date without painting, so that a burst of events costs one real frame."""
        with cache.blanks():
            self._draw_scenes([self.stack.top], [], record_text=False)

    def _draw(self) -> bool:
        """Returns whether any pixel was painted."""
        surface = self.window.surface
        frame: Frame = []
        if surface.size != self.drawn_size:
            self.drawn_size = surface.size
            self._display.forget()
        self._fit_art()
        canvas = self.canvas = self._draw_scenes(self.stack.visible, frame, record_text=self.record_text)
        if self.warning:
            save_warning.draw(canvas, self.warning)
        self._stale = canvas.controls.hover(self.input.mouse)
        scene_text, canvas.drawn_text = canvas.drawn_text, None
        draw_attention(canvas, self.feedback.notice)
        canvas.drawn_text = scene_text
        unfaded = len(frame)
        # Scenes fade in from black and never into each other, so nothing of the last one lingers.
        if self.stack.fade > 0:
            canvas.dim(self.stack.fade)
        cache.trim()
        return self._display.show(surface, frame[:unfaded], frame[unfaded:])

    def _draw_scenes(self, scenes: list[Scene], frame: Frame, *, record_text: bool) -> Canvas:
        canvas = Canvas(self.window.surface, text_scale=LARGE_TEXT if self.settings.large_text else 1, frame=frame)
        if self.warning:
            canvas = save_warning.with_room(canvas)
        for scene in scenes:
            if scene.overlay:
                canvas.dim(0.55)
            canvas.controls, canvas.labels = scene.controls, []
            canvas.controls.begin_frame()
            canvas.controls.keyboard = self.input.keyboard
            canvas.drawn_text = [] if record_text else None
            scene.draw(canvas)
        self.input.follow_frame(canvas)
        return canvas
