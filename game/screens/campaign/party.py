"""Who plays the case files: one person, or two or three together."""

from functools import partial

from engine.model.cards import SEATS, Seat
from game.app.scene import Host, Scene
from game.board.header import Header, language_tool
from game.board.layout import Regions
from game.board.note import NEXT, draw_note
from game.board.players import draw_player
from game.progress.chapters import CASE_FILES
from game.screens.campaign.active_chapter import ActiveChapter, faces_of, open_map
from game.screens.campaign.chapter_page import SHADE, draw_heading, room_above
from game.storage.profile import Profile
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, split_top
from game.ui.text_field import TextField
from game.ui.theme import Button, Gap
from game.ui.widgets import choice
from game.words.i18n import t
from game.words.names import name_fits, name_limit

PERSON_SIZE = (280, 290)
FACE = 176


class PartyScene(Scene):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        party = self.progress.profile.party
        self._first = next(iter(CASE_FILES.values()))
        self._count = len(party) or 1
        names = (*party, *self.prefs.settings.names[len(party) :])
        self._fields = [TextField(name, name_fits, name_limit, self.feedback.refuse) for name in names]

    @property
    def _names(self) -> tuple[str, ...]:
        return tuple(field.value.strip() for field in self._fields[: self._count])

    def _go_on(self) -> None:
        begun = self.progress.profile.finished or self.progress.profile.bookmarks
        self.progress.update(partial(Profile.with_party, names=self._names))
        if begun:
            open_map(self.host)
        else:
            ActiveChapter(self.host, self._first).go_to("opening")

    def draw(self, canvas: Canvas) -> None:
        regions = Regions(canvas.area)
        canvas.backdrop(self._first.backdrop)
        canvas.dim(SHADE)
        draw_heading(canvas, regions, t("campaign.title"), "")
        room = centred_box(room_above(regions).center, regions.note.w, Button.LARGE + Gap.MARGIN + PERSON_SIZE[1])
        counts, people = split_top(room, Button.LARGE, Gap.MARGIN)
        labels = {seat + 1: t(f"campaign.party.{seat + 1}") for seat in SEATS}
        choose = partial(setattr, self, "_count")
        choice(canvas, "people", centred_box(counts.center, 620, counts.h), labels, self._count, choose, theme.LEAD)
        people = centred_box(people.center, self._count * (PERSON_SIZE[0] + Gap.WIDE) - Gap.WIDE, people.h)
        for seat, cell in zip(SEATS, columns(people, self._count, Gap.WIDE), strict=False):
            self._draw_person(canvas, cell, seat)
        draw_note(canvas, regions.note, t("campaign.party.ask"), go_on=self._go_on)
        Header("", [language_tool(self.host)])(canvas, regions)

    def _draw_person(self, canvas: Canvas, box: Box, seat: Seat) -> None:
        canvas.plate(box, theme.PANEL._replace(edge=theme.SEAT_COLOURS[seat]))
        picture, field = split_top(
            inset(box, Gap.SECTION), box.h - 2 * Gap.SECTION - Button.MAIN - Gap.ROOMY, Gap.ROOMY
        )
        draw_player(canvas, seat, faces_of(self._names, self.prefs.settings)[seat], centred_box(picture.center, FACE))
        move_on = partial(self.controls.focus, f"name.{seat + 1}" if seat + 1 < self._count else NEXT)
        self._fields[seat].draw(canvas, f"name.{seat}", field, t("campaign.party.name"), move_on)
