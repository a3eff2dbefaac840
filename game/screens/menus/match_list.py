"""Every saved match. Only the rows on screen are read, so the list opens at once however long it is."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from engine.errors import GameError, NewerFormatError
from engine.formats.options import rules_of
from engine.model.cards import SEATS, Seat
from game.app import to
from game.app.dialog import ConfirmScene, page
from game.app.exporting import ExportedScene, refuse_export
from game.app.scene import Host, Scene
from game.board.players import draw_player
from game.match.named_rules import name_of
from game.match.results.standing import Standing, usable_backup
from game.progress.player_records import count_match
from game.storage.match_format import SavedMatch
from game.storage.store import MatchStore
from game.storage.trouble import cause_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, rows, split_left, split_right, split_top
from game.ui.scroll_list import ScrollList
from game.ui.theme import Button, Gap, Icon
from game.ui.widgets import button
from game.words.errors import explain_discreetly
from game.words.i18n import t
from game.words.names import shown_names
from game.words.rules_text import has_house_rules, name_and_rest, with_target

PAGE = 7

Entry = tuple[Path, datetime]


class RowFacts(NamedTuple):
    """What a row shows. A `Standing` holds every state of its match, and keeping several slows garbage collection."""

    saved: SavedMatch
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]
    case: int
    over: bool
    has_finished_case: bool

    def names(self) -> tuple[str, ...]:
        return shown_names(self.saved.names, self.saved.bots)


class Unreadable(NamedTuple):
    error: GameError
    has_backup: bool


def _read(store: MatchStore, path: Path) -> RowFacts | Unreadable:
    try:
        found = Standing.of(store.open(path)[1])
    except GameError as error:
        return Unreadable(error, bool(usable_backup(path, error)))
    return RowFacts(found.saved, found.scores, found.winners, found.case, found.over, bool(found.casebook))


class MatchListScene(Scene):
    def __init__(self, host: Host, store: MatchStore) -> None:
        super().__init__(host)
        self._list = ScrollList()
        self._store = store
        self._entries: list[Entry] = []
        self._rows: dict[Entry, RowFacts | Unreadable] = {}  # only those in view

    def revealed(self) -> None:
        self._entries = self._store.entries()
        # A file that could not be read is tried again.
        self._rows = {entry: row for entry, row in self._rows.items() if isinstance(row, RowFacts)}
        self._read_rows_in_view()

    def update(self, seconds: float) -> bool:
        return self._read_rows_in_view()

    def _read_rows_in_view(self) -> bool:
        """Returns whether they are other rows than before."""
        before, in_view = self._rows, self._list.in_view(self._entries, PAGE)
        self._rows = {entry: before.get(entry) or _read(self._store, entry[0]) for entry in in_view}
        return self._rows.keys() != before.keys()

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, t("matches.title"), 1200, 750)
        table, footer = split_top(body, body.h - 62, Gap.WIDE)
        count, pitch = len(self._entries), (table.h + Gap.SNUG) / PAGE
        if not count:
            canvas.text(t("matches.empty"), table, theme.LEAD, theme.MUTED, "centre")
        for index, row in self._list.entries(
            canvas, "list", Box(table.topleft, (table.w, PAGE * pitch)), count, lambda *_: pitch
        ):
            if (entry := self._entries[index]) in self._rows:  # one just scrolled to is read by the next update
                self._draw_row(canvas, split_top(row, pitch - Gap.SNUG)[0], index, entry)
        back, footer = split_left(footer, Button.BACK_WIDTH, Gap.WIDER)
        pager, hint = split_right(footer, 250, Gap.WIDER)
        button(canvas, "back", back, t("common.back"), self.back, look="quiet", icon="arrow-left", default=True)
        canvas.text(t("matches.drop"), hint, theme.SMALL, theme.MUTED, "centre")
        if count > PAGE:
            newer, pager = split_left(pager, Button.LARGE)
            older, figure = split_right(pager, Button.LARGE)
            canvas.text(f"{self._list.first + 1}–{self._list.first + PAGE} / {count}", figure, align="centre")
            for id, place, icon, by, key in (
                ("newer", newer, "arrow-left", -1, pygame.K_PAGEUP),
                ("older", older, "arrow-right", 1, pygame.K_PAGEDOWN),
            ):
                button(
                    canvas,
                    id,
                    place,
                    "",
                    partial(self._list.scroll, by * PAGE),
                    icon=icon,
                    tip=t(f"matches.{id}"),
                    key=key,
                    repeats=True,
                )

    def _draw_row(self, canvas: Canvas, box: Box, index: int, entry: Entry) -> None:
        (path, saved_at), summary = entry, self._rows[entry]
        resume_match = partial(self.nav.go, to.Resume(path))
        canvas.plate(box)
        buttons, box = split_right(inset(box, Gap.WIDE, Gap.CLOSE), 342, Gap.ROOMY)
        about, seats = split_left(box, 226, Gap.NORMAL)
        date, state = rows(about, 2)
        canvas.text(f"{saved_at:%Y-%m-%d  %H:%M}", date, theme.BODY, theme.BRASS)
        icons, words = split_right(inset(buttons, 0, 5), 96, Gap.SNUG)
        resume, review = columns(words, 2, Gap.SNUG)
        export, delete = columns(icons, 2, Gap.SNUG)
        if isinstance(summary, Unreadable):
            error, backup = summary
            fault = "newer_version" if isinstance(error, NewerFormatError) else "unreadable"
            canvas.text(t(f"matches.{fault}"), state, theme.SMALL, theme.WARNING)
            cause = t("matches.has_backup") if backup else explain_discreetly(error).replace(str(path), path.name)
            canvas.text(cause, seats, theme.TINY, theme.MUTED)
            label = t("matches.use_backup" if backup else "matches.open")
            button(canvas, f"resume.{index}", resume, label, resume_match, style=theme.SMALL)
        else:
            self._draw_summary(canvas, state, seats, summary)
            first_button = (
                ("result", "star", partial(self.nav.go, to.Result(path)))
                if summary.over
                else ("resume", "play", resume_match)
            )
            early = "" if summary.has_finished_case else t("matches.nothing_to_review")
            for id, icon, action, place, why_not in (
                (*first_button, resume, ""),
                ("review", "chart", partial(self._review, summary.saved), review, early),
            ):
                label = t(f"matches.{id}")
                button(canvas, f"{id}.{index}", place, label, action, icon=icon, why_not=why_not, style=theme.SMALL)
        for id, place, icon, work in (
            ("export", export, "export", self._export),
            ("delete", delete, "trash", self._ask),
        ):
            action = partial(work, path, summary)
            button(canvas, f"{id}.{index}", place, "", action, icon=icon, look="quiet", tip=t(f"matches.{id}"))

    def _draw_summary(self, canvas: Canvas, state: Box, seats: Box, summary: RowFacts) -> None:
        rules = rules_of(summary.saved.options)
        way, rest = name_and_rest(rules)
        mode = with_target(t("matches.with_house_rules", mode=way) if has_house_rules(rest) else way, rest)
        mode = name_of(rules, self.prefs.settings.rule_sets) or mode
        stage = "ended_early" if summary.saved.ended_early else "finished" if summary.over else "under_way"
        progress = t(f"matches.{stage}", case=summary.case)
        canvas.text(f"{progress} · {mode}", state, theme.TINY, theme.MUTED)
        for seat, cell in zip(SEATS, columns(seats, len(SEATS), Gap.CLOSE), strict=True):
            face, words = split_left(cell, Icon.HUGE, Gap.CLOSE)
            name, score = rows(words, 2)
            draw_player(canvas, seat, summary.saved.portraits[seat], centred_box(face.center, Icon.HUGE))
            canvas.text(summary.names()[seat], name, theme.SMALL, theme.SEAT_COLOURS[seat])
            taken = canvas.text(t("common.points", count=summary.scores[seat]), score, theme.SMALL)
            if seat in summary.winners:
                canvas.icon("star", centred_box((taken.right + 14, score.centery), 18))

    def _review(self, saved: SavedMatch) -> None:
        self.nav.go(to.Review(Standing.of(saved)))

    def _export(self, path: Path, summary: RowFacts | Unreadable) -> None:
        try:
            copy = self._store.export(path)
        except OSError as error:
            refuse_export(self.host, error)
        else:
            over = isinstance(summary, RowFacts) and summary.over
            self.nav.push(ExportedScene(self.host, [copy], "" if over else t("matches.secrets")))

    def _ask(self, path: Path, summary: RowFacts | Unreadable) -> None:
        which = " · ".join(summary.names()) if isinstance(summary, RowFacts) else path.name
        self.nav.push(ConfirmScene(self.host, "matches.confirm", partial(self._delete, path), which=which))

    def _delete(self, path: Path) -> None:
        if isinstance(summary := _read(self._store, path), RowFacts) and summary.over:
            count_match(self.progress, Standing.of(summary.saved))  # the records may not have seen it yet
        try:
            self._store.delete(path)
        except OSError as error:
            self.feedback.refuse(t("matches.not_deleted", cause=cause_of(error)))
        self.revealed()
