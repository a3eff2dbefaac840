"""Setting up a new match: the number of people, their names, and the rivals for the other seats."""

from collections.abc import Callable
from functools import partial

from engine.model.cards import SEATS, Seat
from engine.model.rule_set import STANDARD, Rules
from game.app import to
from game.app.dialog import page
from game.app.kept_work import KeptWork
from game.app.scene import Host, Scene
from game.match.named_rules import SHORT_TARGET
from game.match.rule_choice import RuleChoice
from game.progress.ladder import Suggestion, TrackRecord
from game.screens.menus.game_options import GameOptionsScene
from game.screens.menus.rival_picker import RivalPickerScene
from game.screens.menus.setup_form import SetupForm
from game.screens.menus.table_parts import (
    SEATING_HEIGHT,
    SEATS_HEIGHT,
    draw_seat_cards,
    draw_seat_switches,
    draw_seating,
)
from game.storage.settings import LADDER, Bot
from game.storage.store import MatchStore
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button, checkbox, choice
from game.words.i18n import t

OFFER_WIDTH = 190
SUGGESTION_HEIGHT = 64


class SetupScene(Scene):
    def __init__(self, host: Host, store: MatchStore, kept: KeptWork, rules: RuleChoice | None) -> None:
        super().__init__(host)
        self.form = kept.of(SetupForm, lambda: SetupForm(host))
        self.form.rules = rules or self.form.rules
        self.form.catch_up(self.progress.profile)
        self._record = TrackRecord(store)
        self._suggestion: Suggestion | None = None  # for a table with both people and rivals
        self._following = False  # the rivals are the suggested ones, and change with the names
        self.controls.focus("name.0")

    def closed(self) -> None:
        """Saves the form, whether it was left by dealing, going back or quitting."""
        self.form.recall_faces()
        stored = dict(self.prefs.settings)
        if changes := {key: value for key, value in self.form.as_settings().items() if value != stored[key]}:
            self.prefs.change(**changes)
        self.form.remember_faces()

    def revealed(self) -> None:
        self._follow_form()

    def update(self, seconds: float) -> bool:
        return self._follow_form()

    def _follow_form(self) -> bool:
        """Brings the faces, the suggestion and the rivals into line with the names. Returns whether any changed."""
        form = self.form
        before = form.table, self._suggestion
        form.recall_faces()
        names = [form.names[seat] for seat in form.people]
        self._suggestion = self._record.suggestion(names) if 0 < len(names) < len(SEATS) else None
        if self._following and self._suggestion:
            form.seat_rival(self._suggestion.rival)
        return (form.table, self._suggestion) != before

    def _set_count(self, count: int) -> None:
        form = self.form
        if count != len(form.people):
            form.seat_people(count)
            self._follow_suggestion()
        if unnamed := [seat for seat in form.people if not form.names[seat]]:
            self.controls.focus(f"name.{unnamed[0]}")

    def _follow_suggestion(self) -> None:
        self._following = True
        self._follow_form()

    def _pick_rival(self, seat: Seat) -> None:
        form = self.form
        others = [form.names[other] for other in form.people if other != seat]
        suggestion = self._record.suggestion(others) if others else None
        self._open_picker(form.bots[seat], partial(form.seat, seat), suggestion)

    def _open_picker(self, seated: Bot | None, choose: Callable[[Bot], object], suggestion: Suggestion | None) -> None:
        self._following = False
        self.nav.push(RivalPickerScene(self.host, seated, choose, suggestion))

    def _start(self) -> None:
        self._follow_form()  # the last letter of a name may have come in the same batch of events
        self.nav.go(to.NewMatch(self.form.rules.rules, self.form.table._asdict()))

    def draw(self, canvas: Canvas) -> None:
        count, body = split_top(page(canvas, t("app.setup.how_many"), 1080, 764), Button.LARGE, Gap.SECTION)
        seats, body = split_top(body, SEATS_HEIGHT, Gap.SNUG)
        switches, body = split_top(body, Button.SMALL)
        middle, footer = split_top(body, body.h - Button.MAIN)
        self._draw_count(canvas, centred_box(count.center, 660, count.h))
        draw_seat_cards(canvas, seats, self.form, self._pick_rival, then="start")
        draw_seat_switches(canvas, switches, self.form, self._pick_rival)
        self._draw_suggestion_and_seating(canvas, middle)
        self._draw_footer(canvas, footer)

    def _draw_count(self, canvas: Canvas, box: Box) -> None:
        labels = {number: t("app.setup.people", count=number) for number in (1, 2, 3)}
        choice(canvas, "people", box, labels, len(self.form.people), self._set_count, theme.LEAD)

    def _draw_suggestion_and_seating(self, canvas: Canvas, box: Box) -> None:
        """Either has the whole box when the other is not needed."""
        suggestion, shared = self._suggestion if any(self.form.bots) else None, len(self.form.people) > 1
        upper, lower = split_top(box, SUGGESTION_HEIGHT) if suggestion and shared else (box, box)
        if suggestion:
            self._draw_suggestion(canvas, centred_box(upper.center, upper.w, Button.NORMAL), suggestion)
        if shared:
            seating = (
                split_top(lower, SEATING_HEIGHT)[0] if suggestion else centred_box(box.center, box.w, SEATING_HEIGHT)
            )
            draw_seating(canvas, seating, self.form)

    def _draw_suggestion(self, canvas: Canvas, box: Box, suggestion: Suggestion) -> None:
        """The button seats the suggested rival. Once that is the strongest at the table, it opens the picker."""
        strongest = max(filter(None, self.form.bots), key=LADDER.index)
        width = canvas.measure(suggestion.words, theme.LARGE)[0] + Gap.SECTION + OFFER_WIDTH
        offer, words = split_right(centred_box(box.center, min(box.w, width), box.h), OFFER_WIDTH, Gap.WIDER)
        canvas.text(suggestion.words, words, theme.LARGE, theme.BRASS, "centre")
        if suggestion.rival == strongest:
            show = partial(self._open_picker, strongest, self.form.seat_rival, suggestion)
            button(canvas, "rivals", offer, t("bots.suggestion.others"), show, icon="cards", look="quiet")
        else:
            label = t("bots.suggestion.accept", name=t(f"bots.name.{suggestion.rival}"))
            button(canvas, "suggested", offer, label, self._follow_suggestion, icon="star")

    def _draw_footer(self, canvas: Canvas, box: Box) -> None:
        form = self.form
        back, box = split_left(box, Button.BACK_WIDTH, Gap.ROOMY)
        start, box = split_right(box, 260, Gap.ROOMY)
        button(canvas, "start", start, t("app.setup.start"), self._start, look="primary", icon="play", style=theme.LEAD)
        place, box = split_left(box, 390, Gap.ROOMY)
        short = form.rules.rules.target <= SHORT_TARGET
        checkbox(canvas, "short", inset(box, 0, Gap.TIGHT), t("rules.short"), short, self._set_short)
        label, chosen = t("app.setup.options"), form.in_brief()
        button(canvas, "options", place, label, self._open_options, look="quiet", icon="gear", note=chosen)
        button(canvas, "back", back, t("common.back"), self.back, look="quiet", icon="arrow-left")

    def _open_options(self) -> None:
        self.nav.push(GameOptionsScene(self.host, self.form.rules, self.form))

    def _set_short(self, short: bool) -> None:
        self.form.rules.set_number("target", SHORT_TARGET if short else STANDARD.target)

    def rules_in_force(self) -> Rules:
        return self.form.rules.rules
