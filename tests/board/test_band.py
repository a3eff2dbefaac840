"""The band under the row: the track, endings and drafts."""

from itertools import groupby, pairwise

import pygame
import pytest

from engine import Record
from engine.model.events import Asked, Skipped
from game.board.layout import Regions
from game.match.track import track_of
from tests.support.engine import dealt, random_match, replayed, vectors
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch

ROW, HANDS = "(1) [3] (4) (8) (6) (5)", "7 2 9"
OPENING = "inspect 4, interrogate 5, interrogate 5; bet 4 6"
SOLO = {"bots": (None, "rookie", "rookie")}


def track(match):
    steps = [match.step(index, None) for index in range(len(match.history))]
    return " ".join(
        "RYB"[slot.turn.seat] + {"done": str(len(slot.deeds)), "now": "*", "later": "", "out": "x"}[slot.state]
        + {"": "", "next": ">", "last_word": "!"}[slot.label]
        for slot in track_of(steps)
    )  # fmt: skip


@pytest.mark.parametrize(
    ("hands", "moves", "options", "expected"),
    [
        (HANDS, "", (), "R* Y> B B R Y Y B R!"),
        (HANDS, "", ("rounds-1",), "R* Y> B!"),
        (HANDS, "bet 1 1", ("rounds-4",), "R1 Y* B> B R Y Y B R R Y B!"),
        (HANDS, "bet 1 1, bet 1 1, aid, inspect 1, inspect 3", (), "R1 Y1 B3 B* R> Y Y B R!"),
        (HANDS, "inspect 1, inspect 1, inspect 3", ("rounds-1",), "R1 Y1 B1 B* R> Y!"),
        (HANDS, "inspect 1, inspect 1", ("rounds-1",), "R1 Y1 B*!"),
    ],
)
def test_the_track_follows_the_rules_and_extra_actions(hands, moves, options, expected):
    assert track(dealt(ROW, hands, moves, options=options)) == expected


def test_a_seat_that_sits_out_has_no_last_word():
    match = dealt("(1) [3] (7) (8) (6) (5)", "4 2 9", "aid, roll 6, bet 1 1, bet 1 1; bet 2 1")
    assert track(match) == "R1 Y1 B1 B1 Rx Y* Y> B! Rx"


def at_table(launch, moves=OPENING, row=ROW, hands=HANDS, **details):
    player = launch()
    player.load(dealt(row, hands, moves), **details)
    player.take_turn()
    player.post(pygame.WINDOWLEAVE)
    player.wait(0.2)
    return player


def point(player, id):
    player.point(id)
    player.wait(0.3)


def test_at_rest_it_says_who_is_next_who_goes_twice_and_when_the_case_can_close(launch):
    player = at_table(launch)
    assert {"Next", "twice", "Last word?", "Closes once anyone bets 10"} <= set(player.texts)
    assert player.controls["turn.2.2"].tip.startswith("Cy bets 6 on card D")
    player.play("inspect 1, bet 1 6; bet 3 4")
    player.take_turn()
    assert {"Last word", "Case closes"} <= set(player.texts) and not player.sees("twice")


def test_pointing_shows_how_a_card_would_be_the_murderer_and_what_would_stop_it(launch):
    player = at_table(launch)
    point(player, "card.3")
    assert player.sees("D probably did it") and player.sees("A die on D wins if, say, the Assistant does not fire.")
    assert player.sees("D lands last")
    assert player.sees("D is interrogated and C is above 3.\nC lands outside D.")
    point(player, "card.5")
    assert player.sees("Not the Professor, as things stand")


def test_a_favourite_of_the_mediums_is_said_to_be_open_to_a_higher_bet(launch):
    player = launch()
    player.load(dealt("(3) (2) (8) [1] (5) (7)", "9 4 6", "inspect 3, bet 6 5, inspect 1; inspect 2"))
    player.take_turn()
    player.drag("bet.6", "card.4")
    player.wait(0.2)
    assert player.sees("The Medium counts the bets, and Cy can still put F ahead.")


def test_a_face_that_an_ending_only_supposes_has_a_question_mark(launch):
    player = launch()
    player.load(dealt("(3) (6) (9) [5] (4) (7)", "2 1 8"))
    player.take_turn()
    player.point("card.2")
    player.wait(1)
    assert any(f"{number}?" in player.texts for number in range(1, 10))


def test_the_public_band_says_that_it_ignores_a_look(launch):
    player = launch()
    for moves, said in (("bet 1 1", False), ("inspect 2", True)):
        player.load(dealt("(3) (6) (9) [5] (4) (7)", "2 1 8", moves), seating="one_screen")
        player.take_turn()
        player.point("card.0")
        player.wait(1)
        assert player.sees("ignores private looks") == said
        player.point("menu")


