"""The three kinds of puzzle, and how the player stands with each."""

from datetime import date

from engine.formats.modes import MODES
from engine.model.cards import BUTLER, PHOTOGRAPHER, PROFESSOR, STUDENT
from game.app import to
from game.app.dialog import page
from game.app.scene import Host, Scene
from game.board.card_images import ASPECT, CardLook, draw_card, face
from game.match.worker import Worker
from game.progress.dailies import due_day, state_of
from game.screens.trials.one_look.graded import GradedLookScene
from game.screens.trials.past_dailies import CalendarScene
from game.screens.trials.puzzle_parts import day_name
from game.screens.trials.whodunit import PuzzleScene
from game.storage.profile import Streak
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, tag
from game.words.i18n import t

CARD_HEIGHT = 156
_PICTURES = {
    "daily": (CardLook(letter="?"), CardLook(letter="?"), CardLook(letter="?")),
    "one_look": (CardLook(letter="A"), CardLook(letter="C"), CardLook(PHOTOGRAPHER, letter="B")),
    "whodunit": tuple(face(number, MODES["hidden"]) for number in (BUTLER, STUDENT, PROFESSOR)),
}


class PuzzleChooserScene(Scene):
    def __init__(self, host: Host, worker: Worker) -> None:
        super().__init__(host)
        self._worker = worker
        worker.warm_up()
        self._today = date.today()

    def update(self, seconds: float) -> bool:
        before, self._today = self._today, date.today()
        return before != self._today

    def draw(self, canvas: Canvas) -> None:
        profile = self.progress.profile
        body = page(canvas, t("puzzles.chooser.title"), 1100, 606)
        tiles, foot = split_top(body, body.h - Button.TALL - Gap.SECTION, Gap.SECTION)
        daily, one_look, whodunit = columns(tiles, 3, Gap.SECTION)
        day = due_day(profile, self._today)
        state = state_of(profile, day)
        # The daily has every effect and one try, so it is not where a newcomer should begin.
        ready = profile.due is None or bool(profile.dailies or profile.streak("one_look").best)
        due = state in ("new", "begun") and ready
        self._draw_tile(canvas, "daily", daily, profile.daily_streak(self._today), self._daily, default=due)
        colour = {"solved": theme.AID, "missed": theme.MUTED}.get(state, theme.BRASS)
        key = state if day == self._today else "other_day"
        _draw_state(canvas, daily, t(f"puzzles.chooser.state.{key}", day=day_name(day)), colour)
        for kind, box, action in (("one_look", one_look, self._look), ("whodunit", whodunit, self._whodunit)):
            self._draw_tile(canvas, kind, box, profile.streak(kind), action, default=kind == "one_look" and not due)
            if kind in profile.open_puzzles:
                _draw_state(canvas, box, t("puzzles.chooser.state.begun"), theme.BRASS)
        back, rest = split_left(foot, Button.BACK_WIDTH, Gap.NORMAL)
        button(canvas, "back", back, t("common.back"), self.back, look="quiet", icon="arrow-left")
        past = split_left(rest, daily.right - rest.x)[0]
        button(canvas, "calendar", past, t("puzzles.calendar.title"), self._calendar)

    def _daily(self) -> None:
        self.nav.go(to.Daily(due_day(self.progress.profile, date.today())))

    def _calendar(self) -> None:
        self.nav.push(CalendarScene(self.host))

    def _look(self) -> None:
        self.nav.push(GradedLookScene(self.host, self._worker))

    def _whodunit(self) -> None:
        self.nav.push(PuzzleScene(self.host, self._worker))

    def _draw_tile(self, canvas: Canvas, kind: str, box: Box, streak: Streak, action: Action, *, default: bool) -> None:
        button(canvas, kind, box, "", action, look="normal" if default else "quiet", default=default)
        picture, words = split_top(inset(box, Gap.GUTTER), CARD_HEIGHT, Gap.MARGIN)
        for look, (x, y) in zip(_PICTURES[kind], ((-84, 4), (84, 4), (0, -4)), strict=True):
            draw_card(canvas, look, centred_box(picture.move(x, y).center, CARD_HEIGHT * ASPECT, CARD_HEIGHT))
        title, words = split_top(words, Line.LARGE, Gap.SNUG)
        about, record = split_top(words, words.h - Line.SMALL)
        canvas.text(t(f"puzzles.chooser.name.{kind}"), title, theme.HEADING, theme.IVORY, "centre")
        canvas.text(t(f"puzzles.chooser.about.{kind}"), about, theme.COMPACT, theme.MUTED, "centre", "top")
        if streak.best:
            figures = t("puzzles.chooser.streak", current=streak.current, best=streak.best)
            canvas.text(figures, record, theme.CAPTION, theme.BRASS, "centre")


def _draw_state(canvas: Canvas, tile: Box, words: str, colour: theme.Colour) -> None:
    tag(canvas, (tile.centerx, tile.y + Gap.GUTTER + CARD_HEIGHT), words, colour, theme.SMALL)
