"""What the solver reasons with: the cards that the unknown ones can be, and what each card would do."""

from engine.model.cards import LEFT, Card, home_side
from engine.puzzles.one_look import Clues
from engine.view import View
from game.board.card_images import ASPECT, draw_card, face
from game.board.poses import DICE_HEIGHT, Stage
from game.board.reference import reference_row
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line
from game.ui.widgets import tag
from game.words import card_text
from game.words.card_text import effect_without_bets
from game.words.i18n import listed, t

WIDEST_SUSPECT = 380
ON_THE_TABLE = theme.mix(theme.HIDDEN, theme.IVORY, 0.5)  # the lamp leaves too little contrast for the usual colour


def draw_suspects(canvas: Canvas, box: Box, clues: Clues, view: View) -> None:
    """`clues` are those before the look, so that nothing moves when `view` shows it."""
    title, row = split_top(box, Line.BODY, Gap.TIGHT)
    letters = listed(map(card_text.letter, clues.unknown))
    key = "in_some_order" if len(clues.suspects) == len(clues.unknown) else "among"
    canvas.text(t(f"one_look.suspects.{key}", letters=letters), title, theme.SUBHEADING, theme.BRASS, "centre")
    row = centred_box(row.center, min(row.w, WIDEST_SUSPECT * len(clues.suspects)), row.h)
    for number, cell in zip(clues.suspects, columns(row, len(clues.suspects), Gap.CLOSE), strict=True):
        _draw_suspect(canvas, cell, number, view)


def _draw_suspect(canvas: Canvas, box: Box, number: Card, view: View) -> None:
    assert view.victim_number
    canvas.plate(box)
    reference_row(canvas, number, box, ruled=False)
    inner = inset(box, Gap.CLOSE)
    card, words = split_left(inner, inner.h * ASPECT, Gap.NORMAL)
    draw_card(canvas, face(number, view.rules), card)
    if number in view.numbers:
        letter = card_text.letter(view.token_of(number))
        tag(canvas, card.move(0, card.h * 0.14).center, t("one_look.suspects.seen", letter=letter), theme.AID)
    side = "left" if home_side(number, view.victim_number) == LEFT else "right"
    home, effect = split_top(words, Line.SMALL, Gap.HAIR)
    arrow, home = split_left(home, Icon.TINY, Gap.SNUG)
    canvas.icon(f"arrow-{side}", centred_box(arrow.center, Icon.TINY))
    canvas.text(t(f"one_look.suspects.belongs_{side}", number=number), home, theme.CAPTION)
    if view.rules.hidden_effects:
        canvas.icon(card_text.sex(number), centred_box(split_right(home, Icon.TINY)[0].center, Icon.TINY), theme.MUTED)
    if not view.rules.fires(number):
        canvas.text(t("one_look.suspects.leaves"), effect, theme.SMALL, theme.MUTED, vertical="top")
        return
    canvas.text(effect_without_bets(number, view.rules).full, effect, theme.SMALL, theme.HIDDEN, vertical="top")


def draw_known_effects(canvas: Canvas, stage: Stage, view: View) -> None:
    """Under each face-down card that has been seen. Even one on its correct side may yet find itself on the wrong."""
    for token, pose in stage.poses(view).items():
        card = view.cards[token]
        if not card.number or card.face_up or not view.rules.hidden_effects:
            continue
        under = Box(pose.box.x, pose.box.bottom + Gap.CLOSE, pose.box.w, DICE_HEIGHT - Gap.WIDE)
        effect = effect_without_bets(card.number, view.rules)
        words = effect.short if view.rules.fires(card.number) else t("one_look.suspects.no_effect")
        taken = canvas.text(words, split_left(under, Icon.SMALL)[1], theme.SMALL, ON_THE_TABLE, "centre")
        canvas.icon(
            card_text.sex(card.number), centred_box((taken.left - Gap.ROOMY, under.centery), Icon.TINY), theme.MUTED
        )


def method(view: View) -> list[str]:
    """The resolution in three steps, with only what these rules call for."""
    if not view.rules.hidden_effects:
        return [t("one_look.how.turn"), t("one_look.how.settle"), t("one_look.how.count")]
    return [t("one_look.how.turn_effects"), t("one_look.how.settle_effects"), t("one_look.how.count")]
