"""The band after the answer: what each card did in its turn, and how a deal ends for one of them."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.analysis.endings.suspect import Ending, suspect
from engine.model.cards import ASSISTANT, ROW_SIZE, SALARYMAN, STUDENT, Token
from engine.model.events import LinedUp, TurnedOver
from engine.view import Step, View
from game.board.band import small_cards
from game.board.band.frame import draw_title
from game.board.band.small_cards import SmallCard, draw_small_row, is_caught
from game.board.card_images import draw_face
from game.board.parts import Panel
from game.screens.trials.cast import Wording
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, rows, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon
from game.words import card_text, ending_text
from game.words.ending_text import called
from game.words.i18n import capitalised, sentences, t
from game.words.narration import side_name

_CHANGE_SIDES = (STUDENT, SALARYMAN, ASSISTANT)


class Outcome(NamedTuple):
    view: View  # it shows the whole row
    token: Token
    ending: Ending

    @property
    def guilty(self) -> bool:
        return self.ending.final.murderer == self.token

    @property
    def verdict(self) -> str:
        final, card = self.ending.final, called(self.view, self.token)
        if not self.guilty:
            return t("puzzles.outcome.innocent", card=card)
        return t("puzzles.outcome.suicide") if final.victim == self.token else t("puzzles.outcome.guilty", card=card)


def outcome_of(view: View, token: Token) -> Outcome:
    """With the whole row known there is one deal to resolve, so this is no search."""
    found = suspect(view, token)
    ending = found.how or found.stop
    assert ending
    if ending.fate == "leaves":  # only an effect that fired before it, and can change its side, bears on that
        fired = ending.final.fired
        earlier = fired[: fired.index(ending.deal[token])] if ending.deal[token] in fired else fired
        ending = ending._replace(effects=tuple(number for number in earlier if number in _CHANGE_SIDES))
    return Outcome(view, token, ending)


def outcome_panel(outcome: Outcome, title: str = "", premise: str = "", corner: Panel | None = None) -> Panel:
    """`corner` draws a small button beside the final row."""
    view, token, ending = outcome
    words = sentences(premise, ending_text.story(view, token, ending))

    def draw(canvas: Canvas, box: Box) -> None:
        colour = theme.BRASS if premise else theme.AID if outcome.guilty else theme.WARNING
        box = draw_title(canvas, box, title or capitalised(outcome.verdict), colour)
        text, row = split_top(box, box.h - small_cards.HEIGHT - Gap.SNUG, Gap.SNUG)
        canvas.text(words, text, theme.READING if box.w > 450 else theme.COMPACT, vertical="top")
        if corner:
            place, row = split_right(row, Button.SMALL, Gap.CLOSE)
            corner(canvas, Box(place.x, place.centery - Button.SMALL / 2, Button.SMALL, Button.SMALL))
        draw_small_row(canvas, row, view, _final_row(outcome))

    return draw


def turns_panel(steps: Sequence[Step], wording: Wording) -> Panel:
    """A line for each card, in the order in which they really turned."""
    events, last = [step.event for step in steps], steps[-1].view
    turned = [event for event in events if isinstance(event, TurnedOver)]
    sides = {event.token: event.side for event in reversed(events) if isinstance(event, LinedUp)}

    def draw(canvas: Canvas, box: Box) -> None:
        box = draw_title(canvas, box, t("puzzles.outcome.turns"))
        for event, row in zip(turned, rows(box, ROW_SIZE - 1), strict=False):
            letter, rest = split_left(row, Icon.MEDIUM)
            face, line = split_left(rest, Icon.BADGE, Gap.NORMAL)
            canvas.text(card_text.letter(event.token), letter, theme.SUBHEADING, theme.BRASS)
            draw_face(canvas, event.number, centred_box(face.center, Icon.BADGE))
            if event.number in last.fired:
                canvas.text(wording(event.number, last.rules).short, line, colour=theme.HIDDEN)
            else:
                canvas.text(t("puzzles.outcome.lines_up", side=side_name(sides[event.token])), line)

    return draw


def _final_row(outcome: Outcome) -> list[SmallCard]:
    token, final = outcome.token, outcome.ending.final
    return [
        SmallCard(
            other,
            outcome.ending.deal[other],
            victim=other == final.victim,
            guilty=other == final.murderer,
            subject=other == token,
            gone=other not in final.row,
            caught=is_caught(final, other),
        )
        for other in dict.fromkeys((*final.row, token))
    ]
