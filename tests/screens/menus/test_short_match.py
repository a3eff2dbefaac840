"""A short match is the same game to fewer points, and nowhere called a house rule."""

from engine.formats.options import rules_of
from game.workshop.kit import wording


def test_setup_and_the_saved_matches_name_only_the_points(launch):
    player = launch()
    player.click("new", "options", "short", "mode.full")
    assert player.sees("House rules") and not player.sees("House rules: 1")
    player.click("done", "start")
    player = launch()
    player.click("more", "matches")
    assert player.sees("Full game · to 10 points") and not player.sees("house rules")


def test_the_kit_names_only_the_points():
    assert wording.footnote(rules_of(["target-10"])) == "Full game · to 10 points"
    assert wording.footnote(rules_of(["target-10", "rounds-2"])) == "House rules"
