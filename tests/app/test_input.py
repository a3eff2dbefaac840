"""Chords, layouts, text fields and the clipboard; and the small habits of a desktop."""

from unittest.mock import patch

import pygame
import pytest

from game.app.window import Window
from game.screens.menus.pause import PauseScene
from game.screens.menus.setup import SetupScene
from game.storage.settings import Settings
from tests.support import tour
from tests.support.engine import dealt
from tests.support.player import COMMAND

CTRL, ALT, SUPER = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI
KEYS = [*range(pygame.K_SPACE, pygame.K_z + 1), *range(pygame.K_F1, pygame.K_F12 + 1), pygame.K_RETURN, pygame.K_TAB]
KEYPAD = [getattr(pygame, f"K_KP{digit}") for digit in range(10)]


def at_table(launch, **details):
    player = launch()
    player.load(dealt(tour.ROW, tour.HANDS), **details)
    player.take_turn()
    return player


@pytest.mark.parametrize("chord", [CTRL, ALT, SUPER, CTRL | ALT, pygame.KMOD_MODE, CTRL | pygame.KMOD_SHIFT])
def test_no_key_in_a_chord_is_the_bare_key(launch, chord):
    player = at_table(launch)
    player.press(pygame.K_w, pygame.K_1)
    player.wait(0.3)
    before = player.scene, player.texts, player.app.settings
    player.press(*(key for key in [*KEYS, pygame.K_ESCAPE] if (key, chord) != (pygame.K_RETURN, ALT)), mod=chord)
    assert (player.scene, player.texts, player.app.settings) == before
    assert len(player.saved().moves) == 2


