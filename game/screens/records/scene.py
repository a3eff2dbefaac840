"""The records of everyone who has played here: a list of names, one person's page, and the laptop's own streaks."""

from datetime import date
from functools import partial

from game.app import to
from game.app.dialog import page
from game.app.scene import Host, Scene
from game.board.card_images import ASPECT
from game.board.players import draw_portrait
from game.progress.player_records import catch_up
from game.screens.records import player_page
from game.screens.records.name_dialog import NameScene
from game.screens.records.people import draw_face, draw_name, ranked
from game.storage.profile import PlayerRecord
from game.storage.settings import LADDER
from game.storage.store import MatchStore
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_top
from game.ui.scroll_list import ScrollList
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button
from game.words.i18n import t

NAMES_WIDTH = 244
NAMES_IN_VIEW = 9
PAGE_WIDTH = 900
LINE_UP_HEIGHT = 220
EMPTY_HEIGHT = 430


class RecordsScene(Scene):
    def __init__(self, host: Host, store: MatchStore) -> None:
        super().__init__(host)
        self._names, self._friends = ScrollList(), ScrollList()
        self._store, self._chosen = store, ""
        self._naming: NameScene | None = None
        self._steps = catch_up(store, self.progress)
        self._counting = next(self._steps, None)  # whether it has found a match to count; None once it is done

    def update(self, seconds: float) -> bool:
        before, self._counting = self._counting, next(self._steps, None)
        players = self.progress.profile.players
        if self._counting or not players or self._chosen in players:
            return before != self._counting
        played_last = max(ranked(self.progress.profile), key=lambda record: max(record.results, default=""))
        self._choose(played_last.person.key)
        return True

    def revealed(self) -> None:
        if self._naming and self._naming.key in self.progress.profile.players:
            self._choose(self._naming.key)
        self._naming = None

    def closed(self) -> None:
        self._steps.close()

    def _choose(self, key: str) -> None:
        self._chosen = key
        self._names.show([record.person.key for record in ranked(self.progress.profile)].index(key), NAMES_IN_VIEW)
        self._friends.reset()

    def _open_friend(self, friend: PlayerRecord) -> None:
        self._choose(friend.person.key)
        self.controls.focus(f"player.{friend.person.key}")

    def _edit_name(self, record: PlayerRecord) -> None:
        for _ in self._steps:  # a result that was counted afterwards would bring the old name back
            pass
        self._naming = NameScene(self.host, self._store, self.progress.profile.record_of(record.person))
        self.nav.push(self._naming)

    def _new_match(self) -> None:
        self.nav.pop()
        self.nav.go(to.Setup())

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, t("records.title"), 1220, 770)
        body, footer = split_top(body, body.h - Button.TALL - Gap.WIDE, Gap.WIDE)
        records = ranked(self.progress.profile)
        empty = not records and self._counting is None
        if self._counting:
            canvas.text(t("records.counting"), body, theme.LEAD, theme.MUTED, "centre")
        elif records:
            self._draw_records(canvas, body, records)
        elif empty:
            self._draw_empty(canvas, body)
        back, footer = split_left(footer, NAMES_WIDTH, Gap.WIDER)
        back = split_left(back, Button.BACK_WIDTH)[0]
        button(canvas, "back", back, t("common.back"), self.back, look="quiet", icon="arrow-left", default=not empty)
        self._draw_streaks(canvas, footer)

    def _draw_records(self, canvas: Canvas, box: Box, records: list[PlayerRecord]) -> None:
        players = self.progress.profile.players
        shown = players.get(self._chosen, records[0])
        if len(records) > 1:
            names, box = split_left(box, NAMES_WIDTH, Gap.WIDER)
            self._draw_names(canvas, names, records, shown)
        else:
            box = centred_box(box.center, PAGE_WIDTH, box.h)
        head, box = split_top(box, player_page.HEAD_HEIGHT, Gap.WIDER)
        champion = len(records) > 1 and shown.wins == records[0].wins > 0
        player_page.draw_head(canvas, head, shown, partial(self._edit_name, shown), champion=champion)
        rule, box = split_top(box, Line.LABEL, Gap.SNUG)
        player_page.draw_section_heading(canvas, rule, t("records.rivals"))
        rivals, box = split_top(box, player_page.RIVALS_HEIGHT, Gap.WIDER)
        player_page.draw_rivals(canvas, rivals, shown.rivals)
        rule, box = split_top(box, Line.LABEL, Gap.SNUG)
        player_page.draw_section_heading(canvas, rule, t("records.friends"))
        friends = [(players[key], rivalry) for key, rivalry in shown.friends.items() if key in players]
        friends.sort(key=lambda pair: -pair[1].played)
        player_page.draw_friends(canvas, box, friends, self._friends, self._open_friend)

    def _draw_names(self, canvas: Canvas, box: Box, records: list[PlayerRecord], shown: PlayerRecord) -> None:
        pitch = box.h / NAMES_IN_VIEW
        for index, row in self._names.entries(canvas, "names", box, len(records), lambda *_: pitch):
            record, row = records[index], split_top(row, pitch - Gap.SNUG)[0]
            id, choose = f"player.{record.person.key}", partial(self._choose, record.person.key)
            button(canvas, id, row, "", choose, look="quiet", chosen=record is shown)
            face, words = split_left(inset(row, Gap.CLOSE, Gap.SNUG), Icon.HUGE, Gap.CLOSE)
            name, wins = split_top(words, Line.LABEL)
            draw_face(canvas, record, centred_box(face.center, Icon.HUGE))
            draw_name(canvas, record, name)
            ink = theme.IVORY if record is shown else theme.MUTED
            canvas.text(t("records.wins", count=record.wins), wins, theme.TINY, ink)

    def _draw_empty(self, canvas: Canvas, box: Box) -> None:
        line_up, box = split_top(
            centred_box(box.center, box.w - 2 * Gap.MARGIN, EMPTY_HEIGHT), LINE_UP_HEIGHT, Gap.MARGIN
        )
        for rival, cell in zip(LADDER, columns(line_up, len(LADDER)), strict=True):
            draw_portrait(canvas, rival, centred_box(cell.center, cell.h * ASPECT, cell.h))
        title, box = split_top(box, 48, Gap.TIGHT)
        words, box = split_top(box, 2 * Line.BODY, Gap.SECTION)
        canvas.text(t("records.empty.title"), title, theme.DIALOG_TITLE, align="centre")
        canvas.text(t("records.empty.words"), words, theme.READING, theme.MUTED, "centre")
        place = centred_box((box.centerx, box.y + Button.MAIN / 2), Button.MAIN_WIDTH, Button.MAIN)
        button(canvas, "new", place, t("records.empty.play"), self._new_match, icon="play", look="primary")

    def _draw_streaks(self, canvas: Canvas, box: Box) -> None:
        """They belong to the laptop, since a puzzle asks for no name. One that has never begun is left out."""
        profile = self.progress.profile
        streaks = (
            ("daily", "flag", profile.daily_streak(date.today())),
            ("one_look", "inspect", profile.streak("one_look")),
            ("whodunit", "puzzle", profile.streak("whodunit")),
        )
        begun = [(kind, icon, streak) for kind, icon, streak in streaks if streak.best]
        for (kind, icon, streak), cell in zip(begun, columns(box, len(streaks), Gap.CLOSE)[::-1], strict=False):
            canvas.plate(cell, theme.WELL)
            picture, words = split_left(inset(cell, Gap.ROOMY, Gap.HAIR), Icon.BADGE, Gap.NORMAL)
            top, bottom = split_top(words, words.h / 2)
            canvas.icon(icon, centred_box(picture.center, Icon.BADGE))
            canvas.text(t(f"records.puzzle.{kind}"), top, theme.SMALL_LABEL)
            run = t("records.days" if kind == "daily" else "records.run", count=streak.current, best=streak.best)
            canvas.text(run, bottom, theme.TINY, theme.BRASS)
