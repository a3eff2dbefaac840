"""The one board. It draws the row as a `Playback` has it now, and round that the parts that a screen hands it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from engine.analysis.endings.drafts import Firings, firings
from engine.model.cards import Seat, Token
from engine.model.events import Asked, CaseClosed, RoundBegan
from game.app.scene import Host
from game.app.to import Naming, no_portraits
from game.board.band.frame import draw_columns
from game.board.band.pointing import Explained, card_panels, panels_for
from game.board.band.track import draw_track
from game.board.drawers import Drawers
from game.board.layout import Regions
from game.board.marks import Marks
from game.board.parts import Band, Cards, Panel, Part
from game.board.playback import Playback
from game.board.seats import Seated, draw_seats
from game.board.spotlight import poses_at
from game.board.stage import draw_stage
from game.board.targets import RowCard, SeatPlaque
from game.match.foresight import Foresight
from game.ui.canvas import Canvas
from game.ui.controls import Action, Controls
from game.words.i18n import t
from game.words.narration import narrate


class Board:
    def __init__(
        self, host: Host, controls: Controls, playback: Playback, names: Naming, portraits: Naming = no_portraits
    ) -> None:
        self.playback = playback
        self.controls = controls
        self.racing = True
        self.foresight: Foresight | None = None  # without it, the row is read but nothing is foretold
        self._forecast: tuple[object, Firings] | None = None  # the latest, after what it was about
        self._host, self._names, self._portraits = host, names, portraits

    @property
    def names(self) -> Sequence[str]:
        return self._names()

    @property
    def portraits(self) -> Sequence[str]:
        return self._portraits()

    @property
    def seated(self) -> Seated:
        return Seated(self.names, self.portraits, self.racing)

    def update(self, seconds: float) -> bool:
        moved = self.playback.update(seconds, self._host.prefs.settings, self._host.feedback.play)
        return bool(self.foresight and self.foresight.update()) or moved

    def caption(self) -> str:
        """The latest event that has words. The track says when a round begins."""
        told = reversed(self.playback.steps[: max(1, self.playback.told + 1)])
        return next(
            filter(None, (narrate(step, self.names) for step in told if not isinstance(step.event, RoundBegan))), ""
        )

    def draw(
        self,
        canvas: Canvas,
        *,
        header: Part,
        footer: Part,
        seats: Part | None = None,
        speech: Part | None = None,
        cards: Cards | None = None,
        band: Band | None = None,
        drawers: Drawers | None = None,
        backdrop: str = "table",
    ) -> None:
        """`footer` has all the room under the row. Without `cards`, the row is only there to be read."""
        regions, cards = Regions(canvas.area, drawer_open=bool(drawers and drawers.open)), cards or Cards()
        canvas.backdrop(backdrop)
        for token, pose in poses_at(regions.stage, self.playback, self.playback.index).items():
            if token not in self.playback.view.covered:
                canvas.controls.add(cards.control(token, pose.box))
        # This is also the order in which Tab visits them.
        for part in (footer, header, seats or self.seats(self.playback.settled.to_move)):
            part(canvas, regions)
        draw_stage(canvas, regions.stage, self.playback, self._foreseen(cards.marks))
        if speech:
            speech(canvas, regions)
        if drawers:
            drawers.draw(canvas, regions, self.playback, self.names)
        if cards.overlay:
            cards.overlay(canvas, regions)
        self._draw_band(canvas, regions, band or Band(), cards.marks.chosen)

    def seats(self, lit: Seat | None, peek_of: Callable[[Seat], Action | None] = lambda seat: None) -> Part:
        return lambda canvas, regions: draw_seats(canvas, regions.seats, self.playback, self.seated, lit, peek_of)

    def about(self, token: Token) -> list[Panel]:
        """What the band shows of a card of the row."""
        return card_panels(token, self._foresight_now, self.playback.settled, self.names)

    @property
    def _foresight_now(self) -> Foresight | None:
        """There are no endings to show of a row that is on the move, or is being resolved."""
        event = self.playback.step.event
        return self.foresight if self.playback.finished and isinstance(event, Asked | CaseClosed) else None

    def _foreseen(self, marks: Marks) -> Marks:
        """The forecast stays up for as long as the row and the viewer's knowledge do, so that bets make no flicker."""
        view, foresight = self.playback.settled, self._foresight_now
        if self.foresight is None:
            return marks
        endings, knows_one = self.foresight.endings(), any(card.number and not card.face_up for card in view.cards)
        about = view.viewer, view.case, view.row, view.numbers, view.rules, [card.face_up for card in view.cards]
        if foresight and (endings or knows_one) and (found := foresight.ask(firings, view)):
            self._forecast = about, found
        if self._forecast and self._forecast[0] == about:
            return replace(marks, caught=self._forecast[1].caught, forecast=self._forecast[1] if endings else None)
        return replace(marks, landings=False) if endings else marks  # until the contenders are known

    def _whose_knowledge(self) -> str:
        """On the public table, somebody who has looked at a card knows better than the band."""
        view, foresight = self.playback.settled, self._foresight_now
        looked = any(card.seen_by and card.number is None for card in view.cards)
        return t("band.public") if looked and view.viewer is None and foresight and foresight.endings() else ""

    def _draw_band(self, canvas: Canvas, regions: Regions, band: Band, chosen: Token | None) -> None:
        """What is pointed at comes first, unless it is the card of the draft."""
        target, box = self.controls.pointed_on_purpose, band.place(regions)
        control = self.controls.items.get(target or "")
        is_drafted = band.panels and chosen is not None and target == RowCard(chosen)
        if control and isinstance(target, Explained) and not (self.controls.dragged or is_drafted):
            if box.colliderect(control.box):
                box.bottom = regions.lower.bottom
            panels = panels_for(target, self._foresight_now, self.playback.settled, self.names)
            note = control.tip * isinstance(target, SeatPlaque) or self._whose_knowledge() * isinstance(target, RowCard)
            draw_columns(canvas, box, panels, control.why_not or note)
            control.explained = True
        elif band.panels:
            draw_columns(canvas, box, band.panels(), band.note or self._whose_knowledge() * (chosen is not None))
        elif band.track:
            last = self.playback.landed if band.track_until is None else min(band.track_until, self.playback.landed)
            draw_track(canvas, box, self.playback.steps[: last + 1], self.seated)
