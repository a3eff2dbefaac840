from random import Random

import pygame
import pytest

from engine.analysis.deduction import candidates
from engine.bots.advice import Given, advise
from engine.formats.notation import parse_move
from engine.model.moves import AID
from game.match import session
from game.match.results.archive import Archive
from game.match.results.standing import Standing
from game.match.retry import Retry
from game.screens.match.retry import RetryTableScene
from game.screens.menus.title import TitleScene
from game.storage.match_format import SavedMatch
from game.words.advice_text import move_text
from game.words.i18n import t
from tests.support.engine import RED, dealt, play, random_match, scripted
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch
from tests.support.tour import ENDING, HANDS, OPENING, ROW, play_the_case_out

CASE = f"{OPENING}, {ENDING}"


def go_to(player, step):
    player.click("start")
    while player.scene.at != step:
        player.press(pygame.K_x)
    player.wait(1)


def at_decision(player, index, names=("Ada", "Bo", "Cy"), **details):
    player.load(dealt(ROW, HANDS, CASE), names, **details)
    player.take_turn()
    player.click("playback.skip", "review")
    go_to(player, list(player.scene.analysis.decisions)[index])
    return player.scene


def files(player, folder):
    player.app.flush()
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


def archive_of(match):
    return Archive(Standing.of(SavedMatch.of(match)))


@pytest.mark.parametrize("seed", range(6))
def test_every_decision_comes_back_exactly_as_its_seat_saw_it(seed):
    archive = archive_of(random_match(seed, cases=2))
    for case in range(2):
        for decision in archive.casebook.decisions(case):
            seen = archive.casebook.steps(case, decision.view.seat)[: decision.step + 1]
            assert Retry(archive, case, decision).deal().steps(decision.view.seat) == seen


@pytest.mark.parametrize(
    ("real", "move", "verdict", "standing"),
    [
        ("bet 6 6", "bet 4 6", "betting 6 on C does better than betting 6 on", "Enough for Ada to win the match."),
        ("bet 4 6", "bet 6 6", "does worse than betting 6 on C", "The match would go on."),
        ("bet 6 6", "bet 6 1", "does about as well as", "rivals +0"),
        ("bet 4 6", "bet 4 6", "It was the same move", "Enough for Ada to win the match."),
    ],
)
def test_a_try_is_weighed_against_the_real_move_and_says_how_the_match_stands(launch, real, move, verdict, standing):
    player = launch()
    earlier = "interrogate 1, interrogate 2, interrogate 5; interrogate 5, bet 1 4, bet 1 6; bet 2 4, bet 1 1"
    player.load(dealt("(5) (3) (2) [8] (9) (4)", "1 6 7", f"{earlier}, {real}", options=["target-7"]))
    player.take_turn()
    player.click("playback.skip", "review")
    go_to(player, max(player.scene.analysis.decisions))
    player.click("try_again")
    player.take_turn()
    player.make(parse_move(move))
    play_the_case_out(player)
    assert player.sees(verdict) and player.sees(standing)


def test_the_hint_of_a_try_keeps_to_the_plan_that_the_real_hint_kept_to(launch):
    player = launch()
    match = scripted("deal 5 9 6 7 2 8 3 1 4, roll 6, inspect 1, bet 1 4", starter=1)
    first = Given(view := match.view(RED), advise(view, Random(0)))
    match.play(first.advice.move)
    kept = advise(view := match.view(RED), Random(0), first).move
    assert kept != advise(view, Random(0)).move
    while not match.outcomes:
        match.play(next(move for move in match.view(match.to_move).legal if move != AID))
    player.load(match)
    player.take_turn()
    player.click("playback.skip", "review")
    go_to(player, list(player.scene.analysis.decisions)[3])
    player.click("try_again")
    player.take_turn()
    player.press(pygame.K_t)
    player.wait(0.2)
    assert player.sees(t("advice.hint", move=move_text(view, kept)))


def test_the_unseen_cards_take_every_value_that_the_seat_could_not_rule_out(monkeypatch):
    rng = Random(0)
    monkeypatch.setattr(session, "new_rng", lambda: rng)
    match = dealt("(2) (6) (9) [5] (4) (7)", "3 1 8", "aid, inspect 1, inspect 1; inspect 2, inspect 2")
    play(match, "bet 1 1; bet 2 1, bet 1 1, bet 1 6; bet 2 4, bet 3 1, bet 2 1")
    archive = archive_of(match)
    decision = [decision for decision in archive.casebook.decisions(0) if decision.view.seat == 0][-1]
    retry = Retry(archive, 0, decision)
    deals = [retry.deal().standing().saved.replay().state.cards for _ in range(150)]
    possible = candidates(decision.view)
    assert set(possible[7]) == {1, 8, 9}  # the Entertainer found no man, and the Photographer was inspected
    for token, number in enumerate(decision.view.numbers):
        assert {cards[token] for cards in deals} == set(possible.get(token, [number]))


