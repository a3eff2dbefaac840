"""What the board shows of the cards, and its drawers."""

from random import Random

import pygame
import pytest

from engine.analysis.deduction import turning_order
from engine.analysis.resolution_steps import opening_step, resolution_steps
from engine.formats.notation import PlacedCard, WrittenPosition
from engine.formats.options import NO_HIDDEN_EFFECTS, rules_of
from engine.model import events as e
from engine.model.cards import CARDS
from engine.model.events import Interrogated, TurnedOver
from engine.model.rule_set import STANDARD
from game.board.card_images import card_image, face
from game.words.narration import narrate
from tests.support import tour
from tests.support.engine import dealt, random_match

ROW, HANDS = tour.ROW, tour.HANDS


def at_table(launch, moves=tour.OPENING, row=ROW, hands=HANDS, *, endings=True, **settings):
    player = launch(**settings)
    player.load(dealt(row, hands, moves), endings=endings)
    player.take_turn()
    player.post(pygame.WINDOWLEAVE)
    player.wait(0.2)
    return player


def test_the_row_shows_the_rule_the_order_of_turning_and_where_the_last_cards_land(launch):
    player = at_table(launch, "interrogate 6", endings=False)
    drawn = sorted(player.canvas.drawn_text, key=lambda text: text.rect.x)
    assert [text.text for text in drawn if text.text in ("1st", "2nd", "3rd", "4th")] == ["4th", "3rd", "1st", "2nd"]
    assert {"Below 5 goes left", "Above 5 goes right", "A lands here?", "E lands here?"} <= set(player.texts)
    victim = player.canvas.rect(player.controls["card.3"].box)
    assert all(victim.left <= text.rect.left < text.rect.right <= victim.right for text in drawn if "goes" in text.text)


def test_a_card_that_is_known_not_to_belong_is_not_said_to_land(launch):
    player = at_table(launch, "inspect 1, inspect 1, inspect 2; inspect 3", "(9) (3) (2) [5] (4) (7)", "1 6 8")
    assert player.sees("B lands here?") and not player.sees("A may")


def test_the_row_agrees_with_the_band_on_a_card_that_an_effect_will_probably_spare(launch):
    player = at_table(launch, "inspect 6, inspect 2, inspect 2; inspect 3", "[6] (1) (4) (5) (7) (2)", "3 8 9")
    player.wait(0.2)
    assert "Wrong side; may stay" in player.texts and "Wrong side" not in player.texts


@pytest.mark.parametrize(("row", "hands"), [("(3) (2) (1) (4) [7] (6)", "5 8 9"), ("(5) [6] (1) (4) (7) (2)", "3 8 9")])
def test_a_card_that_the_band_calls_a_long_shot_has_no_arc(launch, row, hands):
    player = at_table(launch, "", row, hands)
    verdicts = {}
    for token, letter in ((0, "A"), (5, "F")):
        player.point(f"card.{token}")
        player.wait(0.5)
        unlikely = player.sees(f"{letter} is a long shot") or player.sees(f"Not {letter},")
        verdicts[unlikely] = player.sees(f"{letter} lands here?")
    assert verdicts == {True: False, False: True}


def test_a_favourite_that_would_win_at_the_other_end_has_no_arc(launch):
    player = at_table(launch, "inspect 6, inspect 2, inspect 2; inspect 3", "(2) (3) (4) (6) [5] (9)", "1 7 8")
    assert player.sees("A lands here?")
    player = at_table(launch, "inspect 4, inspect 2, inspect 2; inspect 3", "(2) (3) (4) (9) [5] (6)", "1 7 8")
    assert player.sees("Will fire") and not player.sees("lands here?")


def test_a_card_has_no_arc_to_the_end_where_another_is_likelier(launch):
    player = at_table(launch, "inspect 6, inspect 1, inspect 1; inspect 3", "(2) [9] (3) (7) (4) (6)", "1 5 8")
    player.point("card.5")
    player.wait(0.5)
    assert player.sees("F probably did it") and not player.sees("A lands here?")


def test_nothing_is_said_to_be_lower_than_1(launch):
    player = at_table(launch, "", "(3) (6) [1] (9) (4) (7)", "2 5 8")
    assert player.sees("No card goes left") and not player.sees("Below 1") and not player.sees("B may land")


def test_only_a_card_that_is_certain_to_fire_is_said_to(launch):
    player = launch()
    player.click("more", "sandbox")
    player.wait(0.2)
    assert (player.texts.count("Will fire"), player.texts.count("Wrong side; may stay")) == (1, 2)


def test_the_order_shown_is_that_of_a_resolution_without_effects():
    rng = Random(1)
    for _ in range(200):
        numbers, victim = rng.sample(CARDS, 6), rng.randrange(6)
        lies = [
            "victim" if at == victim else "up" if at in (0, 5) and rng.random() < 0.4 else "down" for at in range(6)
        ]
        state = WrittenPosition(tuple(map(PlacedCard, numbers, lies))).to_state(rules_of({NO_HIDDEN_EFFECTS}))
        turned = [step.event.token for step in resolution_steps(state) if isinstance(step.event, TurnedOver)]
        assert turning_order(opening_step(state, None, 0).view) == turned


def test_there_is_an_order_at_every_step_of_a_case():
    for seed in range(30):
        match = random_match(seed, cases=1)
        for index in range(len(match.history)):
            view = match.step(index, None).view
            down = [token for token in view.row if token != view.victim and not view.cards[token].face_up]
            assert sorted(turning_order(view)) == ([] if view.victim is None else sorted(down))


