"""Opens the window."""

import gc
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.disk import data_folder
from game.words import i18n

if TYPE_CHECKING:
    from game.app.loop import App

FAILED = 1
# How long the first frame waits for the title's backdrop. Drawing a rough stand-in would take about as long.
BACKDROP_WAIT_SECONDS = 0.04


def run_window(record: Path | None = None) -> int:
    """Returns the exit status. `crash` is imported only when needed, so that it does not delay the first frame."""
    folder, app = data_folder(), None
    try:
        if (app := _open(folder)) is None:
            return FAILED
        _play(app, record)
    except Exception as error:
        from game.app import crash

        if app is None:
            i18n.set_language(i18n.system_language())
        crash.report(error, folder, saved=app is None or app.store.saved)
        return FAILED
    return 0


def _open(folder: Path) -> "App | None":
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every installed package's metadata
    # Imports make many objects and no garbage, so collecting during them, or scanning them later, is wasted.
    gc.disable()
    from game.ui import art, backdrops, painter

    painter.start()
    painter.submit(art.painted_title, lambda _: None)
    from game.app.startup import Startup
    from game.app.window import NoDisplayError

    try:
        startup = Startup(folder)
        backdrops.prepare("title", startup.window.surface.size)
        from game import routes
        from game.app.loop import App
    except NoDisplayError:
        from game.app import crash

        crash.tell("app.no_display")
        return None
    finally:
        gc.freeze()
        gc.enable()
    return App(folder, routes.open_route, routes.preload, startup)


def _play(app: "App", record: Path | None) -> None:
    try:
        from game.app import to
        from game.ui import painter

        app.stack.go(to.Title())
        if record:
            app.stack.go(to.OpenFile(record))
        painter.wait(BACKDROP_WAIT_SECONDS)
        app.run()
    except BaseException:
        # Closing saves the match and takes the cards off the screen. A second error must not hide the first.
        with suppress(Exception):
            app.close()
        raise
    app.close()
