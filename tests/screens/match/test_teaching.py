"""What a growing match shows its table, and when."""

import re
from random import Random

import pygame
import pytest

from engine.formats.options import rules_of
from engine.model import events as e
from engine.model.cards import CARDS
from engine.model.rule_set import JOINING, STANDARD
from game.app import to
from game.progress import lessons
from game.progress.learning import first_stage, has_learned
from game.screens.match.teaching import TeachingScene
from game.words import card_text, i18n
from tests.support.engine import dealt, random_match
from tests.support.legibility import SCREENS, screen_id, watch

NAMES = ("Ada", "Bo", "Cy")
TIPS = {"tip.bonus", "tip.suicide", "tip.hand", "tip.twice"}


def begin(player, *options, **details):
    player.go(to.NewMatch(rules_of(options), {"names": NAMES, **details}))
    player.wait(0.1)


def play_cases(player, count):
    """Presses only gold buttons between moves. Returns each beat with the case and the number of moves before it."""
    rng, beats = Random(0), []
    while count:
        found = player.wait_for("uncover", "reveal", "pass", "what_if", "next", "playback.skip")
        if isinstance(scene := player.scene, TeachingScene):
            state = player.saved().replay().state
            beats.append((scene.beat.key, state.case, sum(act.case == state.case for act in state.acts)))
        if found == "what_if":
            moves = player.scene.turn.move_input.draft.view.open_moves
            player.make(max(moves, key=lambda move: (move.amount, rng.random())))
        else:
            count -= found == "next" and not isinstance(scene, TeachingScene)
            player.click(found)
    return beats


@pytest.mark.parametrize(
    "table", [{}, {"seating": "one_screen"}, {"bots": ("rookie", None, "rookie")}], ids=["pass", "one screen", "alone"]
)
def test_everything_is_said_once_and_in_time_and_the_table_has_then_learned(launch, table):
    player = launch()
    begin(player, "growing", "target-40", **table)
    beats = play_cases(player, 5)
    when = {key: (case, moves) for key, case, moves in beats}
    assert len(when) == len(beats)
    assert {moment for key, moment in when.items() if key.startswith("lesson")} == {(1, 0)}
    assert when["tip.bonus"] == when["tip.suicide"] == when["tip.hand"] == (1, 0)
    assert when["tip.twice"] == (1, 2) and when["tip.aid"] == (2, 0)
    assert all(when[f"entrance.{number}"] == (stage, 0) for stage in JOINING for number in JOINING[stage])
    profile = player.app.progress.profile
    assert profile.met == set(CARDS) and has_learned(profile)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_slow_reader_is_through_the_lesson_within_a_minute(launch, report, language):
    player, seconds = launch(language=language, reduced_motion=False, speed="normal"), 0
    begin(player, "growing")
    scene = player.scene
    for beat in scene.teaching.beats:
        sentence = i18n.t(f"teaching.{beat.key}", **STANDARD.numbers)
        read_at = seconds + max(3, sum(0.075 if letter.isascii() else 0.21 for letter in sentence))
        while seconds < read_at or not scene.board.playback.finished:
            player.tick(0.05)
            seconds += 0.05
        assert scene.beat is beat
        player.click("next")
    said = " ".join(i18n.t(f"teaching.{beat.key}", **STANDARD.numbers) for beat in scene.teaching.beats)
    words = len(re.findall(r"[\w']+", said)) if language == "en" else len(re.findall("[一-鿿]", said)) / 2
    report(f"The lesson ({language}): {seconds:.0f} s and {words:.0f} words")
    assert seconds <= 60 and words <= 120


def test_the_lesson_waits_for_a_table_that_looks_away(launch):
    player = launch()
    begin(player, "growing")
    player.wait(30)
    assert player.sees("Find the murderer")


def test_the_lesson_shows_what_its_sentences_say():
    shown = {beat.key[7:]: [step.event for step in beat.steps[beat.start + 1 :]] for beat in lessons.lesson(STANDARD)}
    assert shown["interrogate"][0].number == 7 and shown["interrogate"][1].side == 1
    assert isinstance(shown["inspect"][0], e.Inspected) and isinstance(shown["bet"][0], e.BetPlaced)
    assert shown["closing"][-1].spent and shown["jump"][-1].cause == "belongs"
    assert (shown["wrong_side"][-1].number, shown["wrong_side"][-1].side) == (8, -1)
    assert [event.points for event in shown["score"] if isinstance(event, e.Scored)] == [0, 6, 0]


