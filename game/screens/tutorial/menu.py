"""The ways into the tutorial."""

from collections.abc import Sequence
from functools import partial

from game.screens.tutorial.chapters import BASICS, CHAPTERS, FURTHER, first_unfinished
from game.screens.tutorial.scene import open_chapter
from game.screens.tutorial.script import Chapter
from game.shell.frames import page
from game.shell.scene import Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, columns, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button, tile
from game.words.i18n import t


class TutorialMenuScene(Scene):
    """Every chapter, in any order, with a tick on those that are finished."""

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, t("tutorial.title"), 1080, 700)
        for key, chapters in (("basics", BASICS), ("further", FURTHER)):
            group, body = split_top(body, 234, Gap.SECTION)
            self._draw_group(canvas, group, t(f"tutorial.menu.{key}"), chapters)
        back, body = split_left(body, Button.BACK_WIDTH, Gap.ROOMY)
        due = first_unfinished(self.prefs.settings.tutorial_done)
        key = "again" if due is None else "start" if due is CHAPTERS[0] else "resume"
        chapter = due or CHAPTERS[0]
        label = t(f"tutorial.menu.{key}", name=t(f"tutorial.{chapter.name}.title"))
        place, resume = split_right(body, 420)[0], partial(open_chapter, self.host, chapter)
        button(canvas, "resume", place, label, resume, look="primary", icon="play", style=theme.LEAD)
        button(canvas, "back", back, t("common.back"), self.back, look="quiet", icon="arrow-left")

    def _draw_group(self, canvas: Canvas, box: Box, title: str, chapters: Sequence[Chapter]) -> None:
        top, box = split_top(box, Line.HEADING, Gap.SNUG)
        canvas.text(title, top, theme.SUBHEADING, theme.BRASS)
        for chapter, cell in zip(chapters, columns(box, len(chapters), Gap.ROOMY), strict=True):
            name, note = (t(f"tutorial.{chapter.name}.{part}") for part in ("title", "note"))
            done, action = chapter.name in self.prefs.settings.tutorial_done, partial(open_chapter, self.host, chapter)
            tile(canvas, f"chapter.{chapter.name}", cell, chapter.icon, name, note, action, chosen=done)
            number, colour = str(CHAPTERS.index(chapter) + 1), theme.IVORY if done else theme.BRASS
            canvas.text(number, around((cell.x + 24, cell.y + 24), Icon.LARGE), theme.SUBHEADING, colour, "centre")
