"""A result counts from the moment that it is announced, once, and every screen gives the same account of it."""

import pygame
import pytest

from engine import Record
from engine.model.events import Verdict
from game.app import to
from game.progress import player_records
from game.screens.campaign.ending import EndingScene
from game.screens.match.winner import WinnerScene
from game.storage.profile_file import ProfileFile
from tests.support.campaign import begun_here, open_at, play_match
from tests.support.engine import random_match, replayed

MATCH = random_match(5)
NAMES = ("Ada", "Bo", "Cy")
WINNER = NAMES[MATCH.state.winner]


def winners_in_the_records(tmp_path):
    players = ProfileFile(tmp_path).profile.players.values()
    return [player.person.name for player in players for won in player.form if won]


def at_the_verdict(player):
    player.click("reveal")
    player.wait_for("playback.step")
    while not isinstance(player.scene.board.playback.step.event, Verdict):
        player.press(pygame.K_x)


def test_stepping_back_and_ending_the_match_crowns_the_same_winner(launch, tmp_path):
    player = launch()
    player.load(MATCH)
    player.click("reveal", "playback.skip", *["playback.back"] * 12, "menu", "end", "yes")
    assert player.sees(f"{WINNER} wins!") and not player.saved().ended_early
    assert winners_in_the_records(tmp_path) == [WINNER]


def test_a_case_counts_once_its_murderer_is_named(launch):
    player, match = launch(), random_match(5, cases=2)
    player.load(match)
    at_the_verdict(player)
    player.click("playback.back", "menu", "end", "yes")
    assert player.scene._standing.scores == tuple(match.state.scores) and len(player.scene._standing.casebook) == 2


def test_a_window_that_is_closed_at_the_verdict_has_counted_the_match_and_continue_shows_the_winner(launch, tmp_path):
    player = launch()
    player.load(MATCH)
    at_the_verdict(player)
    player = launch()
    assert winners_in_the_records(tmp_path) == [WINNER]
    player.click("continue", "reveal", "playback.skip", "next")
    assert player.sees(f"{WINNER} wins!") and winners_in_the_records(tmp_path) == [WINNER]


def test_a_skip_that_a_menu_follows_in_the_same_frame_counts(launch, tmp_path):
    player = launch()
    player.load(MATCH)
    player.click("reveal")
    player.wait_for("playback.skip")
    for key in (pygame.K_s, pygame.K_ESCAPE):
        player.post(pygame.KEYDOWN, key=key, mod=0)
    player.tick()
    assert winners_in_the_records(tmp_path) == [WINNER]


@pytest.mark.parametrize(("clicks", "why"), [((), "scored"), (("playback.skip",), "is over")])
def test_seats_cannot_change_once_the_match_is_decided(launch, clicks, why):
    player = launch()
    player.load(MATCH)
    player.click("reveal", *clicks, "menu")
    assert why in player.controls["table"].why_not


def test_a_seat_that_a_rival_kept_warm_wins_in_the_records_too(launch, tmp_path):
    player, seat = launch(), MATCH.state.winner
    player.load(replayed(MATCH, MATCH.moves[:-1]))
    player.click("menu", "table", f"seat.{seat}.rival", "rival.rookie", "close")
    player.click("table", f"seat.{seat}.person", "resume")
    player.play(str(MATCH.moves[-1]))
    assert not player.take_turn()
    player.click("playback.skip", "next")
    assert len(player.saved().table_changes) == 2
    assert player.sees(f"{WINNER} wins!") and winners_in_the_records(tmp_path) == [WINNER]


def test_a_chapter_whose_only_person_gave_their_seat_away_ends_without_stars(launch):
    player = launch()
    open_at(player, "first_case", "briefing")
    player.click("next", "menu", "table")
    player.seat("rookie")
    player.click("resume")
    play_match(player)
    profile = player.app.progress.profile
    assert isinstance(player.scene, EndingScene) and (profile.finished, profile.stars) == ({"first_case"}, {})


@pytest.mark.parametrize("dropped", [True, False])
def test_a_chapter_that_was_started_elsewhere_is_an_ordinary_match(launch, tmp_path, dropped):
    player, details = launch(), {"chapter": "finale", "started": "2026-03-03T20:00:00Z", "names": NAMES, "watched": 0}
    begun_here(player, "finale")
    if dropped:
        (path := tmp_path / "theirs.json").write_text(Record.of(MATCH, **details).to_json())
        player.go(to.OpenFile(path))
    else:
        player.load(MATCH, **details)
    player.click("reveal", "playback.skip", "next")
    profile = player.app.progress.profile
    assert isinstance(player.scene, WinnerScene) and not (profile.finished or profile.stars)
    assert winners_in_the_records(tmp_path) == [WINNER]


def test_a_chapters_stars_are_given_with_the_verdict(launch, tmp_path):
    player = launch()
    player.load(MATCH, **begun_here(player, "finale"))
    at_the_verdict(player)
    profile = ProfileFile(tmp_path).profile
    assert profile.finished == {"finale"} and "win" in profile.players[WINNER.lower()].stars["finale"]


class KilledError(Exception):
    pass


@pytest.mark.parametrize("way_back", [("continue",), ("more", "records")])
def test_a_kill_between_saving_an_early_end_and_counting_it_loses_nothing(launch, tmp_path, monkeypatch, way_back):
    def kill(*arguments, **options):
        raise KilledError

    player = launch()
    player.load(random_match(5, cases=2), **begun_here(player, "finale"))
    player.click("reveal", "playback.skip", "menu", "end")
    with monkeypatch.context() as patch, pytest.raises(KilledError):
        patch.setattr(player_records.MatchEntry, "of", kill)
        player.click("yes")
    player = launch()
    player.click(*way_back)
    player.wait(1)
    assert isinstance(player.scene, EndingScene) == (way_back == ("continue",))
    profile = ProfileFile(tmp_path).profile
    assert profile.finished == {"finale"} and len(profile.counted) == 1
