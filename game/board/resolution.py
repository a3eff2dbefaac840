"""A resolution as a scene: the panels go, the lights drop, one card at a time is held up, and it ends on why."""

from functools import cached_property, partial

import pygame

from engine.analysis.why import Why, why_of
from engine.model.cards import SEATS
from engine.model.events import Scored
from game.board.board import Board
from game.board.header import Header
from game.board.layout import Regions
from game.board.parts import Cards, Panel, Part
from game.board.playback_buttons import draw_playback_buttons
from game.board.poses import DICE_HEIGHT
from game.board.resolution_text import Lines, lines_of, standing_line
from game.board.score_sheet import draw_score_sheet, sheet_height
from game.board.seats import draw_seat
from game.board.spotlight import LARGEST_ZOOM, spot_at, stage_for
from game.board.why_panel import draw_why
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.i18n import t
from game.words.voices import Said
from game.words.why_text import WhyLine, why_lines

BUTTONS_WIDTH = 220
WIDEST_COLUMN = 940
OVERHANG = 130  # how much wider than the scores the words above them may be
QUOTE_HEIGHT = 46


class Resolution:
    """Under the row, words and scores take the middle. The buttons keep to the corners, below the band.

    ┌─────────┬───────────────────────────────┬─────────┐
    │ removed │ what is said                  │         │
    │ cards   │ its rule, or at the end why   │         │
    ├─────────┤                               ├─────────┤
    │ looking │ scores                        │ going   │
    │ back    │                               │ on      │
    └─────────┴───────────────────────────────┴─────────┘
    """

    def __init__(self, board: Board, first: int = 0, said: Said = None) -> None:
        """`first` is the step of the board's playback at which the resolution begins."""
        self._board, self.first, self._said = board, first, said

    @cached_property
    def why(self) -> Why:
        return why_of(self._board.playback.steps)

    @property
    def ended(self) -> bool:
        return self._board.playback.at_end and self._board.playback.progress == 1

    def hurry(self) -> Action | None:
        """One step at a time, so that each can still be read."""
        return None if self._board.playback.finished else self._board.playback.hurry

    def lines(self) -> Lines:
        return lines_of(self._board.playback, self.first, self._board.names, self._said)

    def why_lines(self) -> list[WhyLine]:
        return why_lines(self.why, self._board.names)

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
        """`actions` are the screen's own buttons, and `words` would take the place of the lines and of why."""
        self._board.draw(
            canvas,
            header=header,
            footer=partial(self._draw_footer, actions=actions, words=words),
            seats=seats or self._draw_seats,
            speech=speech,
            cards=cards,
            backdrop=backdrop,
        )

    def _draw_footer(self, canvas: Canvas, regions: Regions, actions: Panel, words: Panel | None) -> None:
        playback, lower = self._board.playback, regions.lower
        width = min(WIDEST_COLUMN, lower.w - 2 * (BUTTONS_WIDTH + Gap.WIDE))
        column = Box(lower.centerx - width / 2, regions.band.top, width, lower.bottom - regions.band.top)
        shown = playback.steps[self.first : playback.index + 1]
        height = sheet_height(playback.steps[self.first :])
        above, sheet = split_top(column, column.h - height - Gap.ROOMY, Gap.ROOMY)
        draw_score_sheet(canvas, sheet, shown, self._board.names)
        if words:
            words(canvas, above.inflate(OVERHANG, 0))
        elif self.ended:
            self._draw_ending(canvas, above)
        elif not self._murderer_going_back:
            scoring = any(isinstance(step.event, Scored) for step in shown) and not spot_at(playback, playback.index)
            top = above.top if scoring else regions.stage.held(LARGEST_ZOOM).box.bottom + DICE_HEIGHT
            self._draw_lines(canvas, Box(column.x, top, column.w, min(above.h, column.bottom - top)))
        if playback.excerpt:
            draw_why(canvas, split_top(column, column.h - Button.TALL)[1], self.why_lines()[:1])
        if playback.view.removed and not spot_at(playback, playback.index):  # a held card may reach the pile
            pile = stage_for(regions.stage, playback, playback.view).pile
            canvas.text(t("resolution.removed"), split_top(pile, Line.SMALL)[0], theme.SMALL, theme.MUTED)
        foot = Box(lower.x, regions.foot.y, lower.w, regions.foot.h)
        actions(canvas, split_right(foot, BUTTONS_WIDTH)[0])
        self._draw_looking_back(canvas, split_left(foot, BUTTONS_WIDTH)[0], with_moment=not words)

    @property
    def _murderer_going_back(self) -> bool:
        """Its dice then cross the place to which the words move."""
        playback = self._board.playback
        was_held = spot_at(playback, playback.index - 1) and not spot_at(playback, playback.index)
        return bool(was_held) and isinstance(playback.step.event, Scored) and playback.progress < 0.6

    def _draw_looking_back(self, canvas: Canvas, box: Box, *, with_moment: bool) -> None:
        """The playback's buttons are uppermost, so that their tips cover no other button."""
        playback = self._board.playback
        transport, moment = split_top(box, Button.NORMAL, Gap.SNUG)
        draw_playback_buttons(canvas, transport, playback, self.first, labelled=False)
        if playback.excerpt:
            label, icon, action = t("resolution.why.back"), "skip", playback.skip
        elif with_moment and self.ended:
            label, icon, action = t("resolution.why.replay"), "play", partial(playback.play_excerpt, self.why.moment)
        else:
            return
        button(canvas, "moment", moment, label, action, icon=icon, key=pygame.K_w, style=theme.COMPACT)

    def _draw_lines(self, canvas: Canvas, box: Box) -> None:
        said, rule, colour = self.lines()
        top, bottom = split_top(box, QUOTE_HEIGHT, Gap.HAIR)
        style = theme.HEADING if colour == theme.MUTED else theme.QUOTE
        canvas.text(said, top.inflate(OVERHANG, 0), style, theme.IVORY, "centre")
        canvas.text(rule, split_top(bottom, min(bottom.h, 2 * Line.HEADING))[0], theme.LEAD, colour, "centre", "top")

    def _draw_ending(self, canvas: Canvas, box: Box) -> None:
        quote, box = split_top(box, QUOTE_HEIGHT, Gap.HAIR)
        canvas.text(self.lines().said, quote.inflate(OVERHANG, 0), theme.QUOTE, theme.IVORY, "centre")
        if standing := standing_line(self._board.playback.step, self._board.names):
            box, place = split_top(box, box.h - Line.SMALL, Gap.HAIR)
            canvas.text(standing, place, theme.SUBHEADING, theme.BRASS, "centre")
        draw_why(canvas, box, self.why_lines())

    def _draw_seats(self, canvas: Canvas, regions: Regions) -> None:
        """A seat lights up only when it has gained points, so nothing here runs ahead of the row."""
        board, view = self._board, self._board.playback.settled
        before = board.playback.steps[0].view
        for seat, box in zip(SEATS, regions.seats, strict=True):
            gained = view.seats[seat].score - before.seats[seat].score
            line = draw_seat(canvas, box, view, seat, board.seated, lit=gained > 0)
            if gained:
                coin, words = split_left(line, Line.SMALL, Gap.TIGHT)
                canvas.picture("pieces/coin", centred_box(coin.center, Line.SMALL))
                canvas.text(f"+{gained}", words, theme.SUBHEADING, theme.BRASS)
