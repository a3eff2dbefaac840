"""The set cases, by real input."""

import pygame
import pytest

from engine.model import cards
from engine.model import events as e
from game.app import to
from game.progress.chapters import CASE_FILES
from game.progress.learning import first_stage
from game.progress.lessons import lesson
from game.screens.campaign.briefing import BriefingScene
from game.screens.match.practice import PracticeScene
from game.screens.match.teaching import TeachingScene
from game.storage.profile import Bookmark
from tests.support.campaign import attempt, naive_move, open_at, settle, solve, watch_the_verdict
from tests.support.legibility import watch


def stars_of(player):
    return player.app.progress.profile.stars


def events_shown(player):
    return [step.event for step in player.scene.board.playback.steps]


def reopen_at(player, chapter, bookmark):
    open_at(player, chapter, "opening")
    player.app.progress.update(lambda profile: profile.with_bookmark(chapter, bookmark))
    player.app.stack.home()
    player.go(to.CaseFile(chapter))
    player.tick()


def test_a_wrong_answer_is_played_out_and_explained_and_the_next_try_has_a_clue(launch):
    player = launch()
    open_at(player, "assistant", "case")
    settle(player)
    start, clue = player.scene.board.playback.view, player.scene.words("clue")
    assert player.sees("Outscore both rivals") and not player.sees(clue)
    attempt(player, "bet 6 6")
    assert "deny" not in player.sounds and "next" not in player.controls
    assert player.sees("Not this time") and player.sees("The Assistant swapped the sides")
    player.click("again")
    settle(player)
    assert player.scene.board.playback.view == start and player.sees(clue)
    attempt(player, "bet 8 1")
    assert player.sees("Solved!") and "next" in player.controls
    assert not player.app.store.paths()


def test_show_me_plays_the_answer_and_lets_the_player_go_on(launch):
    player = launch()
    open_at(player, "cop", "case")
    attempt(player, "interrogate 7")
    player.click("show")
    watch_the_verdict(player)
    assert player.sees("The Cop let the rest line up safely") and not player.sees("Solved!")
    player.click("next")
    solve(player)
    assert isinstance(player.scene, BriefingScene) and not stars_of(player)


@pytest.mark.parametrize(
    ("index", "moves", "kind"), [(0, "interrogate 6, bet 8 6", e.WrongSide), (1, "inspect 3, bet 3 6", e.AidUsed)]
)
def test_a_win_without_the_effect_earns_the_star_and_the_effect_is_then_shown(launch, index, moves, kind):
    def seen():
        return any(isinstance(event, kind) and event.number == cards.PHOTOGRAPHER for event in events_shown(player))

    player = launch()
    reopen_at(player, "photographer", Bookmark("practice", index))
    attempt(player, moves)
    assert player.sees("Solved") and not seen() and "next" not in player.controls
    player.click("show")
    watch_the_verdict(player)
    assert seen()
    player.click("next")
    solve(player)
    assert stars_of(player) == {"photographer": {"solved"}}


def test_a_lost_try_costs_the_star_even_if_its_verdict_is_dodged_and_a_replay_wins_it(launch):
    player = launch()
    open_at(player, "professor", "case")
    settle(player)
    player.make("bet 1 6")
    player = launch()
    player.click("campaign", "next")
    solve(player)
    assert not stars_of(player)
    player.click("next", "menu", "end", "yes", "next", "skip", "chapter.professor", "next", "skip", "next")
    solve(player)
    assert stars_of(player) == {"professor": {"solved"}}


def test_the_band_shows_endings_only_after_a_miss_and_then_the_question_again(launch):
    player = launch()
    open_at(player, "assistant", "case")
    settle(player)
    assert player.sees("as in a mirror") and player.sees("Case closes")
    player.point("card.1")
    player.wait(1)
    assert not player.sees("B did it")
    player.point("menu")
    player.scene.practice.miss()
    player.scene.again()
    settle(player)
    player.point("card.1")
    player.wait(1)
    assert player.sees("B did it") and not player.sees("Where does that leave")
    player.point("menu")
    player.wait(1)
    assert player.sees("Where does that leave")