def test_a_card_that_lies_face_up_is_not_said_to_fire(launch):
    player = launch()
    player.load(dealt("(3) (6) (9) [5] (4) (7)", "2 1 8", "interrogate 2"))
    player.take_turn()
    player.point("card.1")
    player.wait(0.3)
    assert player.sees("Face up, so it cannot fire") and not player.sees("Fires on the wrong side")


def test_the_public_table_knows_only_what_is_public(launch):
    player = at_table(launch, seating="one_screen")
    point(player, "card.3")
    assert (
        player.sees("Card D can still be")
        and player.sees("A die on D wins if, say, D is above 3")
        and not player.sees("Medium (8)")
    )


@pytest.mark.parametrize(("verb", "low", "high"), [("interrogate", "left", "right"), ("flip", "right", "left")])
def test_a_draft_shows_where_the_card_goes_and_whose_dice_that_changes(launch, verb, low, high):
    player = at_table(launch, OPENING + ", aid" * (verb == "flip"), **SOLO)
    player.click("card.2", *["action.interrogate"] * (verb == "interrogate"))
    player.wait(0.3)
    assert {f"If below 3, it goes far {low}", f"If above 3, it goes far {high}"} <= set(player.texts)
    if verb == "interrogate":
        player.click("card.3")
        player.wait(0.3)
        assert player.sees("D goes to the far right") and {"Hurts", "Ruins"} & set(player.texts)


def test_a_bet_on_a_professor_who_will_fire_shows_what_he_pays(launch):
    player = at_table(launch, "inspect 3, bet 1 1, bet 1 1; bet 2 1", "(1) (3) (5) [2] (8) (6)", "7 4 9")
    player.click("card.2", "bet.6")
    player.wait(0.3)
    paid = player.texts.index("The Professor pays at once")
    assert player.texts[paid + 1] == "+3"


def test_a_table_can_think_unaided(launch):
    player = at_table(launch)
    player.click("menu", "table", "endings", "resume", "uncover")
    point(player, "card.3")
    assert player.sees("bets add up highest") and not player.sees("did it") and not player.saved().endings
    player.click("card.2", "action.interrogate")
    player.wait(0.3)
    assert player.sees("it goes far left") and not player.sees("That makes") and not player.sees("Secures")
    player.click("log")
    assert player.sees("Endings are switched off.")


def test_a_puzzle_shows_effects_but_not_its_answer(launch):
    player = launch()
    player.click("puzzles", "whodunit")
    for token in range(6):
        point(player, f"card.{token}")
        assert player.sees("on the wrong side") and not player.sees("as things stand")


@pytest.mark.parametrize("screen", [*SCREENS, {**SCREENS[1], "language": "zh-Hant"}], ids=screen_id)
def test_it_is_legible_in_any_position(launch, screen):
    player = launch(**screen)
    found = watch(player)
    for seed, options in enumerate([(), ("rounds-6",), ()]):
        match = random_match(seed + 20 * SCREENS.count(screen), options=options, cases=1)
        asked = [moment.moves for moment in match.history if isinstance(moment.event, Asked)]
        for made in asked[1::4]:
            player.load(replayed(match, match.moves[:made]), LONG_NAMES)
            player.take_turn()
            player.click(*["log"] * (seed == 2))
            for keys in ([], [pygame.K_q], [pygame.K_e]):
                player.press(*keys)
                for token in range(made % 2, 6, 2):
                    player.point(f"card.{token}")
                    player.wait(0.2)
    assert not found


def test_the_track_follows_a_starter_who_travels():
    match = Record.from_data(vectors("starter-travels")[0]["record"]).replay()
    steps = [match.step(index, None) for index in range(len(match.history))]
    ends = []
    for _, group in groupby(steps, lambda step: step.view.case):
        case = list(group)
        if turns := [(view.round, view.seat) for event, view in case if isinstance(event, Asked | Skipped)]:
            assert [slot.turn for slot in track_of(case)] == list(dict.fromkeys(turns))
            ends.append((turns[0][1], turns[-1][1]))
    assert len(ends) > 2 and all(last == first for (_, last), (first, _) in pairwise(ends))


@pytest.mark.parametrize(("options", "label"), [(["no-hidden-effects"], "Wrong side"), ([], "Out")])
def test_an_ending_says_that_cards_left_for_their_side_unless_an_effect_may_have_taken_one(launch, options, label):
    player = launch(size=(1366, 768))
    moves = "inspect 1, inspect 2, inspect 2; inspect 3"
    player.load(dealt("(6) (3) (2) [5] (7) (8)", "1 4 9", moves, options=options))
    player.take_turn()
    player.point("card.0")
    player.wait(0.5)
    band = player.canvas.rect(Regions(player.canvas.area).band)
    said = {text.text for text in player.canvas.drawn_text if band.contains(text.rect)}
    assert label in said and (label == "Out" or "Out" not in said)
