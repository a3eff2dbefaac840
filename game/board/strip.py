"""The strip under the row: what is happening on the left, and one card in full on the right."""

from dataclasses import dataclass

from game.board.board import Board, Panel
from game.board.layout import Regions
from game.board.notebook import draw_candidates
from game.board.reference import draw_dossier
from game.board.targets import ReferenceRow
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, inset, split_right
from game.ui.theme import Gap
from game.words.i18n import t


def caption(words: str) -> Panel:
    def draw(canvas: Canvas, box: Box) -> None:
        canvas.text(words, box, theme.LEAD, align="centre")

    return draw


def draw_invitation(canvas: Canvas, box: Box) -> None:
    canvas.text(t("table.point_at_a_card"), box, theme.SMALL, theme.MUTED, "centre")


@dataclass(frozen=True)
class Strip:
    board: Board
    story: Panel
    featured: int | None  # the token of the card that is shown while none is pointed at

    def __call__(self, canvas: Canvas, regions: Regions) -> None:
        dossier, story = split_right(regions.strip, regions.strip.w * 0.45, Gap.NORMAL)
        canvas.plate(story)
        self.story(canvas, inset(story, Gap.WIDER, Gap.CLOSE))
        canvas.plate(dossier)
        self._draw_card(canvas, inset(dossier, Gap.WIDE, Gap.CLOSE))

    def _draw_card(self, canvas: Canvas, box: Box) -> None:
        board, view = self.board, self.board.reel.settled
        token = self.featured if (pointed := board.pointed_token()) is None else pointed
        if isinstance(row := board.controls.pointed, ReferenceRow):
            draw_dossier(canvas, box, row.number, view.options, view.victim_number)
        elif token is None:
            draw_invitation(canvas, box)
        elif number := view.numbers[token]:
            draw_dossier(canvas, box, number, view.options, view.victim_number)
        else:
            draw_candidates(canvas, box, view, token, board.names)
