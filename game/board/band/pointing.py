"""The band while something is pointed at."""

from collections.abc import Sequence

from engine.model.cards import HAND_TOKENS, Token
from engine.view import View
from game.board.band.about import about_number, about_token
from game.board.band.endings import ending_panels
from game.board.band.frame import words_panel
from game.board.parts import Panel
from game.board.seats import describe_seat
from game.board.targets import HandCard, PickerFace, ReferenceRow, RowCard, SeatPlaque
from game.match.foresight import Foresight

Explained = RowCard | HandCard | SeatPlaque | ReferenceRow | PickerFace


def panels_for(target: Explained, foresight: Foresight | None, view: View, names: Sequence[str]) -> list[Panel]:
    match target:
        case RowCard(token):
            return card_panels(token, foresight, view, names)
        case HandCard():
            return [about_token(view, HAND_TOKENS[view.seat if view.viewer is None else view.viewer], names)]
        case SeatPlaque(seat):
            return [words_panel(names[seat], describe_seat(view, seat)), about_token(view, HAND_TOKENS[seat], names)]
        case ReferenceRow(number) | PickerFace(number):
            return [about_number(view, number)]


def card_panels(token: Token, foresight: Foresight | None, view: View, names: Sequence[str]) -> list[Panel]:
    return [about_token(view, token, names), *ending_panels(foresight, view, token, names)]
