"""A puzzle after its answer: the row as it was dealt with every card shown, and a band that explains it."""

from collections.abc import Mapping

from engine.model.cards import ROW_TOKENS, Token
from engine.view import Step
from game.app.scene import Host, Scene
from game.board.band.about import about_token
from game.board.board import Board
from game.board.layout import Regions
from game.board.marks import Marks
from game.board.parts import Band, Cards, Panel
from game.board.playback import Playback
from game.board.targets import RowCard
from game.match.foresight import Foresight
from game.match.worker import Worker
from game.screens.trials.outcomes import outcome_of, outcome_panel
from game.screens.trials.puzzle_parts import BAND_HEIGHT, draw_back, foot_of, puzzle_header
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, split_top
from game.ui.theme import Button, Gap
from game.words.i18n import t
from game.words.names import shown_names


class SolutionScene(Scene):
    """Pointing at a card tells what became of it. A subclass says what else is shown."""

    def __init__(self, host: Host, worker: Worker, title: str, opening: Step, leave: Action) -> None:
        super().__init__(host)
        self.board = Board(host, self.controls, Playback([opening]), shown_names)
        self.board.foresight = Foresight(worker, endings=lambda: False)  # it marks the cards that fire
        self.outcomes = {token: outcome_of(opening.view, token) for token in ROW_TOKENS}
        self.murderer = next(token for token, outcome in self.outcomes.items() if outcome.guilty)
        self._title, self._leave = title, leave

    # For subclasses

    def panels(self) -> list[Panel]:
        """The band at rest."""
        raise NotImplementedError

    def labels(self) -> Mapping[Token, str]:
        raise NotImplementedError

    def draw_top(self, canvas: Canvas, regions: Regions) -> None:
        raise NotImplementedError

    def draw_line(self, canvas: Canvas, box: Box) -> None:
        """Over the band."""
        canvas.text(t("puzzles.outcome.point"), box, colour=theme.MUTED, align="centre")

    def draw_buttons(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    # The scene

    def update(self, seconds: float) -> bool:
        return self.board.update(seconds)

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        target = self.controls.pointed_on_purpose
        pointed = target.token if isinstance(target, RowCard) else None
        final = self.outcomes[self.murderer].ending.final
        role = t("common.suicide" if final.victim == final.murderer else "common.murderer")
        labels = {**self.labels(), self.murderer: role}
        marks = Marks({self.murderer: theme.WARNING}, pointed, labels=labels, landings=False)
        self.board.draw(
            canvas,
            header=puzzle_header(self.host, self._title),
            seats=self.draw_top,
            cards=Cards(marks=marks),
            band=Band(self.panels if pointed is None else lambda: self._about(pointed), place=_band_of),
            footer=self._draw_footer,
        )

    def _about(self, token: Token) -> list[Panel]:
        outcome = self.outcomes[token]
        return [about_token(outcome.view, token, self.board.names), outcome_panel(outcome)]

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        self.draw_line(canvas, split_top(regions.lower, Button.NORMAL)[0])
        self.draw_buttons(canvas, draw_back(canvas, foot_of(regions), self.back))


def _band_of(regions: Regions) -> Box:
    return split_top(split_top(regions.lower, Button.NORMAL, Gap.CLOSE)[1], BAND_HEIGHT)[0]
