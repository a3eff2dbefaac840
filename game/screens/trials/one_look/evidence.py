"""Deals laid out one over another, which show whether a look is enough."""

from dataclasses import replace
from typing import NamedTuple

from engine.model.cards import Token
from engine.puzzles.one_look import Clues, Deal, OneLook
from game.board.card_images import ASPECT, card_image, look_of
from game.board.poses import Pose
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, split_left, split_right
from game.ui.theme import Button, Gap, Icon
from game.ui.widgets import tag
from game.words import card_text
from game.words.i18n import t

SIDE_WIDTH = 140  # of the caption, and of the button
FADED = 0.5  # a card that is the same in every deal


class Exhibit(NamedTuple):
    caption: str  # a key of the locale
    shown: Clues
    deal: Deal  # one that agrees with what is shown


def exhibits(puzzle: OneLook, look: Token) -> list[Exhibit]:
    """For the right look, one for each card that it can show. For another, two deals that it cannot tell apart."""
    clues = puzzle.clues
    if look != puzzle.proof.look:
        pair = (("true_deal", puzzle.deal), ("double", puzzle.counterexample(look)))
        return [Exhibit(f"one_look.reasons.{key}", replace(clues, row=deal), deal) for key, deal in pair]
    found = []
    for number in clues.suspects:
        seen, true = clues.after_seeing(look, number), number == puzzle.deal[look]
        caption = f"one_look.reasons.{'it_was' if true else 'if_it_is'}"
        found.append(Exhibit(caption, seen, puzzle.deal if true else next(seen.deals())))
    return found


def draw_exhibit(canvas: Canvas, box: Box, puzzle: OneLook, exhibit: Exhibit, look: Token) -> Box:
    """Returns the place for a button."""
    view, murderer = exhibit.shown.opening().view, puzzle.proof.endings[exhibit.deal].murderer
    canvas.plate(box)
    caption, rest = split_left(inset(box, Gap.WIDE, Gap.NORMAL), SIDE_WIDTH, Gap.NORMAL)
    side, row = split_right(rest, SIDE_WIDTH, Gap.NORMAL)
    colour = theme.BRASS if exhibit.deal == puzzle.deal else theme.IVORY
    words = t(exhibit.caption, letter=card_text.letter(look), number=exhibit.deal[look])
    canvas.text(words, caption, theme.SUBHEADING, colour, "centre")
    height = min(row.h, (row.w - 5 * Gap.WIDER) / (5 * ASPECT + 1))
    x = row.centerx - (height * (5 * ASPECT + 1) + 5 * Gap.WIDER) / 2
    for place in view.row:
        pose = Pose(0, row.centery, height, 90 if place == view.victim else 0)
        pose = pose._replace(x=x + pose.box.w / 2)
        x += pose.box.w + Gap.WIDER
        if place == murderer:
            canvas.halo(inset(pose.box, -Gap.HAIR), theme.WARNING, 12)
        opacity = 1 if place == murderer or place in puzzle.clues.unknown else FADED
        canvas.blit(card_image(canvas, look_of(view, place), height, sideways=pose.angle == 90), pose.centre, opacity)
        if place == look:
            _mark_look(canvas, pose.box)
        if place == murderer:
            role = t("common.suicide" if place == view.victim else "common.murderer")
            tag(canvas, pose.box.midbottom, role, theme.WARNING)
    return centred_box(side.center, side.w, Button.NORMAL)


def _mark_look(canvas: Canvas, card: Box) -> None:
    canvas.outline(inset(card, -Gap.TIGHT), theme.AID, 3, 10)
    corner = card.move(Gap.HAIR, Gap.SNUG).topleft
    canvas.disc(corner, 13, theme.AID)
    canvas.icon("inspect", centred_box(corner, Icon.TINY), theme.INK)
