"""Plays the case files by real input: reads on, follows the coach, and bets all it can on any card in the matches."""

from datetime import UTC, datetime
from random import Random

import pygame

from game.app import to
from game.progress.script import Ask
from game.screens.campaign.lesson_scene import LessonScene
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
    """Hurries whatever a set case is showing, until the learner is waited for."""
    for _ in range(200):
        if not isinstance(player.scene, LessonScene) or (player.scene.coach.waiting and not player.tick(0)):
            return
        if "playback.skip" in player.controls and not player.scene.board.playback.at_end:
            player.press(pygame.K_s)
        elif not player.scene.coach.waiting and not player.scene.board.playback.finished:
            player.press(pygame.K_SPACE)
        player.tick(0.05)
    raise AssertionError("the set case is stuck")


def right_control(scene):
    cue = scene.lesson.cue
    if isinstance(cue, Ask):
        return f"card.{scene.lesson.session.token(cue.answer)}"
    return str(scene.coach.wanted() or "next")


def solve(player, *, keyboard=False, each=None):
    """To the end of the set case."""
    settle(player)
    while isinstance(scene := player.scene, LessonScene):
        if each:
            each(player)
        (player.enter if keyboard else player.click)(right_control(scene))
        settle(player)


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
