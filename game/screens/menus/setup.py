"""Setting up a match: who plays, and which game. Between the matches of an evening it is also the lobby."""

from collections.abc import Callable
from functools import partial

from engine.model.cards import SEATS, Seat
from engine.model.rule_set import Rules
from game.app import to
from game.app.dialog import ConfirmScene, page
from game.app.scene import Host, Scene
from game.match.named_rules import MORE_DEDUCING
from game.match.table import Table
from game.progress.evening import begin_evening, gather, key_of
from game.progress.ladder import Suggestion, TrackRecord
from game.progress.rematch import learning_afresh
from game.screens.menus.bench import Bench
from game.screens.menus.game_choice import GameChoice
from game.screens.menus.game_options import GameOptionsScene
from game.screens.menus.late_names import LateNames
from game.screens.menus.lobby_parts import BENCH_HEIGHT, draw_bench, draw_swaps, draw_wins
from game.screens.menus.rival_picker import RivalPickerScene
from game.screens.menus.table_form import TableForm
from game.screens.menus.table_parts import (
    SEATING_HEIGHT,
    SEATS_HEIGHT,
    draw_option,
    draw_seat_cards,
    draw_seat_switches,
    draw_seating,
)
from game.storage.evening import MOST_FRIENDS, Evening
from game.storage.settings import GROWING_MODE, LADDER, Bot
from game.storage.store import MatchStore
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, split_left, split_right, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button, choice
from game.words.i18n import t
from game.words.names import legible

OFFER_WIDTH = 190
LABEL_WIDTH = 92
GAME_HEIGHT = 78  # for notes of two lines
CROWD = len(SEATS) + 1  # this many people, or more


