"""The board on which a trial's position is set up: nothing moves, and one card is selected."""

from collections.abc import Callable
from functools import partial

import pygame

from engine.model.cards import Token
from engine.view import Step
from game.app.scene import Host
from game.board.board import Board
from game.board.drawers import Drawers
from game.board.header import language_tool, rulebook_tool
from game.board.layout import Regions
from game.board.marks import Marks
from game.board.parts import Band, Cards, Panel
from game.board.playback import Playback
from game.board.targets import RowCard
from game.match.foresight import Foresight
from game.screens.trials.trial import Trial
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control, Controls
from game.ui.geometry import Box, split_left, split_right, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.i18n import t

STRIP_HEIGHT = 154


def selectable(token: Token, box: Box, select: Callable[[Token], object], *, digits: bool = False) -> Control:
    """A card that its letter selects; with `digits`, its place in the row does too."""
    keys = (pygame.K_a + token, pygame.K_1 + token)
    return Control(RowCard(token), box, partial(select, token), keys=keys if digits else keys[:1])


class PositionEditor:
    def __init__(self, host: Host, controls: Controls, trial: Trial, opening: Step, foresight: Foresight) -> None:
        self.board = Board(host, controls, Playback([opening]), trial.names, trial.portraits)
        self.board.foresight = foresight
        # There is no notebook, which would write made-up cards down as seen.
        self._drawers = Drawers(host.prefs, [], seen=trial.seen)
        self._host, self._trial = host, trial

    def show(self, opening: Step) -> None:
        self.board.playback = Playback([opening])

    def draw(
        self, canvas: Canvas, selected: Token | None, card: Callable[[Token, Box], Control], strip: Panel, footer: Panel
    ) -> None:
        def draw_lower(canvas: Canvas, regions: Regions) -> None:
            top, foot = split_top(regions.lower, STRIP_HEIGHT, Gap.TIGHT)
            strip(canvas, top)
            footer(canvas, split_left(foot, regions.footer.w)[0])

        host, trial = self._host, self._trial
        marks = Marks(glows={} if selected is None else {selected: theme.BRASS}, chosen=selected)
        self.board.draw(
            canvas,
            # Esc leaves these boards, so they have no menu.
            header=trial.header(rulebook_tool(host), language_tool(host)),
            cards=Cards(card, marks, lambda canvas, regions: trial.on_cards(canvas, regions, self.board.playback)),
            footer=draw_lower,
            band=Band(place=lambda regions: split_top(regions.lower, STRIP_HEIGHT)[0]),
            drawers=self._drawers,
            backdrop="curtain" if trial.private else "table",
        )

    def draw_back_and_go(self, canvas: Canvas, box: Box, label: str, run: Action, why_not: str = "") -> Box:
        """Back on the left and the button that starts the resolution on the right. Returns the room between."""
        leave, box = split_left(box, 120, Gap.NORMAL)
        go, box = split_right(box, Button.MAIN_WIDTH, Gap.NORMAL)
        button(canvas, "go", go, label, run, look="primary", icon="play", why_not=why_not, default=True)
        button(canvas, "back", leave, t("common.back"), self._host.nav.pop, look="quiet", icon="arrow-left")
        return box
