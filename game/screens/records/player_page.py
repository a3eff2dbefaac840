"""One person's page: who they are, four figures, and how they stand against each rival and each friend."""

from collections.abc import Callable, Mapping
from functools import partial

from game.board.card_images import ASPECT
from game.board.pieces import draw_ornate
from game.board.players import draw_portrait
from game.screens.records.people import count_stars, draw_face, draw_name, name_of
from game.storage.profile import PlayerRecord, Rivalry
from game.storage.settings import LADDER
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.scroll_list import ScrollList
from game.ui.theme import Button, Gap, Icon, Line
from game.ui.widgets import button
from game.words.i18n import t

HEAD_HEIGHT = 124
FIGURES_WIDTH = 500
RECENT_MATCHES = 8  # the latest matches, shown as coins
RIVALS_HEIGHT = 226
FRIEND_HEIGHT = 56
FRIENDS_A_ROW = 3
UNMET_OPACITY = 0.25


def draw_head(canvas: Canvas, box: Box, record: PlayerRecord, edit: Action, *, champion: bool) -> None:
    figures, box = split_right(box, FIGURES_WIDTH, Gap.WIDE)
    face, words = split_left(box, box.h, Gap.WIDER)
    if champion:
        draw_ornate(canvas, "laurel", inset(face, -Gap.SNUG))
    draw_face(canvas, record, inset(face, Gap.GUTTER if champion else Gap.SNUG))
    name, form = split_top(inset(words, 0, Gap.SECTION), 52, Gap.TIGHT)
    name = split_right(name, Button.SMALL, Gap.CLOSE)[1]
    wide = canvas.measure(name_of(record), theme.TITLE)[0] > name.w
    taken = canvas.text(name_of(record), name, theme.HEADING if wide else theme.TITLE)
    pencil = centred_box((taken.right + Gap.CLOSE + Button.SMALL / 2, name.centery), Button.SMALL)
    button(canvas, "edit_name", pencil, "", edit, icon="pencil", look="quiet", tip=t("records.name.tip"))
    _draw_recent_results(canvas, form, record.form[-RECENT_MATCHES:])
    _draw_figures(canvas, figures, record)


def _draw_recent_results(canvas: Canvas, box: Box, form: list[bool]) -> None:
    for index, won in enumerate(form):
        centre = (box.x + Icon.NORMAL / 2 + index * (Icon.NORMAL + Gap.TIGHT), box.centery)
        if won:
            canvas.picture("pieces/coin", centred_box(centre, Icon.NORMAL))
        else:
            canvas.disc(centre, Icon.TINY / 2, theme.DIM_BRASS, 2)
    if form:
        strip = split_left(box, len(form) * (Icon.NORMAL + Gap.TIGHT))[0]
        canvas.controls.add(Control("form", strip, tip=t("records.form")))


def _draw_figures(canvas: Canvas, box: Box, record: PlayerRecord) -> None:
    streak = record.streak
    share = f"{record.hits / record.bets:.0%}" if record.bets else "–"
    figures = (
        ("wins", record.wins, t("records.note.wins", count=len(record.results))),
        ("streak", streak.current, t("records.note.best", best=streak.best)),
        ("hits", share, t("records.note.hits", hits=record.hits, bets=record.bets)),
        ("stars", count_stars(record.stars), t("records.note.stars")),
    )
    for (kind, figure, note), cell in zip(figures, columns(box, len(figures), Gap.CLOSE), strict=True):
        canvas.plate(cell, theme.WELL)
        label, rest = split_top(inset(cell, Gap.SNUG, Gap.CLOSE), Line.LABEL)
        number, small = split_top(rest, rest.h - Line.SMALL)
        canvas.text(t(f"records.figure.{kind}"), label, theme.CAPTION, theme.IVORY, "centre")
        canvas.text(str(figure), number, theme.TITLE, theme.BRASS, "centre")
        canvas.text(note, small, theme.TINY, theme.MUTED, "centre")


