"""The rivals' remarks as the table hears them: each once, for a moment, in a bubble under the speaker's face."""

from game.app.preferences import Preferences
from game.board.layout import Regions
from game.board.playback import Playback
from game.board.seats import face_on
from game.match.remarks import OCCASIONS_FROM, Remark, remarks_of
from game.match.session import Session
from game.storage.settings import SPEEDS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset
from game.ui.theme import Gap, Line

SECONDS = 2.6
TAIL = 8


class Speech:
    """The table and the resolution share one, since they may both show the same step."""

    def __init__(self, session: Session, prefs: Preferences) -> None:
        self._session, self._prefs = session, prefs
        self.remark: Remark | None = None
        self._left = 0.0
        self._heard = (0, 0)  # the case, and the latest step of it that has been shown

    def dismiss(self) -> None:
        self.remark = None

    def update(self, seconds: float, playback: Playback) -> bool:
        """Returns whether the picture changed."""
        before, settings, session = self.remark, self._prefs.settings, self._session
        self._left -= seconds * SPEEDS[settings.speed]
        if self._left <= 0 or not settings.remarks:
            self.dismiss()
        if (now := (playback.view.case, playback.landed)) > self._heard:
            self._heard = now
            may_speak = (
                settings.remarks
                and any(session.bots)
                and isinstance(playback.steps[playback.landed].event, OCCASIONS_FROM)
            )
            if may_speak and (remark := remarks_of(session.steps(None), session.bots).get(playback.landed)):
                self.remark, self._left = remark, SECONDS
        return self.remark != before

    def draw(self, canvas: Canvas, regions: Regions) -> Box | None:
        if not self.remark:
            return None
        plaque, words = regions.seats[self.remark.seat], self.remark.words
        face, width = face_on(plaque), canvas.measure(words, theme.COMPACT)[0] + 2 * Gap.ROOMY
        box = Box(face.x, plaque.bottom + Gap.HAIR, width, Line.BODY)
        box.right = min(box.right, regions.stage.box.right)  # clear of an open drawer
        canvas.halo(box, (0, 0, 0), 8, 0.6)
        canvas.fill(box, theme.IVORY, Gap.NORMAL)
        x, y = face.centerx - Gap.TIGHT, box.top + 1
        canvas.polygon([(x - TAIL, y), (x, y - TAIL - 1), (x + TAIL, y)], theme.IVORY)
        canvas.text(words, inset(box, Gap.NORMAL, 0), theme.COMPACT, theme.INK, "centre")
        return box
