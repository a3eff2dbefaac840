"""What if, and the free sandbox."""

from random import Random
from zlib import crc32

import pygame
import pytest

from engine import resolve
from engine.model.cards import MALE
from engine.view import view_of
from game.app import to
from game.screens.menus.title import TitleScene
from game.screens.trials.arrangement import EXAMPLE
from tests.support.engine import RED, dealt, twin
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch
from tests.support.player import COMMAND


def case():
    return dealt("(1) (6) (9) [5] (7) (8)", "2 3 4", "inspect 2, inspect 3, bet 2 1; bet 3 4")


def what_if(player, view, names=("Ada", "Bo", "Cy")):
    return player.go(to.WhatIf(view, lambda: names, to.no_portraits))


def sandbox(player):
    player.app.stack.go(to.Sandbox())
    player.tick()
    return player.scene


def write(player, text):
    player.click("notation")
    player.press(pygame.K_a, mod=COMMAND)
    player.type(text)


def scores(player):
    return [seat.score for seat in player.scene.board.playback.view.seats]


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def test_guesses_are_resolved_forwards_and_backwards_and_can_be_changed(launch):
    player = launch()
    scene = what_if(player, case().view(RED))
    player.click("go", "pick.6", "pick.2")
    assert player.scene is scene
    assert not scene.guesses.made
    player.press(pygame.K_3, pygame.K_4, pygame.K_9, pygame.K_7, pygame.K_RETURN, pygame.K_s)
    view = player.scene.board.playback.view
    assert view.numbers[view.murderer] == resolve("(3) (6) (4) [5] (9) (7)").murderer
    assert player.sees("Guesses, not the truth")
    player.press(*[pygame.K_z] * len(player.scene.board.playback.steps))
    assert player.texts.count("Guess") == 4
    player.click("edit", "card.0", "pick.7")
    assert scene.guesses.made == {0: 7, 2: 4, 4: 9, 5: 3}
    player.press(pygame.K_ESCAPE)
    assert isinstance(player.scene, TitleScene)


def test_guesses_leave_the_hands_the_sexes_that_the_entertainer_showed(launch):
    player = launch()
    # Yellow sees 2 and the victim 5, and learns that blue holds one of the other two men.
    scene = what_if(player, dealt("(1) (6) (9) [5] (7) (8)", "3 2 4", "aid").view(1))
    player.click("pick.4", "pick.7")
    assert list(scene.guesses.made.values()) == [7]
    assert "does not fit" in player.notice
    for _ in range(6):
        player.click("fill")
        assert len(MALE & set(scene.guesses.made.values())) == 1


def test_twins_give_identical_frames(launch):
    def frames(match):
        player, seen = launch(), []
        player.on_frame = lambda player: seen.append((crc32(player.surface.get_buffer()), tuple(player.sounds)))
        what_if(player, match.view(RED))
        player.click("fill", "go", *["playback.step"] * 4, "playback.skip", "edit", "fill")
        return seen

    other = twin(case(), RED, Random(1))
    assert other.state.cards != case().state.cards
    assert frames(case()) == frames(other)


def test_a_view_of_every_card_keeps_the_options_the_dice_and_the_professors_aid(launch):
    match = dealt(
        "(1) (2) [4] (6) (7) (3)", "5 8 9", "bet 3 1, bet 1 1, bet 2 1; bet 1 2, aid", options=["no-hidden-effects"]
    )
    player = launch()
    what_if(player, view_of(match.state, None, reveal=511))
    assert "fill" not in player.controls
    player.click("go", "playback.skip")
    assert not player.scene.board.playback.view.fired
    assert scores(player) == [11, 0, 0]


