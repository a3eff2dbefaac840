"""Beginning, resuming and ending a match: ties a session to its file and its scenes."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import GameError, NewerFormatError, located
from game.play.session import Save, Session
from game.play.standing import Standing
from game.saves.disk import backup_of
from game.saves.match_format import SavedMatch
from game.saves.store import MatchFile
from game.screens.match.table import TableScene
from game.screens.match.winner import WinnerScene
from game.screens.review.scene import ReviewScene
from game.shell.confirm import ConfirmScene
from game.words.errors import explain_discreetly
from game.words.i18n import t

if TYPE_CHECKING:
    from game.shell.app import App


def begin(app: "App", options: Iterable[str], **details: object) -> None:
    session = Session.begin(options, _to_new_file(app), **details)
    _open_table(app, session).deal()


def resume(app: "App", path: Path) -> None:
    try:
        with located(source=str(path)):
            file, saved = app.store.open(path)
            session = Session(saved, partial(app.store.autosave, file))
    except GameError as error:
        if backup := usable_backup(path, error):
            which, restore = " · ".join(backup.names()), partial(_restore, app, path, backup.saved)
            app.push(ConfirmScene(app, "matches.restore", restore, safe=True, which=which, case=backup.case))
        else:
            app.refuse(t("app.cannot_open", cause=explain_discreetly(error)))
    else:
        _open_table(app, session).resume()


def usable_backup(path: Path, error: GameError) -> Standing | None:
    """The backup of a match that could not be opened. A newer version's file is not damaged, so it is left be."""
    if isinstance(error, NewerFormatError):
        return None
    try:
        return Standing.of(SavedMatch.read(backup_of(path)))
    except GameError:
        return None


def _restore(app: "App", path: Path, saved: SavedMatch) -> None:
    try:
        app.store.restore(path, saved)
    except OSError:
        _open_table(app, Session(saved, _to_new_file(app))).resume()
    else:
        resume(app, path)


def review(app: "App", summary: Standing) -> None:
    app.push(ReviewScene(app, summary.casebook, summary.names))


def open_file(app: "App", path: Path) -> None:
    """A record from anywhere: reviewed if it is over, else played on. It is copied, and the original left alone."""
    own = path.suffix == ".json" and os.path.realpath(path.parent) == os.path.realpath(app.store.folder)
    try:
        with located(source=str(path)):
            summary = Standing.of(SavedMatch.read(path))
    except GameError as error:
        if own:
            resume(app, path)  # which offers the backup
        else:
            app.refuse(t("app.cannot_open", cause=explain_discreetly(error)))
        return
    if summary.winner is not None:
        app.home()
        review(app, summary)
    elif own:
        resume(app, path)
    else:
        _open_table(app, Session(summary.saved, _to_new_file(app))).resume()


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


def _to_new_file(app: "App") -> Save:
    return partial(app.store.autosave, MatchFile(app.store.new_path()))
