"""What if: guess the unknown cards of a case under way, and watch how it would come out."""

from functools import partial

import pygame

from engine.model.cards import CARDS, Card, Token
from engine.view import View
from game.app import to
from game.app.scene import Host, Scene
from game.board.header import Tool
from game.board.layout import Regions
from game.board.playback import Playback
from game.board.sprites import sprites
from game.match.foresight import Foresight
from game.screens.trials.card_picker import draw_picker
from game.screens.trials.guesses import Guesses
from game.screens.trials.position_editor import PositionEditor, selectable
from game.screens.trials.run import TrialRun, back_to_the_editor
from game.screens.trials.trial import Trial
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, centred_box, columns, inset, split_top
from game.ui.theme import Gap, Icon, Line
from game.ui.widgets import button, tag
from game.words import card_text
from game.words.i18n import listed, t


class WhatIfScene(Scene):
    def __init__(
        self, host: Host, foresight: Foresight, view: View, names: to.Naming, portraits: to.Naming, *, private: bool
    ) -> None:
        super().__init__(host)
        self.private = private
        self.guesses = Guesses(view)
        self.selected = next(iter(self.guesses.unknown), None)
        note = "sandbox.what_if.only_guesses" if self.guesses.unknown else "sandbox.what_if.as_it_stands"
        self._trial = Trial(
            "sandbox.what_if.title",
            names,
            note,
            [Tool("cover", "eye-off", host.nav.interrupt, pygame.K_h)] if private else [],
            on_cards=self._label_guesses,
            seen=view,
            private=private,
            portraits=portraits,
        )
        self.editor = PositionEditor(host, self.controls, self._trial, self.guesses.opening(), foresight)

    def update(self, seconds: float) -> bool:
        return self.editor.board.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.editor.draw(canvas, self.selected, self._card, self._draw_picker, self._draw_footer)

    def _card(self, token: Token, box: Box) -> Control:
        control = selectable(token, box, partial(setattr, self, "selected"))
        if token not in self.guesses.unknown:
            control.why_not = t("sandbox.what_if.known")
        return control

    def _run(self) -> None:
        next_buttons = back_to_the_editor("sandbox.what_if.edit" if self.guesses.unknown else "common.back")
        self.controls.focus(None)
        self.nav.push(TrialRun(self.host, self._trial, self.guesses.resolution(), next_buttons))

    def _guess(self, number: Card) -> None:
        assert self.selected is not None
        if dropped := self.guesses.guess(self.selected, number):
            self.feedback.notify(t("sandbox.what_if.dropped", letters=listed(map(card_text.letter, dropped))))
        self.selected = next(iter(self.guesses.missing), self.selected)
        self.editor.show(self.guesses.opening())

    def _fill(self) -> None:
        self.guesses.fill()
        self.editor.show(self.guesses.opening())

    def _clear(self) -> None:
        self.guesses.made = {}
        self.selected = self.guesses.unknown[0]
        self.editor.show(self.guesses.opening())

    def _label_guesses(self, canvas: Canvas, regions: Regions, playback: Playback) -> None:
        """A guess keeps its label wherever it goes, so that it is never remembered as something seen."""
        cards = sprites(regions.stage, playback)
        for index, sprite in enumerate(cards):
            if sprite.token not in self.guesses.made or sprite.token not in playback.view.row or sprite.width < 1:
                continue
            box = sprite.shown_pose.box
            spot = (box.centerx, box.top + box.h * (0.1 if sprite.look.face_up else 0.6))
            if any(above.pose.box.inflate(60, 0).collidepoint(spot) for above in cards[index + 1 :]):
                continue
            tag(canvas, spot, t("sandbox.what_if.guess"), theme.WARNING)
            if not sprite.look.face_up:
                eye = (box.left + box.w * 0.773, box.top + box.h * 0.31)
                canvas.disc(eye, box.h * 0.075, theme.WARNING)
                canvas.text("?", centred_box(eye, Icon.LARGE), theme.SUBHEADING, theme.INK, "centre")

    def _draw_picker(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box)
        token, view = self.selected, self.guesses.view
        if token is None:
            canvas.text(t("sandbox.what_if.all_known"), inset(box, Gap.WIDER, Gap.CLOSE), theme.LEAD, align="centre")
            return
        prompt, row = split_top(inset(box, Gap.WIDE, 9), Line.BODY, Gap.TIGHT)
        canvas.text(t("sandbox.what_if.prompt", letter=card_text.letter(token)), prompt, theme.SUBHEADING, theme.BRASS)
        why_not = {
            number: t("sandbox.what_if.seen" if number in view.numbers else "sandbox.what_if.in_a_hand")
            for number in CARDS
            if number not in self.guesses.candidates[token]
        }
        draw_picker(canvas, row, self.guesses.made.get(token), self._guess, why_not)

    def _draw_footer(self, canvas: Canvas, box: Box) -> None:
        guesses = self.guesses
        note, row = split_top(box, box.h - 62, Gap.NORMAL)
        words = t("sandbox.what_if.note" if guesses.unknown else "sandbox.what_if.note_known")
        canvas.text(words, inset(note, 40, 0), theme.BODY, theme.WARNING if guesses.unknown else theme.MUTED, "centre")
        letters = [card_text.letter(token) for token in guesses.missing]
        why_not = t("sandbox.what_if.missing", letters=listed(letters)) if letters else ""
        row = self.editor.draw_back_and_go(canvas, row, t("sandbox.what_if.go"), self._run, why_not)
        if guesses.unknown:
            clear, fill = columns(row, 2, Gap.NORMAL)
            label = t("sandbox.what_if.fill" if letters else "sandbox.what_if.refill")
            button(canvas, "fill", fill, label, self._fill, icon="shuffle", key=pygame.K_r)
            why_not = "" if guesses.made else t("sandbox.what_if.none_made")
            button(canvas, "clear", clear, t("sandbox.what_if.clear"), self._clear, icon="trash", why_not=why_not)