def test_a_position_is_arranged_by_mouse_and_keyboard(launch):
    player = launch()
    scene = sandbox(player)
    player.click("first.2", "die.1.2", "die.0.3", "pick.9")
    assert scene.field.value == "(9):B4,R3,Y2 (4) (3) [1] (5):Y5 6"
    player.click("die.1.2", "move.right")
    player.press(pygame.K_c, pygame.K_8)
    player.enter("lie.up")
    assert scene.field.value == "8 (4) (9):B4,R3 [1] (5):Y5 6"
    player.click("move.right", "die.1.1", "card.1", "die.1.1", "card.2", "die.1.1", "lie.victim", "lie.up")
    assert scene.field.value == "8:Y1 (4):Y1 [9]:B4,R3 (1) (5):Y5 6"
    player.press(pygame.K_ESCAPE)
    assert sandbox(player).position == scene.position


def test_it_referees_with_options_and_the_professors_aid(launch):
    player = launch()
    scene = sandbox(player)
    player.click("go", "playback.skip")
    assert scores(player) == [7, 0, 4]
    player.click("edit", "rules", "professor.1")
    assert "card 5 is in the row" in player.notice
    player.click("close")
    write(player, "(1) (2) [4]:Y2 (6) (7) (3)")
    player.click("rules", "professor.1", "no-hidden-effects", "close", "go", "playback.skip")
    assert scores(player) == [0, 11, 0]
    player.click("edit", "pick.5")
    assert scene.arrangement.professor is None


def test_the_notation_is_copied_and_pasted_and_bad_text_loses_nothing(launch, clipboard):
    player = launch()
    scene = sandbox(player)
    player.click("paste", "copy")
    assert clipboard[-1] == EXAMPLE
    clipboard.append("1 2 3 [4] 5 5")
    player.click("paste")
    assert player.sees("card 5 appears twice")
    assert "pasted" not in player.notice
    assert scene.field.value == str(scene.position) == EXAMPLE
    write(player, "1 2 3 4 5 6")
    player.click("go")
    assert player.sees("there is no victim")
    assert (scene.field.value, str(scene.position), player.scene) == ("1 2 3 4 5 6", EXAMPLE, scene)
    clipboard.append("1 （2） 【4】：r3 6 7 8\n")
    player.press(pygame.K_v, mod=COMMAND)
    assert scene.field.value == "1 (2) [4]:R3 6 7 8"
    assert "pasted" in player.notice
    assert player.sees("(6) face down")


def test_text_that_goes_wrong_half_way_leaves_the_position_as_it_was(launch):
    player = launch()
    scene = sandbox(player)
    player.click("notation")
    player.press(pygame.K_a, mod=COMMAND)
    for character in "1 2 3 [4] 5 6":
        player.type(character)
    assert scene.editor.board.playback.view.victim_number == 4
    for character in ":R9":
        player.type(character)
    player.press(pygame.K_RETURN)
    assert player.sees("a die is R, Y or B")
    assert (str(scene.position), scene.editor.board.playback.view.victim_number) == (EXAMPLE, 1)
    player.click("back", "more", "sandbox")
    assert player.sees("1 2 3 [4] 5 6:R9")


def test_one_hidden_effect_can_be_switched_off(launch):
    player = launch()
    sandbox(player)
    player.click("rules", "no-assistant-hidden", "close", "go", "playback.skip")
    view = player.scene.board.playback.view
    assert view.numbers[view.murderer] == resolve(EXAMPLE, options=["no-assistant-hidden"]).murderer != 3


def test_what_if_follows_the_language_with_its_names(launch):
    player = launch()
    player.load(case(), names=("", "", ""))
    player.take_turn()
    player.click("what_if")
    player.press(pygame.K_F2)
    player.click("language.zh")
    assert "红方" in player.texts and "Red" not in player.texts


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_both_boards_are_legible(launch, screen, clipboard):
    player = launch(**screen)
    found = watch(player)
    what_if(player, case().view(RED), LONG_NAMES)
    player.click("pick.9", "fill", "go", "playback.step", "playback.skip", "edit", "back")
    sandbox(player)
    clipboard.append("谜" * 300)
    player.click("paste", "rules", "professor-shared", "close", "pick.2", "notation", "go", "playback.skip")
    assert not found
