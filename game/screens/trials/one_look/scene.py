"""The board on which the look is taken and the murderer named. It draws from the clues, never from the true deal."""

from collections.abc import Callable
from functools import partial

from engine.model import events as e
from engine.model.cards import ROW_TOKENS, Token
from engine.puzzles.one_look import SOLVER, Clues, OneLook
from engine.view import Step, View
from game.app.scene import Host, Scene
from game.board.board import Board
from game.board.card_images import ASPECT, CardLook, draw_card
from game.board.header import Header
from game.board.layout import Regions
from game.board.marks import Marks
from game.board.parts import Band, Cards, Panel
from game.board.playback import Playback
from game.board.poses import GAP
from game.match.worker import Worker
from game.screens.trials.cast import Group, cast_panel
from game.screens.trials.one_look.after_answer import LookRun, PuzzleResult, ReasonsScene
from game.screens.trials.one_look.attempt import Attempt
from game.screens.trials.position_editor import selectable
from game.screens.trials.puzzle_parts import (
    band_of,
    draw_back,
    draw_go,
    draw_rule,
    draw_streak,
    foot_of,
    puzzle_header,
    top_of,
)
from game.storage.profile import Streak
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box, centred_box, columns
from game.words import card_text
from game.words.i18n import listed, t
from game.words.names import shown_names

Search = Callable[[], OneLook]  # run by the worker


class LookScene(Scene):
    """A subclass says where its puzzles come from, and how results are saved."""

    title: str  # a key of the locale
    again: Action | None = None  # plays an answered puzzle once more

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
        self.nav.push(ReasonsScene(self.host, self._worker, self._result(attempt)))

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
        self.nav.push(LookRun(self.host, self._worker, self._result(attempt), self.selected))

    def _result(self, attempt: Attempt) -> PuzzleResult:
        next_button = partial(self.draw_next_button, attempt)
        return PuzzleResult(self.title, attempt, self.streak(), next_button, self.back, self.again)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        header = puzzle_header(self.host, self.title)
        if not (self.puzzle and self.board):
            self._draw_dealing(canvas, header)
            return
        puzzle, view, selected = self.puzzle, self.board.playback.settled, self.selected
        glows = dict.fromkeys(puzzle.clues.unknown if self.look is None else (), theme.AID)
        marks = Marks(glows if selected is None else {selected: theme.BRASS}, selected)
        cards = Cards(partial(self._card, puzzle.clues), marks)
        band = Band(lambda: [_cast(puzzle, view)], place=band_of)
        self.board.draw(canvas, header=header, seats=self._draw_seats, cards=cards, band=band, footer=self._draw_footer)

    def _draw_dealing(self, canvas: Canvas, header: Header) -> None:
        regions = Regions(canvas.area)
        height, count = regions.stage.card_height, len(ROW_TOKENS)
        canvas.backdrop("table")
        for box in columns(centred_box(regions.stage.centre, (height * ASPECT + GAP) * count, height), count):
            draw_card(canvas, CardLook(), box)
        draw_back(canvas, foot_of(regions), self.back)
        header(canvas, regions)
        self._draw_seats(canvas, regions)

    def _card(self, clues: Clues, place: Token, box: Box) -> Control:
        control = selectable(place, box, self._select, digits=True)
        if self.look is None and place not in clues.unknown:
            control.why_not = t("one_look.known")
        return control

    def _draw_seats(self, canvas: Canvas, regions: Regions) -> None:
        self.draw_top(canvas, draw_streak(canvas, top_of(regions), self.streak()))

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        step, icon, action = ("look", "inspect", self._inspect) if self.look is None else ("name", "play", self._answer)
        why_not = t("one_look.choose_first") if self.selected is None else ""
        rest = draw_go(canvas, foot_of(regions), t(f"one_look.{step}.go"), icon, action, why_not)
        rest = draw_back(canvas, rest, self.back)
        question = centred_box((regions.lower.centerx, rest.centery), 2 * (rest.right - regions.lower.centerx), rest.h)
        canvas.text(t(f"one_look.{step}.question"), question, theme.HEADING, theme.IVORY, "centre")
        draw_rule(canvas, regions, self.puzzle.proof.effects if self.puzzle else ())


def _cast(puzzle: OneLook, view: View) -> Panel:
    """A known card is left out if it fires in no deal. That follows from the clues, whichever deal is true."""
    clues = puzzle.clues
    key = "in_some_order" if len(clues.suspects) == len(clues.unknown) else "among"
    unknown = Group(t(f"one_look.suspects.{key}", letters=listed(map(card_text.letter, clues.unknown))), clues.suspects)
    known = [number for number in clues.row if number and number in puzzle.proof.effects]
    return cast_panel(view, [unknown, Group(t("one_look.suspects.known"), known)], card_text.effect_without_bets)
