"""Routes mouse, keyboard and text events to the top scene's controls."""

from functools import partial

import pygame

from game.app import to
from game.app.double_press import DoublePressGuard, Press
from game.app.feedback import Feedback
from game.app.preferences import Preferences
from game.app.stack import SceneStack
from game.app.window import Window
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control, TextEditor
from game.ui.geometry import Box, Point
from game.ui.keys import ACTIVATORS, ARROWS, Stroke, stroke_of
from game.words.i18n import t

NAVIGATORS = {*ARROWS, pygame.K_TAB}


class Input:
    def __init__(self, stack: SceneStack, prefs: Preferences, feedback: Feedback, window: Window) -> None:
        self._stack, self._prefs, self._feedback, self._window = stack, prefs, feedback, window
        self.mouse: Point | None = None
        self.keyboard = False  # the keyboard was used more recently than the mouse
        self.double_press = DoublePressGuard()
        self._scale = 1.0  # of the latest frame
        self._held: set[int] = set()
        self._editor: TextEditor | None = None

    def move_mouse(self, position: Point) -> bool:
        """Returns whether the frame changed."""
        was_keyboard, self.keyboard = self.keyboard, False
        controls, per_point = self._stack.top.controls, self._window.density / self._scale
        before, self.mouse = self.mouse, (position[0] * per_point, position[1] * per_point)
        controls.keyboard = False
        return controls.hover(self.mouse, moved=self.mouse != before) | controls.drag(self.mouse) | was_keyboard

    def handle(self, event: pygame.Event) -> None:
        controls, editor = self._stack.top.controls, self._focused_editor()
        match event.type:
            case pygame.MOUSEBUTTONDOWN:
                self._button_down(event)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.move_mouse(event.pos)
                self._activate(Press(event.button, event.pos), controls.release(self.mouse) if self.mouse else None)
            case pygame.MOUSEWHEEL if self.mouse:
                controls.wheel(self.mouse, -event.y)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._held.discard(_physical_key(event))
            case pygame.TEXTINPUT if editor:
                self.double_press.forget()
                editor.type(event.text)
            case pygame.TEXTEDITING if editor:
                editor.compose(event.text)
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                controls.pressed = None
            case pygame.WINDOWLEAVE:
                self.mouse = None

    def after_frame(self, canvas: Canvas) -> None:
        """After each frame: text input is on while a field has the focus, and the input method is placed beside it."""
        self._scale, focused = canvas.scale, self._stack.top.controls.focused
        self._end_composition_on_focus_change()
        self._window.set_text_input(canvas.rect(focused.box) if focused and self._editor else None)

    def _end_composition_on_focus_change(self) -> None:
        """Or an input method's unfinished text would carry over to the next field."""
        editor = self._focused_editor()
        if self._editor and self._editor is not editor:
            self._editor.compose("")
            self._window.set_text_input(None)
        self._editor = editor

    def _focused_editor(self) -> TextEditor | None:
        focused = self._stack.top.controls.focused
        return focused.editor if focused else None

    def _button_down(self, event: pygame.Event) -> None:
        scene, press = self._stack.top, Press(event.button, event.pos)
        self.move_mouse(event.pos)
        assert self.mouse
        control = scene.controls.at(self.mouse)
        if event.button == pygame.BUTTON_RIGHT and not (control and control.editor):
            self._activate_unless_repeated(press, _invisible_control("back", self._back))
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            if hurry := self._hurry_instead_of(control):
                self._activate_unless_repeated(press, hurry)
            elif not self.double_press.swallows(press, scene, control):
                self._feedback.notify("")
                scene.controls.press(self.mouse)
                self._end_composition_on_focus_change()

    def _key_down(self, event: pygame.Event) -> None:
        stroke, editor = stroke_of(event), self._focused_editor()
        held = _physical_key(event) in self._held
        self._held.add(_physical_key(event))
        controls = self._stack.top.controls
        if editor and editor.press(stroke):
            return
        if stroke.key in NAVIGATORS and not stroke.chord:
            self.keyboard = controls.keyboard = True
            self.double_press.forget()
            self._feedback.notify("")
            controls.navigate(stroke.key, shift=stroke.shift)
        elif not held:
            if not stroke.chord and (stroke.key in ACTIVATORS or controls.for_key(stroke.key)):
                self.keyboard = controls.keyboard = True
            self._activate_unless_repeated(Press(stroke.key), self._control_for(stroke))

    def _control_for(self, stroke: Stroke) -> Control | None:
        scene = self._stack.top
        if action := self._global_keys().get(stroke._replace(shift=False)):
            return _invisible_control("everywhere", action)
        if stroke.chord == "command" and (action := scene.shortcuts().get(stroke.key)):
            return _invisible_control("shortcut", action)
        if stroke.chord:
            return None
        control = scene.controls.for_key(stroke.key)
        return (stroke.key in ACTIVATORS and self._hurry_instead_of(control)) or control

    def _global_keys(self) -> dict[Stroke, Action]:
        """The keys that work in every scene."""
        return {
            Stroke(pygame.K_ESCAPE): self._back,
            Stroke(pygame.K_F1): partial(self._stack.toggle, to.Rulebook()),
            Stroke(pygame.K_F2): partial(self._stack.toggle, to.Languages()),
            Stroke(pygame.K_F3): partial(self._stack.toggle, to.KeyList()),
            Stroke(pygame.K_F4): self._switch_sound,
            Stroke(pygame.K_F11): self._switch_fullscreen,
            Stroke(pygame.K_RETURN, "alt"): self._switch_fullscreen,
        }

    def _back(self) -> None:
        scene = self._stack.top
        dragged, scene.controls.pressed = scene.controls.dragged, None
        if not dragged:
            (scene.controls.on_back or scene.back)()

    def _switch_sound(self) -> None:
        self._prefs.change(muted=not self._prefs.settings.muted)
        self._feedback.notify(t("app.muted" if self._prefs.settings.muted else "app.unmuted"))

    def _switch_fullscreen(self) -> None:
        self._prefs.change(fullscreen=not self._prefs.settings.fullscreen)

    def _hurry_instead_of(self, control: Control | None) -> Control | None:
        """A click or Enter that no control takes speeds up the animation."""
        if (control and (control.action or control.slide)) or not (hurry := self._stack.top.hurry()):
            return None
        return _invisible_control("hurry", hurry, repeats=True)

    def _activate_unless_repeated(self, press: Press, control: Control | None) -> None:
        if not self.double_press.swallows(press, self._stack.top, control):
            self._activate(press, control)

    def _activate(self, press: Press, control: Control | None) -> None:
        scene = self._stack.top
        if control and control.why_not:
            self._feedback.refuse(control.why_not, control.box)
            self.double_press.acted(press, scene, control)  # or tapping on would act as soon as it is allowed
        elif control and control.action:
            self._feedback.notify("")
            if control.id in scene.controls.items:
                self._feedback.play("click")
                scene.controls.just_used = control.id
            self.double_press.acted(press, scene, control)
            control.action()


def _invisible_control(name: str, action: Action, *, repeats: bool = False) -> Control:
    """Lets an action that has no control on screen pass through the double-press guard."""
    return Control(f"({name})", Box(), action, repeats=repeats)


def _physical_key(event: pygame.Event) -> int:
    """The scancode, because the layout may change while a key is held."""
    key: int = getattr(event, "scancode", 0) or event.key
    return key
