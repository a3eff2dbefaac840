"""Matches that are won on the real screens, in a few presses."""

from datetime import UTC, datetime

from tests.support.engine import random_match

YELLOW_WINS = random_match(1)


def win(player, names=("Ada", "Bo", "Cy"), match=YELLOW_WINS, **details):
    """Ends on the winner's screen. Unless another match is given, the second name wins."""
    player.load(match, names, started=datetime.now(UTC).isoformat(), **details)
    player.take_turn()
    player.click("playback.skip", "next")
    player.wait_for("rematch")
