"""Beginning, resuming and ending a match: ties a session to its file and its scenes."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import GameError
from game.errors import explain
from game.i18n import t
from game.scenes.table import TableScene
from game.scenes.winner import WinnerScene
from game.session import Session
from game.storage import SavedMatch

if TYPE_CHECKING:
    from game.app import App


def begin(app: "App", options: Iterable[str], **details: object) -> None:
    session = Session.begin(options, partial(_autosave, app, app.store.new_path()), **details)
    _open_table(app, session).deal()


def resume(app: "App", path: Path) -> None:
    try:
        session = Session(SavedMatch.read(path), partial(_autosave, app, path))
    except GameError as error:
        app.refuse(t("app.cannot_open", cause=explain(error)))
    else:
        _open_table(app, session).resume()


def _open_table(app: "App", session: Session) -> TableScene:
    if session.hints or any(session.bots):
        app.worker.warm_up()
    table = TableScene(app, session, on_win=partial(_show_winner, app, session))
    app.home(table)
    return table


def _show_winner(app: "App", session: Session) -> None:
    session.finish()
    scores = [seat.score for seat in session.steps()[-1].view.seats]
    rematch = partial(begin, app, session.options, **session.setup())
    app.home(WinnerScene(app, lambda: session.names, scores, rematch))


def _autosave(app: "App", path: Path, saved: SavedMatch) -> None:
    try:
        app.store.save(path, saved)
    except OSError as error:
        app.notify(t("app.not_saved", cause=error.strerror or error))