class SetupScene(Scene):
    def __init__(self, host: Host, store: MatchStore, rules: Rules | None, table: Table | None) -> None:
        """Without `rules` or `table`, it starts with what was entered last time."""
        super().__init__(host)
        last, profile = self.prefs.settings, self.progress.profile
        self.game = GameChoice(last, profile, rules)
        self.form = TableForm(table or Table(*(getattr(last, field) for field in Table._fields)), host)
        self._party_seated = last.party_seated or self.form.seat_party(profile.party)
        self._late_names = LateNames(self.progress, self.form)
        self.bench = Bench(host, self.form, self._late_names)
        self._record = TrackRecord(store)
        self._suggestion: Suggestion | None = None  # for a table with both people and rivals
        self._following = False  # the rivals are the suggested ones, and change with the names
        self.controls.focus("start" if table or self._evening.matches else "name.0")

    @property
    def _evening(self) -> Evening:
        return self._late_names.evening

    def closed(self) -> None:
        """Saves the form, whether it was left by dealing, going back or quitting."""
        self.form.recall_faces()
        stored = dict(self.prefs.settings)
        entered = {**self.form.table._asdict(), **self.game.as_settings(), "party_seated": self._party_seated}
        if changes := {key: value for key, value in entered.items() if value != stored[key]}:
            self.prefs.change(**changes)
        self.form.remember_faces()
        self._late_names.keep()
        gather(self.progress, self.bench.friends)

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
        self._welcome(names)
        self._suggestion = self._record.suggestion(names) if 0 < len(names) < len(SEATS) else None
        if self._following and self._suggestion:
            form.seat_rival(self._suggestion.rival)
        return (form.table, self._suggestion) != before

    def _welcome(self, seated: list[str]) -> None:
        """A friend who arrives during the evening, and has no record here, is taught unless the table says no."""
        arrivals = self.bench.added.intersection(map(key_of, seated))
        self.bench.added -= arrivals
        if self._evening.matches and arrivals.difference(self.progress.profile.players):
            self.game.choose(GROWING_MODE)

    def _set_count(self, count: int) -> None:
        form, self.bench.in_use = self.form, count == CROWD
        if (seated := min(count, len(SEATS))) != len(form.people):
            form.seat_people(seated)
            self._follow_suggestion()
        if unnamed := [seat for seat in form.people if not form.names[seat]]:
            self.controls.focus(f"name.{unnamed[0]}")
        elif self.bench.in_use:
            self.controls.focus("friend")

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

    def _open_options(self) -> None:
        self.nav.push(GameOptionsScene(self.host, self.game, self.form))

    def _ask_for_new_evening(self) -> None:
        self.nav.push(ConfirmScene(self.host, "evening.new", partial(begin_evening, self.progress)))

    def _start(self) -> None:
        self._follow_form()  # the last letter of a name may have come in the same batch of events
        if self.bench.in_use and self.bench.typed:
            self.bench.add()  # which may change the seats, so they are shown before the deal
            if self.bench.typed or self.bench.nameless is None:
                return
        if (seat := self.bench.nameless) is not None:
            self.feedback.refuse(
                t("evening.bench.same" if legible(self.form.names[seat]) else "evening.bench.nameless")
            )
            self.controls.focus(f"name.{seat}")
            return
        if self.bench.propose():
            self._follow_form()
            self.feedback.notify(t("evening.bench.seated_to_learn" if self.game.learning else "evening.bench.seated"))
            return
        rules = self.game.rules.rules
        if self.game.learning_again:
            self.progress.update(learning_afresh)
            self.game = GameChoice(self.prefs.settings, self.progress.profile, rules)
        self.nav.go(to.NewMatch(rules, self.form.table._asdict()))

    def draw(self, canvas: Canvas) -> None:
        played = len(self._evening.matches)
        title = t("evening.lobby.title", number=played + 1) if played else t("app.setup.how_many")
        count, body = split_top(page(canvas, title, 1080, 784), Button.TALL, Gap.WIDE)
        body, footer = split_top(body, body.h - Button.MAIN - Gap.SECTION, Gap.SECTION)
        shared = len(self.form.people) > 1
        players, game = split_top(body, body.h - GAME_HEIGHT - shared * (SEATING_HEIGHT + Gap.CLOSE))
        self._draw_count(canvas, centred_box(count.center, 760, count.h))
        self._draw_players(canvas, players)
        game, seating = split_top(game, GAME_HEIGHT, Gap.CLOSE)
        self._draw_game(canvas, _labelled(canvas, game, t("app.setup.game")))
        if shared:
            draw_seating(canvas, _labelled(canvas, seating, t("app.setup.seating")), self.form)
        self._draw_footer(canvas, footer)

    def _draw_count(self, canvas: Canvas, box: Box) -> None:
        labels = {number: t("app.setup.people", count=number) for number in range(1, CROWD)}
        labels[CROWD] = t("app.setup.crowd", least=CROWD, most=MOST_FRIENDS)
        count = CROWD if self.bench.in_use else len(self.form.people)
        choice(canvas, "people", box, labels, count, self._set_count, theme.LARGE)

    def _draw_players(self, canvas: Canvas, box: Box) -> None:
        """The seats' cards give up the room that the bench or a suggestion needs."""
        form, bench = self.form, self.bench
        suggestion = self._suggestion if any(form.bots) else None
        extra = BENCH_HEIGHT + Gap.WIDE if bench.in_use else Button.TALL if suggestion else 0
        switches_height = 0 if bench.in_use and not bench.waiting else Button.SMALL
        seats, box = split_top(box, min(SEATS_HEIGHT, box.h - extra - switches_height - Gap.GUTTER), Gap.SNUG)
        switches, rest = split_top(box, switches_height)
        draw_seat_cards(canvas, seats, form, self._pick_rival, then="friend" if bench.in_use else "start")
        if self._evening.matches:
            draw_wins(canvas, seats, form, self._evening)
        if bench.in_use:
            if bench.waiting:
                draw_swaps(canvas, switches, bench)
            draw_bench(canvas, split_top(rest.move(0, Gap.CLOSE), BENCH_HEIGHT)[0], bench, self._evening, then="start")
            return
        draw_seat_switches(canvas, switches, form, self._pick_rival)
        if suggestion:
            self._draw_suggestion(canvas, centred_box(rest.center, rest.w, Button.NORMAL), suggestion)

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

    def _draw_game(self, canvas: Canvas, box: Box) -> None:
        game, (left, middle, right) = self.game, columns(box, 3, Gap.WIDE)
        learn, full = (t("app.mode.growing"), game.learning_note), (t("app.mode.full"), game.full_note)
        more = t("rules.preset.deducing"), t("app.setup.deducing_note", rounds=MORE_DEDUCING.rounds)
        draw_option(canvas, "game.learn", left, "bulb", learn, partial(game.press, GROWING_MODE), chosen=game.learning)
        plain, deduce = game.mode == "full" and not game.deducing, partial(game.press, "full", deducing=True)
        draw_option(canvas, "game.full", middle, "cards", full, partial(game.press, "full"), chosen=plain)
        draw_option(canvas, "game.deducing", right, "inspect", more, deduce, chosen=game.deducing)

    def _draw_footer(self, canvas: Canvas, box: Box) -> None:
        back, box = split_left(box, Button.BACK_WIDTH, Gap.ROOMY)
        start, box = split_right(box, 260, Gap.ROOMY)
        button(canvas, "start", start, t("app.setup.start"), self._start, look="primary", icon="play", style=theme.LEAD)
        help_options = (t(f"app.setup.{id}_on") for id in ("odds", "hints") if getattr(self.form, id))
        chosen = " · ".join(filter(None, [self.game.in_brief(self.prefs.settings.rule_sets), *help_options]))
        options, box = split_left(box, 380 if chosen else 200, Gap.ROOMY)
        label = t("app.setup.options")
        button(canvas, "options", options, label, self._open_options, look="quiet", icon="gear", note=chosen)
        if self._evening.matches:
            place, ask = split_left(box, min(box.w, 200))[0], self._ask_for_new_evening
            button(canvas, "new_evening", place, t("evening.lobby.new"), ask, look="quiet", icon="star")
        button(canvas, "back", back, t("common.back"), self.back, look="quiet", icon="arrow-left")

    def rules_in_force(self) -> Rules:
        return self.game.rules.rules


def _labelled(canvas: Canvas, row: Box, words: str) -> Box:
    """Returns the room beside the label."""
    label, rest = split_left(row, LABEL_WIDTH, Gap.CLOSE)
    canvas.text(words, label, theme.SUBHEADING, theme.BRASS)
    return rest
