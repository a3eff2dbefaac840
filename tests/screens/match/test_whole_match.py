"""Whole matches through the real scenes, by posted events alone."""

from random import Random

import pygame
import pytest

from engine.model.cards import CARDS
from engine.model.events import AidUsed
from engine.model.moves import AID
from game.screens.match.table import TableScene
from game.screens.match.winner import WinnerScene
from tests.support.engine import events


def eager_move(view, rng):
    """Uses every aid, and bets high on the ends, so that a match is short."""
    if AID in view.open_moves and view.round > 1:
        return AID
    bets = [move for move in view.open_moves if move.verb == "bet" and move.args[0] in (1, 6)]
    if bets and view.round > 1:
        return max(bets, key=lambda move: (move.args[1], rng.random()))
    return rng.choice([move for move in view.open_moves if move.verb in ("inspect", "interrogate")] or view.open_moves)


def play_match(player, *, keyboard):
    rng, made = Random(5), []
    press = player.enter if keyboard else player.click
    while not isinstance(player.scene, WinnerScene):
        if player.take_turn(keyboard=keyboard):
            made.append(eager_move(player.scene.board.playback.view, rng))
            player.make(made[-1], keyboard=keyboard)
        else:
            player.press(pygame.K_s) if keyboard else player.click("playback.skip")
            press("next")
    return made


@pytest.mark.parametrize(("language", "keyboard", "seed"), [("en", False, 1), ("zh", True, 1)])
def test_three_people_play_from_the_title_to_a_winner(launch, language, keyboard, seed):
    player = launch(language=language, seed=seed)
    player.app.renderer.record_text = False
    if keyboard:
        player.enter("new")
        player.enter("start")
    else:
        player.begin()
    made = play_match(player, keyboard=keyboard)

    saved = player.saved()
    match = saved.replay()
    assert [move for move in match.moves if move.verb not in ("deal", "roll")] == made
    assert {event.number for event in events(match, AidUsed)} == set(CARDS)
    assert match.state.scores[match.state.winner] >= 19
    assert saved.finished

    player.click("rematch", "start")
    assert isinstance(player.scene, TableScene)
    assert len(player.app.store.paths()) == 2
    assert (player.saved().names, len(player.saved().moves)) == (saved.names, 2)
