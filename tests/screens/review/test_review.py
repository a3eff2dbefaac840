from dataclasses import replace

import pygame
import pytest

from engine.bots.follow_up import Dropped
from engine.bots.reasons.points import Backing
from engine.bots.reasons.threat import Threat
from engine.formats.notation import parse_move
from engine.review import Casebook, Decision, judge
from game.screens.review.scene import ReviewScene
from game.screens.trials.what_if import WhatIfScene
from game.words.advice_text import ReasonText, move_text
from game.words.review_text import fault_text, reason_title, worth_text
from tests.support.engine import dealt, play, scripted
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch
from tests.support.reasons import EXAMPLES, example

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
def test_it_opens_on_why_and_offers_a_decision_of_the_person_who_gained_least(launch, bots, seat):
    match, player = dealt(ROW, HANDS, MOVES.replace("bet 1 6, bet 1 6", "bet 1 6, bet 2 6")), launch()
    assert list(match.outcomes[0].points.values()) == [0, 0, 7]
    player.load(match, bots=bots)
    player.take_turn()
    player.click("playback.skip")
    why = [line.words for line in player.scene.resolution.why_lines()]
    player.click("review")
    assert all(line in player.texts for line in why) and player.scene.board.playback.view.viewer == seat
    player.wait_for("reason")
    assert player.scene.decision.view.seat == seat and player.sees("The key decision")
    assert not any(player.sees(words) for words in ("Master", "mistake", "%"))


@pytest.mark.parametrize(("seat", "decided"), [(0, True), (1, False)])
def test_a_key_decision_that_decided_the_case_says_so(launch, monkeypatch, seat, decided):
    monkeypatch.setattr("engine.review._falls_short", lambda *_: False)  # or a weak move would be offered first
    player = launch()
    moves = "bet 2 6, bet 1 6, bet 1 6; bet 5 4, inspect 3, inspect 3; inspect 4, inspect 4, interrogate 1"
    player.load(dealt("(1) (2) (3) (4) [8] (9)", "5 6 7", moves, options=["no-hidden-effects", "no-aids"]))
    player.take_turn()
    player.click("playback.skip", "review", f"eyes.{seat}")
    player.wait_for("reason")
    assert player.sees("The key decision") and player.sees("That decided the case.") == decided


def test_the_decision_offered_is_the_costliest_and_can_be_seen_or_tried_at_once(launch):
    player = reviewing(launch)
    review = player.scene
    player.click("eyes.1")
    player.wait_for("reason")
    costs = {
        step: judgement.stake
        for step, decision in review.analysis.decisions.items()
        if decision.view.seat == 1 and (judgement := judge(decision)).marked
    }
    offered = review.decision
    assert offered.step == max(costs, key=costs.get)
    judgement = judge(offered)
    better, points = move_text(offered.view, judgement.advice.move, "doing"), round(judgement.gained)
    assert player.sees(f"Bo {move_text(offered.view, offered.move, 'did')}.")
    assert points > 1 and player.sees(f"{better[1:]} would have earned about {points} points more")
    player.click("try_again")
    assert player.take_turn() and player.scene.board.playback.view == offered.view
    player.click("to_review", "reason")
    sentence = ReasonText(offered.view, judgement.advice, review.board.names, by_name=True).sentence()
    assert review.at == offered.step and player.sees("A stronger move: ") and player.sees(sentence)
    player.click("reason")
    assert not player.sees(sentence) and "turn.1.0" in player.controls


def test_a_move_that_wins_the_match_is_weighed_by_that():
    match = dealt(ROW, HANDS, MOVES.removesuffix(", bet 1 6"))
    match.state.scores = [18, 0, 12]
    view = match.view(match.to_move)
    bet = max((move for move in view.legal if move.verb == "bet"), key=lambda move: move.args)
    decision = Decision(0, view, bet)
    assert worth_text(decision, judge(decision)).endswith("was far likelier to win the match.")


def test_a_move_that_ruins_the_movers_own_die_is_told_so():
    moves = "bet 6 6, bet 2 6, bet 2 1; bet 3 1, inspect 2, bet 3 4; inspect 2, bet 4 1"
    view = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", moves, options=["no-hidden-effects", "no-aids"]).view(0)
    decision = Decision(0, view, parse_move("interrogate 6"))
    assert fault_text(decision, judge(decision)) == "That put their own die on F at risk."


def test_a_bet_that_could_not_win_is_told_so():
    view = dealt("[1] (2) (3) (4) (5) (6)", "7 8 9", options=["no-hidden-effects", "no-aids"]).view(0)
    decision = Decision(0, view, parse_move("bet 2 6"))
    assert fault_text(decision, judge(decision)) == "That card had no chance then."


def test_a_bet_on_the_card_that_wins_a_rival_the_match_is_faulted_for_that():
    match = scripted("deal 5 6 7 8 9 1 2 4 3, roll 2, bet 6 4", starter=2)
    match.state.scores = [6, 12, 17]
    decision = Decision(0, match.view(0), parse_move("bet 6 6"))
    assert fault_text(decision, judge(decision)) == "That card would win a rival the match."


