"""Presses, clicks and drags at random, with every bad habit."""

from random import Random

import pygame

from engine import Record
from game.screens.match.table import TableScene
from game.screens.menus.title import TitleScene
from game.storage.match_format import SavedMatch
from game.storage.profile import CHAPTERS
from tests.support.campaign import open_at
from tests.support.engine import random_match, replayed
from tests.support.player import COMMAND

KEYS = [
    *range(pygame.K_a, pygame.K_z + 1), *range(pygame.K_0, pygame.K_9 + 1), *[pygame.K_RETURN, pygame.K_TAB] * 12,
    *[pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN] * 3, pygame.K_ESCAPE, pygame.K_SPACE,
    pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END, pygame.K_PAGEUP, pygame.K_PAGEDOWN,
    pygame.K_F2, pygame.K_F4, pygame.K_KP3, 0,
]  # fmt: skip
TEXTS = ["Ada", "王喆", "{0}%s", "😀", "\x00\n", "\u202eשלום", "\u200b", "7", "(3) [1]", " ", "\ud800", "e\u0301" * 9]
SIZES = [
    (800, 500),
    (1024, 640),
    (1280, 720),
    (1031, 903),
    (1500, 641),
    (1280, 800),
    (1200, 800),
    (1024, 768),
    (1512, 648),
]
CHORDS = [pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI, pygame.KMOD_CTRL | pygame.KMOD_ALT]
# Drawn less often, or the monkey would seldom get deep into anything.
EXITS = {"back", "leave", "close", "menu", "quit", "cancel", "rulebook", "chapters", "what_if", "cover", "language"}


