"""Every chapter with its stars. They open in order."""

from functools import partial

from game.app.scene import Host, Scene
from game.board.card_images import draw_face
from game.board.header import Header, Tool, language_tool
from game.board.layout import Regions
from game.board.note import NEXT, draw_note
from game.progress.chapters import CASE_FILES, Chapter
from game.screens.campaign.active_chapter import ActiveChapter
from game.screens.campaign.chapter_page import draw_heading, draw_secondary_buttons, room_above
from game.screens.campaign.party import PartyScene
from game.screens.campaign.scoreboard import draw_star
from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_top
from game.ui.theme import Gap, Icon
from game.ui.widgets import button
from game.words.i18n import t

ACROSS = 6
GRID_SIZE = (1200, 416)


class MapScene(Scene):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        profile = self.progress.profile
        begun = [name for name in profile.bookmarks if name in profile.finished and name in CASE_FILES]
        self.chosen = CASE_FILES[profile.due or next(reversed(begun or CASE_FILES))]

    def _choose(self, chapter: Chapter) -> None:
        if chapter is self.chosen:
            ActiveChapter(self.host, chapter).resume()
        else:
            self.chosen = chapter
            self.controls.focus(NEXT)

    def _stars(self, chapter: Chapter) -> int:
        return len(ActiveChapter(self.host, chapter).earned.intersection(chapter.goals))

    def draw(self, canvas: Canvas) -> None:
        regions, chapters = Regions(canvas.area), list(CASE_FILES.values())
        canvas.backdrop("table")
        stars, most = sum(map(self._stars, chapters)), sum(len(chapter.goals) for chapter in chapters)
        draw_heading(canvas, regions, t("campaign.title"), t("campaign.stars", stars=stars, most=most))
        grid = centred_box(room_above(regions).center, *GRID_SIZE)
        cells = [
            cell for row in rows(grid, len(chapters) // ACROSS, Gap.WIDE) for cell in columns(row, ACROSS, Gap.ROOMY)
        ]
        for chapter, cell in zip(chapters, cells, strict=True):
            self._draw_chapter(canvas, cell, chapter)
        self._draw_note_and_buttons(canvas, regions)
        Header("", [language_tool(self.host), Tool("close", "cross", self.back)])(canvas, regions)

    def _draw_chapter(self, canvas: Canvas, box: Box, chapter: Chapter) -> None:
        is_open, choose = chapter.is_open(self.progress.profile), partial(self._choose, chapter)
        why_not = "" if is_open else t("campaign.not_yet", number=chapter.number - 1)
        id = f"chapter.{chapter.name}"
        button(canvas, id, box, "", choose, look="quiet", chosen=chapter is self.chosen, why_not=why_not)
        inner = inset(box, Gap.SNUG)
        picture, words = split_top(inner, inner.w / art.BACKDROP_ASPECT, Gap.TIGHT)
        if not is_open:
            canvas.text(str(chapter.number), words, theme.HEADING, theme.DISABLED, "centre")
            if chapter.card:
                draw_face(canvas, chapter.card, centred_box(picture.center, 88).move(0, Gap.ROOMY), 0.3)
            else:
                canvas.icon("folder", centred_box(picture.center, 56).move(0, Gap.ROOMY), theme.MUTED, 0.25)
            return
        canvas.slow_picture(chapter.backdrop, picture)
        badge = centred_box((picture.x + Gap.SECTION, picture.y + Gap.SECTION), Icon.BADGE)
        canvas.disc(badge.center, badge.w / 2 + 1, theme.INK)
        canvas.text(str(chapter.number), badge, theme.LABEL, theme.BRASS, "centre")
        if chapter.card:
            face = centred_box((picture.right - 30, picture.bottom - 30), 50)
            canvas.disc(face.center, face.w / 2 + 2, theme.BRASS)
            draw_face(canvas, chapter.card, face)
        title, stars = split_top(words, words.h - Icon.LARGER)
        canvas.text(chapter.title, title, theme.CAPTION, align="centre")
        for index, cell in enumerate(
            columns(centred_box(stars.center, 3 * Icon.LARGE, Icon.BADGE), len(chapter.goals))
        ):
            draw_star(canvas, centred_box(cell.center, Icon.BADGE), index < self._stars(chapter))

    def _draw_note_and_buttons(self, canvas: Canvas, regions: Regions) -> None:
        chapter, profile, active = self.chosen, self.progress.profile, ActiveChapter(self.host, self.chosen)
        finished = chapter.name in profile.finished
        label = "resume" if chapter.name in profile.bookmarks else "again" if finished else "start"
        about = (
            t("campaign.complete")
            if profile.due is None and chapter.number == len(CASE_FILES)
            else t(f"cases.{chapter.name}.about")
        )
        named = t("campaign.named", number=chapter.number, title=chapter.title)
        draw_note(canvas, regions.note, f"{named}\n{about}", "speech", active.resume, label=label)
        buttons: list[tuple[str, str, Action]] = [("party", "person", lambda: self.nav.push(PartyScene(self.host)))]
        if finished:
            buttons.append(("match", "shuffle", partial(active.go_to, "briefing")))
        draw_secondary_buttons(canvas, regions, *buttons)
