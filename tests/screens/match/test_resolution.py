import pygame

from engine import events as e
from game.screens.match.table import TableScene
from tests.support.engine import dealt

ROW = "(3) (6) (9) [5] (4) (7)"
MOVES = "inspect 2, bet 6 6, bet 6 2; bet 4 2, bet 1 1, bet 2 4; inspect 1, inspect 3, inspect 1"


def watching(launch, row=ROW, hands="2 1 8", moves=MOVES, **settings):
    player = launch(**settings)
    player.load(dealt(row, hands, moves))
    player.click("reveal")
    return player


def test_each_step_is_told_with_its_reason_and_scores_wait_for_the_verdict(launch):
    player = watching(launch)
    captions = []
    while player.scene.board.reel.view.murderer is None:
        assert [seat.score for seat in player.scene.board.reel.settled.seats] == [0, 0, 0]
        captions.append(player.scene.resolution.caption())
        player.wait(0.2)
    assert "The victim is male, so the left goes first: card C is the Assistant (9)." in captions
    assert (
        "The Assistant (9) is higher than the victim's 5 but lies on the left, so the hidden effect fires." in captions
    )
    assert player.scene.board.reel.view.viewer is None


def test_pause_step_back_and_skip(launch):
    player = watching(launch)
    reel = player.scene.board.reel
    player.click("transport.pause")
    start = reel.index
    player.wait(10)
    assert reel.index == start
    player.click("transport.step", "transport.step", "transport.back")
    assert reel.index == start + 1
    player.press(pygame.K_s)
    assert isinstance(reel.step.event, e.CaseEnded)


def test_points_are_itemised_and_the_next_case_follows(launch):
    player = watching(launch)
    player.click("transport.skip")
    assert player.sees("the Suspended Cop (7) at its end is the murderer")
    assert {"Bet on the murderer", "First die on the card", "+7", "+2", "No die on the murderer"} <= set(player.texts)
    player.click("next")
    assert isinstance(player.scene, TableScene)
    assert player.sees("Case 2")


def test_the_professors_payout_and_halving_are_itemised(launch):
    moves = MOVES.replace("inspect 1", "inspect 5").replace("bet 6", "bet 5")
    player = watching(launch, "[6] (5) (7) (8) (9) (1)", "2 3 4", moves)
    player.click("transport.skip")
    assert {"The Professor's payout", "Halved by the Professor", "−3"} <= set(player.texts)
