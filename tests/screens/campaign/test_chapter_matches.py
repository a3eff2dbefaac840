"""A chapter's match at the real table: its deals, its twist, and what is taught in it."""

from random import Random

import pytest

from engine.model import events as e
from engine.model.rule_set import JOINING
from game.progress.chapters import CASE_FILES
from game.progress.habits import HABITS
from game.progress.learning import first_stage
from game.screens.match.teaching import TeachingScene
from game.storage.profile import CARD_OF, Profile
from tests.support.campaign import begun_here, open_at, play_match
from tests.support.engine import dealt
from tests.support.legibility import SCREENS, screen_id, watch


def next_turn(player):
    """Returns the tips on the way, each with the number of moves made before it."""
    tips = []
    while player.wait_for("what_if", "next") == "next":
        assert isinstance(player.scene, TeachingScene)
        tips.append((player.scene.beat.key, len(player.saved().moves) - 2))
        player.click("next")
    return tips


def look(player):
    moves = player.scene.board.playback.view.open_moves
    player.make(Random(0).choice([move for move in moves if move.verb == "inspect"]))


def test_every_deal_hides_the_new_card_in_the_row_before_and_after_a_restart(launch):
    player = launch()
    open_at(player, "cop", "briefing")
    player.click("next")
    player = launch()
    player.click("campaign", "next")
    play_match(player)
    found = [state for event, state, _ in player.saved().replay().history if isinstance(event, e.VictimFound)]
    assert len(found) > 1 and all(state.down >> state.cards.index(CARD_OF["cop"]) & 1 for state in found)
    assert all(CARD_OF["salaryman"] in state.cards[6:] for state in found)


@pytest.mark.parametrize("screen", SCREENS[:1] + SCREENS[-1:], ids=screen_id)
def test_the_twist_and_the_habit_are_on_the_briefing_and_at_the_table_before_its_place(launch, screen):
    player = launch(**screen)
    found = watch(player)

    def shows(words):
        return any("".join(words.split()) == "".join(text.split()) for text in player.texts)

    for chapter in list(CASE_FILES.values())[1:-1]:
        open_at(player, chapter.name, "briefing")
        habit = HABITS[chapter.name].words
        assert shows(chapter.twist) and shows(habit)
        player.click("next")
        next_turn(player)
        assert shows(chapter.twist) and player.scene.place is chapter
        look(player)
        next_turn(player)
        assert shows(habit)
    assert not found


def test_a_match_begun_under_earlier_rules_promises_no_twist(launch):
    player = launch()
    player.load(
        dealt("(3) (6) (9) [5] (4) (7)", "1 2 8"), bots=(None, "rookie", "rookie"), **begun_here(player, "student")
    )
    assert player.take_turn()
    assert player.scene.place.name == "student" and not player.sees("hides in every row")


def test_the_first_match_says_each_rule_once_before_it_matters(launch):
    player, tips = launch(), []
    open_at(player, "first_case", "briefing")
    player.click("next")
    for _ in range(3):
        tips += next_turn(player)
        look(player)
    when = dict(tips)
    assert len(tips) == 3 and (when["tip.bonus"], when["tip.twice"]) == (0, 2) and when["tip.suicide"] <= 1
    open_at(player, "wrong_side", "briefing")
    player.click("next")
    tips = next_turn(player)
    look(player)
    assert [key for key, _ in tips + next_turn(player)] == ["tip.hand"]
    profile = player.app.progress.profile
    assert first_stage(profile) == 1 and first_stage(profile.changed(met=frozenset(JOINING[2]))) == 3


def test_the_stars_for_an_aid_are_kept():
    stars = {"student": ["aid", "win"], "entertainer": ["aided"]}
    profile = Profile.from_data({"format": 1, "stars": stars, "players": [{"name": "Ada", "stars": stars}]})
    assert profile.stars == profile.players["ada"].stars == {"student": {"inspected", "win"}, "entertainer": {"spared"}}
    assert all(earned < set(CASE_FILES[name].goals) for name, earned in profile.stars.items())
