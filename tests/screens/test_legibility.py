"""Walks the scenes and checks every frame: no text clipped, overlapping, or below 4.5:1 against what is behind it."""

import pygame
import pytest

from engine.formats.options import HOUSE_RULES
from engine.model.cards import CARDS
from game.ui import text
from tests.support.engine import dealt, random_match
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch

every_screen = pytest.mark.parametrize("screen", SCREENS, ids=screen_id)


@every_screen
def test_the_menus(launch, screen):
    player = launch(**screen)
    found = watch(player)
    player.click("settings", "close", "keys", "close", "new", "options", "house", *HOUSE_RULES, "close", "done", "back")
    player.begin(LONG_NAMES)
    player.take_turn()
    player.click("menu", "leave")
    assert not found


@every_screen
def test_a_crowded_table(launch, screen):
    player = launch(**screen)
    found = watch(player)
    moves = "inspect 2, inspect 2, bet 2 1; bet 3 1, aid, lock 2, bet 3 2; bet 2 3"
    player.load(dealt("(1) (6) (9) [5] (7) (8)", "2 3 4", moves, options=HOUSE_RULES[1:]), LONG_NAMES)
    player.play("bet 1 1, bet 2 1; bet 3 1, aid")
    player.take_turn()
    for id in [id for id in player.controls if id.startswith(("card.", "reference", "seat", "hand", "bet"))]:
        player.point(id)
    player.make("inspect 1")
    player.take_turn()
    assert not found


@every_screen
def test_every_aid(launch, screen):
    player = launch(**screen)
    found = watch(player)
    for hand in CARDS:
        a, b, *row = sorted(set(CARDS) - {hand}, key=lambda number: number not in (4, 7, 2))
        match = dealt(
            "({}) ({}) ({}) [{}] ({}) ({})".format(*row), f"{a} {b} {hand}", "inspect 1, inspect 2, inspect 3"
        )
        player.load(match, LONG_NAMES)
        player.play("aid")
        player.wait_for("pass", "reveal", "what_if")
        player.wait(1)
    assert not found


@every_screen
def test_resolutions_and_the_winner(launch, screen):
    player = launch(**screen)
    found = watch(player)
    for seed, cases in ((3, 1), (8, 1), (5, None)):
        player.load(random_match(seed, cases=cases), LONG_NAMES)
        player.take_turn()
        while not player.scene.board.playback.at_end:
            player.press(pygame.K_x)
    player.click("next")
    assert "rematch" in player.controls
    assert not found


def test_the_check_notices_text_that_does_not_fit(launch, monkeypatch):
    player = launch()
    monkeypatch.setattr("game.screens.menus.title.t", lambda key, **values: "long words " * 60)
    assert any(fault.startswith("clipped") for fault in watch(player))


def test_chinese_lines_never_start_with_closing_punctuation(launch):
    launch()
    sentence = "侦探助手（9）比死者的 5 大，却在左边，触发暗牌效果。剩下的暗牌，左右对调。"
    for width in range(100, 400, 7):
        lines = text.fit(sentence, "sans", 20, 20, width, 1000).lines
        assert "".join(lines).replace(" ", "") == sentence.replace(" ", "")
        assert not any(line[0] in "，。）" or line[-1] == "（" for line in lines)
