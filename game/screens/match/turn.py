"""A person's turn: making the move, and whichever of the odds, hints and what if the table allows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from engine.model.moves import Move
from engine.model.state import Die
from game.app import to
from game.app.scene import Host
from game.board.band.drafts import draft_panels
from game.board.board import Board
from game.board.layout import Regions
from game.board.move_controls import cards_of, draw_move_input, draw_prompt, prompt_for
from game.board.move_input import MoveInput
from game.board.parts import Band, Cards
from game.match.cautions import cautions
from game.match.draft import Draft
from game.match.foresight import Foresight
from game.match.odds import TurnOdds
from game.match.session import Session
from game.match.worker import Worker
from game.progress.chapters import chapter_played
from game.screens.match.hint import Adviser, HintRequest
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred_box, split_left
from game.ui.theme import Gap, Icon
from game.ui.widgets import button
from game.words.i18n import sentences, t


class Turn:
    def __init__(
        self,
        host: Host,
        worker: Worker,
        board: Board,
        foresight: Foresight,
        session: Session,
        play: Callable[[Move], None],
        adviser: Adviser,
    ) -> None:
        view = self._view = board.playback.view
        self.move_input = MoveInput(view, board.controls, play, host.feedback.refuse)
        self._all_odds = TurnOdds(view)
        self._hint = HintRequest(worker, host.feedback, self.move_input, adviser)
        private = session.shared and view.viewer is not None
        self._what_if = partial(
            host.nav.go, to.WhatIf(view, lambda: session.names, lambda: session.portraits, private, session.endings)
        )
        self._session, self._board, self._foresight = session, board, foresight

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

    def band(self) -> Band:
        """The hint, what the move being chosen would do, the card that has been chosen, or else the track."""
        draft, board = self.move_input.shown, self._board
        if hint := self._hint.panels(board.names):
            in_chapter = chapter_played(self._session.chapter, self._session.rules)
            return Band(lambda: hint, t("bots.hint_in_chapter") if in_chapter else "")
        if draft.verb and (draft.token is not None or draft.begun):
            return Band(partial(draft_panels, self._foresight, draft, board.names, self._average(draft)))
        return Band(track=True) if draft.token is None else Band(partial(board.about, draft.token))

    def _average(self, draft: Draft) -> str:
        if self._odds and draft.bet and draft.token is not None:
            return self._odds.worth(draft.token, Die(self._view.seat, draft.bet))
        return ""

    def draw(self, canvas: Canvas, regions: Regions, news: str) -> None:
        """`news` takes the place of the line of help."""
        draft, seat, session = self.move_input.draft, self._view.seat, self._session
        draw_move_input(canvas, regions, self.move_input)
        what_if, hint = regions.tools
        tip = t("notebook.what_if_note")
        button(canvas, "what_if", what_if, "", self._what_if, icon="flask", look="quiet", tip=tip, key=pygame.K_i)
        if self._hints:
            tip = t("bots.hint_note")
            button(canvas, "hint", hint, "", self._hint.ask, icon="bulb", look="quiet", tip=tip, key=pygame.K_t)
        if draft.move and (warning := sentences(*cautions(self._view, draft.move))):
            icon, words = split_left(regions.prompt, Icon.NORMAL, Gap.CLOSE)
            canvas.icon("warning", centred_box(icon.center, Icon.NORMAL), theme.WARNING)
            canvas.text(warning, words, theme.READING, theme.WARNING)
        else:
            draw_prompt(canvas, regions.prompt, prompt_for(draft, session.names[seat]), theme.SEAT_COLOURS[seat])
        if not (draft.offers_actions or draft.in_aid):  # or else buttons lie there
            canvas.text(news or self._how(), regions.line, theme.READING, theme.BRASS, "centre")

    def _how(self) -> str:
        """A line of help: a chapter's twist, or how to play in the first round."""
        draft = self.move_input.draft
        if draft.begun or draft.in_aid:
            return ""
        if chapter := chapter_played(self._session.chapter, self._session.rules):
            return chapter.reminder(self._view, self._session.bots)
        if (self._view.case, self._view.round) == (1, 1):
            if self._odds:
                return t("notebook.for_now")
            return t("table.hint.how" if self._session.endings else "table.hint.goal")
        return ""
