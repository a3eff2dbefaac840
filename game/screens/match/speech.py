"""The rivals' remarks as the table hears them: each once, for a moment, in a bubble beside the speaker's face.

It counts them in the profile, and the characters' lines too, so that none comes again until its stock is used up.
"""

from collections import Counter

from game.app.preferences import Preferences
from game.board.layout import Regions
from game.board.playback import Playback
from game.board.players import draw_player
from game.match.remarks import OCCASIONS_FROM, Remark, remarks_of
from game.match.session import Session
from game.storage.profile_file import ProfileFile
from game.storage.settings import SPEEDS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred_box, inset, split_left
from game.ui.theme import Gap
from game.words import voices

SECONDS = 2.6
TAIL = 8


class Speech:
    """The table and the resolution share one, since they may both show the same step."""

    def __init__(self, session: Session, prefs: Preferences, progress: ProfileFile) -> None:
        self._session, self._prefs, self._progress = session, prefs, progress
        self.remark: Remark | None = None
        self.keeps_count = True  # of the lines said. If not, no rival speaks, as the line would soon come again
        self._left = 0.0
        self._unread = False  # the remark has not been drawn yet. One that never is stays next in its stock
        self._read: list[str] = []  # the stocks of remarks that were drawn, until they are counted
        self._heard = (0, 0)  # the case, and the latest step of it that has been shown
        self._uncounted: list[str] = []  # the stocks of a resolution whose verdict is still to come

    def said_before_the_verdict(self) -> Counter[str]:
        """For a resolution that is about to be shown. One that is picked up again keeps the lines that it had."""
        said, stocks = Counter(self._progress.profile.said), voices.stocks_of(self._session.steps(None)[-1].view)
        if self._session.announced:
            return said - Counter(stocks)
        self._uncounted = stocks
        return said

    def _count(self, stocks: list[str]) -> None:
        if self.keeps_count:
            self._progress.update(lambda profile: profile.with_said(stocks))

    def dismiss(self) -> None:
        self.remark = None

    def update(self, seconds: float, playback: Playback) -> bool:
        """Returns whether the picture changed."""
        before, settings, session = self.remark, self._prefs.settings, self._session
        self._left -= seconds * SPEEDS[settings.speed]
        if self._left <= 0 or not settings.remarks:
            self.dismiss()
        if self._read:
            self._count(self._read)
            self._read = []
        if self._uncounted and session.announced:
            self._count(self._uncounted)
            self._uncounted = []
        if (now := (playback.view.case, playback.landed)) > self._heard:
            self._heard = now
            may_speak = (
                settings.remarks
                and self.keeps_count
                and any(session.bots)
                and isinstance(playback.steps[playback.landed].event, OCCASIONS_FROM)
            )
            if may_speak and (remark := remarks_of(session.steps(None), session.bots).get(playback.landed)):
                self.remark = remark._replace(said=self._progress.profile.said.get(remark.stock, 0))
                self._left, self._unread = SECONDS, True
        return self.remark != before

    def draw(self, canvas: Canvas, regions: Regions) -> None:
        if not self.remark:
            return
        if self._unread:
            self._unread = False
            self._read.append(self.remark.stock)
        seat, words, line = self.remark.seat, self.remark.words, regions.line
        width = min(canvas.measure(words, theme.LARGE)[0] + 2 * Gap.WIDER, line.w - 2 * line.h)
        face, box = split_left(
            centred_box(line.center, line.h + TAIL + Gap.TIGHT + width, line.h), line.h, TAIL + Gap.TIGHT
        )
        draw_player(canvas, seat, self._session.portraits[seat], face)
        box = inset(box, 0, Gap.HAIR)
        canvas.fill(box, theme.IVORY, Gap.NORMAL)
        x, y = box.left + 1, box.centery
        canvas.polygon([(x, y - TAIL), (x - TAIL - 1, y), (x, y + TAIL)], theme.IVORY)
        canvas.text(words, inset(box, Gap.NORMAL, 0), theme.LARGE, theme.INK, "centre")
