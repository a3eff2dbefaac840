"""The real program in a real window, under a virtual X server. tests/delivery does the same to what is shipped."""

import sys
from pathlib import Path

import pytest

from tests.support.desktop import open_game, play_a_case
from tests.support.x11 import MISSING


@pytest.mark.skipif(bool(MISSING), reason=f"needs the programs {MISSING}")
def test_a_whole_case_is_played_against_the_master_and_closing_leaves_no_process(tmp_path):
    with open_game([sys.executable, "-m", "game"], tmp_path, PYTHONPATH=str(Path(__file__).parents[2])) as game:
        play_a_case(game)
