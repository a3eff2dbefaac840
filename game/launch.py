"""Opens the window."""

import gc
import os
import sys
from pathlib import Path

from game.files import data_folder
from game.i18n import t


def run_window(record: Path | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Imports make many objects and no garbage, so collecting during them, or scanning them later, is wasted.
    gc.disable()
    from game.app import App
    from game.scenes.title import TitleScene
    from game.window import NoDisplayError

    gc.freeze()
    gc.enable()
    try:
        app = App(data_folder(), work_ahead=True)
    except NoDisplayError:
        print(t("app.no_display"), file=sys.stderr)
        return 1
    try:
        app.push(TitleScene(app))
        if record:
            app.open_file(record)
        app.run()
    finally:
        app.close()
    return 0
