"""Beginning, resuming and ending a match: ties a session to its file and its scenes."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import GameError, located
from game.errors import explain
from game.i18n import t
from game.match_summary import MatchSummary
from game.review.scene import ReviewScene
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


def review(app: "App", summary: MatchSummary) -> None:
    app.push(ReviewScene(app, summary.casebook, summary.names))


def open_file(app: "App", path: Path) -> None:
    """A record from anywhere: reviewed if it is over, else played on. It is copied, and the original left alone."""
    try:
        with located(source=str(path)):
            summary = MatchSummary.of(SavedMatch.read(path))
    except GameError as error:
        app.refuse(t("app.cannot_open", cause=explain(error)))
        return
    if summary.winner is not None:
        app.home()
        review(app, summary)
    elif path.resolve().parent == app.store.folder.resolve():
        resume(app, path)
    else:
        _open_table(app, Session(summary.saved, partial(_autosave, app, app.store.new_path()))).resume()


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
