"""The rivals' remarks at the real table."""

import pygame
import pytest

from game.board.layout import Regions
from game.match.remarks import LINES, Remark
from game.words import i18n
from game.words.voices import CONFESSIONS
from tests.support.engine import dealt, random_match
from tests.support.legibility import SCREENS, faults, screen_id

ROW, HANDS = "(3) (6) (9) [5] (4) (7)", "2 1 8"
# Red is to move and then yellow. Blue has backed the first card.
BEFORE = "bet 6 1, bet 6 2, bet 1 4; bet 2 1"
LINE = "Stealing my tricks now?"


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
            player.scene.speech.remark = Remark(seat, bot, occasion, int(line) - 1)
            player.tick()
            assert list(faults(player)) == []
            bubble = Regions(player.canvas.area, drawer_open=bool(drawer)).line
            assert player.sees(player.scene.speech.remark.words)
            assert [id for id, control in player.controls.items() if control.box.colliderect(bubble)] == []


def test_no_remark_comes_again_until_its_stock_is_used_even_after_a_restart(launch):
    heard = []
    for _ in range(LINES + 1):
        player = launch()
        turn_up_the_sleuths_card(player)
        while not player.scene.speech.remark:
            player.tick(0.05)
        heard.append(player.scene.speech.remark.words)
        player.tick()
    assert len(set(heard)) == LINES and heard[-1] == heard[0]


def test_no_confession_comes_again_until_its_stock_is_used_and_a_resumed_verdict_keeps_its_own(launch):
    match, heard = random_match(5), []
    assert match.state.murderer != match.state.victim
    for _ in range(CONFESSIONS):
        player = launch()
        player.load(match, bots=("inspector",) * 3)
        player.click("playback.skip")
        player.wait(0.2)
        heard.append(player.scene.resolution.lines().said)
        player = launch()
        player.click("continue")
        player.wait_for("next")
        assert player.scene.resolution.lines().said == heard[-1]
    assert len(set(heard)) == CONFESSIONS
