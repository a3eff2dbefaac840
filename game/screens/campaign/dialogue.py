"""The few lines with which a chapter opens and closes."""

from typing import Literal

from game.board.card_images import ASPECT, draw_art
from game.board.layout import Regions
from game.board.note import draw_note
from game.progress.chapters import CASE_FILES, Chapter
from game.screens.campaign.active_chapter import ActiveChapter, open_map
from game.screens.campaign.chapter_page import ChapterPage, draw_secondary_buttons
from game.storage.profile import CARD_OF, Bookmark
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.easing import ease_out
from game.ui.geometry import Box, inset
from game.ui.theme import Gap
from game.ui.widgets import tag
from game.words import card_text
from game.words.i18n import catalogue, language, t

PORTRAIT_HEIGHT = 260
ENTRANCE_SECONDS = 0.25


class DialogueScene(ChapterPage):
    shade = 0

    def __init__(self, active: ActiveChapter, part: Literal["opening", "closing"], line: int = 0) -> None:
        super().__init__(active)
        self._part = part
        self._keys = [key for key in catalogue(language(), "story") if key.startswith(f"{self.chapter.name}.{part}.")]
        self.line = min(line, len(self._keys) - 1)
        self._entered = 1.0

    @property
    def setting(self) -> Chapter:
        """The story ends where it began, at the office clock."""
        first, *_, last = CASE_FILES.values()
        return first if (self.chapter, self._part) == (last, "closing") else self.chapter

    def update(self, seconds: float) -> bool:
        before, self._entered = self._entered, min(1, self._entered + seconds / ENTRANCE_SECONDS)
        return before < 1

    def _next(self) -> None:
        if self.line == len(self._keys) - 1:
            self._leave()
            return
        self.line += 1
        self._entered = float(self.prefs.settings.reduced_motion)
        if self._part == "opening":
            self.active.mark(Bookmark("opening", self.line))

    def _leave(self) -> None:
        if self._part == "opening":
            self.active.go_on("opening")
        else:
            open_map(self.host)

    def draw_page(self, canvas: Canvas, regions: Regions) -> None:
        speakers = [key.partition("-")[2] for key in self._keys]
        speaker = speakers[self.line]
        box = Box(0, 0, PORTRAIT_HEIGHT * ASPECT, PORTRAIT_HEIGHT)
        box.bottom = regions.note.y - Gap.MARGIN + Gap.WIDER * (1 - ease_out(self._entered))
        # Each speaker keeps a side, so that a change of speaker is obvious.
        on_right = list(dict.fromkeys(speakers)).index(speaker) % 2
        box.x = regions.note.right - box.w if on_right else regions.note.x
        _draw_speaker(canvas, box, speaker)
        draw_note(canvas, regions.note, t(f"story.{self._keys[self.line]}"), "speech", self._next, repeats=True)
        draw_secondary_buttons(canvas, regions, ("skip", "skip", self._leave))


def _draw_speaker(canvas: Canvas, box: Box, speaker: str) -> None:
    card = CARD_OF.get(speaker)
    canvas.halo(box, (0, 0, 0), 22, 0.8)
    draw_art(canvas, f"portraits/{card}" if card else f"faces/{speaker}", box)
    canvas.outline(inset(box, -2), theme.BRASS, 3, 3)
    tag(canvas, box.midbottom, card_text.name(card) if card else t(f"bots.name.{speaker}"), style=theme.PROMPT)
