"""The winner's screen: the cases, the turning point and the evening's tally."""

import pygame
import pytest

from engine.formats.options import rules_of
from engine.match import Match
from engine.model.moves import Move
from game.screens.review.scene import ReviewScene
from game.storage.match_format import SavedMatch
from tests.support.engine import play, random_match
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch

TURNS_IN_CASE_3 = 1  # a seed


def long_match(cases):
    """Nobody bets on the murderer until the last case but four."""
    match = Match(0, rules_of({"no-aids", "no-hidden-effects"}))
    for case in range(cases):
        play(match, "deal 1 2 3 4 5 6 7 8 9, roll 2")
        while match.to_move is not None:
            wanted = Move("bet", (6 if case >= cases - 5 and match.to_move == 0 else 1, 1))
            match.play(wanted if wanted in match.legal_moves() else match.legal_moves()[0])
    return match


def show(player, match, names=("Ada", "Bo", "Cy"), **details):
    store = player.app.store
    store.save(store.new_path(), SavedMatch.of(match, names=names, watched=999, finished=True, **details))
    player.click("more", "matches", "result.0")


def test_it_tells_the_match_and_opens_the_review_on_the_turning_point(launch, unjudged):
    player = launch()
    player.load(random_match(TURNS_IN_CASE_3))
    player.take_turn()
    player.click("playback.skip", "next")
    assert "Bo wins!" in player.texts
    assert player.sees(
        "From 5 points behind Cy, Bo took the lead in case 3 with a bet of 6 on the Entertainer, placed first."
    )
    second = player.texts.index("Case 2")
    assert player.texts[second : second + 5] == ["Case 2", "Suicide", "+2", "+1", "+1"]
    player.click("review")
    assert isinstance(player.scene, ReviewScene)
    assert player.scene.case == 2
    player.press(pygame.K_ESCAPE)
    player.click("case.5")
    assert player.scene.case == 4


def test_the_tally_counts_each_match_once_and_outlasts_a_restart(launch):
    player = launch()
    for hour, names in enumerate([("Bo", "Ada", "Cy"), ("Ada", "Bo", "Cy"), ("Cy", "BO", "Ada")]):
        player.load(random_match(TURNS_IN_CASE_3), names, started=f"2027-01-01T1{hour}:00:00Z", hints=True)
        player.take_turn()
        player.click("playback.skip", "next")
    written = player.app.store.paths()[0].stat().st_mtime_ns
    player = launch()
    player.click("more", "matches", "result.0")
    tally = player.texts.index("Wins this evening")
    assert player.texts[tally + 1 : tally + 4] == ["2", "1", "0"]  # in the order of the race
    assert player.app.store.paths()[0].stat().st_mtime_ns == written
    player.press(pygame.K_RETURN, pygame.K_RETURN)
    assert (player.saved().names, player.saved().hints, player.saved().finished) == (("Cy", "BO", "Ada"), True, False)


def test_an_old_result_has_no_tally_and_adds_to_none(launch):
    player = launch()
    show(player, random_match(TURNS_IN_CASE_3), earlier_wins=(2, 3, 0))
    assert "Bo wins!" in player.texts and not player.sees("Wins this evening")
    assert player.app.progress.profile.evening.matches == ()


def test_every_one_of_thirty_cases_can_be_reached(launch):
    player = launch()
    show(player, long_match(30), ended_early=True)
    assert player.sees("Nobody scored until case 26")
    assert "case.26" in player.controls
    seen = set()
    for key in (pygame.K_PAGEDOWN, *[pygame.K_PAGEUP] * 3):
        player.press(key)
        seen |= {id for id in player.controls if id.startswith("case.")}
    assert seen == {f"case.{case}" for case in range(1, 31)}
    assert player.controls["earlier"].why_not


def test_it_comes_to_rest(launch):
    player = launch(reduced_motion=False)
    show(player, random_match(TURNS_IN_CASE_3))
    player.wait(4)
    assert "victory" in player.sounds
    assert not any(player.tick(0.05) for _ in range(10))


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
@pytest.mark.parametrize("shape", ["one case", "thirty", "unfinished", "red", "yellow", "blue"])
def test_it_is_legible(launch, screen, shape):
    player = launch(**screen)
    found = watch(player)
    if shape in ("red", "yellow", "blue"):
        match = next(
            match
            for match in map(random_match, range(40))
            if match.state.winner == ("red", "yellow", "blue").index(shape)
        )
    elif shape == "unfinished":
        match = play(random_match(3, cases=1), "deal 1 2 3 5 6 7 8 9 4, roll 2")
        while match.to_move != 2:
            play(match, "inspect 1" if match.to_move else "inspect 3")
        play(match, "aid, roll 6")
    else:
        match = long_match(30 if shape == "thirty" else 1)
    show(player, match, LONG_NAMES, ended_early=match.state.winner is None)
    player.press(pygame.K_PAGEUP)
    assert "rematch" in player.controls
    assert not found
