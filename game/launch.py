"""Opens the window."""

import os
import sys

from game.files import data_folder
from game.i18n import t


def run_window() -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.app import App
    from game.scenes.title import TitleScene
    from game.window import NoDisplayError

    try:
        app = App(data_folder())
    except NoDisplayError:
        print(t("app.no_display"), file=sys.stderr)
        return 1
    try:
        app.push(TitleScene(app))
        app.run()
    finally:
        app.close()
    return 0
