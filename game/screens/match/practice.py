"""The table and the resolution of a set case: a question, any legal answer played out, and another try."""

from dataclasses import replace
from functools import partial

from engine.model.cards import SEAT_NAMES
from engine.model.moves import Move
from game.app import to
from game.app.scene import Host, Scene
from game.board.band.pointing import Explained
from game.board.band.track import draw_track
from game.board.header import Header, Tool, menu_tool, rulebook_tool
from game.board.layout import Regions
from game.board.note import Tone, draw_note
from game.board.parts import Band
from game.board.why_panel import draw_why
from game.match.flow import Showing
from game.match.session import Session
from game.match.turns import last_turn
from game.match.worker import Worker
from game.progress.chapters import Chapter
from game.progress.lessons import lesson
from game.progress.practice import Practice, Result
from game.progress.teacher import LESSON, Teaching
from game.screens.match.table import TableScene
from game.screens.match.teaching import TeachingScene
from game.screens.match.verdict import VerdictScene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, split_right, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import sentences, t
from game.words.why_text import WhyLine, why_lines

TRACK_WIDTH, NARROWEST_QUESTION = 550, 480
REMARK_HEIGHT = 78


class PracticeScene(TableScene):
    def __init__(self, host: Host, worker: Worker, practice: Practice, *, answered: bool = False) -> None:
        """If `answered`, the table plays the answer itself."""
        self.practice, self.answered, self.attempt = practice, answered, practice.deal()
        if answered:
            self.attempt.play_answer()
        super().__init__(host, worker, self.attempt, fresh=False)
        worker.warm_up()
        self.board.racing = self.drawers.remembers_pin = False
        # A first try opens on the rival's move that it has to answer.
        self.flow.state = Showing(self.attempt.asked_at if answered or practice.missed else last_turn(self.flow.steps))

    def again(self, *, answered: bool = False) -> None:
        self.nav.leave(self)
        self.nav.push(PracticeScene(self.host, self._worker, self.practice, answered=answered))

    def go_on(self) -> None:
        self.practice.go_on()
        self.nav.home()
        self.nav.go(to.CaseFile(self.practice.chapter.name))

    def play(self, move: Move) -> None:
        super().play(move)
        if self.attempt.lost:  # at once, so that leaving before the verdict does not keep the star
            self.practice.miss()

    def _follow(self) -> bool:
        moved = super()._follow()
        self.board.playback.pace = "narrated"  # the rivals do not stop to think, so their moves need time to be read
        return moved

    def _teach(self) -> bool:
        practice = self.practice
        if due := practice.lesson_due:
            rules = practice.chapter.rules
            teaching = Teaching(LESSON, lesson(rules), frozenset())
            # The lesson quotes the numbers of the chapter's match, which a set case does not have.
            cast = Session.begin(rules, lambda saved: None, None, None, **practice.table._asdict())
            self.nav.push(TeachingScene(self.host, cast, teaching, self.place.quiet_backdrop, practice.lesson_shown))
        return due

    def _verdict(self) -> Scene:
        return PracticeVerdictScene(self)

    def _open_menu(self) -> None:
        self.nav.go(to.Pause())

    def _open_map(self) -> None:
        self.nav.home()
        self.nav.go(to.Campaign())

    # Drawing

    @property
    def place(self) -> Chapter:
        return self.practice.chapter

    def words(self, key: str) -> str:
        names = dict(zip(SEAT_NAMES, self.session.names, strict=True))
        return t(f"cases.{self.place.name}.{self.practice.case.key}.{key}", **names)

    def _header(self) -> Header:
        return self.heading()

    def heading(self) -> Header:
        tools = [Tool("chapters", "list", self._open_map), rulebook_tool(self.host), menu_tool(self._open_menu)]
        count = t("cases.practice.count", number=self.practice.index + 1, total=len(self.place.cases))
        return Header(t("cases.practice.title"), tools, count, theme.MUTED)

    def _band(self) -> Band:
        """The footer draws the track, beside the question."""
        band = super()._band()
        return Band() if band.track else band

    def _news(self) -> str:
        if not self.turn:
            return super()._news()
        if self.practice.missed:
            return self.words("clue")
        return sentences(t("cases.practice.goal"), t(f"cases.practice.{'point' if self.session.endings else 'click'}"))

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        super()._draw_footer(canvas, regions)
        if self._band().panels or isinstance(self.controls.pointed_on_purpose, Explained):
            return
        box, playback = regions.band, self.board.playback
        if box.w >= TRACK_WIDTH + NARROWEST_QUESTION:
            track, box = split_right(box, TRACK_WIDTH, Gap.NORMAL)
            draw_track(canvas, track, playback.steps[: playback.landed + 1], self.board.seated)
        draw_note(canvas, box, self.words("clue" if self.answered else "ask"), "speech")


class PracticeVerdictScene(VerdictScene):
    def __init__(self, table: PracticeScene) -> None:
        super().__init__(table.host, table.session, table.go_on, table.speech, table.place.quiet_backdrop)
        self._table, self.result = table, table.attempt.result(table.place.card)
        self.board.racing = False

    def back(self) -> None:
        self._table.back()

    def remark(self) -> tuple[str, Tone]:
        table = self._table
        if self.result == "lost":
            return t("cases.practice.lost"), "miss"
        if self.result == "another_way":
            return t(f"cases.practice.without_{table.practice.case.key}"), "right"
        if table.answered:
            return table.words("moral"), "coach"
        return sentences(t("cases.practice.won"), table.words("moral")), "right"

    def why_lines(self) -> list[WhyLine]:
        """A move from before the learner came in is nobody's doing."""
        why = self.resolution.why
        if why.move and why.move.steps.start < self._table.attempt.asked_at:
            why = replace(why, move=None)
        return why_lines(why, self.board.names)

    def draw(self, canvas: Canvas) -> None:
        words = self._draw_remark if self.resolution.ended else None
        self.resolution.draw(canvas, self._table.heading(), self._draw_actions, words=words, backdrop=self._backdrop)

    def _draw_remark(self, canvas: Canvas, box: Box) -> None:
        rise = REMARK_HEIGHT / 2
        note, why = split_top(Box(box.x, box.y - rise, box.w, box.h + rise), REMARK_HEIGHT, Gap.SNUG)
        draw_note(canvas, note, *self.remark())
        draw_why(canvas, why, self.why_lines())

    def _draw_actions(self, canvas: Canvas, box: Box) -> None:
        """Nobody goes on to the match without having seen the effect at work."""
        if not self.board.playback.at_end:
            return
        table, show = self._table, partial(self._table.again, answered=True)
        ways_on: dict[Result, tuple[str, str, Action]] = {
            "won": ("next", "arrow-right", table.go_on),
            "another_way": ("show", "play", show),
            "lost": ("again", "step-back", table.again),
        }
        id, icon, action = ways_on[self.result]
        main, other = split_top(box, Button.MAIN, Gap.SNUG)
        button(canvas, id, main, t(f"cases.practice.{id}"), action, look="primary", icon=icon, style=theme.LEAD)
        if self.result == "lost":
            button(canvas, "show", other, t("cases.practice.show"), show, look="quiet", icon="play", style=theme.SMALL)
