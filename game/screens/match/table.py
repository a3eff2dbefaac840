"""The table during a case: shows the holder's view, takes their move, and sees the laptop on to the next person."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from engine import events as e
from engine.cards import HAND_TOKENS
from engine.moves import Move
from game.board.board import BoardScene, Tool
from game.board.card_images import Look, draw_card, face
from game.board.console import Console
from game.board.layout import Regions
from game.board.log import draw_log
from game.board.plaques import draw_plaques
from game.board.reel import Reel
from game.board.stage import Marks
from game.play.bot_turn import BotTurn
from game.play.cautions import cautions
from game.play.draft import Draft
from game.play.odds_meter import OddsMeter
from game.play.session import Session, since_last_turn
from game.screens.match.cover import CoverScene
from game.screens.match.hint import Hint
from game.screens.match.verdict import VerdictScene
from game.screens.trials.what_if import WhatIfScene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import ACTIVATORS, Action, Control
from game.ui.geometry import Box, around, inset, split_left, split_right, split_top
from game.ui.scroll_list import ScrollList
from game.ui.widgets import button
from game.words.i18n import sentences, t
from game.words.narration import actor, is_narrated

if TYPE_CHECKING:
    from game.shell.app import App


class TableScene(BoardScene):
    def __init__(self, app: "App", session: Session, *, on_win: Action) -> None:
        super().__init__(app, Reel(session.steps()))
        self.session = session
        self.console: Console | None = None
        self._odds: OddsMeter | None = None
        self._hint: Hint | None = None
        self._bot: BotTurn | None = None
        self._on_win = on_win
        self._story = ScrollList(from_end=True)
        self._own_from: int | None = None  # where the holder's latest move begins, once they have made one

    @property
    def names(self) -> tuple[str, ...]:
        return self.session.names

    # The flow of a case

    def deal(self) -> None:
        """Show the deal to everyone."""
        self._show(0)
        self.reel.replay_step()

    def resume(self) -> None:
        """Pick a saved match up, behind the hide-screen if the screen is shared."""
        session = self.session
        if session.resolving:
            self._resolve()
        elif session.holder is not None:
            self._pass_to(session.holder)
        elif session.bot_to_move:
            self._show(None)
            self._cover_if_shared()
        else:
            self._pass_to(session.to_move)

    def cover(self, *, passing: bool = False) -> None:
        self.app.push(CoverScene(self.app, self.session.holder, lambda: self.names, passing=passing))

    def _cover_if_shared(self) -> None:
        if self.session.shared:
            self.cover(passing=True)

    def play(self, move: Move) -> None:
        self._own_from = len(self.reel.steps)
        self._apply(move)

    def _apply(self, move: Move) -> None:
        self.session.play(move)
        self._show(len(self.reel.steps) - 1)

    def _show(self, index: int | None) -> None:
        self.closed()
        steps = self.session.steps()
        end = next((at + 1 for at, step in enumerate(steps) if isinstance(step.event, e.CaseClosed)), None)
        self.reel, self.console, self._odds, self._hint = Reel(steps[:end], index), None, None, None
        # A bot searches while the last move is still being shown.
        self._bot = BotTurn(self.app, self.session) if self.session.bot_to_move else None
        self.log.skipped = self._story.skipped = 0
        self.controls.focus(None)

    def closed(self) -> None:
        for pending in (self._bot, self._hint):
            if pending:
                pending.cancel()

    def _pass_to(self, seat: int | None) -> None:
        assert seat is not None
        self.session.hand_to(seat)
        self._own_from = None
        self._show(None)
        steps = list(self.reel.steps)
        if seat != self.session.to_move:  # resumed between a move and passing the laptop on
            asked = [at for at, step in enumerate(steps) if isinstance(step.event, e.Asked) and step.event.seat == seat]
            self._own_from = asked[-1] + 1 if asked else None
        elif missed := since_last_turn(steps, seat):
            self.reel.seek(missed.start)
        self._cover_if_shared()

    def _gather(self) -> None:
        self.session.hand_to(None)
        self._show(None)
        self._resolve()

    def _resolve(self) -> None:
        self.app.push(VerdictScene(self.app, self.session, self._next_case, self._on_win))
        self._cover_if_shared()

    def _next_case(self) -> None:
        self.app.pop()
        self.session.next_case()
        self._own_from = None
        self.deal()

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if not self.reel.finished:
            return changed
        if self._bot:
            if move := self._bot.wait(seconds):
                self._apply(move)
            return changed or bool(move)
        if self.console:
            return any([changed, self._odds and self._odds.update(), self._hint and self._hint.update()])
        if self.reel.view.legal:
            self.console = Console(Draft(self.reel.view), self.controls, self.play)
            if self.session.odds:
                self._odds, self.console.idle_hint = OddsMeter(self.reel.view), "notebook.odds_note"
            return True
        if not self.session.people:
            self._gather()
            return True
        return changed

    # Input

    def intercept(self, event: pygame.Event) -> bool:
        """A click during an animation hurries it and does nothing else."""
        if self.reel.finished and not self._bot:
            return self.hush.swallows(event)
        if event.type == pygame.KEYDOWN and event.key not in ACTIVATORS:
            return False
        # The header's and the sidebar's buttons make no move, so they go on working.
        pointed = self.controls.items.get(self.controls.pointed or "")
        if pointed and pointed.action:
            return False
        if self.reel.finished and self._bot:
            self._bot.hurry()
        self.reel.skip()
        self.hush.begin(event)
        return True

    def back(self) -> None:
        if self.console and self.console.draft.begun:
            self.console.cancel()
        else:
            super().back()

    def tools(self) -> list[Tool]:
        return [Tool("cover", "eye-off", self.cover, pygame.K_h), *super().tools()]

    def card_control(self, token: int, box: Box) -> Control:
        return self.console.card_control(token, box) if self.console else super().card_control(token, box)

    # Drawing

    def draw_seats(self, canvas: Canvas, regions: Regions) -> None:
        seat = self.reel.settled.to_move
        passing = self.reel.at_end and seat != self.session.holder and seat in self.session.people
        draw_plaques(canvas, regions.plaques, self.reel, self.names, passing=passing)

    def marks(self) -> Marks:
        marks = self.console.marks() if self.console else Marks()
        if self._odds:
            marks.labels = self._odds.labels()
        return marks

    def featured_token(self) -> int | None:
        view, holder = self.reel.settled, self.session.holder
        if self.console and self.console.draft.token is not None:
            return self.console.draft.token
        if self._own_from is not None and self.controls.pointed != "hand" and not self.console:
            looked = [getattr(step.event, "token", None) for step in self.reel.steps[self._own_from :]]
            if known := [token for token in looked if token is not None and view.numbers[token]]:
                return int(known[-1])
        return view.victim if holder is None else HAND_TOKENS[holder]

    def draw_story(self, canvas: Canvas, box: Box) -> None:
        if not self.reel.finished:
            super().draw_story(canvas, box)
        elif self._hint and (advice := self._hint.words()):
            icon, words = split_left(box, 30, 10)
            canvas.icon("bulb", around(icon.center, 30))
            canvas.text(advice, words, theme.BODY)
        elif self.console and (explanation := self.console.explanation()):
            self.draw_preview(canvas, box, explanation)
        else:
            self._draw_recap(canvas, box)

    def draw_preview(self, canvas: Canvas, box: Box, explanation: str) -> None:
        assert self.console
        draft, ghost = self.console.draft, self.console.marks().ghost
        about_move = draft.move and explanation == draft.preview()
        if about_move and ghost and self._odds:
            explanation += "\n" + self._odds.worth(*ghost)
        if draft.move and about_move and (found := cautions(draft.view, draft.move)):
            words = sentences(*found)
            box, note = split_top(box, box.h - min(44, canvas.measure(words, theme.SMALL, box.w - 30)[1]) - 4, 2)
            icon, note = split_left(note, 22, 8)
            canvas.icon("warning", around(icon.center, 22), theme.WARNING)
            canvas.text(words, note, theme.SMALL, theme.WARNING)
        canvas.text(explanation, box, theme.BODY)

    def _draw_recap(self, canvas: Canvas, box: Box) -> None:
        """What the holder has just done, or else what happened while the laptop was with the others."""
        steps, holder = list(self.reel.steps), self.session.holder
        missed = range(0) if holder is None else since_last_turn(steps, holder)
        if self._own_from is not None and not (self.console and missed.start >= self._own_from and missed):
            key, told = "table.just_now", steps[self._own_from :]
        elif missed:
            has_moved = any(actor(step.event) == holder for step in steps[: missed.start])
            key, told = "table.since_your_turn" if has_moved else "table.so_far", steps[missed.start :]
            # Where the cards went was just replayed, and the room is needed for what the others did.
            told = [step for step in told if not isinstance(step.event, e.LinedUp)]
        else:
            key, told = "table.so_far", steps
        told = [step for step in told if is_narrated(step) and not isinstance(step.event, e.RoundBegan)]
        title, body = split_top(box, 24, 2)
        canvas.text(t(key), title, theme.SUBHEADING._replace(size=16), theme.BRASS)
        draw_log(canvas, "recap", body, self._story, told, self.names, theme.SMALL)

    def draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        self._draw_hand(canvas, regions.hand)
        canvas.plate(regions.console)
        prompt, body = split_top(inset(regions.console, 14, 9), 32, 5)
        self.draw_console(canvas, prompt, body)

    def draw_console(self, canvas: Canvas, prompt: Box, body: Box) -> None:
        session, view = self.session, self.reel.view
        style = theme.HEADING._replace(size=21)
        if self.console:
            prompt = self.draw_helpers(canvas, prompt)
            canvas.text(self.console.prompt(self.names[view.seat]), prompt, style, theme.SEAT_COLOURS[view.seat])
            self.console.draw(canvas, body)
            return
        if self._bot and self.reel.finished:
            words = t("bots.thinking", name=self.names[view.seat])
            canvas.text(words, prompt.union(body), style, theme.SEAT_COLOURS[view.seat], "centre")
            return
        if not self.reel.finished or view.legal or not session.people:
            canvas.text(t("table.hint.hurry"), prompt.union(body), theme.SMALL, theme.MUTED, "centre")
            return
        action: Action = self._gather
        if (seat := session.to_move) is None:
            kind = "gather" if session.shared else "reveal"
            words, label = t(f"table.prompt.{kind}"), t(f"table.{kind}")
        else:
            begun = any(isinstance(step.event, e.Asked) for step in self.reel.steps[:-1])
            key = f"table.prompt.{'pass' if session.holder is not None else 'next' if begun else 'first'}"
            words, label = t(key, name=self.names[seat]), t("table.pass_to", name=self.names[seat])
            action = partial(self._pass_to, seat)
        canvas.text(words, prompt.move(0, 6), style, theme.IVORY, "centre")
        # Clear of where Confirm was, so that a double click cannot carry a look away unread.
        place = around((body.centerx, body.centery - 4), 380, 58)
        button(canvas, "pass", place, label, action, look="primary", icon="arrow-right", style=theme.LEAD)

    def draw_helpers(self, canvas: Canvas, line: Box) -> Box:
        """Buttons at the end of the prompt's line; returns the rest of it."""
        place, line = split_right(line.move(0, -1), 140, 8)
        label, tip = t("notebook.what_if"), t("notebook.what_if_note")
        button(canvas, "what_if", place, label, self._what_if, icon="flask", look="quiet", tip=tip, key=pygame.K_i)
        if self.session.hints:
            place, line = split_right(line, 110, 8)
            label, tip = t("bots.hint"), t("bots.hint_note")
            button(canvas, "hint", place, label, self._ask_hint, icon="bulb", look="quiet", tip=tip, key=pygame.K_t)
        return line

    def _ask_hint(self) -> None:
        assert self.console
        self._hint = self._hint or Hint(self.app, self.console)
        self._hint.ask()

    def _what_if(self) -> None:
        self.app.push(WhatIfScene(self.app, self.reel.view, self.names))

    def _draw_hand(self, canvas: Canvas, box: Box) -> None:
        view, holder = self.reel.view, self.session.holder
        hand = None if holder is None else view.seats[holder].hand
        label, card = split_top(box, 20, 2)
        draw_card(canvas, face(hand, view.options) if hand else Look(), card)
        if hand:
            canvas.controls.add(Control("hand", box))
            canvas.text(t("table.your_hand"), label, theme.TINY, theme.BRASS, "centre")
