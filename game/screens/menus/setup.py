"""A new match: how many are playing, and then only what that needs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.cards import SEATS
from engine.rule_set import STANDARD, Rules
from game.play.ladder import Suggestion, TrackRecord
from game.play.named_rules import SHORT_TARGET
from game.play.rule_set import RuleSet
from game.play.table import Table
from game.saves.settings import LADDER, Bot
from game.saves.store import MatchStore
from game.screens.menus.game_options import GameOptionsScene
from game.screens.menus.rival_picker import RivalPickerScene
from game.screens.menus.rule_sets import name_of
from game.screens.menus.table_form import TableForm
from game.screens.menus.table_parts import (
    SEATING_HEIGHT,
    SEATS_HEIGHT,
    draw_seat_cards,
    draw_seat_switch,
    draw_seating,
    seat_cells,
)
from game.shell import to
from game.shell.frames import page
from game.shell.kept_work import KeptWork
from game.shell.scene import Host, Scene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, around, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap, Icon
from game.ui.widgets import button, checkbox, choice
from game.words.i18n import t

OFFER_WIDTH = 190


class SetupForm(TableForm):
    """What has been entered, beginning with what was entered last time."""

    def __init__(self, host: Host) -> None:
        last = host.prefs.settings
        super().__init__(Table(last.names, last.bots, last.odds, last.hints, last.seating, last.faces), host)
        self.rules = RuleSet(last.mode, set(last.house_rules))

    def as_settings(self) -> dict[str, object]:
        return {**self.table._asdict(), "mode": self.rules.mode, "house_rules": tuple(sorted(self.rules.house_rules))}


class SetupScene(Scene):
    def __init__(self, host: Host, store: MatchStore, kept: KeptWork, rules: RuleSet | None) -> None:
        super().__init__(host)
        self.form = kept.of(SetupForm, lambda: SetupForm(host))
        self.form.rules = rules or self.form.rules
        self._record = TrackRecord(store)
        self._following = False  # the rivals are the suggested ones, and change with the names
        self.controls.focus("name.0")

    def closed(self) -> None:
        """However it is left: by dealing, going back or quitting."""
        stored = self.prefs.settings.as_dict()
        if changes := {key: value for key, value in self.form.as_settings().items() if value != stored[key]}:
            self.prefs.change(**changes)
        self.form.remember_faces()

    @property
    def _suggestion(self) -> Suggestion:
        return self._record.suggestion(self.form.names[seat] for seat in self.form.people)

    def _set_count(self, count: int) -> None:
        form = self.form
        if count != len(form.people):
            form.seat_people(count)
            self._following = True
        if unnamed := [seat for seat in form.people if not form.names[seat]]:
            self.controls.focus(f"name.{unnamed[0]}")

    def _follow(self) -> None:
        self._following = True

    def _pick_rival(self, seat: int) -> None:
        form = self.form
        others = [form.names[other] for other in form.people if other != seat]
        suggestion = self._record.suggestion(others) if others else None
        self._open_picker(form.bots[seat], partial(form.seat, seat), suggestion)

    def _open_picker(self, seated: Bot | None, choose: Callable[[Bot], object], suggestion: Suggestion | None) -> None:
        self._following = False
        self.nav.push(RivalPickerScene(self.host, seated, choose, suggestion))

    def _start(self) -> None:
        self.nav.go(to.NewMatch(self.form.rules.rules, self.form.table._asdict()))

    def draw(self, canvas: Canvas) -> None:
        form, people = self.form, len(self.form.people)
        mixed = 0 < people < len(SEATS)
        if mixed and self._following:
            form.seat_rival(self._suggestion.rival)
        count, body = split_top(page(canvas, t("app.setup.how_many"), 1080, 730), Button.LARGE, Gap.SECTION)
        seats, body = split_top(body, SEATS_HEIGHT)
        middle, footer = split_top(body, body.h - Button.MAIN)
        labels = {number: t("app.setup.people", count=number) for number in (1, 2, 3)}
        choice(canvas, "people", around(count.center, 660, count.h), labels, people, self._set_count, theme.LEAD)
        draw_seat_cards(canvas, seats, form, self._pick_rival, then="start")
        for seat, cell in enumerate(seat_cells(seats)):
            corner = around((cell.right - Gap.MARGIN, cell.y + Gap.MARGIN), Icon.FACE)
            draw_seat_switch(canvas, corner, form, seat, self._pick_rival)
        if mixed:
            line, middle = split_top(middle, middle.h if people == 1 else 70)
            self._draw_suggestion(canvas, around(line.center, line.w, Button.NORMAL))
        if people > 1:
            seating = split_top(middle, SEATING_HEIGHT)[0] if mixed else around(middle.center, middle.w, SEATING_HEIGHT)
            draw_seating(canvas, seating, form)
        self._draw_footer(canvas, footer)

    def _draw_suggestion(self, canvas: Canvas, box: Box) -> None:
        """Its button takes the suggestion up, or once that rival is the strongest at the table, shows the others."""
        suggestion, strongest = self._suggestion, max(filter(None, self.form.bots), key=LADDER.index)
        width = canvas.measure(suggestion.words, theme.LARGE)[0] + Gap.SECTION + OFFER_WIDTH
        offer, words = split_right(around(box.center, min(box.w, width), box.h), OFFER_WIDTH, Gap.WIDER)
        canvas.text(suggestion.words, words, theme.LARGE, theme.BRASS, "centre")
        if suggestion.rival == strongest:
            show = partial(self._open_picker, strongest, self.form.seat_rival, suggestion)
            button(canvas, "rivals", offer, t("bots.suggestion.others"), show, icon="cards", look="quiet")
        else:
            label = t("bots.suggestion.accept", name=t(f"bots.name.{suggestion.rival}"))
            button(canvas, "suggested", offer, label, self._follow, icon="star")

    def _draw_footer(self, canvas: Canvas, box: Box) -> None:
        form = self.form
        back, box = split_left(box, Button.BACK_WIDTH, Gap.ROOMY)
        start, box = split_right(box, 260, Gap.ROOMY)
        button(canvas, "start", start, t("app.setup.start"), self._start, look="primary", icon="play", style=theme.LEAD)
        helps = (t(f"app.setup.{id}_on") for id in ("odds", "hints") if getattr(form, id))
        place, box = split_left(box, 330, Gap.ROOMY)
        short = form.rules.rules.target <= SHORT_TARGET
        checkbox(canvas, "short", inset(box, 0, Gap.TIGHT), t("rules.short"), short, self._set_short)
        label, chosen = t("app.setup.options"), " · ".join([*self._rules_in_brief(), *helps])
        button(canvas, "options", place, label, self._open_options, look="quiet", icon="gear", note=chosen)
        button(canvas, "back", back, t("common.back"), self.back, look="quiet", icon="arrow-left")

    def _open_options(self) -> None:
        self.nav.push(GameOptionsScene(self.host, self.form.rules, self.form))

    def _set_short(self, short: bool) -> None:
        self.form.rules.set_number("target", SHORT_TARGET if short else STANDARD.target)

    def _rules_in_brief(self) -> list[str]:
        """By name if they have one, apart from the points that win."""
        rules, saved = self.form.rules.rules, self.prefs.settings.rule_sets
        if name := name_of(rules, saved):
            return [name]
        rest = replace(rules, target=STANDARD.target)
        name = name_of(rest, saved) or t("matches.with_house_rules", mode=t(f"app.mode.{self.form.rules.mode}"))
        return [name] if rest == rules else [name, t("rules.changed.target", count=rules.target)]

    def rules_in_force(self) -> Rules:
        return self.form.rules.rules