def test_the_locks_are_no_chord(launch):
    player = at_table(launch)
    player.press(pygame.K_w, pygame.K_KP1, pygame.K_KP_ENTER, mod=pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert player.saved().moves[-1] == "inspect 1"


def test_alt_enter_is_full_screen(launch):
    player = at_table(launch)
    player.press(pygame.K_w, pygame.K_1)
    player.press(pygame.K_RETURN, mod=ALT)
    assert player.app.settings.fullscreen and len(player.saved().moves) == 2


@pytest.mark.parametrize(
    ("inspect", "one"),
    [
        ((ord("ц"), pygame.KSCAN_W), (pygame.K_1, pygame.KSCAN_1)),  # Russian
        ((ord("'"), pygame.KSCAN_W), (pygame.K_1, pygame.KSCAN_1)),  # Hebrew
        ((pygame.K_w, pygame.KSCAN_Z), (ord("&"), pygame.KSCAN_1)),  # French
        ((0, pygame.KSCAN_W), (ord("ๅ"), pygame.KSCAN_1)),
    ],
)
def test_hotkeys_work_on_any_layout(launch, inspect, one):
    player = at_table(launch)
    for key, place in (inspect, one, (pygame.K_RETURN, pygame.KSCAN_RETURN)):
        player.press(key, scancode=place)
    assert player.saved().moves[-1] == "inspect 1"


def test_no_typing_key_is_a_hotkey_in_a_text_field(launch):
    player = launch()
    player.click("more", "sandbox", "notation")
    scene = player.scene
    before = scene.field.value, scene.selected
    player.press(*range(pygame.K_SPACE, pygame.K_z + 1), *KEYPAD)
    player.press(ord("и"), scancode=pygame.KSCAN_B)
    assert (player.scene, scene.field.value, scene.selected) == (scene, *before)


def raising(error):
    def fail(*_):
        raise error

    return fail


def not_utf8(data):
    return raising(UnicodeDecodeError("utf-8", data, 0, 1, "invalid"))


@pytest.mark.parametrize(
    ("get_text", "name", "notice"),
    [
        (lambda: " Ada\r\nB\0 ", "Ada B", ""),
        (lambda: "x" * 5_000_000, "x" * 16, "16 letters"),
        (not_utf8(b"\xff\x81\xff"), "", "not text"),
        (lambda: "", "", "no text"),
        (raising(pygame.error("held")), "", "Another program"),
    ],
)
def test_whatever_is_pasted_is_taken_or_explained(launch, monkeypatch, get_text, name, notice):
    monkeypatch.setattr(pygame.scrap, "get_text", get_text)
    player = launch()
    player.click("new")
    player.press(ord("м"), scancode=pygame.KSCAN_V, mod=COMMAND)
    assert player.scene.form.fields[0].value == name
    assert notice in player.notice and bool(notice) == bool(player.notice)
    player.click("back", "more", "sandbox", "paste")
    assert player.notice or player.scene.error


def test_copying_to_a_held_clipboard_is_explained(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "put_text", raising(pygame.error("held")))
    player = launch()
    for way in (["new"], ["more", "sandbox"]):
        player.click(*way)
        player.press(pygame.K_c, mod=COMMAND)
        assert "Another program" in player.notice
        player.click("back")


@pytest.mark.parametrize(("platform", "pastes"), [("darwin", SUPER), ("win32", CTRL)])
def test_cmd_does_on_macos_what_ctrl_does_elsewhere(launch, monkeypatch, platform, pastes):
    player = launch()
    player.click("new")
    monkeypatch.setattr("game.ui.keys.sys", type("System", (), {"platform": platform}))
    for chord in (CTRL, SUPER, CTRL | ALT):
        monkeypatch.setattr(pygame.scrap, "get_text", lambda chord=chord: "yes" if chord == pastes else "no")
        player.press(pygame.K_v, mod=chord)
    assert player.scene.form.fields[0].value == "yes"


def test_of_a_long_commit_the_first_characters_that_fit_are_taken(launch):
    player = launch()
    player.click("new")
    for piece in ("一二三四五六七八九十", "甲乙丙丁"):
        player.post(pygame.TEXTINPUT, text=piece)
    player.tick()
    assert "一二三四五六七八" in player.texts and "8 Chinese" in player.notice


def test_each_field_starts_its_input_afresh_and_is_then_given_its_place(launch, monkeypatch):
    player, calls = launch(), []
    for name in ("start_text_input", "stop_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, lambda *_, name=name: calls.append(name))
    player.click("new")
    player.post(pygame.TEXTEDITING, text="li si", start=0, length=0)
    player.click("name.1")
    assert calls[-3:] == ["stop_text_input", "start_text_input", "set_text_input_rect"]
    assert not player.sees("li si")


def test_setup_keeps_what_was_entered(launch):
    player = launch()
    player.click("new")
    player.type("Ada")
    player.seat(None, None, "master")
    player.click("options", "mode.basic", "odds", "house", "professor-shared", "close", "done")
    player.click_at(player.place("name.1"), button=3)
    assert isinstance(player.scene, SetupScene)
    player.press(pygame.K_ESCAPE)
    player.click("new", "start")
    saved = player.saved()
    assert (saved.names[0], saved.bots[2], saved.odds, len(saved.options)) == ("Ada", "master", True, 3)


def test_a_click_outside_a_dialog_closes_it_and_one_inside_does_not(launch):
    player = at_table(launch)
    table = player.scene
    player.click("menu")
    x, y = player.canvas.rect(player.controls["inside"].box).topleft
    player.click_at((x + 8, y + 60))
    assert isinstance(player.scene, PauseScene)
    player.click_at((x - 8, y + 60))
    assert player.scene is table and player.on_hide_screen


def test_the_log_stays_where_it_was_scrolled_while_bots_move(launch):
    player = launch()
    moves = "inspect 1, inspect 2, inspect 3; inspect 4, inspect 5, inspect 6".replace("inspect 4", "bet 4 1")
    player.load(dealt(tour.ROW, tour.HANDS, moves, options=["rounds-6"]), bots=("rookie",) * 3)
    player.click("log", "pin")
    player.wait_for("entries")
    player.point("entries")
    player.post(pygame.MOUSEWHEEL, y=50)
    count = len(player.saved().moves)
    while len(player.saved().moves) < count + 2:
        player.wait(0.2)
    assert player.scene.drawers.log.first == 0


def test_an_event_that_pygame_cannot_decode_is_dropped_alone(launch, monkeypatch):
    player, poll = launch(), pygame.event.poll

    def garbled():
        monkeypatch.setattr(pygame.event, "poll", poll)
        raise SystemError  # as pygame does

    monkeypatch.setattr(pygame.event, "poll", garbled)
    player.click("new")
    player.tick()
    assert "start" in player.controls


def test_a_maximised_window_keeps_the_size_that_it_is_restored_to(launch):
    player = launch()
    player.post(pygame.WINDOWMAXIMIZED)
    player.resize((1500, 900))
    assert (player.app.settings.maximised, player.app.settings.window_size) == (True, (1024, 640))
    player.post(pygame.WINDOWRESTORED)
    player.resize((1100, 700))
    assert (player.app.settings.maximised, player.app.settings.window_size) == (False, (1100, 700))


@pytest.mark.parametrize("screen", [(1024, 600), (1093, 614), (1366, 768)])
@pytest.mark.parametrize("saved", [None, (2560, 1600)])
def test_the_window_opens_within_the_screen_with_room_for_its_bars(monkeypatch, screen, saved):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [screen])
    window = Window(Settings(window_size=saved))
    (width, height), least = window.native.size, window.native.minimum_size
    window.close()
    assert least[0] <= width < screen[0] and least[1] <= height <= screen[1] - 80


def test_the_input_method_is_turned_off_again_when_the_focus_comes(launch):
    player = launch()
    player.post(pygame.WINDOWFOCUSGAINED)
    with patch("pygame.key.stop_text_input", wraps=pygame.key.stop_text_input) as stop:
        player.tick()
    stop.assert_called_once()


def test_the_screen_saver_is_allowed(launch):
    launch()
    assert pygame.display.get_allow_screensaver()
