"""Plays the tutorial by real input, following the coach's pointer."""

import re

import pygame
import pytest

from engine.events import TurnedOver
from engine.notation import PlacedCard, Position
from engine.playback import resolution_steps
from game.screens.menus.setup import SetupScene
from game.screens.menus.title import TitleScene
from game.screens.tutorial.chapters import BASICS, CHAPTERS
from game.screens.tutorial.lesson import ScriptedSession
from game.screens.tutorial.menu import TutorialMenuScene
from game.screens.tutorial.offer import OfferScene
from game.screens.tutorial.scene import LessonScene
from game.screens.tutorial.script import Ask, Deal, Do, Play
from game.shell import to
from game.words import i18n
from tests.support.legibility import SCREENS, screen_id, watch

NAMES = tuple(chapter.name for chapter in CHAPTERS)


def count_sentences(words):
    return len(re.findall(r"[.!?](?=\s|$)|[。！？]", words))


def shows(player, words):
    return any("".join(words.split()) == "".join(text.split()) for text in player.texts)


def open_menu(player):
    player.app.stack.go(to.Tutorial())
    player.tick()


def settle(player):
    """Hurries whatever is being shown, until the learner is waited for."""
    for _ in range(200):
        if not isinstance(player.scene, LessonScene) or player.scene.coach.waiting:
            return
        if "transport.skip" in player.controls:
            player.press(pygame.K_s)
        elif not player.scene.board.reel.finished:
            player.press(pygame.K_SPACE)
        player.tick(0.05)
    raise AssertionError("the lesson is stuck")


def right_control(scene):
    cue = scene.lesson.cue
    return f"card.{scene.lesson.session.token(cue.answer)}" if isinstance(cue, Ask) else str(scene.coach.wanted())


def follow(player, *, keyboard=False, each=None):
    """As far as the next offer."""
    settle(player)
    while isinstance(scene := player.scene, LessonScene):
        assert sum(map(count_sentences, player.texts)) <= 2, player.texts
        assert shows(player, scene.note()[0])
        if each:
            each(player)
        if not keyboard:
            player.click(right_control(scene))
        elif isinstance(scene.lesson.cue, Ask):
            player.enter(right_control(scene))
        else:
            player.press(pygame.K_RETURN)
        settle(player)
    assert isinstance(player.scene, OfferScene)


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_played_from_the_title_to_a_match_and_is_legible(launch, screen):
    player = launch(**screen)
    keyboard = screen["large_text"]
    press = player.enter if keyboard else player.click
    found = watch(player)
    press("campaign")
    press("resume")
    follow(player, keyboard=keyboard)
    assert player.app.settings.tutorial_done == NAMES[: len(BASICS)]
    press("go_on")
    follow(player, keyboard=keyboard)
    assert player.app.settings.tutorial_done == NAMES
    press("go_on")
    assert isinstance(player.scene, TutorialMenuScene)
    assert not found
    assert not player.app.store.paths()


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_wrong_move_gets_a_reason_and_changes_nothing(launch, language):
    player = launch(language=language, large_text=True)
    found, reasons, tried = watch(player), set(), set()

    def blunder(player):
        scene = player.scene
        lesson, task = scene.lesson, scene.coach.task
        if not isinstance(lesson.cue, Ask | Do):
            return
        right = {"card.": right_control(scene)}
        if task:
            move = lesson.session.move(lesson.cue.move)
            right = {
                "card.": move.args and f"card.{move.target(scene.board.reel.view.row)}",
                "action.": f"action.{move.verb}",
                "bet.": f"bet.{move.amount}",
            }

        def state():
            return lesson.index, len(lesson.session.steps()), task and vars(task.console.draft).copy()

        before = state()
        for id in [id for id in player.controls if id.startswith(tuple(right)) and id not in right.values()]:
            if (attempt := (lesson.chapter.name, lesson.index, id)) in tried:
                continue
            tried.add(attempt)
            player.click(id)
            words, tone = scene.note()
            assert (tone, player.sounds[-1], state()) == ("miss", "deny", before)
            assert shows(player, words)
            assert 1 <= count_sentences(words) <= 2
            reasons.add(words)
        assert str(scene.coach.wanted()) == right_control(scene)

    open_menu(player)
    player.click("resume")
    follow(player, each=blunder)
    player.click("go_on")
    follow(player, each=blunder)
    assert i18n.t("tutorial.miss.over", staked=6, bet=5, budget=10, best=4) in reasons
    assert len(reasons) > 50
    assert not found


