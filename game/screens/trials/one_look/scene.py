"""The board on which the look is taken and the murderer named. It draws from the clues, never from the true deal."""

from collections.abc import Callable
from functools import partial

from engine.model import events as e
from engine.model.cards import ROW_TOKENS, Token
from engine.puzzles.one_look import SOLVER, Clues, OneLook
from engine.view import Step
from game.app.scene import Host, Scene
from game.board.board import Board
from game.board.card_images import ASPECT, CardLook, draw_card
from game.board.header import Header, language_tool, rulebook_tool
from game.board.layout import Regions
from game.board.marks import Marks
from game.board.parts import Band, Cards
from game.board.playback import Playback
from game.board.poses import GAP
from game.match.worker import Worker
from game.screens.trials.one_look.after_answer import LookRun, PuzzleResult, ReasonsScene
from game.screens.trials.one_look.attempt import Attempt
from game.screens.trials.one_look.suspects import draw_known_effects, draw_suspects, method
from game.screens.trials.position_editor import selectable
from game.screens.trials.puzzle_parts import draw_method, draw_streak, top_of
from game.storage.profile import Streak
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.i18n import t
from game.words.names import shown_names

SUSPECTS_HEIGHT = 160

Search = Callable[[], OneLook]  # run by the worker


class LookScene(Scene):
    """A subclass says where its puzzles come from, and how results are saved."""

    title: str  # a key of the locale

    def __init__(self, host: Host, worker: Worker, search: Search) -> None:
        super().__init__(host)
        self.puzzle: OneLook | None = None
        self.board: Board | None = None
        self.look: Token | None = None
        self.selected: Token | None = None
        self._worker, self._job = worker, worker.submit(search)

    # For subclasses

    def streak(self) -> Streak:
        raise NotImplementedError

    def draw_top(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def draw_next_button(self, attempt: Attempt, canvas: Canvas, box: Box, primary: bool) -> None:
        """The button for when the puzzle is over."""
        raise NotImplementedError

    def save_look(self, puzzle: OneLook, look: Token) -> Token:
        """Before the card is shown. Returns the look that counts."""
        raise NotImplementedError

    def save_answer(self, attempt: Attempt) -> Attempt:
        """Before the resolution is shown. Returns the attempt that counts."""
        raise NotImplementedError

    def begin(self, puzzle: OneLook) -> None:
        self.puzzle = puzzle
        self.board = Board(
            self.host, self.controls, Playback([puzzle.after(self.look).opening(self.look)]), shown_names
        )
        self.feedback.play("deal")

    def search_for(self, search: Search) -> None:
        self.puzzle = self.board = self.look = self.selected = None
        self._worker.cancel(self._job)
        self._job = self._worker.submit(search)
        self.nav.back_to(self)
        self.controls.focus(None)

    def show_reasons(self, attempt: Attempt) -> None:
        self.nav.push(ReasonsScene(self.host, self._result(attempt)))

    # Playing

    def update(self, seconds: float) -> bool:
        if self.board:
            return self.board.update(seconds)
        if self._job.done:
            self.begin(self._job.result or self._job.call())  # here, if the worker cannot run
        return self._job.done

    def hurry(self) -> Action | None:
        return self.board.playback.skip if self.board and not self.board.playback.finished else None

    def back(self) -> None:
        """Also closes the resolution, so that an answered puzzle is not shown again."""
        self.nav.leave(self)

    def _select(self, place: Token) -> None:
        self.selected = place
        self.controls.focus(None)

    def _inspect(self) -> None:
        assert self.puzzle and self.board and self.selected is not None
        self.look, self.selected = self.save_look(self.puzzle, self.selected), None
        after = self.puzzle.after(self.look).opening(self.look)
        self.board.playback = Playback(
            [self.board.playback.step, Step(e.Inspected(SOLVER, self.look), after.view), after], 0
        )
        self.board.playback.forward()
        self.controls.focus(None)

    def _answer(self) -> None:
        assert self.puzzle and self.look is not None and self.selected is not None
        attempt = self.save_answer(Attempt(self.puzzle, self.look, self.selected == self.puzzle.murderer))
        self.nav.push(LookRun(self.host, self._result(attempt), self.selected))

    def _result(self, attempt: Attempt) -> PuzzleResult:
        return PuzzleResult(self.title, attempt, self.streak(), partial(self.draw_next_button, attempt), self.back)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        header = Header(t(self.title), [rulebook_tool(self.host), language_tool(self.host)])
        if not (self.puzzle and self.board):
            self._draw_dealing(canvas, header)
            return
        playback, clues, selected = self.board.playback, self.puzzle.clues, self.selected
        glows = dict.fromkeys(clues.unknown if self.look is None else (), theme.AID)
        marks = Marks(glows if selected is None else {selected: theme.BRASS}, selected)
        cards = Cards(
            partial(self._card, clues),
            marks,
            lambda canvas, regions: draw_known_effects(canvas, regions.stage, playback.settled),
        )
        footer = partial(self._draw_lower, clues, playback)
        band = Band(place=lambda regions: split_top(regions.lower, SUSPECTS_HEIGHT)[0])
        self.board.draw(canvas, header=header, seats=self._draw_seats, cards=cards, band=band, footer=footer)

    def _draw_dealing(self, canvas: Canvas, header: Header) -> None:
        regions = Regions(canvas.area)
        height, count = regions.stage.card_height, len(ROW_TOKENS)
        canvas.backdrop("table")
        for box in columns(centred_box(regions.stage.centre, (height * ASPECT + GAP) * count, height), count):
            draw_card(canvas, CardLook(), box)
        self._draw_back(canvas, _bottom_row(regions))
        header(canvas, regions)
        self._draw_seats(canvas, regions)

    def _card(self, clues: Clues, place: Token, box: Box) -> Control:
        control = selectable(place, box, self._select, digits=True)
        if self.look is None and place not in clues.unknown:
            control.why_not = t("one_look.known")
        return control

    def _draw_seats(self, canvas: Canvas, regions: Regions) -> None:
        self.draw_top(canvas, draw_streak(canvas, top_of(regions), self.streak()))

    def _draw_lower(self, clues: Clues, playback: Playback, canvas: Canvas, regions: Regions) -> None:
        suspects, rest = split_top(regions.lower, SUSPECTS_HEIGHT, Gap.SNUG)
        row = _bottom_row(regions)
        go, middle = split_right(row, Button.MAIN_WIDTH, Gap.NORMAL)
        self._draw_go(canvas, go)
        question, note = split_top(self._draw_back(canvas, middle), Line.LARGE)
        step = "look" if self.look is None else "name"
        canvas.text(t(f"one_look.{step}.question"), question, theme.HEADING, theme.IVORY, "centre")
        canvas.text(t(f"one_look.{step}.note"), note, theme.SMALL, theme.MUTED, "centre")
        draw_suspects(canvas, suspects, clues, playback.settled)
        steps = split_top(rest, row.y - rest.y - Gap.SNUG)[0]
        draw_method(canvas, inset(steps, Gap.WIDE, 0), method(playback.settled), theme.TINY)

    def _draw_go(self, canvas: Canvas, box: Box) -> None:
        step, icon, action = ("look", "inspect", self._inspect) if self.look is None else ("name", "play", self._answer)
        label = t(f"one_look.{step}.go")
        why_not = t("one_look.choose_first") if self.selected is None else ""
        button(canvas, "go", box, label, action, look="primary", icon=icon, why_not=why_not, default=True)

    def _draw_back(self, canvas: Canvas, box: Box) -> Box:
        """Returns the rest of the row."""
        leave, rest = split_left(box, 120, Gap.NORMAL)
        button(canvas, "back", leave, t("common.back"), self.back, look="quiet", icon="arrow-left")
        return rest


def _bottom_row(regions: Regions) -> Box:
    return split_top(regions.lower, regions.lower.h - 62)[1]
