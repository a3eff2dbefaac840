"""pygame's own font and icon are found wherever it is installed."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

OPEN_A_WINDOW = """
import pygame
from game.ui import text

assert not pygame.__file__.isascii()
pygame.display.init()
text.start()
pygame.Window()
pygame.Font(None, 12)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names do not follow the locale")
def test_pygame_in_a_chinese_folder_under_a_locale_that_is_not_utf8(tmp_path):
    folder = tmp_path / "侦探游戏"
    folder.mkdir()
    for part in Path(pygame.__file__).parents[1].glob("pygame*"):
        (folder / part.name).symlink_to(part)
    ascii_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONPATH": str(folder)}
    command = [sys.executable, "-c", OPEN_A_WINDOW]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, env=os.environ | ascii_locale, capture_output=True, timeout=60)
    assert done.returncode == 0, done.stderr
