"""A resolution as a scene: the panels go, the lights drop, and one card at a time takes the centre."""

from functools import partial

from engine.model.cards import SEATS
from game.board.board import Board
from game.board.header import Header
from game.board.layout import Regions
from game.board.parts import Cards, Panel, Part
from game.board.pieces import draw_die
from game.board.playback_buttons import draw_playback_buttons
from game.board.resolution_text import Lines, lines_of
from game.board.score_sheet import draw_score_sheet
from game.board.seats import draw_seat
from game.board.spotlight import shade
from game.match.odds import ResolutionOdds
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, columns, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.words.i18n import percentage, t

ACTIONS_WIDTH = 230


class Resolution:
    def __init__(self, board: Board, first: int = 0) -> None:
        """`first` is the step of the board's playback at which the resolution begins."""
        self._board, self.first = board, first
        self._odds = ResolutionOdds(board.playback.steps, first)

    def work_ahead(self) -> None:
        """Works on the dice's odds. Call it once in each update."""
        if any(card.dice for card in self._board.playback.settled.cards):
            self._odds.work_ahead(self._board.playback.index)

    def hurry(self) -> Action | None:
        """One step at a time, so that each can still be read."""
        return None if self._board.playback.finished else self._board.playback.hurry

    def lines(self) -> Lines:
        return lines_of(self._board.playback, self.first, self._board.names)

    def draw(
        self,
        canvas: Canvas,
        header: Header,
        actions: Panel,
        *,
        cards: Cards | None = None,
        words: Panel | None = None,
        seats: Part | None = None,
        speech: Part | None = None,
        backdrop: str = "stage",
    ) -> None:
        """`actions` are the screen's own buttons, and `words` would take the place of the characters' lines."""
        footer = partial(self._draw_footer, actions=actions, words=words or self._draw_lines)
        self._board.draw(
            canvas,
            header=header,
            footer=footer,
            seats=seats or self._draw_seats,
            speech=speech,
            cards=cards,
            backdrop=backdrop,
        )

    def _draw_footer(self, canvas: Canvas, regions: Regions, actions: Panel, words: Panel) -> None:
        playback = self._board.playback
        words(
            canvas, regions.band.move(0, 2 * Gap.GUTTER * shade(playback) - Gap.CLOSE)
        )  # clear of a held-up card's dice
        corner, foot = split_right(regions.footer.union(regions.side), ACTIONS_WIDTH, Gap.WIDE)
        if playback.view.removed:
            canvas.text(t("resolution.removed"), split_top(regions.pile, Line.SMALL)[0], theme.SMALL, theme.MUTED)
        sheet = split_left(foot, ACTIONS_WIDTH, Gap.WIDE)[1]
        draw_score_sheet(
            canvas,
            centred_box(sheet.center, min(sheet.w, 900), sheet.h),
            playback.steps[self.first : playback.index + 1],
            self._board.names,
        )
        buttons, transport = split_top(corner, corner.h - Button.SMALL - Gap.SNUG, Gap.SNUG)
        actions(canvas, buttons)
        draw_playback_buttons(canvas, transport, playback, self.first, labelled=False)

    def _draw_lines(self, canvas: Canvas, box: Box) -> None:
        said, rule, colour = self.lines()
        top, bottom = split_top(box, box.h * 0.52)
        canvas.text(said, top, theme.QUOTE if colour != theme.MUTED else theme.HEADING, theme.IVORY, "centre")
        canvas.text(rule, bottom, theme.LARGE, colour, "centre", "top")

    def _draw_seats(self, canvas: Canvas, regions: Regions) -> None:
        """Each seat's dice, with the chance that each still has."""
        board, view = self._board, self._board.playback.settled
        dice = [(card.token, die) for card in view.cards for die in card.dice]
        chances = self._odds.after(board.playback.landed) if dice else None
        for seat, box in zip(SEATS, regions.seats, strict=True):
            own = [
                (1 if chances is None else chances.get(token, 0), die.bet) for token, die in dice if die.seat == seat
            ]
            won = view.murderer is not None and any(chance for chance, _ in own)
            line = draw_seat(canvas, box, view, seat, board.seated, lit=won)
            for (chance, bet), cell in zip(own, columns(line, 3), strict=False):
                picture, figure = split_left(cell, Icon.NORMAL, Gap.HAIR)
                draw_die(canvas, seat, bet, picture.center, Icon.NORMAL, opacity=1 if chance else 0.25)
                if not chance or view.murderer is not None:
                    mark = centred_box((figure.x + Gap.NORMAL, figure.centery), Icon.TINY)
                    canvas.icon("check" if chance else "cross", mark, theme.AID if chance else theme.DISABLED)
                elif chances is not None:
                    canvas.text(percentage(chance), figure, theme.TINY, theme.AID if chance >= 0.5 else theme.IVORY)
