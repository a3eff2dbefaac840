"""Asking whether to end the match on the present scores, and saying what that would mean."""

from engine.model.cards import SEATS
from game.app import to
from game.app.dialog import Dialog
from game.app.scene import Host
from game.board.players import draw_player
from game.match.session import Session
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred_box, columns, inset, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.i18n import listed, sentences, t


class EndEarlyScene(Dialog):
    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host)
        self._session, self._standing = session, session.standing()

    def _end(self) -> None:
        self._session.end_early()
        self.nav.home()
        self.nav.go(to.Winner(self._session))

    def _outcome(self) -> str:
        standing = self._standing
        if not standing.casebook:
            return t("evening.end.no_case")
        if leaders := [standing.names()[seat] for seat in standing.leaders]:
            result = t("evening.end.wins" if len(leaders) == 1 else "evening.end.share", names=listed(leaders))
        else:
            result = t("evening.end.level")
        unfinished = standing.case > len(standing.casebook)
        return sentences(result, t("evening.end.unfinished", case=standing.case) if unfinished else "")

    def draw(self, canvas: Canvas) -> None:
        standing = self._standing
        seats, body = split_top(self.frame(canvas, t("evening.end.title"), 800, 444), 170, Gap.ROOMY)
        outcome, buttons = split_top(body, body.h - Button.MAIN - Gap.ROOMY, Gap.ROOMY)
        for seat, cell in zip(SEATS, columns(seats, len(SEATS), Gap.ROOMY), strict=True):
            canvas.plate(cell, theme.TAG if seat in standing.leaders else theme.WELL)
            face, words = split_top(inset(cell, Gap.NORMAL, Gap.ROOMY), 64, Gap.TIGHT)
            name, score = split_top(words, Line.BODY)
            draw_player(canvas, seat, standing.saved.portraits[seat], centred_box(face.center, face.h))
            canvas.text(standing.names()[seat], name, theme.BODY, theme.SEAT_COLOURS[seat], "centre")
            canvas.text(str(standing.scores[seat]), score, theme.TITLE, align="centre")
        canvas.text(self._outcome(), outcome, theme.READING, align="centre")
        yes, no = columns(buttons, 2, Gap.ROOMY)
        button(canvas, "yes", yes, t("evening.end.yes"), self._end, icon="flag")
        button(canvas, "no", no, t("common.cancel"), self.back, look="primary")
