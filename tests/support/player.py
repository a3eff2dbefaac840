"""Uses the real app as a person would: by mouse and key events posted to its queue."""

import sys
import time
from random import Random

import pygame

from engine.formats.notation import parse_move
from engine.formats.record import Record
from game.app import to
from game.app.double_press import PAUSE_SECONDS
from game.app.loop import App
from game.board.move_controls import ACTION_KEYS
from game.match import session
from game.match.flow import Hidden
from game.routes import open_route
from game.screens.match.table import TableScene
from game.storage.match_format import SavedMatch
from game.storage.settings import FILE_NAME, SettingsFile
from game.ui import painter
from game.ui.keys import ARROWS

STEP = 0.05
COMMAND = pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_CTRL


class Player:
    def __init__(self, folder, monkeypatch, *, seed=1, size=(1024, 640), preload=None, prepare=id, **settings):
        """With `preload` it is the app as launched: it works ahead, plays its sounds, and does not record text."""
        rng = Random(seed)
        monkeypatch.setattr(session, "new_rng", lambda: rng)
        defaults = {"language": "en", "reduced_motion": True, "speed": "fast", "window_size": size}
        if not (folder / FILE_NAME).exists():
            defaults["mode"] = "full"  # so that a match dealt from setup can meet every effect
        SettingsFile(folder).change(defaults | settings)
        self.app = App(folder, open_route, preload)
        # The dummy driver's desktop is small, and the window opens no larger than the desktop.
        self.app.window.native.size = size
        self.app.renderer.record_text = not preload
        self.sounds = []
        if not preload:
            # The mixer is left shut, since closing it would make every test wait.
            self.app.audio.play, self.app.audio.prepare = self.sounds.append, lambda: None
        self.on_frame = None
        self.before_looking = lambda: None
        self.patient = True
        self.hasty = False
        self._named = None, {}
        prepare(self)
        self.app.stack.go(to.Title())
        self.wait(0.3)

    def close(self):
        self.app.close()

    # Looking

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def controls(self):
        """By name."""
        if (items := self.scene.controls.items) is not self._named[0]:  # each frame has its own
            self._named = items, {str(id): control for id, control in items.items()}
        return self._named[1]

    @property
    def on_hide_screen(self):
        return isinstance(self.scene, TableScene) and isinstance(self.scene.flow.state, Hidden)

    @property
    def canvas(self):
        return self.app.renderer.canvas

    @property
    def notice(self):
        return self.app.feedback.notice.words

    @property
    def texts(self):
        return [drawn.text for drawn in self.canvas.drawn_text]

    def sees(self, words):
        return any(words in text for text in self.texts)

    @property
    def surface(self):
        self.before_looking()
        return self.app.window.surface

    def pixels(self):
        return self.surface.get_buffer().raw

    def screenshot(self, path):
        pygame.image.save(self.surface, path)

    def saved(self):
        return SavedMatch.read(self.app.store.paths()[0])

    # Time

    def tick(self, seconds=0.0):
        # The game's clock stands still for a search, so that a test sees the same frames on any machine.
        while self.patient and self.app.worker.busy:
            self.app.worker.poll(1)
        drew = self.app.tick(seconds)
        if drew and self.on_frame:
            self.on_frame(self)
        return drew

    def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.tick(STEP)

    def wait_for(self, *ids, seconds=120):
        """Until one of these controls is on screen; returns which."""
        for _ in range(round(seconds / STEP)):
            if found := next(filter(self.controls.__contains__, ids), None):
                return found
            if painter.busy():
                time.sleep(0.01)  # the painter goes by the real clock
            self.tick(STEP)
        raise AssertionError(f"none of {ids} came; {type(self.scene).__name__} has {list(self.controls)}")

    # Mouse and keyboard

    def drum(self, press, times, seconds):
        """The same press again and again, with only this long between."""
        self.pause()
        self.hasty = True
        for _ in range(times):
            press()
            self.wait(seconds)
        self.hasty = False

    def post(self, kind, **values):
        pygame.event.post(pygame.Event(kind, values))

    def place(self, id):
        return self.canvas.rect(self.controls[id].box).center

    def point(self, id):
        self.post(pygame.MOUSEMOTION, pos=self.place(id))
        self.tick()

    def pause(self):
        """A person stops between presses. Only the input is told, so that no animation moves on meanwhile."""
        if not self.hasty:
            self.app.input.double_press.update(PAUSE_SECONDS)

    def click_at(self, position, button=1):
        self.pause()
        self.post(pygame.MOUSEMOTION, pos=position)
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)
        self.tick()

    def click(self, *ids):
        for id in ids:
            self.wait_for(id)
            self.click_at(self.place(id))

    def drag(self, source, target, meanwhile=lambda: None):
        """`target` is a control, or a place."""
        self.wait_for(source)
        self.pause()
        end = self.place(target) if isinstance(target, str) else target
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.place(source), button=1)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.tick()
        meanwhile()
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.tick()

    def press(self, *keys, mod=0, **place):
        for key in keys:
            self.pause()
            self.post(pygame.KEYDOWN, key=key, mod=mod, **place)
            self.post(pygame.KEYUP, key=key, mod=mod, **place)
            self.tick()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.tick()

    def reachable_by_arrows(self):
        """The ids that the arrow keys can bring the focus to from where it is."""
        controls = self.scene.controls
        found = [controls.focused.id]
        for id in found:
            for key in ARROWS:
                controls.focus(id)
                self.press(key)
                if controls.focused.id not in found:
                    found.append(controls.focused.id)
        return list(map(str, found))

    def enter(self, id):
        """Tab to a control and press it. The one that uncovers takes no focus, and has a key of its own."""
        self.wait_for(id)
        if id == "uncover":
            return self.press(pygame.K_v)
        for _ in range(len(self.controls) + 1):
            if (focused := self.scene.controls.focused) and str(focused.id) == id:
                return self.press(pygame.K_RETURN)
            self.press(pygame.K_TAB)
        raise AssertionError(f"Tab never reached {id}")

    def go(self, route):
        self.app.stack.go(route)
        self.tick()
        return self.scene

    def resize(self, size):
        self.app.window.native.size = size
        self.wait(0.3)

    # Playing

    def begin(self, names=("Ada", "Bo", "Cy"), mode="full"):
        self.click("new")
        for seat, name in enumerate(names):
            self.click(f"name.{seat}")
            self.press(pygame.K_a, mod=COMMAND)
            self.press(pygame.K_DELETE)
            self.type(name)
        self.click("options", f"mode.{mode}", "done", "start")

    def seat(self, *kinds):
        """In setup or the menu's form, by seat: a bot, "person", or None to leave it as it is."""
        for seat, kind in enumerate(kinds):
            if kind == "person" and f"name.{seat}" not in self.controls:
                self.click(f"seat.{seat}.person")
            elif kind not in (None, "person"):
                self.click(f"seat.{seat}.rival", f"rival.{kind}")

    def put_away(self, match, names=("Ada", "Bo", "Cy"), **details):
        """Save a prepared match, and go to the title screen."""
        data = Record.of(match).model_dump() | {"names": names, **details}
        self.app.store.save(self.app.store.new_path(), SavedMatch.from_data(data))
        self.app.stack.home()
        self.scene.revealed()
        self.press(pygame.K_LSHIFT)

    def load(self, *match, **details):
        """Continue a prepared match from the title screen."""
        self.put_away(*match, **details)
        self.click("continue")

    def take_turn(self, *, keyboard=False):
        """Go through whatever hand-over comes before the next decision. False if the resolution comes instead."""
        ways_on = ("uncover", "reveal", "pass")
        while (found := self.wait_for(*ways_on, "playback.skip", "what_if")) in ways_on:
            (self.enter if keyboard else self.click)(found)
        return found == "what_if"

    def make(self, move, *, keyboard=False):
        move, draft = parse_move(str(move)), self.scene.turn.move_input.draft
        card = f"card.{move.target(draft.view.row)}" if move.args else ""
        if keyboard:
            keys = [pygame.K_x] if move.verb == "done" else [] if draft.in_aid else [ACTION_KEYS[move.verb]]
            self.press(*keys, *(pygame.K_0 + number for number in move.args), pygame.K_RETURN)
        elif move.verb == "bet":
            self.drag(f"bet.{move.amount}", card)
            self.click("confirm")
        elif move.verb in ("interrogate", "inspect"):
            self.click(card, f"action.{move.verb}", "confirm")
        elif move.verb == "aid" and not draft.view.seats[draft.view.seat].hand:
            self.drag("hand", "card.0")
            self.click("confirm")
        else:
            self.click(card or ("hand" if move.verb == "aid" else "action.done"), "confirm")

    def play(self, moves):
        for move in moves.replace(";", ",").split(","):
            assert self.take_turn()
            self.make(move)
