"""Routes mouse, keyboard and text events to the top scene's controls."""

import pygame

from game.shell import to
from game.shell.feedback import Feedback
from game.shell.preferences import Preferences
from game.shell.stack import SceneStack
from game.shell.window import Window
from game.ui.canvas import Canvas
from game.ui.controls import ACTIVATORS, ARROWS, Control, Editor
from game.ui.geometry import Point
from game.words.i18n import t

REPEATABLE = {*ARROWS, pygame.K_TAB}
KEYPAD_DIGITS = {getattr(pygame, f"K_KP{digit}"): pygame.K_0 + digit for digit in range(10)}


class Input:
    def __init__(self, stack: SceneStack, prefs: Preferences, feedback: Feedback, window: Window) -> None:
        self._stack, self._prefs, self._feedback, self._window = stack, prefs, feedback, window
        self._scale = 1.0  # of the latest frame
        self.mouse: Point | None = None
        self.keyboard = False  # it was used more recently than the mouse
        self._held: set[int] = set()
        self._editor: Editor | None = None

    def move_mouse(self, position: Point) -> bool:
        """Returns whether the frame changed."""
        was_keyboard, self.keyboard = self.keyboard, False
        per_point = self._window.density / self._scale
        self.mouse = (position[0] * per_point, position[1] * per_point)
        self._stack.top.controls.keyboard = False
        return self._stack.top.controls.hover(self.mouse) or was_keyboard

    def handle(self, event: pygame.Event) -> None:
        scene = self._stack.top
        controls = scene.controls
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            self.move_mouse(event.pos)
            if scene.intercept(event):
                return
            if event.button == pygame.BUTTON_RIGHT:
                scene.back()
            elif self.mouse:
                controls.press(self.mouse)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.move_mouse(event.pos)
            self._activate(controls.release(self.mouse) if self.mouse else None)
        elif event.type == pygame.MOUSEWHEEL and self.mouse:
            controls.wheel(self.mouse, -event.y)
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            self._type(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            controls.pressed = None
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = None

    def follow_frame(self, canvas: Canvas) -> None:
        """After each frame: text input is on while a field has the focus, and the input method is placed beside it."""
        focused = self._stack.top.controls.focused
        editor = focused.editor if focused else None
        self._scale = canvas.scale
        if self._editor and self._editor is not editor:
            self._editor.blur()
        self._editor = editor
        self._window.type_at(canvas.rect(focused.box) if focused and editor else None)

    def _type(self, event: pygame.Event) -> bool:
        focused = self._stack.top.controls.focused
        return bool(focused and focused.editor and focused.editor.handle(event))

    def _key_down(self, event: pygame.Event) -> None:
        repeated = event.key in self._held
        self._held.add(event.key)
        if self._type(event):
            return
        key = KEYPAD_DIGITS.get(event.key, event.key)
        # A held key never acts twice, so it cannot run through a confirmation or the hide-screen.
        if repeated and key not in REPEATABLE:
            return
        scene = self._stack.top
        controls = scene.controls
        if key in REPEATABLE or key in ACTIVATORS or controls.for_key(key):
            self.keyboard = controls.keyboard = True
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and (shortcut := scene.shortcuts().get(key)):
            shortcut()
            return
        if self._global_key(key) or scene.intercept(event):
            return
        if key == pygame.K_ESCAPE:
            scene.back()
        elif control := controls.for_key(key):
            self._activate(control)
        elif key in REPEATABLE:
            controls.navigate(key, shift=bool(event.mod & pygame.KMOD_SHIFT))

    def _global_key(self, key: int) -> bool:
        """The keys that work in every scene."""
        prefs = self._prefs
        if key == pygame.K_F1:
            self._stack.toggle(to.Rulebook())
        elif key == pygame.K_F2:
            prefs.switch_language()
        elif key == pygame.K_F3:
            self._stack.toggle(to.KeyList())
        elif key == pygame.K_F4:
            prefs.change(muted=not prefs.settings.muted)
            self._feedback.notify(t("app.muted" if prefs.settings.muted else "app.unmuted"))
        elif key == pygame.K_F11:
            prefs.change(fullscreen=not prefs.settings.fullscreen)
        else:
            return False
        return True

    def _activate(self, control: Control | None) -> None:
        if control and control.why_not:
            self._feedback.refuse(control.why_not, control.box)
        elif control and control.action:
            self._feedback.play("click")
            self._stack.top.controls.used = control.id
            control.action()
