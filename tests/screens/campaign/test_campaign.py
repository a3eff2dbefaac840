"""The case files, by real input."""

import re
from pathlib import Path

import pytest

from engine.model.rule_set import STANDARD
from game.app import to
from game.progress.chapters import CASE_FILES
from game.screens.campaign.briefing import BriefingScene
from game.screens.campaign.character_page import CharacterScene
from game.screens.campaign.dialogue import DialogueScene
from game.screens.campaign.ending import EndingScene
from game.screens.campaign.map import MapScene
from game.screens.match.practice import PracticeScene
from game.screens.match.winner import WinnerScene
from game.storage.match_format import SavedMatch
from game.storage.profile import CHAPTERS, Bookmark
from game.storage.settings import LADDER
from game.words import i18n
from tests.support.campaign import attempt, open_at, play_match, settle, solve
from tests.support.engine import random_match
from tests.support.legibility import SCREENS, screen_id, watch

WITH_SET_CASE = CHAPTERS[:-1]


def count_sentences(words):
    return len(re.findall(r"[.!?](?=\s|$)|[。！？]", words))


def profile_of(player):
    return player.app.progress.profile


def read_on(player, press):
    while isinstance(player.scene, DialogueScene | CharacterScene):
        press("next")


def test_the_whole_campaign_is_played_from_the_title_and_next_never_moves(launch):
    player, places = launch(), set()

    def press_next(id="next"):
        places.add(player.place(id))
        player.click(id)

    player.click("campaign", "name.0")
    player.type("Ada")
    press_next()
    for name, chapter in CASE_FILES.items():
        assert profile_of(player).due == name
        read_on(player, press_next)
        solve(player)
        assert isinstance(player.scene, BriefingScene)
        press_next()
        session = player.scene.session
        assert (session.rules, set(session.bots[1:]), session.names[0]) == (
            chapter.match_rules,
            set(chapter.rivals),
            "Ada",
        )
        play_match(player)
        assert session.standing().winner is not None and player.saved().finished
        assert ("win" in profile_of(player).stars.get(name, ())) == (session.standing().winner == 0)
        assert player.sees("You win!") == (session.standing().winner == 0)
        press_next()
        read_on(player, press_next)
        assert isinstance(player.scene, MapScene)
        if profile_of(player).due:
            press_next()
    profile = profile_of(launch())
    assert session.rules == STANDARD
    assert (profile.finished, profile.met, profile.bookmarks) == (set(CHAPTERS), set(range(1, 10)), {})
    assert all("solved" in profile.stars[name] for name in WITH_SET_CASE)
    assert not all("win" in profile.stars.get(name, ()) for name in CHAPTERS), "no loss was tried"
    assert profile.players["ada"].stars == profile.stars
    assert len(places) == 1


def test_the_rivals_climb_the_ladder():
    rungs = [LADDER.index(chapter.rivals[0]) for chapter in CASE_FILES.values()]
    assert rungs == sorted(rungs) and set(rungs) == set(range(len(LADDER)))


def test_the_first_free_move_comes_within_20_clicks_and_250_words(launch, report):
    """Every text counts once, labels too, on every screen that waits for a click, and on the table that follows."""
    player, read, clicks = launch(), set(), []

    def click(id):
        read.update(player.texts)
        clicks.append(id)
        player.click(id)

    click("campaign")
    while player.wait_for("next", "what_if") == "next":
        click("next")
    assert isinstance(player.scene, PracticeScene)
    read.update(player.texts)
    words = [word for text in read for word in text.split() if re.search("[A-Za-z]", word)]
    report(f"The first free move comes after {len(clicks)} clicks and {len(words)} words.")
    assert len(clicks) <= 20
    assert len(words) <= 250, read


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_every_page_and_set_case_is_legible(launch, screen):
    player = launch(**screen)
    keyboard = screen["large_text"]
    press, found = player.enter if keyboard else player.click, watch(player)
    player.click("campaign", "people.3")
    for name in CHAPTERS:
        open_at(player, name, "opening", party=("W" * 16, "王喆"))
        read_on(player, press)
        solve(player, keyboard=keyboard)
        assert isinstance(player.scene, BriefingScene)
        player.app.stack.push(DialogueScene(player.scene.active, "closing"))
        read_on(player, press)
    open_at(player, "butler", "briefing", party=("W" * 16, "王喆"))
    player.click("next", "uncover", "menu", "end", "yes")
    assert isinstance(player.scene, EndingScene)
    assert not found


