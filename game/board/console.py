"""The controls with which the player in turn chooses, cancels and confirms a move."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import pygame

from engine.cards import FACES
from engine.moves import DONE, Move, Verb
from engine.options import NO_AIDS
from engine.state import Die
from engine.view import View
from game.board.board import Cards
from game.board.pieces import draw_die
from game.board.stage import Marks
from game.board.targets import ActionButton, BetFace, RowCard
from game.play.draft import Draft
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control, Controls
from game.ui.geometry import Box, around, columns, split_right, split_top
from game.ui.targets import ControlId
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words.i18n import t

ACTION_KEYS: dict[Verb, int] = {"interrogate": pygame.K_q, "inspect": pygame.K_w, "bet": pygame.K_e, "aid": pygame.K_r}
CONFIRM, CANCEL = "confirm", "cancel"


class Guide(Protocol):
    """How the console leads a player through a move."""

    def next_control(self, draft: Draft) -> ControlId:
        """What takes the focus, so that Enter and the arrows are all a keyboard needs."""

    def lit_cards(self, draft: Draft) -> list[int]: ...

    def hint(self, draft: Draft) -> str: ...


@dataclass(frozen=True)
class AnyMove:
    """The guide of a real match."""

    idle_hint: str = "table.hint.action"

    def next_control(self, draft: Draft) -> ControlId:
        if draft.move:
            return CONFIRM
        if draft.verb is None:
            return ActionButton(next(verb for verb in ACTION_KEYS if not draft.why_not_verb(verb)))
        return RowCard(draft.targets[0]) if draft.token is None else BetFace(min(FACES))

    def lit_cards(self, draft: Draft) -> list[int]:
        return draft.targets

    def hint(self, draft: Draft) -> str:
        return t("table.hint.card" if draft.verb else self.idle_hint)


class Console:
    """Offers exactly the view's legal moves, so an aid's steps need no code of their own."""

    def __init__(self, view: View, controls: Controls, confirm: Callable[[Move], None], guide: Guide) -> None:
        self.draft = Draft(view)
        self._controls, self._confirm, self._guide = controls, confirm, guide
        self._advance_focus()

    def cancel(self) -> None:
        self.draft = Draft(self.draft.view)
        self._advance_focus()

    def propose(self, move: Move) -> None:
        """Choose every part of a move, leaving the player to confirm it or not."""
        view = self.draft.view
        self.draft = Draft(view, token=move.target(view.row) if move.args else None)
        self.draft.verb, self.draft.bet = move.verb, move.amount or None
        self._advance_focus()

    def prompt(self, name: str) -> str:
        draft, view = self.draft, self.draft.view
        if draft.move:
            key = "confirm"
        elif draft.verb == "bet" and draft.token is not None:
            key = "amount"
        elif draft.in_aid:
            return t(f"table.prompt.{view.phase}", name=name, count=view.steps_left)
        elif draft.verb:
            key = draft.verb
        else:
            key = "extra" if view.extra_actions else "again" if view.round > 1 and view.seat == view.starter else "act"
        return t(f"table.prompt.{key}", name=name, count=view.extra_actions)

    def explanation(self) -> str:
        """Of the action under the pointer, else of the move so far."""
        draft, pointed = self.draft, self._controls.pointed
        if isinstance(pointed, ActionButton) and pointed.verb != draft.verb and not draft.in_aid:
            return draft.explain(pointed.verb)
        return draft.preview()

    def cards(self) -> Cards:
        return Cards(self._card_control, self._marks())

    def _card_control(self, token: int, box: Box) -> Control:
        draft = self.draft
        choosing_amount = draft.verb == "bet" and draft.token is not None
        keys = () if choosing_amount else (pygame.K_0 + draft.view.position(token),)
        return Control(RowCard(token), box, partial(self._choose_card, token), draft.why_not_card(token), keys=keys)

    def _marks(self) -> Marks:
        draft = self.draft
        targets = self._guide.lit_cards(draft)
        glows = dict.fromkeys(targets, theme.AID) if draft.token is None else {draft.token: theme.BRASS}
        lifts = {token: 0.4 * self._controls.warmth(RowCard(token)) for token in targets}
        marks = Marks(glows, lifts, heading=draft.heading)
        if draft.verb == "bet" and draft.token is not None:
            marks.ghost = (draft.token, Die(draft.view.seat, draft.bet or 0))
        return marks

    def draw(self, canvas: Canvas, box: Box) -> None:
        draft = self.draft
        actions, bottom = split_top(box, box.h - 52, Gap.CLOSE)
        if not draft.in_aid:
            verbs = [verb for verb in ACTION_KEYS if verb != "aid" or NO_AIDS not in draft.view.options]
            for verb, cell in zip(verbs, columns(actions, len(verbs), Gap.CLOSE), strict=True):
                self._action_button(canvas, cell, verb, verb, ACTION_KEYS[verb])
        elif DONE in draft.view.legal:
            self._action_button(canvas, columns(actions, 3, Gap.CLOSE)[0], "done", "cross", pygame.K_x)
        confirm, bottom = split_right(bottom, 170, Gap.CLOSE)
        cancel, bottom = split_right(bottom, 120, Gap.CLOSE)
        if draft.verb == "bet" and draft.token is not None:
            self._draw_amounts(canvas, bottom)
        elif not draft.move:
            canvas.text(self._guide.hint(draft), bottom, theme.SMALL, theme.MUTED)
        if draft.begun:
            button(canvas, CANCEL, cancel, t("common.cancel"), self.cancel, look="quiet")
        if draft.verb:
            why_not = "" if draft.move else t("table.incomplete")
            button(canvas, CONFIRM, confirm, t("table.confirm"), self._commit, look="primary", why_not=why_not)

    def _action_button(self, canvas: Canvas, box: Box, verb: Verb, icon: str, key: int) -> None:
        draft = self.draft
        why_not = draft.why_not_verb(verb)
        if not why_not and draft.verb is None and draft.token is not None:
            why_not = draft.why_not_card(draft.token, verb)
        label, note = t(f"table.action.{verb}"), t(f"table.note.{verb}")
        action, chosen = partial(self._choose_verb, verb), draft.verb == verb
        button(
            canvas,
            ActionButton(verb),
            box,
            label,
            action,
            icon=icon,
            note=note,
            chosen=chosen,
            why_not=why_not,
            key=key,
        )

    def _draw_amounts(self, canvas: Canvas, box: Box) -> None:
        for bet in FACES:
            cell = Box(box.x + (bet - 1) * 56, box.y, 50, box.h)
            id, why_not = BetFace(bet), self.draft.why_not_bet(bet)
            canvas.controls.add(
                Control(id, cell, partial(self._choose_bet, bet), why_not, keys=(pygame.K_0 + bet,), repeats=True)
            )
            if bet == self.draft.bet:
                canvas.halo(around(cell.center, 42), theme.IVORY, 9)
            spot = (cell.centerx, cell.centery - (0 if why_not else 3 * canvas.controls.warmth(id)))
            draw_die(canvas, self.draft.view.seat, bet, spot, 46, opacity=0.2 if why_not else 1)

    def _choose_verb(self, verb: Verb) -> None:
        self.draft.choose_verb(verb)
        self._advance_focus()

    def _choose_card(self, token: int) -> None:
        self.draft.choose_card(token)
        self._advance_focus()

    def _choose_bet(self, bet: int) -> None:
        self.draft.bet = bet
        self._advance_focus()

    def _commit(self) -> None:
        if move := self.draft.move:
            self._confirm(move)

    def _advance_focus(self) -> None:
        self._controls.focus(self._guide.next_control(self.draft))