@pytest.mark.parametrize("seating", ["pass", "one_screen"])
def test_any_card_can_be_pointed_at_while_the_cards_move(launch, seating):
    player = launch(reduced_motion=False)
    pointed = set()

    def point_at_each(_):
        player.on_frame = None
        for id in [id for id in player.controls if id.startswith("card.")]:
            if id in player.controls:
                player.point(id)
                pointed.add(type(player.scene.board.playback.step.event))
        player.on_frame = point_at_each

    player.load(dealt(ROW, HANDS), seating=seating)
    player.on_frame = point_at_each
    player.play("interrogate 2")
    player.take_turn()
    player.on_frame = None
    player.load(dealt(ROW, HANDS, f"{tour.OPENING}, {tour.ENDING}"), seating=seating)
    player.on_frame = point_at_each
    player.take_turn()
    player.wait(3)
    assert {Interrogated, TurnedOver} <= pointed


def test_the_victims_number_reads_upright(launch):
    canvas = launch().app.renderer.canvas
    height = 420 / canvas.scale

    def figure(sideways):
        image = card_image(canvas, face(6, STANDARD), height, sideways=sideways)
        patch = image.subsurface((47 - 20, 254 - 24, 40, 48) if sideways else (46 - 20, 47 - 24, 40, 48))
        return pygame.mask.from_threshold(patch, (244, 236, 216), (40, 40, 40))

    upright, on_the_victim = figure(False), figure(True)
    assert upright.overlap_area(on_the_victim, (0, 0)) > 0.9 * upright.count() > 100


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("card.0", "The next male card turned over lines up"),
        ("card.1", "farthest from the victim"),
        ("card.4", "Card E can still be"),
        ("hand", "Lock a card that you have inspected"),
        ("reference.7", "Every card still face down lines up"),
        ("seat.1", "Bo's hand can be"),
    ],
)
@pytest.mark.parametrize("keyboard", [False, True])
def test_pointing_or_focusing_brings_a_card_up(launch, id, words, keyboard):
    player = at_table(launch)
    assert not player.sees(words)
    if not keyboard:
        player.point(id)
    while keyboard and str(player.scene.controls.pointed) != id:
        player.press(pygame.K_TAB)
    assert player.sees(words)
    row = [player.canvas.rect(player.controls[f"card.{token}"].box) for token in range(6)]
    assert all(drawn.rect.top > row[0].bottom for drawn in player.canvas.drawn_text if words in drawn.text)


def test_resuming_with_enter_brings_no_card_up(launch):
    player = launch()
    player.load(dealt(ROW, HANDS), bots=(None, "rookie", "rookie"))
    player.click("menu", "leave")
    player.enter("continue")
    player.wait(1)
    assert "what_if" in player.controls and not player.sees("can still be")
    player.press(pygame.K_RIGHT)
    assert player.sees("Card A can still be")


def test_a_removed_card_can_be_read_and_is_told_from_a_covered_one(launch, unjudged):
    player = launch()
    player.load(
        dealt(
            "(3) (9) [6] (1) (5) (8)",
            "2 4 7",
            "bet 1 6, bet 1 1, bet 1 1; bet 2 1, bet 2 4, bet 2 1; bet 3 1, bet 3 1, inspect 1",
        )
    )
    player.take_turn()
    player.click("playback.skip")
    view = player.scene.board.playback.view
    player.point(f"card.{view.removed[0]}")
    assert player.sees("Fires on the wrong side")
    player.click("review")
    player.click("notebook")
    assert "Covered" in player.texts and player.texts.count("Removed") == len(view.removed) + 1


def test_a_drawer_is_one_key_away_and_closes_unless_it_is_pinned(launch):
    player = at_table(launch)
    for key, words in ((pygame.K_n, "It is there"), (pygame.K_l, "Round 2: ")):
        assert not player.sees(words)
        player.press(key)
        assert player.sees(words)
        assert not player.controls["drawer"].box.colliderect(player.controls["card.5"].box)
    player.press(pygame.K_ESCAPE)
    assert not player.sees("Round 2: ") and player.scene.turn
    player.click("log", "pin")
    player.make("bet 1 1")
    player = launch()
    player.click("continue")
    player.take_turn()
    assert player.sees("Round 2: ")


def test_a_used_aid_is_marked(launch):
    player = at_table(launch, "aid, bet 1 1, bet 2 1, bet 3 1, inspect 1, inspect 2; inspect 3", hands="1 2 8")
    assert "Used" in player.texts


def test_a_card_that_comes_to_the_pointer_is_not_explained_until_it_moves(launch):
    player = at_table(launch)
    player.click("notebook")
    player.wait(0.5)
    assert player.scene.controls.hovered and not player.sees("Fires on the wrong side")
    player.point(str(player.scene.controls.hovered))
    assert player.sees("Fires on the wrong side")


def test_a_roll_is_not_told_while_the_die_is_rolling(launch):
    player = launch(reduced_motion=False)
    player.click("new", "people.1", "start")
    board, told = player.scene.board, []
    while not isinstance(board.playback.step.event, e.VictimFound):
        if isinstance(board.playback.step.event, e.Rolled):
            told.append((board.playback.progress >= 0.8, board.caption() == narrate(board.playback.step, board.names)))
        player.tick(0.05)
    assert set(told) == {(False, False), (True, True)}
