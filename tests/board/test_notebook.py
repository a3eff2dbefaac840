"""The notebook, the odds and the warnings at the table."""

import pygame
import pytest

from engine.formats.notation import parse_move
from game.match.cautions import cautions
from tests.support.engine import dealt
from tests.support.legibility import LONG_NAMES, SCREENS, screen_id, watch

ROW = "(3) (6) (9) [5] (4) (8)"


def test_an_unknown_card_shows_its_candidates_by_whether_they_belong(launch):
    player = launch()
    player.load(dealt(ROW, "2 1 7", "interrogate 6, inspect 1, inspect 2; inspect 3"))
    player.take_turn()
    player.point("card.0")
    texts = player.texts[player.texts.index("Card A can still be") + 1 :]
    assert texts[:8] == ["On its own side here", "1", "3", "4", "On the wrong side here", "6", "7", "9"]


def test_the_notebook_says_where_the_known_cards_are(launch):
    player = launch()
    player.load(dealt(ROW, "2 1 7"))
    player.take_turn()
    player.press(pygame.K_n)
    assert {"It is there", "Your hand"} <= set(player.texts) and player.texts.count("Victim") == 2


def test_odds_are_off_unless_the_table_chose_them(launch):
    for wanted in (False, True):
        player = launch()
        player.click("new", *(["options", "odds", "done"] if wanted else []), "start")
        player.take_turn()
        player.wait(2)
        assert player.sees("%") == player.saved().odds == wanted


def test_the_odds_and_the_worth_of_a_bet_are_shown(launch):
    player = launch()
    player.load(dealt("(8) (2) (5) (1) (4) [3]", "7 6 9", "bet 6 6, bet 2 4, bet 2 4"), odds=True)
    player.take_turn()
    player.wait(2)
    # 1156, 1464, 154, 130, 230 and 1906 of 5040 worlds.
    assert [text for text in player.texts if "%" in text] == ["23%", "29%", "3%", "3%", "5%", "38%"]
    player.click("card.0", "bet.6")
    assert player.sees("Worth on average")


@pytest.mark.parametrize(
    ("row", "hands", "moves", "move", "expected"),
    [
        (ROW, "2 1 7", "", "aid", ["gain you nothing"]),
        (ROW, "1 2 7", "", "aid", []),
        (ROW, "1 7 2", "bet 1 1, bet 1 1, inspect 1", "aid", []),
        ("(3) (2) (9) [5] (4) (8)", "6 1 7", "", "aid", ["gain you nothing"]),
        ("(3) (2) (9) [5] (4) (8)", "1 6 7", "inspect 1", "aid", []),
        ("(3) (2) (9) [5] (4) (6)", "8 1 7", "", "aid", ["gain you nothing"]),
        ("(3) (2) (9) [8] (4) (6)", "5 1 7", "", "aid", ["die on the victim"]),
        (ROW, "1 2 7", "aid, bet 1 2, bet 2 2", "bet 3 1", ["leaves 5 of your budget"]),
        (ROW, "1 2 7", "aid, bet 1 2, bet 2 2", "bet 3 6", ["after round 3"]),
        (ROW, "1 2 7", "bet 1 1, bet 1 6, bet 1 1; bet 2 1, bet 2 1, inspect 1", "bet 2 4", ["the last round"]),
        (
            ROW,
            "1 2 7",
            "bet 1 6, bet 1 1, bet 1 1; bet 2 1, inspect 1, bet 2 1; inspect 1, inspect 2",
            "bet 2 4",
            ["closes"],
        ),
        (ROW, "1 2 7", "", "bet 1 6", []),
    ],
)
def test_warnings(row, hands, moves, move, expected):
    match = dealt(row, hands, moves)
    found = cautions(match.view(match.to_move), parse_move(move))
    assert len(found) == len(expected)
    assert all(words in sentence for words, sentence in zip(expected, found, strict=True))


def test_a_warning_does_not_stop_the_move(launch):
    player = launch()
    player.load(dealt(ROW, "2 1 7"))
    player.take_turn()
    player.click("hand")
    assert player.sees("this aid would gain you nothing") and player.sees("Use it anyway")
    player.click("confirm")
    assert player.saved().moves[-1] == "aid"


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_all_legible(launch, screen):
    player = launch(**screen)
    found = watch(player)
    player.load(dealt("[3] (6) (9) (5) (4) (8)", "1 2 7", "aid, bet 2 4, bet 3 5"), LONG_NAMES, odds=True)
    player.take_turn()
    player.wait(2)
    player.click("notebook", "pin", "card.4", "bet.1")
    player.point("seat.1")
    assert not found


def test_a_switched_off_effect_is_not_said_to_fire(launch):
    player = launch()
    player.load(dealt(ROW, "2 1 7", "inspect 3, inspect 1, inspect 1; inspect 2", options=["no-assistant-hidden"]))
    player.take_turn()
    player.wait(0.2)
    assert player.sees("Will leave") and not player.sees("Will fire")