def test_a_chapter_resumes_at_every_page_and_set_case_after_a_restart(launch):
    def where(player):
        scene = player.scene
        if isinstance(scene, PracticeScene):
            settle(player)
            return scene.practice.index, scene.board.playback.view
        return type(scene), getattr(scene, "line", None)

    player = launch()
    open_at(player, "cop", "opening")
    places = []
    while not isinstance(player.scene, BriefingScene):
        if isinstance(player.scene, PracticeScene):
            attempt(player, player.scene.practice.case.answer)
        player.click("next")
        places.append(where(player))
        player = launch()
        player.click("campaign", "next")
        assert where(player) == places[-1]
    assert len(set(places)) >= 7
    player.click("next")
    assert player.take_turn()
    view = player.scene.board.playback.view
    player = launch()
    player.click("campaign", "next")
    assert player.take_turn() and player.scene.board.playback.view == view
    assert len(player.app.store.paths()) == 1


def test_a_match_that_is_given_up_earns_nothing_and_opens_the_next_chapter(launch):
    player = launch()
    open_at(player, "student", "briefing")
    player.click("chapters", "chapter.photographer")
    assert player.scene.chosen.name == "student" and "after chapter 3" in player.notice
    player.click("next", "next", "menu", "end", "yes", "next", "skip")
    assert (player.scene.chosen.name, profile_of(player).stars) == ("photographer", {})


@pytest.mark.parametrize("party", [("Ada", "Bo"), ("Ada", "Bo", "Cy")])
def test_friends_play_it_together_and_each_keeps_the_stars_they_earned(launch, party):
    player = launch()
    player.click("campaign", f"people.{len(party)}")
    for seat, name in enumerate(party):
        player.click(f"name.{seat}")
        player.type(name)
    player.click("next", "skip")
    solve(player)
    player.click("next")
    play_match(player)
    saved, profile = player.saved(), profile_of(player)
    assert saved.bots == (*[None] * len(party), "rookie")[:3] and len(set(saved.portraits)) == 3
    winner = saved.replay().state.winner
    for seat, name in enumerate(party):
        stars = profile.players[name.lower()].stars["first_case"]
        assert "solved" in stars and ("win" in stars) == (seat == winner)


def test_the_ending_is_shown_when_a_decided_match_is_opened_from_the_list_and_only_then(launch):
    player = launch()
    open_at(player, "first_case", "briefing")
    player.click("next")
    play_match(player)
    path, saved = player.app.store.paths()[0], player.saved()
    player.app.store.save(path, SavedMatch.from_data(dict(saved) | {"finished": False}))
    player.app.stack.home()
    assert isinstance(player.go(to.Result(path)), EndingScene)
    assert isinstance(player.go(to.Result(path)), WinnerScene)


def test_a_bookmark_or_a_chapter_from_another_release_does_no_harm(launch):
    player = launch()
    for bookmark, kind in (
        ("interval", DialogueScene),
        ("case", PracticeScene),
        ("practice", PracticeScene),
        ("match", BriefingScene),
    ):
        open_at(player, "student", bookmark)
        player.app.progress.update(
            lambda profile, stage=bookmark: profile.with_bookmark("student", Bookmark(stage, 99))
        )
        player.app.stack.home()
        assert isinstance(player.go(to.CaseFile("student")), kind)
    player.load(random_match(5), chapter="epilogue")
    player.click("reveal", "playback.skip", "next")
    assert isinstance(player.scene, WinnerScene)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_chapter_says_at_most_two_sentences_at_a_time(language):
    sentences = i18n.catalogue(language, "cases") | i18n.catalogue(language, "campaign")
    assert [key for key, words in sentences.items() if count_sentences(words) > 2] == []


def test_the_sample_of_a_chapters_match_is_played_on_to_its_stars(launch):
    player = launch()
    saved = SavedMatch.read(Path(__file__).parents[2] / "samples/match-format-1-chapter.json")
    player.app.store.save(player.app.store.new_path(), saved)
    player.app.progress.update(lambda profile: profile.with_bookmark("student", Bookmark("match")))  # all that was kept
    player = launch()
    player.click("continue")
    play_match(player)
    assert profile_of(player).finished == {"student"}