class Monkey:
    def __init__(self, player, seed, folder, monkeypatch):
        self.player, self.rng, self.folder = player, Random(seed), folder
        self.events, self.clipboard = 0, ""
        monkeypatch.setattr(pygame.scrap, "get_text", self.use_clipboard)
        monkeypatch.setattr(pygame.scrap, "put_text", lambda text: self.clipboard is None and self.use_clipboard())
        self.scenes = set()
        player.patient = player.app.renderer.record_text = False

    def post(self, kind, **values):
        self.events += 1
        self.player.post(kind, **values)

    def habits(self):
        """Each with how often it comes."""
        return {
            self.click_a_control: 520, self.press_a_key: 300, self.click_anywhere: 40, self.wait: 90, self.type: 20,
            self.wheel: 15, self.fumble: 15, self.change_focus: 8, self.resize: 1, self.open_help: 2,
            self.drop_a_record: 1.5, self.go_home: 4, self.repeat: 25, self.paste: 8, self.drag: 25,
            self.linger: 60, self.open_a_chapter: 1.5, self.uncover: 40,
        }  # fmt: skip

    def act(self):
        habits = self.habits()
        if self.rng.random() < 0.8:
            self.player.pause()
        self.rng.choices(list(habits), list(habits.values()))[0]()
        # Sometimes several events arrive within one frame.
        if self.rng.random() < 0.85:
            self.player.tick(self.rng.choice([0, 0.016, 0.05]))
            self.check()

    def run(self, events):
        while self.events < events:
            self.act()
        for path in self.player.app.store.paths():
            SavedMatch.read(path).replay()

    def check(self):
        app = self.player.app
        self.scenes.add(type(app.stack.top))
        assert isinstance(app.stack.scenes[0], TitleScene)
        assert len(app.stack.scenes) < 12
        if isinstance(table := app.stack.top, TableScene):
            viewer = table.board.playback.view.viewer
            assert viewer == table.flow.viewer
            if table.turn:
                assert table.turn.move_input.draft.view.seat == table.session.to_move
                assert viewer == table.session.to_move or viewer is None

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)

    def uncover(self):
        if "uncover" in self.player.controls and self.rng.random() < 0.5:
            self.click(self.player.place("uncover"))
        else:
            self.key(pygame.K_v)

    def click(self, position, button=1):
        self.post(pygame.MOUSEMOTION, pos=position)
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def linger(self):
        """The pointer rests on something while the scene moves on."""
        if self.player.controls:
            self.post(pygame.MOUSEMOTION, pos=self.player.place(self.rng.choice(list(self.player.controls))))
        self.wait()

    def click_a_control(self):
        controls = [name for name, control in self.player.controls.items() if control.action and control.focusable]
        if not controls:
            return self.wait()
        focused = self.player.scene.controls.focused
        weights = [0.1 if name in EXITS else 12 if focused and name == str(focused.id) else 1 for name in controls]
        return self.click(self.player.place(self.rng.choices(controls, weights)[0]))

    def anywhere(self):
        width, height = self.player.app.window.native.size
        return self.rng.randint(-5, width + 5), self.rng.randint(-5, height + 5)

    def click_anywhere(self):
        self.click(self.anywhere(), self.rng.choice([1, 1, 1, 1, 2, 3]))

    def press_a_key(self):
        key, mod = self.rng.choice(KEYS), self.rng.choice([0] * 16 + CHORDS)
        for _ in range(self.rng.choice([1, 1, 1, 3])):
            self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)

    def repeat(self):
        position, key = self.anywhere(), self.rng.choice([None, pygame.K_RETURN, pygame.K_ESCAPE])
        for _ in range(self.rng.randint(2, 4)):
            if key:
                self.key(key)
            else:
                self.click(position)
            if self.rng.random() < 0.5:
                self.player.tick(0.05)
                self.check()

    def paste(self):
        self.clipboard = self.rng.choice(
            [*TEXTS, "1 2 3 [4] 5 6", "x" * 5000, "王喆".encode("gbk"), b"\xff\xfe\xff", None]
        )
        self.key(self.rng.choice([pygame.K_v, pygame.K_v, pygame.K_c, pygame.K_x]), COMMAND)

    def use_clipboard(self, *_):
        if self.clipboard is None:
            raise pygame.error("held")
        return self.clipboard.decode() if isinstance(self.clipboard, bytes) else self.clipboard

    def drag(self):
        places = [*map(self.player.place, self.player.controls), self.anywhere()]
        start, end = self.rng.choice(places), self.rng.choice(places)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.player.tick(0.016)
        self.check()
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def open_help(self):
        self.key(self.rng.choice([pygame.K_F1, pygame.K_F3, pygame.K_F11]))

    def fumble(self):
        """Half of a click."""
        self.post(self.rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), pos=self.anywhere(), button=1)

    def type(self):
        kind = self.rng.choice([pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING])
        self.post(kind, text=self.rng.choice(TEXTS), start=0, length=0)

    def wheel(self):
        self.post(pygame.MOUSEWHEEL, y=self.rng.randint(-9, 9))

    def change_focus(self):
        kinds = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED]
        self.post(self.rng.choice([*kinds, pygame.WINDOWMINIMIZED]))

    def resize(self):
        self.events += 1
        self.player.app.window.native.size = self.rng.choice(SIZES)

    def wait(self):
        for _ in range(self.rng.randint(1, 16)):
            self.player.tick(0.05)
            self.check()

    def drop_a_record(self):
        """Often near the end of a match, which random play would seldom reach."""
        match = random_match(self.rng.randrange(1000))
        length = self.rng.choice([len(match.moves) - 1, len(match.moves), self.rng.randrange(len(match.moves))])
        path = self.folder / "dropped.json"
        chapter = self.rng.choice(["", "", "finale"])
        path.write_text(Record.of(replayed(match, match.moves[:length]), chapter=chapter).to_json())
        self.post(pygame.DROPFILE, file=str(path))

    def open_a_chapter(self):
        """Random play would seldom get beyond the first."""
        self.player.tick()
        stage = self.rng.choice(["opening", "card", "case", "case", "briefing"])
        open_at(self.player, self.rng.choice(CHAPTERS), stage, ("Ada", "", "王喆")[: self.rng.randint(1, 3)])

    def go_home(self):
        self.player.tick()
        self.player.app.stack.home()
        self.post(pygame.WINDOWEXPOSED)
