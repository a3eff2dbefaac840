"""The one board. It draws the row as a `Playback` has it now, and round that the parts that a screen hands it."""

from collections.abc import Callable, Sequence

from engine.analysis.deduction import turning_order
from engine.model.cards import HAND_TOKENS, Seat, Token
from engine.view import View
from game.app.scene import Host
from game.app.to import Naming, no_portraits
from game.board import card_details
from game.board.drawers import Drawers
from game.board.layout import Regions
from game.board.parts import Cards, Part
from game.board.playback import Playback
from game.board.seats import Seated, describe_seat, draw_seats
from game.board.spotlight import poses_at
from game.board.stage import draw_stage
from game.board.targets import HandCard, PickerFace, ReferenceRow, RowCard, SeatPlaque
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.control_id import ControlId
from game.ui.controls import Action, Controls
from game.ui.geometry import Box
from game.words.i18n import sentences, t
from game.words.narration import narrate


class Board:
    def __init__(
        self, host: Host, controls: Controls, playback: Playback, names: Naming, portraits: Naming = no_portraits
    ) -> None:
        self.playback = playback
        self.controls = controls
        self.racing = True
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
        return self.playback.update(seconds, self._host.prefs.settings, self._host.feedback.play)

    def caption(self) -> str:
        """The latest event that has words."""
        told = reversed(self.playback.steps[: max(1, self.playback.told + 1)])
        return next(filter(None, (narrate(step, self.names) for step in told)), "")

    def draw(
        self,
        canvas: Canvas,
        *,
        header: Part,
        footer: Part,
        seats: Part | None = None,
        speech: Part | None = None,
        cards: Cards | None = None,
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
        draw_stage(canvas, regions.stage, self.playback, cards.marks)
        if speech:
            speech(canvas, regions)
        if drawers:
            drawers.draw(canvas, regions, self.playback, self.names)
        if cards.overlay:
            cards.overlay(canvas, regions)
        self._draw_card_details(canvas, cards.featured)

    def seats(self, lit: Seat | None, peek_of: Callable[[Seat], Action | None] = lambda seat: None) -> Part:
        return lambda canvas, regions: draw_seats(canvas, regions.seats, self.playback, self.seated, lit, peek_of)

    def _draw_card_details(self, canvas: Canvas, featured: Token | None) -> None:
        controls, view = self.controls, self.playback.settled
        target: ControlId | None = controls.pointed_on_purpose
        if not isinstance(target, RowCard | HandCard | SeatPlaque | ReferenceRow | PickerFace) and featured is not None:
            target = RowCard(featured)
        if controls.dragged or not (control := controls.items.get(target or "")):
            return
        anchor, note = control.box, control.why_not
        match target:
            case RowCard(token) if token in view.row:
                self._explain(canvas, view, token, anchor.inflate(anchor.w * 0.12, 0), note, enlarge=False)
            case RowCard(token):
                self._explain(canvas, view, token, anchor, note)
            case HandCard():
                seat = view.seat if view.viewer is None else view.viewer
                self._explain(canvas, view, HAND_TOKENS[seat], anchor, note)
            case SeatPlaque(seat):
                about = sentences(describe_seat(view, seat, self.names[seat]), control.tip)
                self._explain(canvas, view, HAND_TOKENS[seat], anchor, about)
            case ReferenceRow(number) | PickerFace(number):
                entries = [*card_details.about_number(canvas, view, number), *self._note(canvas, note)]
                card_details.draw_card_details(canvas, entries, anchor, view, number, beside=anchor.w > 2 * anchor.h)
            case _:
                return
        control.explained = True

    def _explain(
        self, canvas: Canvas, view: View, token: Token, anchor: Box, note: str, *, enlarge: bool = True
    ) -> None:
        """A card of the row is enlarged where it lies."""
        number = view.numbers[token]
        entries = (
            card_details.about_number(canvas, view, number)
            if number
            else card_details.about_unknown(view, token, self.names)
        )
        if view.to_move is not None and token in (order := turning_order(view)):
            words = t("table.turns_over", place=t(f"table.turns.{order.index(token) + 1}"))
            entries.append(card_details.paragraph(canvas, words, theme.MUTED, theme.SMALL))
        entries += self._note(canvas, note)
        card_details.draw_card_details(canvas, entries, anchor, view, number if enlarge else None, beside=not enlarge)

    def _note(self, canvas: Canvas, words: str) -> list[card_details.Entry]:
        return [card_details.paragraph(canvas, words, theme.WARNING, theme.SMALL)] if words else []
