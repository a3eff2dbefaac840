"""The loop and the scene stack. A frame is drawn only when something changed."""

import os
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import pygame

from game.play.worker import Worker
from game.saves import trouble
from game.saves.disk import sweep_drafts
from game.saves.settings import Settings, SettingsFile
from game.saves.store import MatchStore
from game.shell import save_warning
from game.shell.audio import Audio
from game.shell.input import Input
from game.shell.scene import Scene
from game.shell.window import Window
from game.ui import backdrops, cache, theme
from game.ui.attention import Notice, draw_attention
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.words import i18n
from game.words.errors import explain
from game.words.i18n import t

FRAME_RATE = 60
IDLE_RATE = 30
LONGEST_STEP = 0.05  # a slow frame delays an animation instead of skipping it
FADE_SECONDS = 0.25
RESIZE_SETTLES = 0.15
RETRY_SECONDS = 5
LARGE_TEXT = 1.2

_INPUT = {
    pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.KEYDOWN, pygame.KEYUP,
    pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE,
}  # fmt: skip


class App:
    def __init__(self, folder: Path, *, work_ahead: bool = False) -> None:
        """With `work_ahead`, backdrops are finished on a thread, and idle time prepares the table."""
        self.folder = folder
        self._settings_file = SettingsFile(folder)
        i18n.set_language(self.settings.language or i18n.system_language())
        self.store = MatchStore(folder)
        self.window = Window(self.settings)
        self.audio = Audio()
        self.worker = Worker()
        self.input = Input(self)
        self.scenes: list[Scene] = []
        self.canvas = Canvas(self.window.surface)
        self.running = True
        self.record_text = False  # keep each frame's text on the canvas, for checks of layout and contrast
        self._notice = Notice()
        self.warning = ""  # about saving; unlike a notice, it stays for as long as it is true
        self._since_retry = 0.0
        self._stale = True
        self._fade = 0.0
        self._resizing = 0.0
        self._drawn_size = (0, 0)
        self._work_ahead = work_ahead
        self._chores: Iterator[None] = iter(())
        if work_ahead:
            backdrops.start_painter()
        self._apply_settings()
        if damage := self._settings_file.damage:
            self.notify(t("app.settings_damaged", cause=explain(damage)))
        for place in (folder, self.store.folder):
            sweep_drafts(place)

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    # The scene stack

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.controls.pressed = self.scene.controls.hovered = None
            self._fade = 0 if scene.overlay else 1
        self.scenes.append(scene)
        self._stale = True

    def pop(self) -> None:
        leaving = self.scenes.pop()
        leaving.closed()
        if self.scenes:
            self.scene.revealed()
        self._fade = 0 if leaving.overlay else 1
        self._stale = True

    def home(self, then: Scene | None = None) -> None:
        """Back to the title screen, and from there straight to another scene if one is given."""
        while len(self.scenes) > 1:
            self.pop()
        self.store.branched = False
        if then:
            self.push(then)

    def quit(self) -> None:
        self.running = False

    # Services for scenes

    @property
    def notice(self) -> str:
        return self._notice.words

    def notify(self, words: str, beside: Box | None = None) -> None:
        """Replaces the last notice; empty words just take it away."""
        self._notice, self._stale = Notice(words, beside), True

    def refuse(self, why: str, beside: Box | None = None) -> None:
        self.audio.play("deny")
        self.notify(why, beside)

    def change_settings(self, **changes: object) -> None:
        self._settings_file.change(changes)
        self._apply_settings()

    def flush(self) -> None:
        """Try again to write whatever could not be saved."""
        self.store.flush()
        self._settings_file.flush()

    def _apply_settings(self) -> None:
        i18n.set_language(self.settings.language or i18n.language())
        self.window.native.title = t("common.title")
        self.window.set_fullscreen(self.settings.fullscreen)
        self.audio.set_volume(0 if self.settings.muted else self.settings.volume / 100)
        self._stale = True

    def switch_language(self) -> None:
        codes = list(i18n.LANGUAGES)
        self.notify("")
        self.change_settings(language=codes[(codes.index(i18n.language()) + 1) % len(codes)])

    def open_file(self, path: Path) -> None:
        from game.screens.match import opening as matches

        matches.open_file(self, path)

    def open_rulebook(self) -> None:
        from game.screens.rulebook.scene import RulebookScene

        self.toggle(RulebookScene)

    def toggle(self, kind: type[Scene]) -> None:
        """Opens a scene of this kind, or closes it if it is on top."""
        if isinstance(self.scene, kind):
            self.pop()
        elif not any(isinstance(scene, kind) for scene in self.scenes):
            self.push(kind(self))

    # The loop

    def run(self) -> None:
        clock = pygame.Clock()
        seconds = 0.0
        while self.running:
            drew = self.tick(seconds)
            seconds = clock.tick(FRAME_RATE if drew else IDLE_RATE) / 1000

    def close(self) -> None:
        self.flush()
        try:
            while self.scenes:
                self.pop()
        finally:
            self.worker.close()
            backdrops.stop_painter()
            self.window.close()

    def tick(self, seconds: float) -> bool:
        """Handle input, let time pass, and show a frame if it changed. Returns whether it showed one."""
        touched = False
        for event in pygame.event.get():
            touched |= self._handle(event)
        if self._resizing > 0:
            # Redrawing art at every size that a drag passes through would make the drag stutter.
            self._resizing -= seconds
            if self._resizing > 0 and not touched:
                return False
            self._resized()
        self._update(min(seconds, LONGEST_STEP))
        if not (self._stale or touched):
            next(self._chores, None)
            return False
        self._draw()
        self.window.native.flip()
        return True

    def _handle(self, event: pygame.Event) -> bool:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWSIZECHANGED and self.window.surface.size != self._drawn_size != (0, 0):
            self._resizing = RESIZE_SETTLES
            self.window.surface.fill(theme.INK)
            self.window.native.flip()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._stale = True
        elif event.type == pygame.DROPFILE:
            # SDL gives the name as UTF-8, whatever the locale.
            self.open_file(Path(os.fsdecode(event.file.encode(errors="surrogateescape"))))
        elif event.type == pygame.MOUSEMOTION:
            self._stale |= self.input.move_mouse(event.pos)
        elif event.type in _INPUT:
            # Input acts on the controls of an up-to-date frame, even when several events arrive at once.
            if self._stale:
                self._draw()
            if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                self.notify("")
            self.input.handle(event)
            self._stale = True
            return True
        return False

    def _resized(self) -> None:
        self._resizing, self._stale = 0, True
        if not self.settings.fullscreen:
            self.change_settings(window_size=self.window.native.size)

    def _update(self, seconds: float) -> None:
        instant = self.settings.reduced_motion
        if self._fade > 0:
            self._fade, self._stale = 0 if instant else max(0, self._fade - seconds / FADE_SECONDS), True
        self._stale |= self._notice.update(seconds)
        self.worker.poll()
        self._stale |= backdrops.collect()
        self._stale |= self.scene.controls.update(1 if instant else seconds)
        self._stale |= self.scene.update(seconds)
        self._watch_saving(seconds)

    def _watch_saving(self, seconds: float) -> None:
        self._since_retry += seconds
        if self._since_retry >= RETRY_SECONDS:
            self._since_retry = 0
            self.flush()
        warning = trouble.warning(self.store, self._settings_file)
        self._stale |= warning != self.warning
        self.warning = warning

    def _prepare_table(self) -> Iterator[None]:
        """The slow parts of the table's first frame, in pieces short enough to fit between two inputs."""
        for module in ("pydantic.main", "engine.match", "game.saves.match_format", "game.screens.match.opening"):
            import_module(module)
            yield
        from game.board.card_images import prepare_portraits

        yield from prepare_portraits(self.canvas)

    def _draw(self) -> None:
        surface = self.window.surface
        if surface.size != self._drawn_size:
            self._drawn_size = surface.size
            cache.reset(surface.size)
            if self._work_ahead:
                self._chores = self._prepare_table()
        canvas = Canvas(surface, text_scale=LARGE_TEXT if self.settings.large_text else 1)
        canvas = self.canvas = save_warning.with_room(canvas) if self.warning else canvas
        first = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[first:]:
            if scene.overlay:
                canvas.dim(0.55)
            canvas.controls = scene.controls
            canvas.controls.items = {}
            canvas.controls.keyboard = self.input.keyboard
            canvas.drawn_text = [] if self.record_text else None
            scene.draw(canvas)
        if self.warning:
            save_warning.draw(canvas, self.warning)
        self._stale = canvas.controls.hover(self.input.mouse)
        scene_text, canvas.drawn_text = canvas.drawn_text, None
        draw_attention(canvas, self._notice)
        self.input.follow_focus()
        canvas.drawn_text = scene_text
        # Scenes fade in from black and never into each other, so nothing of the last one lingers.
        if self._fade > 0:
            canvas.dim(self._fade)
