"""The rulebook's screen: the list of pages, the open page, and the example that is playing."""

from functools import partial

import pygame

from engine.model.rule_set import STANDARD, Rules
from game.app import to
from game.app.scene import Host, Scene
from game.board.card_images import draw_face
from game.board.playback import Playback
from game.match.named_rules import titled
from game.screens.rulebook import contents, pages
from game.screens.rulebook.contents import CARD_PAGES, CHAPTERS, PAGES
from game.screens.rulebook.example_view import draw_example_view, playback_of
from game.screens.rulebook.illustrations import Illustrated
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import Box, centred_box, inset, rows, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon
from game.ui.widgets import button
from game.words import card_text
from game.words.i18n import t

LARGEST = (1500, 900)
INTRODUCTION_SECONDS = 2.5


class RulebookScene(Scene):
    def __init__(self, host: Host, rules: Rules) -> None:
        super().__init__(host)
        self.rules = rules
        self._illustrated = Illustrated.under(rules)
        self.page = PAGES[0]
        self.example = ""
        self.playback: Playback | None = None
        self._reading = 0.0

    def open(self, page: str) -> None:
        self.page = page
        if page in CARD_PAGES:
            kinds = card_text.kinds_in_play(CARD_PAGES[page], self.rules)
            self.example = f"{kinds[0]}.{CARD_PAGES[page]}" if kinds else ""
        else:
            self.example = CHAPTERS[page].example if page in CHAPTERS else ""
        self.playback = playback_of(self.example, self.rules) if self.example else None

    def watch(self, example: str) -> None:
        self.example, self.playback = example, playback_of(example, self.rules)
        self.playback.paused = False
        # Time to read what the example is about before it moves.
        self._reading = INTRODUCTION_SECONDS

    def update(self, seconds: float) -> bool:
        if self.playback is None:
            return False
        self._reading = 0 if self.playback.paused else self._reading - seconds
        return self._reading <= 0 and self.playback.update(seconds, self.prefs.settings, self.feedback.play)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("table")
        area = canvas.area
        whole = inset(centred_box(area.center, min(area.w, LARGEST[0]), min(area.h, LARGEST[1])), Gap.WIDE, Gap.NORMAL)
        index, main = split_left(whole, 208, Gap.ROOMY)
        header, main = split_top(main, 40, Gap.CLOSE)
        body, foot = split_top(main, main.h - 24, Gap.TIGHT)
        self._draw_index(canvas, index)
        self._draw_header(canvas, header)
        if self.page in CARD_PAGES:
            body = pages.draw_card_page(canvas, body, CARD_PAGES[self.page], self.rules, self.example, self.watch)
        elif self.page in CHAPTERS:
            body = pages.draw_chapter(canvas, body, self.page, self._illustrated)
        else:
            pages.draw_overview(canvas, body, self._illustrated)
        if self.playback:
            draw_example_view(canvas, body, self.example, self.playback)
        if self.page == "overview":
            canvas.text(t("rulebook.overview.more"), foot, theme.TINY, theme.MUTED, "centre")
        elif self.playback and self.playback.view.rules != self.rules:
            canvas.text(t("rulebook.usual"), foot, theme.TINY, theme.WARNING, "centre")

    def _draw_header(self, canvas: Canvas, box: Box) -> None:
        at = PAGES.index(self.page)
        before, after = (partial(self.open, PAGES[(at + step) % len(PAGES)]) for step in (-1, 1))
        tools = (
            ("previous", "arrow-left", before, t("rulebook.previous"), pygame.K_PAGEUP),
            ("next", "arrow-right", after, t("rulebook.next"), pygame.K_PAGEDOWN),
            ("print", "printer", partial(self.nav.go, to.Print(self.rules)), t("kit.dialog.title"), pygame.K_p),
            ("language", "globe", partial(self.nav.go, to.Languages()), t("table.tool.language"), pygame.K_F2),
            ("close", "cross", self.back, t("common.close"), pygame.K_ESCAPE),
        )
        bar, box = split_right(box, 50 * len(tools) - 6, Gap.ROOMY)
        for id, icon, action, tip, key in tools:
            cell, bar = split_left(bar, Button.NORMAL, Gap.SNUG)
            default = id == "next" and (self.playback is None or self.playback.at_end)
            button(
                canvas,
                id,
                cell,
                "",
                action,
                icon=icon,
                look="quiet",
                tip=tip,
                key=key,
                default=default,
                repeats=id in ("previous", "next"),
            )
        page_number, box = split_right(box, 80)
        canvas.text(f"{at + 1} / {len(PAGES)}", page_number, theme.SMALL, theme.MUTED, "right")
        title = canvas.text(contents.title(self.page), box, theme.PAGE_TITLE, theme.BRASS)
        if self.rules != STANDARD:
            words = t("rulebook.this_match", rules=titled(self.rules, self.prefs.settings.rule_sets))
            canvas.text(words, split_left(box, title.w, Gap.SECTION)[1], theme.SMALL, theme.WARNING)

    def _draw_index(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box)
        title, box = split_top(inset(box, Gap.CLOSE), 38, Gap.HAIR)
        canvas.text(t("rulebook.title"), title, theme.HEADING, theme.BRASS, "centre")
        cells = rows(box, len(PAGES) + 1, Gap.HAIR)
        divider = cells.pop(len(PAGES) - len(CARD_PAGES))
        canvas.picture("ornament", centred_box(divider.center, divider.w - 12, 16))
        for page, cell in zip(PAGES, cells, strict=True):
            id, number = f"page.{page}", CARD_PAGES.get(page)
            keys = (pygame.K_0 + number,) if number else ()
            canvas.controls.add(Control(id, cell, partial(self.open, page), keys=keys))
            if page == self.page:
                canvas.plate(cell, theme.BUTTON_CHOSEN)
            elif canvas.controls.pointed == id:
                canvas.plate(cell, theme.HIGHLIGHT)
            picture, words = split_left(inset(cell, Gap.SNUG, Gap.HAIR), Icon.FACE, Gap.CLOSE)
            if number:
                draw_face(canvas, number, centred_box(picture.center, Icon.FACE))
                digit, words = split_left(words, Icon.TINY, Gap.HAIR)
                canvas.text(str(number), digit, theme.SUBHEADING, theme.BRASS)
            else:
                canvas.icon(
                    CHAPTERS[page].icon if page in CHAPTERS else "book", centred_box(picture.center, Icon.NORMAL)
                )
            canvas.text(contents.title(page), words, theme.SMALL)
