from random import Random
from statistics import median

import pygame
import pytest

from engine.bots import BOTS
from engine.match import Match
from engine.model import events as e
from engine.model.moves import random_deal
from engine.view import index_of
from game.board.animations import timing_of
from game.board.playback import Playback
from game.board.spotlight import spot_at
from game.screens.match.table import TableScene
from game.storage.settings import Settings
from game.words.i18n import t
from tests.support.engine import dealt

ROW = "(3) (6) (9) [5] (4) (7)"
MOVES = "inspect 2, bet 6 6, bet 6 2; bet 4 2, bet 1 1, bet 2 4; inspect 1, inspect 3, inspect 1"


def watching(launch, row=ROW, hands="2 1 8", moves=MOVES, options=(), **settings):
    player = launch(**settings)
    player.load(dealt(row, hands, moves, options=options))
    assert not player.take_turn()
    return player


def test_one_card_at_a_time_takes_the_centre_and_scores_wait_for_the_verdict(launch):
    player, lines, centre = watching(launch), set(), []
    playback = player.scene.board.playback
    while playback.view.murderer is None:
        assert [seat.score for seat in playback.settled.seats] == [0, 0, 0]
        lines.add(player.scene.resolution.lines()[:2])
        middle = player.canvas.area.centerx
        centre += [
            id for id, card in player.controls.items() if card.box.h > 320 and card.box.centerx == pytest.approx(middle)
        ]
        player.wait(0.05)
    assert list(dict.fromkeys(centre)) == [
        f"card.{event.token}" for event, _ in playback.steps if isinstance(event, e.TurnedOver)
    ]
    (quote,) = {said for said, rule in lines if rule == "Assistant (9), on the wrong side. Face-down cards swap sides."}
    assert quote.strip("“”") in [t(f"voices.fires.9.{line}") for line in (1, 2, 3)]
    assert playback.view.viewer is None and not {"cards", "log", "reference.1"} & set(player.controls)


def test_the_last_card_is_held_back_and_a_paused_step_gives_its_reason(launch):
    player = watching(launch, reduced_motion=False)
    player.click("playback.step")
    player.wait(1)
    assert player.sees("The victim is male, so the left goes first: card C is the Assistant (9).")
    player.click("playback.pause")
    while not player.sees("And the last card is"):
        player.wait(0.05)
    playback = player.scene.board.playback
    assert (
        playback.timing.seconds > 2 * timing_of(playback.steps[player.scene.resolution.first + 1], staged=True).seconds
    )


def test_each_die_wins_or_loses_its_chance_and_the_murderer_confesses(launch):
    player, figures = watching(launch), []
    while not player.scene.board.playback.finished:
        if [now := [text for text in player.texts if text.endswith("%")]] != figures[-1:]:
            figures.append(now)
        player.wait(0.05)
    assert figures[0] == figures[-1] == []  # the scene does not open with its ending
    assert len(figures[1]) >= 4 and len(figures) > 4
    assert any(player.sees(t(f"voices.confesses.7.{line}")) for line in (1, 2, 3, 4))


def test_a_suicide_gets_neither_spotlight_nor_confession(launch):
    player = watching(
        launch,
        "(3) (4) [5] (6) (1) (7)",
        "2 9 8",
        MOVES.replace("inspect 3", "inspect 4"),
        options=["no-hidden-effects"],
    )
    playback = player.scene.board.playback
    player.click("playback.skip")
    assert playback.view.murderer == playback.view.victim
    assert player.scene.resolution.lines().said in [t(f"voices.suicide.{line}") for line in (1, 2, 3)]
    assert spot_at(playback, index_of(playback.steps, e.Verdict)) is None
    (label,) = [drawn.rect for drawn in player.canvas.drawn_text if drawn.text == "Suicide"]
    assert not label.colliderect(player.canvas.rect(player.controls[f"card.{playback.view.victim}"].box))


@pytest.mark.parametrize("bot", ["rookie", "inspector"])
def test_the_median_resolution_takes_at_most_twenty_seconds(bot, report):
    """By the playback's own clock, at normal speed."""
    lengths, rng = [], Random(1)
    for _ in range(100 if bot == "rookie" else 25):
        match = Match(0)
        match.play(random_deal(rng))
        while match.roll_if_due(rng) or match.to_move is not None:
            match.play(BOTS[bot](match.view(match.to_move), rng))
        steps = [match.step(index, None) for index in range(len(match.history))]
        playback, frames = Playback(steps, index_of(steps, e.CaseClosed), pace="staged"), 0
        playback.replay_step()
        while not playback.finished:
            playback.update(1 / 60, Settings(), lambda sound: None)
            frames += 1
        lengths.append(frames / 60)
    report(f"A resolution among {bot}s: median {median(lengths):.1f} s, longest {max(lengths):.1f} s")
    assert median(lengths) <= 20


def test_pause_step_back_and_skip(launch):
    player = watching(launch)
    playback = player.scene.board.playback
    player.click("playback.pause")
    start = playback.index
    player.wait(10)
    assert playback.index == start
    player.click("playback.step", "playback.step", "playback.back")
    assert playback.index == start + 1
    player.press(pygame.K_s)
    assert isinstance(playback.step.event, e.CaseEnded)


def test_points_are_itemised_and_the_next_case_follows(launch):
    player = watching(launch)
    player.click("playback.skip")
    assert player.sees("the Suspended Cop (7) at its end is the murderer")
    assert {"Winning bet", "First die on the card", "+7", "+2", "No winning bet"} <= set(player.texts)
    player.click("next")
    assert isinstance(player.scene, TableScene)
    assert player.sees("Case 2")


def test_the_professors_payout_and_halving_are_itemised(launch):
    moves = MOVES.replace("inspect 1", "inspect 5").replace("bet 6", "bet 5")
    player = watching(launch, "[6] (5) (7) (8) (9) (1)", "2 3 4", moves)
    player.click("playback.skip")
    assert {"The Professor's payout", "Halved by the Professor", "−3"} <= set(player.texts)
