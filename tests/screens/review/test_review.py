import pygame
import pytest
from game.screens.review.comment import comment

from engine.bots.reasons import Reason
from engine.review import Casebook, Judgement, judge
from game.screens.review.scene import ReviewScene
from game.screens.trials.what_if import WhatIfScene
from game.ui import theme
from tests.support.engine import dealt, play
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch

# Every card is face up after five moves, with the Student alone at the far end of the longer side.
ROW, HANDS = "(1) (2) (3) (4) [6] (9)", "5 7 8"
MOVES = "interrogate 4, interrogate 4, interrogate 4; interrogate 4, interrogate 6, bet 2 6; bet 3 4, bet 1 6, bet 1 6"


def reviewing(launch, names=("Ada", "Bo", "Cy"), **settings):
    player = launch(**settings)
    player.load(dealt(ROW, HANDS, MOVES), names)
    player.click("reveal", "playback.skip", "review")
    return player


@pytest.mark.parametrize(
    ("bots", "seat"),
    [((None, None, None), 1), ((None, "rookie", None), 0), (("rookie", "rookie", None), 2), (("rookie",) * 3, 1)],
)
def test_it_opens_on_the_first_decision_of_the_person_who_gained_least(launch, bots, seat):
    match, player = dealt(ROW, HANDS, MOVES.replace("bet 1 6, bet 1 6", "bet 1 6, bet 2 6")), launch()
    assert list(match.outcomes[0].points.values()) == [0, 0, 7]
    player.load(match, bots=bots)
    player.take_turn()
    player.click("playback.skip", "review")
    view = player.scene.board.playback.view
    assert (view.viewer, view.to_move, view.round) == (seat, seat, 1)
    assert player.sees(f"What {player.scene.board.names[seat]} could tell")


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_a_comment_of_three_sentences_is_set_in_full_size(launch, monkeypatch, screen):
    sentence = (
        "Card F leads now, but in seven of ten continuations a rival turns it up, and the Photographer is outermost."
    )
    words = " ".join([sentence] * 3)
    monkeypatch.setattr("game.screens.review.scene.comment", lambda *_: words)
    player = reviewing(launch, LONG_NAMES, **screen)
    player.wait(3)
    (drawn,) = [drawn for drawn in player.canvas.drawn_text if drawn.text == words]
    assert len(words.split()) >= 55 and not drawn.clipped and drawn.size >= theme.READING.size


def test_it_steps_both_ways_and_through_any_eyes(launch):
    player = reviewing(launch)
    player.click("eyes.all", f"stop.{player.scene.analysis.stops[0]}")
    assert player.sees("Ada chose to interrogate card D (Salaryman, 4)")
    player.click("eyes.1")
    assert "Ada chose to interrogate card D" in player.texts
    assert player.scene.board.playback.view.numbers[6:] == (None, 7, None)
    player.click("step", "step")
    player.wait(3)
    assert player.scene.board.playback.view.row == (2, 3, 0, 1, 4, 5)
    player.press(pygame.K_z)
    assert player.scene.board.playback.view.row == (3, 0, 1, 2, 4, 5)
    player.click(f"stop.{player.scene.analysis.stops[-1]}")
    assert player.sees("Winning bet")
    player.press(pygame.K_ESCAPE)
    assert "next" in player.controls


def test_the_chart_and_the_costliest_decisions(launch):
    player = reviewing(launch)
    player.click("eyes.1")
    player.wait(3)
    analysis = player.scene.analysis
    first, last = (analysis.chances(1, step) for step in (analysis.charted[0], analysis.closed))
    assert sum(first.values()) == pytest.approx(1)
    assert first[0] < last[0] == 1
    player.click(next(id for id in player.controls if id.startswith("costly")))
    assert player.sees("Bo chose to bet")
    assert player.sees("the Student (1), with")


def test_a_decision_is_judged_alike_however_the_cards_fell():
    moves = "bet 6 6, bet 2 1, bet 2 1; bet 3 1, bet 5 4, bet 3 1; inspect 2, inspect 2, inspect 3"
    lucky, unlucky = (dealt(row, "7 8 9", moves) for row in ("[2] (1) (3) (4) (5) (6)", "[2] (3) (4) (5) (6) (1)"))
    assert lucky.outcomes[0].points["red"] != unlucky.outcomes[0].points["red"]
    assert judge(Casebook(lucky, 1).decisions(0)[0]) == judge(Casebook(unlucky, 1).decisions(0)[0])


def test_bad_luck_is_told_apart_from_a_mistake():
    decision = Casebook(dealt(ROW, HANDS, MOVES), 1).decisions(0)[-1]
    better, reason = decision.view.legal[0], Reason("points", decision.move, 3, 1)

    def said(grade, bet_wins):
        judgement = Judgement(grade, better, 0.7, 0.5, None if grade == "sound" else reason, bet_wins)
        return comment(decision.view, decision, judgement, None, "Ann")

    assert "bad luck" in said("sound", 0.7)
    assert "luck" not in said("sound", 0.1) + said("mistake", 0.7)
    made, suggested = said("mistake", 0.1).split("Better was to")
    assert made.startswith("A mistake") and "lost" in made and "lost" not in suggested


def test_any_moment_opens_in_what_if(launch):
    player = reviewing(launch)
    player.click("eyes.2")
    for step in player.scene.analysis.stops:
        player.click(f"stop.{step}", "what_if")
        assert isinstance(player.scene, WhatIfScene)
        player.press(pygame.K_r)
        player.click("go", "playback.skip")
        assert player.scene.board.playback.view.murderer is not None
        player.press(pygame.K_ESCAPE, pygame.K_ESCAPE)


def test_the_case_under_way_cannot_be_reviewed(launch):
    player = launch()
    player.load(play(dealt(ROW, HANDS, MOVES), "deal 9 8 7 6 5 4 3 2 1, roll 1, inspect 2"))
    player.click("uncover", "menu", "leave", "more", "matches", "review.0")
    assert isinstance(player.scene, ReviewScene)
    assert player.sees("Case 1 of 1")
    player.press(pygame.K_PAGEDOWN)
    assert player.scene.case == 0 and "later" not in player.controls


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible(launch, screen):
    player = reviewing(launch, LONG_NAMES, **screen)
    found = watch(player)
    player.wait(3)
    for step in player.scene.analysis.stops:
        player.click(f"stop.{step}")
    assert not found
