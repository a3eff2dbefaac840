"""Setup suggests a rival from the saved matches of the people who are named."""

import os
from functools import cache

import pygame
import pytest

from game.storage.match_format import SavedMatch
from game.storage.store import MatchStore
from tests.support.engine import random_match


@cache
def played():
    return random_match(5)


def save(folder, rival, won, name="Ada", **details):
    """A finished match of one person against a rival and the rookie. It is later than all before it."""
    seat = (played().state.winner + (not won)) % 3
    names, bots = [""] * 3, [rival] * 3
    names[seat], bots[seat], bots[seat - 1] = name, None, "rookie"
    store = MatchStore(folder)
    path, time = store.new_path(), 1.7e9 + len(store.paths())
    store.save(path, SavedMatch.of(played(), **{"names": names, "bots": bots, "finished": True, **details}))
    os.utime(path, (time, time))
    return path


def alone(launch, name="Ada"):
    player = launch()
    player.click("new", "people.1")
    player.type(name)
    return player


@pytest.mark.parametrize(
    ("results", "why", "rivals"),
    [
        ([], "Pip and Bao are good first rivals.", ("constable", "rookie")),
        ([("rookie", True)], "You beat Pip last time. Ready for Bao?", ("constable", "rookie")),
        ([("inspector", True), ("sleuth", False)], "No win at Vesper's table", ("sleuth", "inspector")),
        ([("chief", False), ("sleuth", False)], "No win at Vesper's table", ("sleuth", "inspector")),
        ([("sleuth", False)] * 2, "Two losses running against Vesper. Try Sterling.", ("inspector", "constable")),
        ([("rookie", False)] * 2, "No win at Pip's table", ("rookie", "rookie")),
        ([("master", True)], "the best there is", ("master", "chief")),
    ],
)
def test_up_after_a_win_and_down_after_two_losses(launch, tmp_path, results, why, rivals):
    for rival, won in results:
        save(tmp_path, rival, won)
    player = alone(launch)
    assert player.sees(why)
    player.click("start")
    assert player.saved().bots == (None, *rivals)


def test_only_their_own_matches_count_and_only_those_played_out(launch, tmp_path):
    save(tmp_path, "constable", True)
    save(tmp_path, "master", True, name="Bo")
    save(tmp_path, "master", True, finished=False)
    save(tmp_path, "master", True, ended_early=True)
    taken_over = {"case": 1, "step": 4, "seat": ("red", "yellow", "blue")[played().state.winner]}
    save(tmp_path, "master", True, table_changes=[taken_over | {"old_name": "", "old_bot": "master"}])
    save(tmp_path, "master", True, moves=["roll 3"])
    save(tmp_path, "master", True).write_text("{")
    player = alone(launch, "ada")
    assert player.sees("Ready for Sterling?")
    player.press(pygame.K_BACKSPACE)
    assert player.sees("Pip and Bao are good first rivals.")
    player.click("people.2")
    assert player.sees("Pip is a good first rival.")


@pytest.mark.parametrize(("presses", "rivals"), [([], ("rookie", "rookie")), (["suggested"], ("constable", "rookie"))])
def test_a_returning_table_keeps_its_rivals_and_steps_up_in_one_press(launch, tmp_path, presses, rivals):
    save(tmp_path, "rookie", True)
    player = launch(names=("Ada", "", ""), bots=(None, "rookie", "rookie"))
    player.click("new")
    assert player.sees("Play Bao")
    player.click(*presses, "start")
    assert player.saved().bots == (None, *rivals)


def test_a_rival_who_was_chosen_stays_when_the_name_changes(launch, tmp_path):
    save(tmp_path, "rookie", True)
    player = alone(launch, "Ad")
    player.click("rivals", "rival.chief", "name.0")
    player.press(pygame.K_END)
    player.type("a")
    assert player.sees("Ready for Bao?")
    player.click("start")
    assert player.saved().bots == (None, "chief", "sleuth")
