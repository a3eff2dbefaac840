"""A row of cards in a diagram, with what lies on them."""

from typing import NamedTuple

from engine.model.cards import Card, Token
from engine.view import View
from game.words import card_text
from game.workshop.kit import colours, symbols
from game.workshop.kit.colours import GREY, INK, PALE_TEAL, TEAL, WHITE, tint
from game.workshop.kit.figure import Area, Figure, Paint, Style
from game.workshop.kit.typesetting import SMALLEST

ASPECT = 88 / 63
CARD_SHARE = 0.87  # of the distance from one card to the next
VICTIM_EXTRA = (ASPECT - 1) * CARD_SHARE  # the room that lying sideways takes, in such distances


class Slots(NamedTuple):
    """Where cards lie. They are counted from the victim, which keeps its place from one panel to the next."""

    victim_x: float
    middle: float
    pitch: float

    @property
    def height(self) -> float:
        return self.pitch * CARD_SHARE * ASPECT

    @property
    def die(self) -> float:
        return max(3.2, self.pitch * 0.4)

    def at(self, offset: int) -> Area:
        width = self.pitch * CARD_SHARE
        if not offset:
            return Area.around((self.victim_x, self.middle), self.height, width)
        steps = offset + VICTIM_EXTRA / 2 * (1 if offset > 0 else -1)
        return Area.around((self.victim_x + steps * self.pitch, self.middle), width, self.height)

    def of(self, view: View, token: Token) -> Area:
        return self.at(view.row.index(token) - sides_of(view)[0])


def sides_of(view: View) -> tuple[int, int]:
    """How many cards lie left and right of the victim."""
    left = view.row.index(view.victim)
    return left, len(view.row) - 1 - left


def draw_row(figure: Figure, slots: Slots, view: View) -> None:
    for token in view.row:
        card, area = view.cards[token], slots.of(view, token)
        if card.face_up and card.number:
            draw_face(figure, area, card.number)
        else:
            draw_back(figure, area, f"({card.number})" if card.number else card_text.letter(token))
        for index, (seat, bet) in enumerate(card.dice):
            x = area.centre[0] + (index - (len(card.dice) - 1) / 2) * (slots.die + 0.15)
            symbols.die(figure, seat, bet, (x, area.bottom + 0.7 + slots.die / 2), slots.die)
        size = slots.pitch * 0.36
        for index, seat in enumerate(card.markers):
            symbols.emblem(figure, seat, (area.x + size * (0.45 + index), area.y + size * 0.45), size)
        if card.locked:
            corner = (area.right - size * 0.45, area.y + size * 0.45)
            figure.disc(corner, size * 0.66, Paint(INK))
            symbols.icon(figure, "aid-2", corner, size * 0.85, WHITE)


def draw_face(figure: Figure, area: Area, number: Card) -> None:
    """Upright, or sideways for the victim."""
    short, accent = min(area.w, area.h), colours.ACCENTS[number]
    (x, y), sideways = area.centre, area.w > area.h
    figure.box(area, Paint(WHITE, INK, 0.25), short * 0.1)
    figure.box(area.inset(short * 0.085), Paint(tint(accent, 0.1), accent, 0.2), short * 0.04)
    digit, sex = (x, y - short * 0.2), (x, y + short * 0.35)
    if sideways:
        digit, sex = (x - short * 0.22, y), (x + short * 0.28, y)
    figure.text(str(number), digit, Style("serif", short * 1.9))
    symbols.icon(figure, card_text.sex(number), sex, short * 0.36, accent)


def draw_back(figure: Figure, area: Area, words: str) -> None:
    figure.box(area, Paint(PALE_TEAL, TEAL, 0.25), area.w * 0.1)
    inner = area.inset(area.w * 0.09)
    x, y = inner.centre
    diamond = [(x, inner.y), (inner.right, y), (x, inner.bottom), (inner.x, y)]
    figure.polygon(diamond, Paint(tint(PALE_TEAL, 0.45), tint(TEAL, 0.35), 0.15))
    figure.text(words, area.centre, Style("sans", max(SMALLEST, area.w * 1.2), TEAL))


def draw_ghost(figure: Figure, area: Area, number: Card) -> None:
    """Where a card is going."""
    figure.box(area, Paint(None, GREY, 0.25, 0.7), area.w * 0.1)
    figure.text(str(number), area.centre, Style("serif", area.w * 1.6, tint(GREY, 0.7)))
