"""Under random input, a frame that differs between twins follows that seat's own uncovering, and nothing since.

The twins differ in one seat's hand, which has traded places with a card of the row. Both run in the app as it ships.
The painter and the worker are waited for between frames, or no two runs would be alike.
"""

import zlib
from random import Random
from typing import NamedTuple

import pygame
import pytest

from engine.model import events as e
from engine.model.cards import SEATS
from engine.view import view_of
from game import routes
from game.app import loop as app_module
from game.app.stack import SceneStack
from game.match import cover, session
from game.screens.match.table import TableScene
from game.screens.menus.match_list import MatchListScene
from game.screens.menus.title import TitleScene
from game.screens.rulebook.print_dialog import PrintScene
from game.screens.trials.run import TrialRun
from game.screens.trials.what_if import WhatIfScene
from game.ui import painter
from game.words.i18n import t
from tests.support.engine import dealt
from tests.support.monkey import Monkey

PEOPLE, WITH_A_RIVAL = (None, None, None), (None, None, "rookie")
TRADED = 5  # the token of the card that trades places with the hand
LOOKED_AWAY = {pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED}
HABITUAL_KEYS = [pygame.K_RETURN, pygame.K_SPACE, pygame.K_v] * 3 + [
    pygame.K_ESCAPE, pygame.K_TAB, pygame.K_DOWN, pygame.K_h, pygame.K_z, pygame.K_F1, pygame.K_F3,
]  # fmt: skip


def twins(seat, seed, options):
    rng = Random(seed)
    one = rng.sample(range(1, 10), 9)
    other = list(one)
    other[TRADED], other[6 + seat] = one[6 + seat], one[TRADED]
    moves = ", ".join(["bet 1 1", "inspect 2", "bet 3 1"][: rng.randrange(4)])
    return [
        dealt("({}) ({}) ({}) [{}] ({}) ({})".format(*cards), "{} {} {}".format(*cards[6:]), moves, options=options)
        for cards in (one, other)
    ]


def table_of(player):
    return next((scene for scene in player.app.stack.scenes if isinstance(scene, TableScene)), None)


class Moment(NamedTuple):
    picture: int
    sounds: tuple
    may_differ: bool
    course: tuple  # once this differs, the same input means different things
    told: tuple | None  # what the others have learned; None once there is no secret left to keep


class Onlooker:
    """Knows from the input, the frames and the moves alone whether the seat has uncovered. It never asks the flow."""

    def __init__(self, player, seat, monkeypatch):
        self.player, self.seat, self.moments, self.sounds = player, seat, [], []
        self.uncovered = self.reading = self.alone = False
        self.offer = None  # where the seat's own control was on the last frame, if that was fully shown
        self.match = self.moves = None
        self.known = None, None  # a match's moves, and what they have told the others
        app, handle, play = player.app, player.app._handle, player.app.audio.play
        monkeypatch.setattr(app, "_handle", lambda event: (self.before(event), handle(event), self.after()))
        monkeypatch.setattr(app.audio, "play", lambda sound: (self.sounds.append(sound), play(sound)))

    def cover(self):
        self.uncovered, self.reading, self.offer = False, False, None

    def before(self, event):
        pressed = event.type == pygame.KEYDOWN and event.key == pygame.K_v
        clicked = event.type == pygame.MOUSEBUTTONUP and self.offer and self.offer.collidepoint(event.pos)
        if event.type in LOOKED_AWAY:
            self.cover()
        elif self.offer and (pressed or clicked):
            self.uncovered, self.reading = True, False
            table = table_of(self.player)
            self.alone = bool(table) and not table.session.shared  # the one person who is left is asked only once

    def after(self):
        if not isinstance(self.player.scene, TableScene | WhatIfScene | TrialRun):
            self.cover()
        if not (table := table_of(self.player)):
            return
        match = table.session._match
        if match is self.match and len(match.moves) > self.moves:
            before = [moment.state for moment in match.history if moment.moves <= self.moves][-1]
            news = {type(moment.event) for moment in match.history if moment.moves > self.moves}
            turn_ended = match.to_move is None or (before.round, before.seat) != (match.state.round, match.state.seat)
            if e.Inspected in news:
                self.reading = turn_ended
            elif turn_ended or news & {e.Interrogated, e.Flipped, e.AidUsed}:
                self.cover()
        self.match, self.moves = match, len(match.moves)

    def tick(self, seconds):
        player, app = self.player, self.player.app
        painter.wait(60)
        while app.worker.busy:
            app.worker.poll(1)
        drew = app.tick(seconds)
        self.after()
        table = table_of(player)
        if drew:
            label = table and t("table.hidden.uncover", name=table.session.names[self.seat])
            shown = "uncover" in player.controls and not app.stack.fade and player.sees(label)
            self.offer = player.canvas.rect(player.controls["uncover"].box).inflate(2, 2) if shown else None
            if "uncover" in player.controls or (self.reading and "what_if" in player.controls):
                self.uncovered = False
        course = tuple(map(type, app.stack.scenes)), table and (table.flow.viewer, *table.session._match.moves[1:])
        picture = zlib.crc32(app.window.surface.get_buffer()) if drew or not self.moments else self.moments[-1].picture
        self.moments.append(Moment(picture, tuple(self.sounds), self.uncovered, course, self.told(table)))
        self.sounds.clear()
        return drew

    def follow(self, done):
        """Does what the guest did at the other table, for as long as its moments are asked for."""
        for what, *arguments in done:
            if what == "post":
                self.player.post(arguments[0], **arguments[1])
            elif what == "pause":
                self.player.pause()
            else:
                self.tick(*arguments)
                yield self.moments[-1]

    def told(self, table):
        if isinstance(self.player.scene, PrintScene | MatchListScene):
            return None  # they show paths and times, in which any two runs differ
        if not table:
            return ()
        table, people = table.session, table.session.people
        if table.to_move is None or self.seat not in people or self.alone:
            return None
        if self.known[0] != table._match.moves:
            views = (view_of(table._match.state, other) for other in (None, *SEATS) if other != self.seat)
            self.known = table._match.moves[:], tuple(view.numbers for view in views)
        return self.known[1]