@pytest.mark.parametrize("number", CARDS)
def test_an_entrance_acts_its_own_effect_in_a_few_seconds(launch, number):
    player, seconds = launch(reduced_motion=False, speed="normal"), 0
    stage = next(stage for stage in JOINING if number in JOINING[stage])
    begin(player, f"growing-from-{stage}")
    player.click(*["next"] * JOINING[stage].index(number))
    playback = player.scene.board.playback
    while not playback.finished:
        player.tick(0.05)
        seconds += 0.05
    assert playback.view.fired == (number,) and seconds < 9
    assert not any(isinstance(step.event, e.EffectFizzled) for step in playback.steps)
    assert card_text.effect("hidden", number, STANDARD).full in " ".join(player.texts).replace("\n", " ")


@pytest.mark.parametrize("key", [pygame.K_s, pygame.K_ESCAPE])
def test_one_press_skips_the_lesson_but_closing_the_window_does_not(launch, key):
    begin(launch(), "growing")
    player = launch()
    player.click("continue")
    player.wait(0.1)
    assert player.sees("Find the murderer")
    player.press(key)
    player.wait_for("next")
    assert player.scene.teaching.title == "tip"


@pytest.mark.parametrize(("cases", "stage"), [(0, 1), (1, 2), (2, 3)])
def test_an_abandoned_match_goes_on_from_where_it_was_left(launch, cases, stage):
    player = launch()
    begin(player, "growing", "target-40")
    player.click("skip")
    play_cases(player, cases)
    player = launch()
    assert first_stage(player.app.progress.profile) == stage
    begin(player, "growing" if stage == 1 else f"growing-from-{stage}", "target-40")
    assert not any(key.startswith("lesson") or (cases and key in TIPS) for key, _, _ in play_cases(player, 1))


@pytest.mark.parametrize(("options", "bots"), [((), (None,) * 3), (("growing",), ("rookie",) * 3)])
def test_the_full_game_and_an_empty_table_are_taught_nothing(launch, options, bots):
    player = launch()
    begin(player, *options, bots=bots)
    assert play_cases(player, 1) == [] and not player.app.progress.profile.taught


def test_new_friends_are_taught_afresh(launch):
    player = launch()
    player.app.progress.update(lambda profile: profile.changed(met=frozenset(CARDS)))
    player.click("new", "game.learn", "start")
    assert {key for key, _, _ in play_cases(player, 1)} >= {"lesson.goal", *TIPS}
    assert first_stage(player.app.progress.profile) == 2


def test_an_aid_is_explained_to_its_holder_once_and_to_all_when_it_is_played(launch):
    player = launch()
    player.app.progress.update(lambda profile: profile.changed(taught=frozenset(["entrance.2", "tip.aid"])))
    player.load(dealt("(2) (3) [5] (4) (7) (8)", "9 6 1", options=["growing-from-2"]))
    player.wait_for("uncover")
    assert not player.sees("two more actions")
    player.take_turn()
    assert player.sees("Your card has an aid") and player.sees("Take two more actions right now.")
    player.make("aid")
    player.click("reveal")
    player.wait(0.3)
    assert player.sees("plays the Assistant (9)") and player.sees("Take two more actions right now.")
    player.take_turn()
    assert player.sees("take 2 more actions") and not player.sees("Your card has an aid")


def test_the_rulebook_follows_the_case_at_hand(launch):
    player = launch()
    player.app.progress.update(lambda profile: profile.changed(met=frozenset(CARDS)))
    player.load(dealt("(2) (3) [5] (4) (7) (8)", "9 6 1", options=["growing-from-2"]))
    player.click("rulebook")
    assert [number for number in CARDS if player.scene.rules.fires(number)] == [1, 6, 9]


def test_review_and_a_try_follow_the_rules_of_their_case(launch):
    player = launch()
    player.app.progress.update(lambda profile: profile.changed(met=frozenset(CARDS)))
    player.load(random_match(1, options=["growing", "target-40"], cases=2))
    player.click("reveal", "playback.skip", "review")
    assert player.scene.rules_in_force().hidden_off == {2, 3, 4, 5, 7, 8}
    player.click("earlier")
    assert not player.scene.rules_in_force().hidden_effects
    player.click("later", "try_again")
    assert player.take_turn() and player.scene.board.playback.view.rules.hidden_off == {2, 3, 4, 5, 7, 8}


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_all_legible(launch, screen):
    player = launch(**screen)
    found = watch(player)
    for options in ("growing", "growing-from-2", "growing-from-3", "growing-from-4"):
        begin(player, options)
        while player.wait_for("next", "uncover") == "next":
            player.wait(4 * bool(player.scene.beat.card))
            player.click("next")
    assert not found


def test_a_tip_shows_no_arc_that_the_table_might_then_take_back(launch):
    player = launch()
    begin(player, "growing")
    player.click("skip")
    player.wait(0.2)
    player.wait_for("next")
    assert player.scene.beat.key in TIPS
    assert player.sees("goes left") and not player.sees("lands here?")
