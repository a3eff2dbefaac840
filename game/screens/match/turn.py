"""A person's turn: the console, and whichever of the odds, hints and what if the table allows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from engine.moves import Move
from game.board.board import Board, Cards, Panel
from game.board.console import AnyMove, Console
from game.play.cautions import cautions
from game.play.odds_meter import OddsMeter
from game.play.session import Session
from game.play.worker import Worker
from game.screens.match.hint import HintRequest
from game.shell import to
from game.shell.scene import Host
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, split_left, split_right, split_top
from game.ui.theme import Gap, Icon
from game.ui.widgets import button
from game.words.i18n import sentences, t


class Turn:
    def __init__(
        self, host: Host, worker: Worker, board: Board, session: Session, play: Callable[[Move], None]
    ) -> None:
        view = self._view = board.reel.view
        self.console = Console(view, board.controls, play, AnyMove("notebook.odds_note") if session.odds else AnyMove())
        self._odds = OddsMeter(view) if session.odds else None
        self._hint = HintRequest(worker, host.feedback, self.console) if session.hints else None
        self._what_if = partial(host.nav.go, to.WhatIf(view, lambda: session.names))
        self._board = board

    def update(self) -> bool:
        """Returns whether anything changed."""
        return any([helper.update() for helper in (self._odds, self._hint) if helper])  # noqa: C419 (both must run)

    def close(self) -> None:
        if self._hint:
            self._hint.cancel()

    def cards(self) -> Cards:
        cards = self.console.cards()
        return replace(cards, marks=replace(cards.marks, labels=self._odds.labels())) if self._odds else cards

    def advice(self) -> Panel | None:
        """The hint, or what the move being chosen would do."""
        if self._hint and (hint := self._hint.words()):
            return partial(_draw_hint, words=hint)
        if explanation := self.console.explanation():
            return partial(self._draw_preview, explanation=explanation)
        return None

    def draw_console(self, canvas: Canvas, prompt: Box, body: Box) -> None:
        seat = self._view.seat
        place, prompt = split_right(prompt.move(0, -1), 140, Gap.CLOSE)
        label, tip = t("notebook.what_if"), t("notebook.what_if_note")
        button(canvas, "what_if", place, label, self._what_if, icon="flask", look="quiet", tip=tip, key=pygame.K_i)
        if self._hint:
            place, prompt = split_right(prompt, 110, Gap.CLOSE)
            label, tip = t("bots.hint"), t("bots.hint_note")
            button(canvas, "hint", place, label, self._hint.ask, icon="bulb", look="quiet", tip=tip, key=pygame.K_t)
        words = self.console.prompt(self._board.names[seat])
        canvas.text(words, prompt, theme.PROMPT, theme.SEAT_COLOURS[seat])
        self.console.draw(canvas, body)

    def _draw_preview(self, canvas: Canvas, box: Box, explanation: str) -> None:
        draft = self.console.draft
        if (move := draft.move) and explanation == draft.preview():
            if self._odds and (ghost := self.console.cards().marks.ghost):
                explanation += "\n" + self._odds.worth(*ghost)
            if found := cautions(self._view, move):
                box = _draw_caution(canvas, box, sentences(*found))
        canvas.text(explanation, box, theme.BODY)


def _draw_hint(canvas: Canvas, box: Box, words: str) -> None:
    icon, box = split_left(box, Icon.LARGE, Gap.NORMAL)
    canvas.icon("bulb", around(icon.center, Icon.LARGE))
    canvas.text(words, box, theme.BODY)


def _draw_caution(canvas: Canvas, box: Box, words: str) -> Box:
    """At the foot of `box`; returns the room above it."""
    _, height = canvas.measure(words, theme.SMALL, box.w - 30)
    box, note = split_top(box, box.h - min(44, height) - 4, Gap.HAIR)
    icon, note = split_left(note, Icon.MEDIUM, Gap.CLOSE)
    canvas.icon("warning", around(icon.center, Icon.MEDIUM), theme.WARNING)
    canvas.text(words, note, theme.SMALL, theme.WARNING)
    return box
