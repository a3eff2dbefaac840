"""The window has a lower limit on moves than the command line, and writes no match that is over it."""

from functools import cache
from random import Random

import pygame
import pytest

from engine import Record
from engine.formats.options import NUMBERS
from engine.match import Match
from game.cli import main
from game.storage.match_format import SavedMatch
from tests.support.engine import random_match, random_play


@cache
def three_cases_without_points():
    """They bring the first turn back to red, so they can be repeated without end."""
    moves = []
    for starter in (0, 2, 1):
        for seed in range(1000):
            match = Match(starter)
            list(random_play(match, Random(seed), cases=1))
            if not any(match.state.scores):
                break
        moves += map(str, match.moves)
    return moves


def long_record(folder, count):
    moves = (three_cases_without_points() * count)[:count]
    (path := folder / "long.json").write_text(Record(format=1, starter="red", moves=moves).to_json())
    return path


def drop(player, path):
    player.post(pygame.DROPFILE, file=str(path))
    player.tick()


def test_a_longer_record_is_refused_unread_by_the_window_and_replayed_by_the_command_line(
    launch, tmp_path, monkeypatch
):
    player, path = launch(), long_record(tmp_path, SavedMatch.MAX_MOVES + 1)
    with monkeypatch.context() as patch:
        patch.setattr("engine.formats.record.parse_move", lambda text: pytest.fail("a move was read"))
        drop(player, path)
    assert "long.json: the record has more than 5000 moves" in player.notice
    assert main(["replay", str(path), "--json"]) == 0


def test_a_match_that_outgrows_the_limit_keeps_its_last_save_and_says_so(launch, tmp_path):
    player = launch()
    drop(player, long_record(tmp_path, SavedMatch.MAX_MOVES - 1))
    for _ in range(2):
        assert player.take_turn()
        player.make(player.scene.turn.move_input.draft.view.open_moves[0])
    assert player.sees("The match is not being saved (the file would be too large)")
    with pytest.raises(OSError):
        player.app.store.export_unsaved()
    player = launch()
    player.click("continue", "uncover")
    assert len(player.saved().moves) == SavedMatch.MAX_MOVES


def test_the_longest_rules_leave_ample_room():
    options = [f"target-{max(NUMBERS['target'])}", f"rounds-{max(NUMBERS['rounds'])}", "bet-cap-6", "first-bonus-0"]
    longest = max(len(SavedMatch.of(random_match(seed, options=options)).moves) for seed in range(10))
    assert longest < SavedMatch.MAX_MOVES / 4