class Guest(Monkey):
    """Stays at the table, and keeps a list of what it did."""

    def __init__(self, player, seed, folder, monkeypatch, onlooker):
        super().__init__(player, seed, folder, monkeypatch)
        player.patient = True  # the onlooker waits for the worker
        self.done, post, pause = [], player.post, player.pause
        player.post = lambda kind, **values: (self.done.append(("post", kind, values)), post(kind, **values))
        player.tick = lambda seconds=0: (self.done.append(("tick", seconds)), onlooker.tick(seconds))
        player.pause = lambda: (self.done.append(("pause",)), pause())

    def habits(self):
        return {
            self.click_a_control: 20, self.press_a_habitual_key: 25, self.uncover: 25, self.wait: 35, self.move: 12,
            self.change_focus: 12, self.repeat: 4, self.click_anywhere: 2, self.fumble: 1, self.come_back: 25,
            self.change_a_seat: 0.5, self.look_patiently: 6,
        }  # fmt: skip

    def try_click(self, *ids):
        for id in ids:
            if id in self.player.controls:
                self.player.pause()
                self.click(self.player.place(id))
                self.player.tick(0.05)

    def press_a_habitual_key(self):
        self.key(self.rng.choice(HABITUAL_KEYS))

    def look_patiently(self):
        """Mashing V, as the other habits do, keeps the table covered."""
        self.try_click("peek")
        for _ in range(20):
            self.player.tick(0.05)
        self.try_click("uncover")
        if self.rng.random() < 0.5:
            self.move()

    def move(self):
        table = table_of(self.player)
        if table and "hand" in self.player.controls and (view := table.board.playback.view).open_moves:
            card = f"card.{self.rng.choice([token for token in view.row if token != TRADED])}"
            self.try_click(card, self.rng.choice(["bet.1", "bet.1", "action.inspect", "action.interrogate"]), "confirm")

    def come_back(self):
        if isinstance(self.player.scene, TitleScene):
            self.try_click("continue")
        elif not isinstance(self.player.scene, TableScene):
            self.key(pygame.K_ESCAPE)

    def change_a_seat(self):
        seat = self.rng.choice(SEATS)
        self.try_click("menu", "table", f"seat.{seat}.person", f"seat.{seat}.rival", "rival.rookie", "close")


