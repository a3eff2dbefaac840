"""The page that introduces a character: the card, and its two effects."""

from engine.model.cards import Card
from game.board.card_images import ASPECT, EFFECT_COLOURS, draw_card, face
from game.board.layout import Regions
from game.board.note import draw_note
from game.screens.campaign.active_chapter import ActiveChapter
from game.screens.campaign.chapter_page import ChapterPage, room_above
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, rows, split_left, split_top
from game.ui.theme import Gap, Line
from game.words import card_text
from game.words.card_text import Effect
from game.words.i18n import t

CARD_HEIGHT = 400
EFFECT_ICON = 64


class CharacterScene(ChapterPage):
    def __init__(self, active: ActiveChapter, card: Card) -> None:
        super().__init__(active)
        self._card = card
        self.progress.update(lambda profile: profile.with_met(card))
        self.feedback.play("effect")

    def draw_page(self, canvas: Canvas, regions: Regions) -> None:
        rules, room = self.chapter.rules, centred_box(room_above(regions).center, regions.note.w, CARD_HEIGHT)
        picture, words = split_left(room, CARD_HEIGHT * ASPECT, Gap.MARGIN)
        canvas.halo(picture, theme.BRASS, 26, 0.5)
        draw_card(canvas, face(self._card, rules), picture)
        effects = card_text.effects(self._card, rules)
        for effect, box in zip(effects, rows(words, len(effects), Gap.WIDER), strict=True):
            _draw_effect(canvas, box, effect)
        draw_note(canvas, regions.note, t(f"cases.{self.chapter.name}.card"), go_on=lambda: self.active.go_on("card"))


def _draw_effect(canvas: Canvas, box: Box, effect: Effect) -> None:
    colour = EFFECT_COLOURS[effect.kind]
    canvas.plate(box, theme.POPUP._replace(edge=colour))
    icon, words = split_left(inset(box, Gap.GUTTER, Gap.WIDER), EFFECT_ICON, Gap.GUTTER)
    when, what = split_top(words, Line.LARGE, Gap.TIGHT)
    canvas.icon(effect.icon, centred_box(icon.center, EFFECT_ICON), colour)
    canvas.text(t(f"campaign.when.{effect.kind}"), when, theme.PROMPT, colour)
    canvas.text(effect.full, what, theme.SPEECH, vertical="top")
