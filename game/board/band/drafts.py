"""What the move that is being drafted would do."""

from collections.abc import Sequence

from engine.analysis.deduction import candidates
from engine.analysis.endings.deals import TurnUp
from engine.analysis.endings.drafts import Aftermath, Change, aftermath, firings, payouts
from engine.model.cards import FACES, LEFT, RIGHT, Token
from engine.model.state import Die
from engine.view import View
from game.board.band import small_cards
from game.board.band.endings import ending_panels
from game.board.band.frame import draw_title, words_panel
from game.board.band.small_cards import SmallCard, draw_chip, draw_small_row
from game.board.parts import Panel
from game.board.pieces import draw_die
from game.match.draft import Draft
from game.match.foresight import Foresight
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, rows, split_left, split_right, split_top
from game.ui.theme import Gap, Icon, Line
from game.words.ending_text import called
from game.words.i18n import capitalised, t
from game.words.narration import side_name

_WHEN_WIDTH = 56
_CHANGES: dict[Change, theme.Colour] = {
    "clinches": theme.AID,
    "helps": theme.AID,
    "hurts": theme.WARNING,
    "ruins": theme.WARNING,
}


def draft_panels(foresight: Foresight, draft: Draft, names: Sequence[str], average: str = "") -> list[Panel]:
    """`average` is what the bet is worth, at a table that shows odds."""
    view, verb, token = draft.view, draft.verb, draft.token
    assert verb
    if token is None:
        return [words_panel(t(f"table.make.{verb}"), draft.explain(verb))]
    if verb == "bet":
        die = Die(view.seat, draft.bet or max(bet for bet in FACES if not draft.why_not_bet(bet)))
        return [_payouts(foresight, view, token, die.bet, average), *ending_panels(foresight, view, token, names, die)]
    words = t("band.does.lock_stops_bets" if verb == "lock" and view.rules.lock_stops_bets else f"band.does.{verb}")
    first = words_panel(t(f"band.draft.{verb}", card=called(view, token)), words)
    if verb not in ("interrogate", "flip"):
        return [first, *ending_panels(foresight, view, token, names)]
    move = TurnUp(token, "reversed" if verb == "flip" else "interrogated")
    found = (foresight.ask(aftermath, view, move) if foresight.endings() else None) or {}
    numbers = candidates(view).get(token) or [view.numbers[token] or 0]
    sides = sorted({number < (view.victim_number or 0) for number in numbers}, reverse=True)
    return [first, *(_turned_up(view, move, found.get(low), low=low, sure=len(sides) == 1) for low in sides)]


def _payouts(foresight: Foresight, view: View, token: Token, amount: int, average: str) -> Panel:
    card, lines = called(view, token), []
    if firing := foresight.ask(firings, view):
        for index, (when, points) in enumerate(payouts(view, token, amount, firing)):
            sure = when != "suicide" and firing.professor_certain and (when != "paid" or firing.professor_at == {token})
            key = "this_suicide" if (when, token) == ("suicide", view.victim) else when + "_sure" * sure
            lines.append((t(f"band.pays.{key}", card=card), f"+{points}"))
            if view.rules.first_bonus and not (view.cards[token].dice or index or when == "paid"):
                lines.append((t("band.pays.first", **view.rules.numbers), ""))
    lines += [(t("band.pays.average"), average)] * bool(average)
    lines.append((t("band.pays.total"), f"{view.seats[view.seat].staked + amount}/{view.rules.bet_cap}"))

    def draw(canvas: Canvas, box: Box) -> None:
        box = draw_title(canvas, box, t("band.draft.bet", bet=amount, card=card))
        for index, ((words, figure), line) in enumerate(zip(lines, rows(box, max(5, len(lines))), strict=False)):
            width = canvas.measure(figure, theme.SUBHEADING)[0] if figure else 0
            place, line = split_right(split_left(line, 420)[0].clip(line), width)
            pays = figure.startswith("+")
            canvas.text(capitalised(words), line, theme.COMPACT, theme.IVORY if pays else theme.MUTED)
            if figure:
                style = theme.SUBHEADING if pays and not index else theme.LABEL
                canvas.text(figure, place, style, theme.BRASS if pays else theme.MUTED, "right")

    return draw


def _turned_up(view: View, move: TurnUp, after: Aftermath | None, *, low: bool, sure: bool) -> Panel:
    token, side = move.token, LEFT if low == (move.cause == "interrogated") else RIGHT
    others = [other for other in view.row if other != token]
    cards = [
        SmallCard(other, view.numbers[other], other == view.victim, subject=other == token)
        for other in ([token, *others] if side == LEFT else [*others, token])
    ]
    key = "sure" if sure else "low" if low else "high"
    title = t(f"band.goes.{key}", card=called(view, token), victim=view.victim_number, side=side_name(side))

    def draw(canvas: Canvas, box: Box) -> None:
        box = draw_title(canvas, box, title)
        text, row = split_top(box, box.h - small_cards.HEIGHT - Gap.TIGHT, Gap.HAIR)
        # The band's other small rows are final ones.
        label, row = split_left(row, _WHEN_WIDTH, Gap.TIGHT)
        canvas.text(t("band.goes.when"), label, theme.TINY, theme.MUTED)
        draw_small_row(canvas, row, view, cards)
        if after:
            _draw_aftermath(canvas, text, view, after)

    return draw


def _draw_aftermath(canvas: Canvas, box: Box, view: View, after: Aftermath) -> None:
    outlook, line = split_top(box, Line.SMALL, Gap.HAIR)
    if after.favourite is None:
        words = t("band.then.open")
    else:
        key = ("victim_" if after.favourite == view.victim else "") + ("certain" if after.certain else "likely")
        words = t(f"band.then.{key}", card=called(view, after.favourite))
    canvas.text(words, outlook, theme.COMPACT)
    groups = {change: [token for token in view.row if after.changes.get(token) == change] for change in _CHANGES}
    groups = {change: tokens for change, tokens in groups.items() if tokens}
    if not groups and any(card.dice for card in view.cards):
        canvas.text(t("band.change.none"), line, theme.SMALL, theme.MUTED)
    labels = {change: t(f"band.change.{change}") for change in groups}
    pieces = sum(len(view.cards[token].dice) + 1.2 for token in after.changes)
    spare = line.w - sum(canvas.measure(words, theme.LABEL)[0] + Gap.NORMAL for words in labels.values())
    size = max(Gap.NORMAL, int(min(Icon.NORMAL, spare / max(1, pieces))))
    for change, tokens in groups.items():
        taken = canvas.text(labels[change], line, theme.LABEL, _CHANGES[change])
        x = taken.right + Gap.TIGHT
        for token in tokens:
            for die in view.cards[token].dice:
                draw_die(canvas, *die, (x + size / 2, line.centery), size)
                x += size
            draw_chip(canvas, centred_box((x + size / 2, line.centery), size, max(size, Icon.SMALL)), view, token)
            x += size * 1.2
        line = split_left(line, x + Gap.SNUG - line.x)[1]
