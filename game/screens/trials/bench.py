"""The board on which a trial's position is set up: at rest, with one card selected."""

from collections.abc import Callable
from functools import partial

import pygame

from engine.cards import ROW_TOKENS
from engine.options import NO_AIDS, hidden_effect_in_play
from engine.view import Step
from game.board.board import Board, Cards, Panel
from game.board.drawers import draw_reference_alone
from game.board.layout import Regions
from game.board.reel import Reel
from game.board.reference import draw_dossier
from game.board.stage import Marks
from game.board.strip import draw_invitation
from game.board.targets import PickerFace, ReferenceRow, RowCard
from game.screens.trials.trial import Trial
from game.shell.scene import Host
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control, Controls
from game.ui.geometry import Box, inset, split_left, split_right
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import t


def selectable(token: int, box: Box, select: Callable[[int], object]) -> Control:
    return Control(RowCard(token), box, partial(select, token), keys=(pygame.K_a + token,))


class Bench:
    def __init__(self, host: Host, controls: Controls, trial: Trial, opening: Step) -> None:
        self.board = Board(host, controls, Reel([opening]), trial.names)
        self._host, self._trial = host, trial

    def show(self, opening: Step) -> None:
        self.board.reel = Reel([opening])

    def draw(
        self, canvas: Canvas, selected: int | None, card: Callable[[int, Box], Control], strip: Panel, footer: Panel
    ) -> None:
        def draw_footer(canvas: Canvas, regions: Regions) -> None:
            canvas.plate(regions.footer)
            footer(canvas, inset(regions.footer, Gap.WIDE, Gap.ROOMY))

        self.board.draw(
            canvas,
            header=self._trial.header(self._host, self.board),
            seats=self._trial.seats,
            cards=Cards(card, self._marks(selected), partial(self._draw_selection, selected=selected)),
            strip=lambda canvas, regions: strip(canvas, regions.strip),
            footer=draw_footer,
            drawers=partial(self._draw_side, selected=selected),
        )

    def draw_ends(self, canvas: Canvas, box: Box, label: str, run: Action, why_not: str = "") -> Box:
        """Back on the left and the button that starts the resolution on the right. Returns the room between."""
        leave, box = split_left(box, 130, Gap.NORMAL)
        go, box = split_right(box, Button.MAIN_WIDTH, Gap.NORMAL)
        button(canvas, "go", go, label, run, look="primary", icon="play", why_not=why_not, default=True)
        button(canvas, "back", leave, t("common.back"), self._host.nav.pop, look="quiet", icon="arrow-left")
        return box

    def _marks(self, selected: int | None) -> Marks:
        lifts = {token: 0.25 * self.board.controls.warmth(RowCard(token)) for token in ROW_TOKENS if token != selected}
        return Marks(glows={} if selected is None else {selected: theme.BRASS}, lifts=lifts)

    def _draw_selection(self, canvas: Canvas, regions: Regions, selected: int | None) -> None:
        """The cards have brass edges of their own, so a glow alone is easy to miss."""
        if selected is not None:
            canvas.outline(inset(regions.stage.poses(self.board.reel.view)[selected].box, -5), theme.BRASS, 3, 12)
        self._trial.on_cards(canvas, regions, self.board.reel)

    def _draw_side(self, canvas: Canvas, regions: Regions, selected: int | None) -> None:
        """There is no notebook, which would write made-up cards down as seen. The dossier has the log's place."""
        view, box = self.board.reel.view, inset(regions.log, Gap.ROOMY, Gap.CLOSE)
        draw_reference_alone(canvas, regions, self._trial.seen or view)
        canvas.plate(regions.log)
        if number := self._number_to_explain(selected):
            # Only hidden effects matter now.
            options = view.options | {NO_AIDS} if hidden_effect_in_play(view.options, number) else view.options
            draw_dossier(canvas, box, number, options)
        else:
            draw_invitation(canvas, box)

    def _number_to_explain(self, selected: int | None) -> int | None:
        numbers = self.board.reel.view.numbers
        match self.board.controls.pointed:
            case ReferenceRow(number) | PickerFace(number):
                return number
            case RowCard(token):
                return numbers[token]
        return None if selected is None else numbers[selected]
