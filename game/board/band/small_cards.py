"""Cards small enough for the band: a row of them, and a round chip that stands for one."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.analysis.endings.deals import Final
from engine.model.cards import PHOTOGRAPHER, Card, Token
from engine.model.state import Die
from engine.view import View
from game.board.card_images import ASPECT, draw_art, draw_face
from game.board.pieces import draw_die
from game.board.stage import GUILT
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset
from game.ui.theme import Colour, Gap, Icon
from game.words import card_text
from game.words.i18n import t

HEIGHT = 54
GAP = 7
APART = 44  # room for the word that heads the cards that have left
WIDER = 20  # for a longer word
DIE = 28
GONE_SIZE = 0.68  # cards that have left must not draw the eye from the row


class SmallCard(NamedTuple):
    token: Token
    number: Card | None  # None shows its back
    victim: bool = False
    guilty: bool = False
    subject: bool = False  # the one that is being talked about
    gone: bool = False
    caught: bool = False  # if it is gone, that is surely for lying on the wrong side

    @property
    def minor(self) -> bool:
        """It has left, and the words do not speak of it."""
        return self.gone and not (self.number or self.subject or self.guilty)


def is_caught(final: Final, token: Token) -> bool:
    """Only the Student and the Photographer take other cards out of the row."""
    return token not in final.covered and PHOTOGRAPHER not in final.fired


def draw_small_row(canvas: Canvas, box: Box, view: View, cards: Sequence[SmallCard], paid: Sequence[Die] = ()) -> None:
    """From the left of `box`. A card that is face down on the table keeps its letter, to be found by.

    Where there is room, it says why cards have left, and ends with the dice that are `paid`.
    """
    gone, sizes = [card for card in cards if card.gone], [_size(card) for card in cards]
    needed = sum(width + GAP for width, _ in sizes) + APART * bool(gone)
    zoom, spare = min(1, box.w / needed), box.w - needed
    caught = bool(gone) and all(card.caught for card in gone) and spare >= WIDER
    x = box.x + Gap.HAIR
    for card, (width, height) in zip(cards, sizes, strict=True):
        if gone and card is gone[0]:
            x = _draw_label(canvas, box, x, APART * zoom + WIDER * caught, t("band.caught" if caught else "band.out"))
        _draw_card(canvas, centred_box((x + width * zoom / 2, box.centery), width * zoom, height * zoom), view, card)
        x += (width + GAP) * zoom
    if paid and x + APART + WIDER + len(paid) * DIE <= box.right:
        x = _draw_label(canvas, box, x, APART + WIDER, t("band.paid"))
        for index, die in enumerate(paid):
            draw_die(canvas, die.seat, die.bet, (x + (index + 0.5) * DIE, box.centery), DIE - Gap.HAIR)


def _draw_label(canvas: Canvas, row: Box, x: float, width: float, words: str) -> float:
    """Returns where the row goes on."""
    canvas.text(words, Box(x, row.y, width - GAP, row.h), theme.SMALL_LABEL, theme.MUTED, "right")
    return x + width


def _size(card: SmallCard) -> tuple[float, float]:
    height = HEIGHT * (GONE_SIZE if card.minor else 1)
    return (height, height * ASPECT) if card.victim else (height * ASPECT, height)


def _draw_card(canvas: Canvas, box: Box, view: View, card: SmallCard) -> None:
    letter = "" if view.cards[card.token].face_up else card_text.letter(card.token)
    if card.guilty or card.subject:
        canvas.fill(inset(box, -3), GUILT if card.guilty else theme.MUTED if card.gone else theme.IVORY, 5)
    if card.number:
        supposed = view.numbers[card.token] is None  # and must look it, or a lucky guess would be taken for a leak
        opacity = 0.7 if supposed else 1
        if card.victim:  # its grey, sideways picture cannot be made out at this size
            canvas.plate(box, theme.BUTTON._replace(chamfer=3))
            draw_face(canvas, card.number, centred_box(box.move(4, 0).center, box.h - Gap.HAIR), opacity)
        else:
            canvas.fill(box, theme.INK, 3)
            draw_art(canvas, f"portraits/{card.number}", box, opacity)
        words, colour = (f"{card.number}?", theme.WARNING) if supposed else (str(card.number), theme.IVORY)
        _draw_badge(canvas, (box.x + 8 + 3 * supposed, box.y + 9), words, colour)
        if letter:
            _draw_badge(canvas, (box.right - 10 if card.victim else box.centerx, box.bottom - 9), letter, theme.BRASS)
    else:
        canvas.plate(box, theme.BUTTON._replace(chamfer=3, opacity=0.4 if card.minor else theme.BUTTON.opacity))
        style, colour = (theme.SMALL_LABEL, theme.MUTED) if card.minor else (theme.HEADING, theme.BRASS)
        canvas.text(letter, box, style, colour, "centre")
    if card.guilty or card.gone:
        corner = box.move(-3, 3).topright
        canvas.disc(corner, 10, GUILT if card.guilty else theme.GROOVE)
        canvas.icon("skull" if card.guilty else "cross", centred_box(corner, 14), theme.IVORY)


def _draw_badge(canvas: Canvas, centre: tuple[float, float], words: str, colour: Colour) -> None:
    wider = 7 * (len(words) - 1)
    canvas.fill(centred_box(centre, 19 + wider, 19), theme.INK, 9.5)
    canvas.text(words, centred_box(centre, Icon.SMALL + wider, Icon.SMALL), theme.SMALL_LABEL, colour, "centre")


def draw_chip(canvas: Canvas, box: Box, view: View, token: Token) -> None:
    """Its letter, or its face once it lies face up."""
    card = view.cards[token]
    if card.face_up and card.number:
        draw_face(canvas, card.number, centred_box(box.center, box.h + Gap.HAIR))
    else:
        canvas.text(card_text.letter(token), box, theme.SUBHEADING, theme.IVORY, "centre")