def draw_rivals(canvas: Canvas, box: Box, rivalries: Mapping[str, Rivalry]) -> None:
    """The weakest first. A rival who has been beaten is stamped."""
    for rival, cell in zip(LADDER, columns(box, len(LADDER), Gap.ROOMY), strict=True):
        rivalry, name = rivalries.get(rival, Rivalry()), t(f"bots.name.{rival}")
        picture, words = split_top(cell, cell.h - Line.LABEL - Line.BODY, Gap.TIGHT)
        picture = centred_box(picture.center, picture.h * ASPECT, picture.h)
        tip = _summary(rivalry, name) if rivalry.played else t(f"bots.style.{rival}")
        canvas.controls.add(Control(f"rival.{rival}", cell, tip=tip))
        if rivalry.won:
            canvas.halo(picture, theme.BRASS, 12, 0.6)
        draw_portrait(canvas, rival, picture, 1 if rivalry.played else UNMET_OPACITY)
        if rivalry.won:
            stamp = centred_box((picture.centerx, picture.bottom - 22), 96, 35)
            draw_ornate(canvas, "stamp", stamp)
            canvas.text(t("records.beaten"), inset(stamp, Gap.NORMAL, 5), theme.LABEL, theme.CRIMSON, "centre")
        top, bottom = split_top(words, Line.LABEL)
        canvas.text(name, top, theme.SUBHEADING, theme.IVORY if rivalry.played else theme.MUTED, "centre")
        if rivalry.played:
            canvas.text(_score(rivalry), bottom, theme.SMALL, theme.BRASS, "centre")
        else:
            canvas.text(t("records.not_met"), bottom, theme.TINY, theme.MUTED, "centre")


def draw_friends(
    canvas: Canvas,
    box: Box,
    friends: list[tuple[PlayerRecord, Rivalry]],
    scroll: ScrollList,
    choose: Callable[[PlayerRecord], object],
) -> None:
    if not friends:
        canvas.text(t("records.no_friends"), box, theme.BODY, theme.MUTED, "centre")
    count = -(-len(friends) // FRIENDS_A_ROW)
    for row, strip in scroll.entries(canvas, "friends", box, count, lambda *_: FRIEND_HEIGHT + Gap.SNUG):
        cells = columns(split_top(strip, FRIEND_HEIGHT)[0], FRIENDS_A_ROW, Gap.CLOSE)
        for cell, (friend, rivalry) in zip(cells, friends[row * FRIENDS_A_ROW :], strict=False):
            id, name = f"friend.{friend.person.key}", name_of(friend)
            button(canvas, id, cell, "", partial(choose, friend), look="quiet", tip=_summary(rivalry, name))
            face, words = split_left(inset(cell, Gap.CLOSE, Gap.TIGHT), Icon.HUGE, Gap.CLOSE)
            draw_face(canvas, friend, centred_box(face.center, Icon.HUGE))
            top, bottom = split_top(words, Line.LABEL)
            bar, score = split_right(bottom, bottom.w * 0.42, Gap.CLOSE)
            draw_name(canvas, friend, top)
            canvas.text(_score(rivalry), score, theme.TINY, theme.BRASS)
            _draw_win_loss_bar(canvas, centred_box(bar.center, bar.w, Gap.SNUG), rivalry)


def _draw_win_loss_bar(canvas: Canvas, bar: Box, rivalry: Rivalry) -> None:
    """Wins fill it from the left and losses from the right."""
    canvas.fill(bar, theme.GROOVE, 3)
    whole = max(1, rivalry.played, rivalry.won + rivalry.lost)
    if rivalry.won:
        canvas.fill(split_left(bar, bar.w * rivalry.won / whole)[0], theme.BRASS, 3)
    if rivalry.lost:
        canvas.fill(split_right(bar, bar.w * rivalry.lost / whole)[0], theme.CRIMSON, 3)


def draw_section_heading(canvas: Canvas, box: Box, words: str) -> None:
    """A small heading, with a line to the far edge."""
    taken = canvas.text(words, box, theme.CAPTION, theme.BRASS)
    canvas.line((taken.right + Gap.ROOMY, box.centery), box.midright, theme.DIM_BRASS)


def _score(rivalry: Rivalry) -> str:
    if not (rivalry.won or rivalry.lost):
        return t("records.undecided", count=rivalry.played)
    return t("records.score", won=rivalry.won, lost=rivalry.lost)


def _summary(rivalry: Rivalry, name: str) -> str:
    return t("records.rivalry", count=rivalry.played, name=name, won=rivalry.won, lost=rivalry.lost)
