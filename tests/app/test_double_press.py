"""One press, one intent: every press on every screen is doubled, and must leave things as a single one would."""

from random import Random

import pygame
import pytest

from engine.formats.options import NUMBERS
from game.screens.match.table import TableScene
from game.screens.match.winner import WinnerScene
from game.screens.review.scene import ReviewScene
from game.ui.keys import DIGITS
from tests.support import tour
from tests.support.engine import dealt, random_match
from tests.support.player import Player

# Pressing these again at once is how they are used.
STEPPERS = (
    *("playback.step", "playback.back", "softer", "louder", "move.", "bot.", "older", "newer", "bet."),
    *(f"{number}." for number in NUMBERS),
    *("name.", "notation", "matches", "seed"),  # a text field is selected by a second click
)
STEPPERS_BY_SCENE = {
    "DialogueScene": ("next",),
    "RulebookScene": ("next", "previous"),
    "CalendarScene": ("earlier", "later"),
    "ReviewScene": ("step", "back", "earlier", "later"),
}


def state(player):
    app = player.app
    for _ in range(3):
        player.tick()
    if isinstance(player.scene, TableScene | ReviewScene):  # odds, endings and judgements come some frames later
        for _ in range(60):
            if not player.tick() and not app.worker.busy:
                break
    files = sorted((path.name, path.read_bytes()) for path in app.store.paths())
    controls = [(id, control.why_not) for id, control in player.controls.items()]
    return list(app.stack.scenes), player.texts, controls, files, app.settings, app.stack.running, len(player.sounds)


class Doubler:
    """Repeats each of the player's presses that changed anything, 150 ms later and again 200 ms after that."""

    def __init__(self, player, monkeypatch):
        self.player, self.doubled = player, 0
        monkeypatch.setattr(player, "click_at", self.click_at)
        monkeypatch.setattr(player, "press", self.press)

    def click_at(self, position):
        scale = self.player.canvas.scale
        control = self.player.scene.controls.at((position[0] / scale, position[1] / scale))
        self.double(control, lambda: Player.click_at(self.player, position))

    def press(self, *keys, mod=0):
        for key in keys:
            control = self.player.scene.controls.for_key(key)
            if key == pygame.K_TAB or (key in DIGITS and "bet.1" in self.player.controls):
                Player.press(self.player, key, mod=mod)
            else:
                self.double(control, lambda key=key: Player.press(self.player, key, mod=mod))

    def double(self, control, press):
        player = self.player
        steppers = (*STEPPERS, *STEPPERS_BY_SCENE.get(type(player.scene).__name__, ()))
        is_field = control and control.editor
        is_stepper = control and str(control.id).startswith(steppers) and (is_field or str(control.id) != "matches")
        hurries = player.scene.hurry() and not (control and control.action)
        before = state(player)
        press()
        once = state(player)
        if is_stepper or hurries or once[:-1] == before[:-1] or (control and control.why_not):
            return
        self.doubled += 1
        player.hasty = True
        for gap in (0.15, 0.2):
            player.app.input.double_press.update(gap)
            press()
            assert state(player) == once, f"{control and control.id} acted twice"
        player.hasty = False


@pytest.mark.parametrize("keyboard", [False, True], ids=["mouse", "keyboard"])
@pytest.mark.parametrize("leg", [leg for leg in tour.LEGS if leg is not tour.lab])
def test_on_the_tour(launch, monkeypatch, leg, keyboard):
    player = launch()
    doubler = Doubler(player, monkeypatch)
    if keyboard:
        monkeypatch.setattr(player, "click", lambda *ids: [player.enter(id) for id in ids])
    leg(player)
    assert doubler.doubled


def test_off_the_beaten_track(launch, monkeypatch):
    player, rng = launch(), Random(1)
    doubler = Doubler(player, monkeypatch)
    player.load(dealt(tour.ROW, tour.HANDS))
    for way in ("continue", "new", "more sandbox", "puzzles", "campaign", "more lab", "settings", "more rulebook"):
        player.app.stack.home()
        player.tick()
        player.click(*way.split())
        for _ in range(20):
            offered = [id for id, control in player.controls.items() if control.action and control.focusable]
            player.click(rng.choice([id for id in offered if id not in ("quit", "run", "fullscreen.True")]))
    assert doubler.doubled > 80


def on_the_hide_screen(launch):
    player = launch()
    player.load(dealt(tour.ROW, tour.HANDS))
    return player


def test_a_slow_frame_is_no_pause(launch):
    player = launch()
    player.load(random_match(5))
    player.click("reveal", "playback.skip")
    player.press(pygame.K_RETURN)
    player.hasty = True
    player.tick(2)
    player.press(pygame.K_RETURN)
    assert isinstance(player.scene, WinnerScene)


def test_a_move_can_still_be_typed_at_full_speed_and_a_step_repeated(launch):
    player = on_the_hide_screen(launch)
    player.take_turn()
    player.drum(lambda: player.press(pygame.K_e, pygame.K_2, pygame.K_2, pygame.K_RETURN), 1, 0)
    assert player.saved().moves[-1] == "bet 2 2"
    player.click("menu", "settings")
    player.drum(lambda: player.click("softer"), 3, 0.1)
    assert player.app.settings.volume == 40
