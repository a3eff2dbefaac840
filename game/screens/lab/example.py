"""A case that an effect decided, played from just before it acts, beside the points that it is measured against."""

from collections.abc import Callable

import pygame

from engine.model.cards import ASSISTANT, COP, PHOTOGRAPHER, PROFESSOR, SEATS, STUDENT
from engine.model.events import AidUsed, CaseClosed
from engine.model.rule_set import Rules
from engine.review import Casebook
from engine.simulation.earnings import Effect, Example
from game.app.scene import Host, Scene
from game.board.board import Board
from game.board.card_images import EFFECT_COLOURS
from game.board.header import Header, Tool, rulebook_tool
from game.board.layout import Regions
from game.board.parts import draw_caption
from game.board.playback import Playback
from game.board.playback_buttons import draw_playback_buttons
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words import card_text, lab_text
from game.words.i18n import t
from game.words.names import shown_names

# What `earnings.py` puts in an aid's place, where that is not only showing the card.
_ORDINARY = {STUDENT: "bet", PROFESSOR: "off", PHOTOGRAPHER: "inspect", COP: "interrogate", ASSISTANT: "action"}


class ExampleScene(Scene):
    def __init__(
        self, host: Host, effect: Effect, example: Example, rules: Rules, draw_switch: Callable[[Canvas, Box], None]
    ) -> None:
        super().__init__(host)
        self._effect, self._example, self._draw_switch = effect, example, draw_switch
        steps = Casebook(example.replay(rules), 1).steps(0, None)[:-1]  # the last tells how the match stands
        first = next(
            index
            for index, (event, _) in enumerate(steps)
            if isinstance(event, CaseClosed) or (isinstance(event, AidUsed) and effect == ("aid", event.number))
        )
        self.board = Board(host, self.controls, Playback(steps, first, pace="narrated"), shown_names)
        self.board.racing = False
        self.board.playback.replay_step()

    def update(self, seconds: float) -> bool:
        return self.board.update(seconds)

    def hurry(self) -> Action | None:
        return None if self.board.playback.finished else self.board.playback.hurry

    def rules_in_force(self) -> Rules:
        return self.board.playback.view.rules

    def draw(self, canvas: Canvas) -> None:
        tools = [rulebook_tool(self.host), Tool("close", "cross", self.back, pygame.K_ESCAPE)]
        self.board.draw(canvas, header=Header(t("lab.example.title"), tools), footer=self._draw_footer)

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        effect, example = self._effect, self._example
        caption, box = split_top(split_left(regions.lower, regions.pile.w, Gap.WIDE)[1], 68, Gap.SNUG)
        panel, buttons = split_top(box, box.h - Button.MAIN - Gap.ROOMY, Gap.ROOMY)
        draw_caption(canvas, caption, self.board.caption())
        canvas.plate(panel, theme.PANEL)
        table, words = split_right(inset(panel, Gap.GUTTER, Gap.NORMAL), 570, Gap.MARGIN)
        name, words = split_top(words, Line.LARGE)
        canvas.text(lab_text.effect_name(effect), name, theme.PROMPT, EFFECT_COLOURS[effect.kind])
        canvas.text(card_text.printed(*effect, self.rules_in_force()), words, theme.COMPACT, vertical="top")
        without = f"without.{_ORDINARY.get(effect.card, 'shown') if effect.kind == 'aid' else 'off'}"
        lines = {"points": self.board.names, "with": example.points, without: example.points_without}
        for (key, values), row in zip(lines.items(), rows(table, len(lines)), strict=True):
            label, row = split_left(row, 300, Gap.CLOSE)
            canvas.text(t(f"lab.example.{key}"), label, theme.SMALL, theme.MUTED)
            for seat, cell in zip(SEATS, columns(row, len(SEATS)), strict=True):
                canvas.text(str(values[seat]), cell, theme.PROMPT, theme.SEAT_COLOURS[seat], "centre")
        back, buttons = split_right(buttons, Button.MAIN_WIDTH, Gap.ROOMY)
        transport = inset(split_left(buttons, 260)[0], 0, Gap.TIGHT)
        draw_playback_buttons(canvas, transport, self.board.playback, labelled=False)
        self._draw_switch(canvas, split_right(buttons, Button.BACK_WIDTH)[0])
        button(canvas, "back", back, t("lab.example.back"), self.back, look="primary")