def test_click_the_victim_lights_no_card_until_one_is_missed(launch):
    player = launch()
    player.click("campaign", "chapter.who")
    settle(player)
    assert not player.scene.coach.cards().marks.glows
    player.click("card.0")
    assert list(player.scene.coach.cards().marks.glows) == [0]


def test_a_slip_is_forgotten_once_the_right_move_is_made(launch):
    player = launch(reduced_motion=False)
    player.click("campaign", "chapter.wrong_side")
    for ids in (["next"], ["card.2"], ["next"], ["card.3", "bet.6", "card.0"]):
        settle(player)
        player.click(*ids)
    assert player.scene.note()[1] == "miss"
    player.click("confirm")
    assert player.scene.note()[1] == "story"
    player.wait_for("transport.skip")


def test_the_table_does_not_answer_the_coachs_question(launch):
    player = launch()
    player.click("campaign", "chapter.wrong_side")
    settle(player)
    assert player.sees("Wrong side: leaves")
    player.click("next")
    settle(player)
    assert player.sees("Which one is on the wrong side?") and not player.sees("Wrong side: leaves")


@pytest.mark.parametrize("name", ["betting", "wrong_side", "effects", "scoring"])
def test_a_winning_bet_is_seen_to_score(launch, name):
    player = launch()
    player.click("campaign", f"chapter.{name}")
    settle(player)
    while not player.scene.lesson.at_end:
        player.click(right_control(player.scene))
        settle(player)
    assert player.scene.board.reel.settled.seats[0].score > 0


def test_the_first_chapter_turns_cards_in_the_order_of_a_real_resolution():
    chapter = CHAPTERS[0]
    deals, plays = ([cue for cue in chapter.cues if isinstance(cue, kind)] for kind in (Deal, Play))
    for deal, play in zip(deals, plays, strict=True):
        view = ScriptedSession(deal, chapter).steps()[-1].view
        lies = {token: "up" if view.cards[token].face_up else "down" for token in view.row} | {view.victim: "victim"}
        cards = tuple(PlacedCard(deal.row[token], lies[token]) for token in view.row)
        steps = resolution_steps(Position(cards).to_state(chapter.rules))
        turned = [cards[step.event.token].number for step in steps if isinstance(step.event, TurnedOver)]
        assert turned == [int(move.split()[1]) for move in play.moves.split(",")]


def test_it_is_left_and_resumed_after_a_restart(launch):
    player = launch()
    open_menu(player)
    player.click("resume")
    settle(player)
    while player.scene.lesson.chapter is CHAPTERS[0]:
        player.click(right_control(player.scene))
        settle(player)
    player.click("next", "next", "card.0", "menu", "leave")
    assert isinstance(player.scene, TitleScene)
    player = launch()
    open_menu(player)
    assert player.sees("Resume: Betting")
    player.click("resume")
    assert player.scene.lesson.chapter.name == "betting"
    player.click("chapters")
    assert isinstance(player.scene, TutorialMenuScene)


def test_the_basics_end_with_the_offer_of_a_basic_match(launch):
    player = launch()
    open_menu(player)
    player.click(f"chapter.{BASICS[-1].name}")
    follow(player)
    assert player.scene.controls.focused.id == "match"
    player.click("match")
    assert isinstance(player.scene, SetupScene)
    assert player.scene.form.rules.mode == "basic"


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_nothing_is_longer_than_two_sentences(language):
    assert [key for key, words in i18n.catalogue(language, "tutorial").items() if count_sentences(words) > 2] == []
