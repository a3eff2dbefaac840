"""Beginning or resuming a match: ties a session to its file, and gives the scene in which it goes on."""

import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from engine.errors import GameError, located
from engine.formats.options import rules_of
from engine.model.rule_set import Rules
from game.app import to
from game.app.dialog import ConfirmScene
from game.app.scene import Host, Scene
from game.match.results.standing import Standing, usable_backup
from game.match.session import Save, Session
from game.match.worker import Worker
from game.progress.chapters import chapter_played
from game.progress.player_records import count_match
from game.screens.match.table import TableScene
from game.screens.match.winner import WinnerScene
from game.storage.match_format import SavedMatch
from game.storage.store import MatchFile, MatchStore
from game.words.errors import explain_discreetly
from game.words.i18n import t


class MatchOpener:
    """A way that gives no scene has already told the player why, or taken them elsewhere."""

    def __init__(self, host: Host, store: MatchStore, worker: Worker) -> None:
        self._host, self._store, self._worker = host, store, worker
        self._count = partial(count_match, host.progress)

    def begin(self, rules: Rules, details: Mapping[str, object]) -> Scene | None:
        chapter = chapter_played(str(details.get("chapter", "")), rules)
        session = Session.begin(rules, self._to_new_file(), chapter.deal if chapter else None, self._count, **details)
        return self._table(session, fresh=True)

    def resume(self, path: Path, *, to_result: bool = False) -> Scene | None:
        try:
            with located(source=str(path)):
                file, saved = self._store.open(path)
                session = self._session(saved, partial(self._store.autosave, file))
        except GameError as error:
            if backup := usable_backup(path, error):
                which, restore = " · ".join(backup.names()), partial(self._restore, path, backup.saved)
                return ConfirmScene(self._host, "matches.restore", restore, safe=True, which=which, case=backup.case)
            self._refuse(error)
            return None
        if to_result and session.standing().over:
            if not session.finished:  # a chapter's ending is still to be shown
                self._host.nav.go(to.Winner(session))
                return None
            return WinnerScene(self._host, session)
        return self._table(session)

    def open_file(self, path: Path) -> Scene | None:
        """Reviewed if it is over, else played on. A record from elsewhere is copied, and the original left alone."""
        own = path.suffix == ".json" and os.path.realpath(path.parent) == os.path.realpath(self._store.folder)
        try:
            with located(source=str(path)):
                standing = Standing.of(SavedMatch.read(path))
        except GameError as error:
            if own:
                return self.resume(path)  # which offers the backup
            self._refuse(error)
            return None
        if not standing.over:
            return self.resume(path) if own else self._table(self._session(standing.saved, self._to_new_file()))
        if not standing.casebook:
            self._host.feedback.refuse(t("matches.ended_at_once"))
            return None
        self._host.nav.home()
        self._host.nav.go(to.Review(standing))
        return None

    def _refuse(self, error: GameError) -> None:
        self._host.feedback.refuse(t("app.cannot_open", cause=explain_discreetly(error)))

    def _restore(self, path: Path, saved: SavedMatch) -> None:
        try:
            self._store.restore(path, saved)
        except OSError:
            if table := self._table(self._session(saved, self._to_new_file())):
                self._host.nav.push(table)
        else:
            self._host.nav.go(to.Resume(path))

    def _session(self, saved: SavedMatch, save: Save) -> Session:
        # Somebody else's chapter is an ordinary match here.
        name = saved.chapter if self._host.progress.profile.began(saved.chapter, saved.start_id) else ""
        chapter = chapter_played(name, rules_of(saved.options))
        session = Session(saved, save, dealer=chapter.deal if chapter else None, count=self._count)
        session.chapter = name
        return session

    def _table(self, session: Session, *, fresh: bool = False) -> Scene | None:
        self._host.nav.home()
        if session.ended_early:
            self._host.nav.go(to.Winner(session))
            return None
        self._worker.warm_up()
        return TableScene(self._host, self._worker, session, fresh=fresh)

    def _to_new_file(self) -> Save:
        return partial(self._store.autosave, MatchFile(self._store.new_path()))