@pytest.fixture
def compare(launch, tmp_path, monkeypatch):
    """Returns how many frames differed as they may, and the number of the first that leaked, if any did."""

    def seated(folder, match, seat, **details):
        player = launch(folder, preload=routes.preload, reduced_motion=False, speed="normal")
        monkeypatch.setattr(session, "new_rng", lambda: Random(0))
        for _ in player.app.renderer._left_to_preload:
            pass
        player.put_away(match, hints=True, odds=True, **details)
        painter.wait(60)  # the first twin's art is made afresh, and may be late on a busy machine
        player.wait(1)
        return player, Onlooker(player, seat, monkeypatch)

    def run(seed, events, options=(), **details):
        seat, folder = seed % 2, tmp_path / str(seed)
        one, other = twins(seat, seed, options)
        player, first = seated(folder / "one", one, seat, **details)
        guest = Guest(player, seed, folder, monkeypatch, first)
        player.app.renderer.record_text = True
        while guest.events < events and not (first.moments and first.moments[-1].told is None):
            guest.act()
        player, second = seated(folder / "other", other, seat, **details)
        player.app.renderer.record_text = True
        return judge(first.moments, second.follow(guest.done))

    return run


def judge(first, second):
    private = 0
    for number, (one, other) in enumerate(zip(first, second, strict=True)):
        if one.told is None or other.told is None or (one.told and other.told and one.told != other.told):
            break
        if one.course != other.course:
            # The seat's own cards, through a hint or a guess, may have led it elsewhere.
            return private, None if first[number - 1].may_differ else number
        may_differ = one.may_differ and other.may_differ
        private += may_differ and one.picture != other.picture
        if not may_differ and (one.picture, one.sounds) != (other.picture, other.sounds):
            return private, number
    return private, None


def try_tables(compare, seeds, events, **details):
    results = {seed: compare(seed, events, **details) for seed in seeds}
    assert {seed: leak for seed, (_, leak) in results.items() if leak is not None} == {}
    return sum(private for private, _ in results.values())


@pytest.mark.parametrize("seating", ["pass", "one_screen"])
@pytest.mark.parametrize("bots", [PEOPLE, WITH_A_RIVAL])
def test_a_secret_shows_only_to_the_seat_that_uncovered_it(compare, seating, bots):
    assert try_tables(compare, range(2), 500, seating=seating, bots=bots) > 30


def test_and_so_while_the_table_is_being_taught(compare):
    assert try_tables(compare, range(2), 500, options=["growing-from-2"]) > 30


@pytest.mark.soak
@pytest.mark.parametrize("seating", ["pass", "one_screen"])
@pytest.mark.parametrize("bots", [PEOPLE, WITH_A_RIVAL])
def test_at_many_tables(compare, report, seating, bots):
    private = try_tables(compare, range(100, 145), 1000, seating=seating, bots=bots)
    report(f"secrecy, {seating}, {bots}: {private} private frames, and no leak")
    assert private > 1000


def dialogs_do_not_cover(monkeypatch):
    monkeypatch.setattr(SceneStack, "interrupt", lambda self: None)


def losing_the_focus_does_not_cover(monkeypatch):
    monkeypatch.setattr(app_module, "_INTERRUPTIONS", set())


def it_uncovers_before_it_is_shown(monkeypatch):
    monkeypatch.setattr(cover, "READY_SECONDS", 0)
    monkeypatch.setattr(cover, "LOOK_AWAY_SECONDS", 0)


def the_end_of_a_turn_does_not_cover(monkeypatch):
    monkeypatch.setattr("game.match.flow.in_mid_turn", lambda steps: True)


def enter_uncovers(monkeypatch):
    def hurry(self):
        return lambda: (self.flow.uncover(), self._follow())

    monkeypatch.setattr(TableScene, "hurry", hurry)


@pytest.mark.parametrize(
    "plant",
    [
        dialogs_do_not_cover,
        losing_the_focus_does_not_cover,
        it_uncovers_before_it_is_shown,
        the_end_of_a_turn_does_not_cover,
        enter_uncovers,
    ],
)
def test_a_planted_leak_is_caught(compare, monkeypatch, plant):
    plant(monkeypatch)
    seeds = dict.fromkeys([1, 7, *range(12)])  # first those that are known to catch them
    assert any(compare(seed, 250)[1] is not None for seed in seeds)