def test_a_try_is_played_compared_and_dealt_again_and_nothing_is_written(launch, tmp_path):
    player = launch()
    review = at_decision(player, 6, bots=(None, None, "rookie"))
    place, before = (review.case, review.at, review.viewer), files(player, tmp_path)
    decision = review.analysis.decisions[review.at]
    assert len(before) >= 2
    player.click("try_again")
    assert player.take_turn()
    assert player.scene.board.playback.view == decision.view
    assert player.scene.session.bots == ("inspector", None, "rookie")
    assert player.sees("Practice") and player.sees("redealt")
    player.click("log", "pin", "log")
    points = []
    for _ in range(2):
        play_the_case_out(player)
        points.append(player.scene.board.playback.view.seats[1].score)
        real, tried = (player.texts.index(title) for title in ("What really happened", "This try"))
        assert player.texts[real + 1].startswith("Bo inspects card F")
        assert player.texts[real + 2 : real + 4] == ["The murderer was the Salaryman (4).", "+0"]
        assert player.texts[tried + 1].startswith("Bo bets 6") and player.texts[tried + 3] == f"+{points[-1]}"
        shown = player.texts
        player.click("again")
        assert player.take_turn() and player.scene.board.playback.view == decision.view
    assert any(f"over 2 tries of this move: +{sum(points) / 2:.1f}" in words for words in shown)
    player.click("to_review")
    assert player.scene is review and (review.case, review.at, review.viewer) == place
    assert files(player, tmp_path) == before
    player.click("close", "next")
    assert player.saved().bots == (None, None, "rookie")


def test_a_bots_decision_and_the_resolution_offer_no_try(launch):
    player = launch()
    review = at_decision(player, 0, bots=(None, "rookie", None))
    for step in review.analysis.stops[:-1]:
        assert review.at == step
        decision = review.analysis.decisions.get(step)
        assert ("try_again" in player.controls) == bool(decision and decision.view.seat != 1)
        player.press(pygame.K_x)
    player.click("eyes.1", "reason")
    assert "try_again" not in player.controls


@pytest.mark.parametrize("finished", [False, True])
def test_the_menu_cannot_change_or_end_the_match_and_every_way_out_writes_nothing(launch, tmp_path, finished):
    player = launch()
    review = at_decision(player, -1)
    before = files(player, tmp_path)
    for way in ("to_review", "leave"):
        player.press(pygame.K_t)
        if finished:
            play_the_case_out(player)
        player.press(pygame.K_ESCAPE)
        assert not {"table", "end"} & set(player.controls)
        player.click(way)
        assert player.scene is review if way == "to_review" else isinstance(player.scene, TitleScene)
    player.click("more", "matches", "review.0", "try_again")
    assert isinstance(player.scene, RetryTableScene)
    player.post(pygame.QUIT)
    player.tick()
    assert not player.app.stack.running
    assert files(player, tmp_path) == before


def test_the_case_under_way_leaves_no_trace_in_a_try(launch, tmp_path):
    def frames(deal):
        player, seen = launch(tmp_path / deal), []
        player.load(play(dealt(ROW, HANDS, CASE), f"deal {deal}, roll 1, inspect 2"))
        player.click("uncover", "menu", "leave", "more", "matches", "review.0")
        go_to(player, max(player.scene.analysis.decisions))
        player.click("try_again")
        assert sum(move.startswith("deal") for move in player.scene.session.standing().saved.moves) == 1
        player.on_frame = lambda player: seen.append(player.texts)
        play_the_case_out(player)
        return seen

    assert frames("9 8 7 6 5 4 3 2 1") == frames("1 2 3 4 5 6 7 8 9")


def test_a_try_that_reaches_the_winning_score_wins_nothing(launch, unjudged):
    player = launch()
    player.load(random_match(5))
    player.click("reveal", "playback.skip", "review")
    go_to(player, max(player.scene.analysis.decisions))
    player.click("try_again")
    play_the_case_out(player)
    assert player.scene.board.playback.view.winner is not None
    assert not player.sees("wins") and "next" not in player.controls and "again" in player.controls


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible(launch, screen):
    player = launch(**screen)
    at_decision(player, 7, LONG_NAMES, odds=True)
    found = watch(player)
    player.click("try_again")
    assert player.take_turn() and player.sees(t("table.dealt_afresh"))
    play_the_case_out(player)
    player.click("menu", "resume", "leave")
    assert not found