def test_a_bet_that_gains_nothing_is_not_praised_though_none_is_better():
    moves = "interrogate 1, interrogate 2, interrogate 5; interrogate 5, bet 1 4, bet 1 6; bet 4 4, bet 1 1"
    match = dealt("(5) (3) (2) [8] (9) (4)", "1 6 7", moves)
    match.state.scores = [0, 18, 0]
    judgement = judge(decision := Decision(0, match.view(0), parse_move("bet 4 6")))
    assert reason_title(decision, judgement).startswith("Little to gain: ")
    assert worth_text(decision, judgement).startswith("It could do little")


def test_it_steps_both_ways_and_through_any_eyes_and_the_track_leads_to_a_turn(launch):
    player = reviewing(launch)
    player.click("start", "eyes.1")
    assert player.sees("Ada interrogated D.")
    assert player.scene.board.playback.view.numbers[6:] == (None, 7, None)
    player.click("step", "step")
    player.wait(3)
    assert player.scene.board.playback.view.row == (2, 3, 0, 1, 4, 5)
    player.press(pygame.K_z)
    assert player.scene.board.playback.view.row == (3, 0, 1, 2, 4, 5)
    player.click("eyes.all", "turn.3.2")
    view = player.scene.board.playback.view
    assert (view.round, view.to_move, view.numbers[6:]) == (3, 2, (5, 7, 8))
    player.click("end", "back")
    assert player.sees("Winning bet")
    player.press(pygame.K_ESCAPE)
    assert "next" in player.controls


def test_a_seat_has_the_name_that_it_had_at_the_time(launch):
    match, player = dealt(ROW, HANDS, MOVES), launch()
    second = Casebook(match, 1).decisions(0)[1].step
    changes = [
        {"case": 1, "step": second + 1, "seat": "red", "old_name": "Eve", "old_bot": None},
        {"case": 2, "step": 4, "seat": "yellow", "old_name": "Flo", "old_bot": None},
    ]
    player.put_away(play(match, "deal 9 8 7 6 5 4 3 2 1, roll 1, inspect 2"), table_changes=changes)
    player.click("more", "matches", "review.0", "start")
    assert player.scene.board.names == ("Eve", "Flo", "Cy")
    player.click("log", "pin", "turn.2.0")
    assert player.scene.board.names == ("Ada", "Flo", "Cy")
    assert player.sees("Eve interrogates") and player.sees("Flo interrogates") and not player.sees("Bo")


def test_a_decision_is_judged_alike_however_the_cards_fell():
    moves = "bet 6 6, bet 2 1, bet 2 1; bet 3 1, bet 5 4, bet 3 1; inspect 2, inspect 2, inspect 3"
    lucky, unlucky = (dealt(row, "7 8 9", moves) for row in ("[2] (1) (3) (4) (5) (6)", "[2] (3) (4) (5) (6) (1)"))
    assert lucky.outcomes[0].points["red"] != unlucky.outcomes[0].points["red"]
    assert judge(Casebook(lucky, 1).decisions(0)[0]) == judge(Casebook(unlucky, 1).decisions(0)[0])


def test_any_moment_opens_in_what_if(launch):
    player = reviewing(launch)
    player.click("eyes.2")
    for _ in player.scene.analysis.stops:
        player.click("what_if")
        assert isinstance(player.scene, WhatIfScene)
        player.press(pygame.K_r)
        player.click("go", "playback.skip")
        assert player.scene.board.playback.view.murderer is not None
        player.press(pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_z)


def test_the_case_under_way_cannot_be_reviewed(launch):
    player = launch()
    player.load(play(dealt(ROW, HANDS, MOVES), "deal 9 8 7 6 5 4 3 2 1, roll 1, inspect 2"))
    player.click("uncover", "menu", "leave", "more", "matches", "review.0")
    assert isinstance(player.scene, ReviewScene)
    assert player.sees("Case 1 of 1")
    player.press(pygame.K_PAGEDOWN)
    assert player.scene.case == 0 and "later" not in player.controls


@pytest.mark.parametrize("screen", [*SCREENS, SCREENS[0] | {"large_text": True}], ids=screen_id)
def test_every_kind_of_reason_fits_the_band_even_beside_a_drawer(launch, monkeypatch, screen):
    player = reviewing(launch, LONG_NAMES, **screen)
    player.click("start", "log", "pin", "reason")
    found = watch(player)
    for kind in EXAMPLES:
        match, advice = example(kind)
        view = match.view(match.to_move)
        wordiest = replace(advice, sequel=Dropped(view.acts[-1]), threat=Threat(tuple(map(Backing, (1, 2), view.row))))
        text = ReasonText(view, wordiest, LONG_NAMES, by_name=True)
        monkeypatch.setattr("game.screens.review.scene.ReasonText", lambda *_, text=text, **__: text)
        player.press(pygame.K_LSHIFT)
        assert player.sees(text.sentence())
    assert not found


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible(launch, screen):
    player = reviewing(launch, LONG_NAMES, **screen)
    found = watch(player)
    player.wait(3)
    for step in reversed(player.scene.analysis.stops):
        if step in player.scene.analysis.decisions:
            player.click("reason", "reason")
        player.press(pygame.K_z)
    assert not found
