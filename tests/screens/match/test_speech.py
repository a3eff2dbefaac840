"""The rivals' remarks at the real table."""

import pygame
import pytest

from game.board.layout import Regions
from game.match.remarks import Remark
from game.words import i18n
from tests.support.engine import dealt, random_match
from tests.support.legibility import SCREENS, faults, screen_id

ROW, HANDS = "(3) (6) (9) [5] (4) (7)", "2 1 8"
# Red is to move and then yellow. Blue has backed the first card.
BEFORE = "bet 6 1, bet 6 2, bet 1 4; bet 2 1"
LINE = "Touché."


def turn_up_the_sleuths_card(player, bots=(None, "rookie", "sleuth"), **details):
    player.load(dealt(ROW, HANDS, BEFORE), bots=bots, **details)
    player.take_turn()
    heard = []
    player.on_frame = lambda player: heard.append(player.sees(LINE))
    player.make("interrogate 1")
    return heard


@pytest.mark.parametrize("seating", ["alone", "pass", "one_screen"])
def test_a_remark_is_heard_once_and_is_over_before_anyone_must_move(launch, seating):
    player = launch()
    details = {} if seating == "alone" else {"bots": (None, None, "sleuth"), "seating": seating}
    heard = turn_up_the_sleuths_card(player, **details)
    player.wait(3)
    assert player.take_turn()
    assert not player.scene.speech.remark
    assert [now for before, now in zip([False, *heard], heard, strict=False) if now != before] == [True, False]


def test_the_table_waits_for_a_remark_unless_it_is_hurried(launch):
    player = launch(speed="normal")
    turn_up_the_sleuths_card(player, bots=(None, None, "sleuth"), seating="one_screen")
    player.wait(2.4)
    assert player.sees(LINE) and player.scene.board.playback.finished and not player.scene.turn
    player.press(pygame.K_RETURN)
    assert player.scene.turn and not player.sees(LINE)


def test_the_switch_in_the_settings_silences_them_for_good(launch):
    launch().click("settings", "remarks.False", "close")
    player = launch()
    heard = turn_up_the_sleuths_card(player)
    assert player.take_turn()
    assert heard and not any(heard)


def test_the_winner_has_the_last_word_but_not_before_the_scoring(launch):
    player, match = launch(), random_match(5)
    player.load(match, bots=("inspector",) * 3)
    player.wait_for("playback.skip")
    player.wait(1)
    assert not player.scene._speech.remark
    player.click("playback.skip")
    player.tick()
    assert player.sees("Quod erat") or player.sees("file the report")


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_the_longest_line_is_legible_and_covers_no_card_or_control(launch, monkeypatch, screen):
    player = launch(**screen)
    lines = i18n.catalogue(screen["language"], "remarks")
    bot, occasion, line = max(lines, key=lambda key: len(lines[key])).split(".")
    player.load(dealt(ROW, HANDS, BEFORE))
    player.take_turn()
    monkeypatch.setattr(player.scene.speech, "update", lambda *_: True)
    for drawer in ([], ["log"]):
        player.click(*drawer)
        for seat in range(3):
            player.scene.speech.remark = Remark(seat, bot, occasion, int(line))
            player.tick()
            assert list(faults(player)) == []
            bubble = Regions(player.canvas.area, drawer_open=bool(drawer)).line
            assert player.sees(player.scene.speech.remark.words)
            assert [id for id, control in player.controls.items() if control.box.colliderect(bubble)] == []
