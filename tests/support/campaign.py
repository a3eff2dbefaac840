"""Plays the case files by real input: reads on, solves the set cases, and bets all it can in the matches."""

from datetime import UTC, datetime
from random import Random

import pygame

from game.app import to
from game.screens.match.practice import PracticeScene
from game.screens.match.teaching import TeachingScene
from game.storage.match_format import start_id_of
from game.storage.profile import CHAPTERS, Bookmark


def open_at(player, chapter, stage, party=("Ada",)):
    """As if the chapters before it were finished, and this one had been left there."""

    def arrived(profile):
        for name in CHAPTERS[: CHAPTERS.index(chapter)]:
            profile = profile.with_finished(name)
        return profile.with_party(party).with_bookmark(chapter, Bookmark(stage))

    player.app.progress.update(arrived)
    player.app.stack.home()
    return player.go(to.CaseFile(chapter))


def begun_here(player, chapter):
    """The details that make a prepared match that chapter's, on this profile."""
    started = datetime(2027, 1, 5, 12, tzinfo=UTC)
    if chapter:
        player.app.progress.update(lambda profile: profile.with_begun(chapter, start_id_of(started)))
    return {"chapter": chapter, "started": started.isoformat()}


def settle(player):
    """Skips the lesson, and waits until a set case asks for a move."""
    while player.wait_for("skip", "what_if") == "skip":
        player.click("skip")


def attempt(player, moves, *, keyboard=False):
    """Makes a set case's moves, written as in `set_cases.py`, and goes on to its verdict."""
    settle(player)
    table = player.scene
    for text in moves.split(","):
        assert player.take_turn()
        state = table.board.playback.view.imagine()
        player.make(table.practice.case.move(text, state), keyboard=keyboard)
    watch_the_verdict(player, keyboard=keyboard)


def naive_move(view):
    """The most that can be bet on the card that now lies farthest out, or else a move that risks little."""
    farthest = view.row[0 if 2 * view.row.index(view.victim) >= len(view.row) else -1]
    bets = [move for move in view.legal if move.amount and move.target(view.row) == farthest]
    return max(bets or [move for move in view.legal if move.verb == "inspect" or move.amount == 1])


def watch_the_verdict(player, *, keyboard=False):
    assert not player.take_turn(keyboard=keyboard)
    player.press(pygame.K_s)


def solve(player, *, keyboard=False):
    """To the end of the chapter's set cases."""
    while isinstance(player.scene, PracticeScene | TeachingScene):
        settle(player)
        attempt(player, player.scene.practice.case.answer, keyboard=keyboard)
        (player.enter if keyboard else player.click)("next")


def play_match(player, *, keyboard=False):
    """From the deal to the chapter's stars, for every person at the table."""
    press, rng = player.enter if keyboard else player.click, Random(0)
    while "again" not in player.controls:
        found = player.wait_for("uncover", "reveal", "pass", "playback.skip", "what_if", "next")
        if found == "what_if":
            legal = player.scene.board.playback.view.open_moves
            player.make(max(legal, key=lambda move: (move.amount, rng.random())), keyboard=keyboard)
        elif found == "playback.skip":
            player.press(pygame.K_s)
            press("next")
        else:
            press(found)
