"""A person's turn: making the move, and whichever of the odds, hints and what if the table allows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from engine.model.moves import Move
from engine.model.state import Die
from game.app import to
from game.app.scene import Host
from game.board.board import Board
from game.board.layout import Regions
from game.board.move_controls import cards_of, draw_move_input, draw_prompt, prompt_for
from game.board.move_input import AnyMove, MoveInput
from game.board.parts import Cards, Panel
from game.match.cautions import cautions
from game.match.odds import TurnOdds
from game.match.session import Session
from game.match.worker import Worker
from game.screens.match.hint import HintRequest
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, split_top
from game.ui.theme import Colour, Icon, Line, Type
from game.ui.widgets import button
from game.words.i18n import sentences, t
from game.words.rules_text import tip_for


class Turn:
    def __init__(
        self, host: Host, worker: Worker, board: Board, session: Session, play: Callable[[Move], None]
    ) -> None:
        view = self._view = board.playback.view
        self.move_input = MoveInput(view, board.controls, play, host.feedback.refuse, AnyMove())
        self._all_odds = TurnOdds(view)
        self._hint = HintRequest(worker, host.feedback, self.move_input)
        private = session.shared and view.viewer is not None
        self._what_if = partial(host.nav.go, to.WhatIf(view, lambda: session.names, lambda: session.portraits, private))
        self._session = session

    @property
    def _private(self) -> bool:
        """Odds and hints come from what the mover has seen, so the public view has neither."""
        return self._view.viewer is not None

    @property
    def _hints(self) -> bool:
        return self._private and self._session.hints

    @property
    def _odds(self) -> TurnOdds | None:
        return self._all_odds if self._private and self._session.odds else None

    def update(self) -> bool:
        """Returns whether anything changed."""
        self.move_input.update()
        return bool(self._odds and self._odds.update()) | self._hint.update()

    def close(self) -> None:
        self._hint.cancel()

    def cards(self) -> Cards:
        cards = cards_of(self.move_input)
        return replace(cards, marks=replace(cards.marks, labels=self._odds.labels())) if self._odds else cards

    def advice(self) -> Panel | None:
        """The hint, or what the move being chosen would do."""
        if hint := self._hint.words():
            return partial(_draw_hint, words=hint)
        draft = self.move_input.shown
        return self._draw_preview if draft.verb and draft.begun else None

    def draw(self, canvas: Canvas, regions: Regions) -> None:
        draft, seat, session = self.move_input.draft, self._view.seat, self._session
        draw_move_input(canvas, regions, self.move_input)
        what_if, hint = regions.tools
        tip = t("notebook.what_if_note")
        button(canvas, "what_if", what_if, "", self._what_if, icon="flask", look="quiet", tip=tip, key=pygame.K_i)
        if self._hints:
            tip = t("bots.hint_note")
            button(canvas, "hint", hint, "", self._hint.ask, icon="bulb", look="quiet", tip=tip, key=pygame.K_t)
        draw_prompt(canvas, regions.prompt, prompt_for(draft, session.names[seat]), theme.SEAT_COLOURS[seat])
        if not (draft.offers_actions or draft.in_aid):  # or else buttons lie there
            self._draw_notes(
                canvas, centred_box((regions.band.centerx, regions.line.centery), regions.band.w, Line.BODY)
            )

    def _draw_notes(self, canvas: Canvas, box: Box) -> None:
        how = self._how()
        if self._odds:
            words = t("notebook.for_now_short" if how else "notebook.for_now")
            canvas.text(words, box, theme.SMALL, theme.MUTED, "centre")
            box = box.move(0, Line.SMALL)
        if how:
            canvas.text(how, box, theme.BODY, theme.BRASS, "centre")

    def _how(self) -> str:
        """A line of help: a chapter's tip, what to do when no bet is possible, or how to play in the first round."""
        draft = self.move_input.draft
        if draft.begun or draft.in_aid:
            return ""
        if tip := tip_for(self._session.chapter, self._view):
            return tip
        if draft.why_not_verb("bet"):
            return t("table.hint.no_bet")
        return t("table.hint.how") if (self._view.case, self._view.round) == (1, 1) else ""

    def _draw_preview(self, canvas: Canvas, box: Box) -> None:
        draft = self.move_input.shown
        words = draft.preview()
        if move := draft.move:
            if self._odds and draft.bet and draft.token is not None:
                words += "\n" + self._odds.worth(draft.token, Die(self._view.seat, draft.bet))
            if found := cautions(self._view, move):
                box = _draw_caution(canvas, box, sentences(*found))
        canvas.text(words, box, theme.LARGE, align="centre")


def _draw_hint(canvas: Canvas, box: Box, words: str) -> None:
    _draw_beside_icon(canvas, box, "bulb", words, theme.LARGE, theme.IVORY)


def _draw_caution(canvas: Canvas, box: Box, words: str) -> Box:
    """At the foot of `box`; returns the room above it."""
    box, note = split_top(box, box.h - Line.LABEL)
    _draw_beside_icon(canvas, note, "warning", words, theme.COMPACT, theme.WARNING)
    return box


def _draw_beside_icon(canvas: Canvas, box: Box, icon: str, words: str, style: Type, colour: Colour) -> None:
    taken = canvas.text(words, inset(box, Icon.LARGER, 0), style, colour, "centre")
    canvas.icon(icon, centred_box((taken.left - Icon.SMALL, taken.centery), Icon.MEDIUM), colour)