def test_the_question_is_in_sight_for_a_player_who_uses_the_keyboard(launch):
    player = launch()
    open_at(player, "student", "card")
    for _ in CASE_FILES["student"].cases:
        player.enter("next")
        settle(player)
        player.wait(2)
        assert player.sees(player.scene.words("ask")[:30])
        attempt(player, player.scene.practice.case.answer, keyboard=True)


@pytest.mark.parametrize("name", ["salaryman", "medium"])
def test_an_aid_that_rolls_is_the_learners_and_the_die_falls_as_the_case_says(launch, name):
    player = launch()
    reopen_at(player, name, Bookmark("practice", 1))
    attempt(player, "aid")
    assert player.scene.result == "won"


def test_why_blames_the_learners_move_but_none_from_before_they_came_in(launch):
    player = launch()
    open_at(player, "first_case", "case")
    attempt(player, "inspect 3, bet 3 6")
    assert player.scene.resolution.why.move and not player.sees("interrogating")
    open_at(player, "wrong_side", "case")
    attempt(player, "interrogate 9")
    assert player.sees("Had Ada not interrogated the Assistant")


def test_the_first_chapter_opens_with_the_first_evenings_lesson_once(launch):
    player, rules = launch(), CASE_FILES["first_case"].rules
    open_at(player, "first_case", "case")
    player.wait_for("skip")
    assert isinstance(player.scene, TeachingScene) and player.scene.teaching.beats == lesson(rules)
    player = launch()
    player.click("campaign", "next", *["next"] * (len(lesson(rules)) - 1))
    assert player.sees(f"At {rules.target}, the leader wins")
    player.click("next")
    player = launch()
    player.click("campaign", "next")
    assert player.wait_for("skip", "what_if") == "what_if"
    assert first_stage(player.app.progress.profile) == 1


def test_the_first_chapter_shows_a_double_turn_closing_a_card_leaving_and_suicide_before_its_match(launch):
    player = launch()
    open_at(player, "first_case", "case")
    settle(player)
    assert player.sees("twice running") and "twice" in player.texts
    attempt(player, player.scene.practice.case.answer)
    assert any(isinstance(event, e.Removed) for event in events_shown(player)) and player.sees("1 extra")
    player.click("next")
    settle(player)
    assert player.sees("has bet 10, so the case closes")
    attempt(player, player.scene.practice.case.answer)
    assert any(isinstance(event, e.Verdict) and event.suicide for event in events_shown(player))


@pytest.mark.parametrize("name", ["first_case", "student"])
def test_a_bookmark_in_a_released_script_starts_the_cases_afresh(launch, name):
    player = launch()
    reopen_at(player, name, Bookmark("case", 3, slipped=True))
    assert isinstance(player.scene, TeachingScene if name == "first_case" else PracticeScene)
    settle(player)
    assert player.scene.practice.index == 0
    solve(player)
    assert stars_of(player) == {name: {"solved"}}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_clue_and_miss_is_legible_with_the_notebook_open_too(launch, language):
    player = launch(language=language, large_text=True)
    found = watch(player)
    for name, chapter in CASE_FILES.items():
        for index in range(len(chapter.cases)):
            reopen_at(player, name, Bookmark("practice", index))
            while player.take_turn():
                player.make(naive_move(player.scene.board.playback.view))
            player.press(pygame.K_s)
            player.click("again")
            settle(player)
            assert player.sees(player.scene.words("clue"))
            player.click("notebook")
    assert not found


def test_a_set_case_shows_no_winning_score_and_its_match_does(launch):
    player = launch()
    open_at(player, "student", "case")
    assert not [words for words in player.texts if words.startswith("/")]
    solve(player)
    player.click("next")
    assert player.texts.count(f"/{CASE_FILES['student'].numbers.target}") == 3
