"""What every page of a chapter has: a backdrop, a heading and the tools."""

from engine.model.rule_set import Rules
from game.app.scene import Host, Scene
from game.board.header import Header, Tool, language_tool
from game.board.layout import Regions
from game.progress.chapters import Chapter
from game.screens.campaign.active_chapter import ActiveChapter, open_map
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, columns, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button
from game.words.i18n import t

SHADE = 0.62  # dims the backdrop, so that text is readable
SECONDARY_WIDTH = 230


def chapter_tools(host: Host) -> list[Tool]:
    return [Tool("chapters", "list", lambda: open_map(host)), language_tool(host)]


def draw_heading(canvas: Canvas, regions: Regions, title: str, note: str) -> None:
    box = centred_box(regions.header.center, 800, regions.header.h).move(0, Gap.SNUG)
    top, bottom = split_top(box, Line.LARGE + Gap.SNUG if note else box.h)
    # It needs a plate, because a wide window crops away the backdrop's dark sky.
    width = max(canvas.measure(title, theme.DIALOG_TITLE)[0], canvas.measure(note, theme.SMALL)[0]) + 2 * Gap.MARGIN
    canvas.plate(centred_box(box.center, width, box.h + Gap.NORMAL), theme.PANEL)
    canvas.text(title, top, theme.DIALOG_TITLE, theme.BRASS, "centre")
    canvas.text(note, bottom, theme.SMALL, theme.IVORY, "centre")


def room_above(regions: Regions) -> Box:
    """Between the heading and the note."""
    top = regions.header.bottom + Gap.GUTTER
    return Box(regions.whole.x, top, regions.whole.w, regions.note.y - Gap.GUTTER - top)


def draw_secondary_buttons(canvas: Canvas, regions: Regions, *buttons: tuple[str, str, Action]) -> None:
    """Under the note. Each is an id, an icon and an action."""
    row = centred_box((regions.note.centerx, regions.note.bottom + 58), len(buttons) * SECONDARY_WIDTH, Button.NORMAL)
    for (id, icon, action), cell in zip(buttons, columns(row, len(buttons), Gap.ROOMY), strict=True):
        button(canvas, id, cell, t(f"campaign.aside.{id}"), action, icon=icon, look="quiet")


class ChapterPage(Scene):
    shade = SHADE

    def __init__(self, active: ActiveChapter) -> None:
        super().__init__(active.host)
        self.active = active

    @property
    def chapter(self) -> Chapter:
        return self.active.chapter

    @property
    def setting(self) -> Chapter:
        """The chapter in whose place the page is."""
        return self.chapter

    def back(self) -> None:
        open_map(self.host)

    def rules_in_force(self) -> Rules:
        return self.chapter.rules

    def draw(self, canvas: Canvas) -> None:
        regions, chapter = Regions(canvas.area), self.chapter
        canvas.backdrop(self.setting.backdrop)
        if self.shade:
            canvas.dim(self.shade)
        where = t("campaign.where", number=chapter.number, place=self.setting.place_name)
        draw_heading(canvas, regions, chapter.title, where)
        self.draw_page(canvas, regions)
        Header("", chapter_tools(self.host))(canvas, regions)

    def draw_page(self, canvas: Canvas, regions: Regions) -> None:
        raise NotImplementedError
