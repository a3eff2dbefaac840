"""The board: a score track, a round track, a place for removed cards, and who joins a first match when."""

import math

from engine.model.rule_set import Rules
from game.words.i18n import t
from game.workshop.kit import symbols, teaching
from game.workshop.kit.colours import BRASS, BRONZE, GREY, IVORY, PALE_TEAL, TEAL, WHITE, tint
from game.workshop.kit.cutting import CARD_HEIGHT, CARD_WIDTH
from game.workshop.kit.figure import Area, Figure, Paint, Style, share, stack
from game.workshop.kit.kit_options import KitOptions
from game.workshop.kit.typesetting import paragraph

BEYOND = 10  # spare spaces past the target: if two reach it, the higher score wins
GAP = 3
ROUNDS = 6  # the most that can be asked for; the last space stands for any later one too


def board(options: KitOptions, width: float, height: float) -> Figure:
    lower = [_rounds_and_removed(options, width)]
    if teaching.is_needed(options.rules):
        lower.append(teaching.first_match(options.rules, width))
    title = symbols.heading(t("kit.track.score", target=options.rules.target), "star", 14, width)
    scores = _scores(options, width, height - stack(lower, 4).height - title.height - 5)
    return stack([stack([title, scores], 1), *lower], 4)


def _scores(options: KitOptions, width: float, height: float) -> Figure:
    """It winds to and fro, so that a token always moves to a neighbouring space."""
    target, figure = options.rules.target, Figure(width, height)
    rows = max(3, round(math.sqrt((target + BEYOND + 1) * height / width)))
    across = math.ceil((target + BEYOND + 1) / rows)
    w, h = share(width, across, GAP), share(height, rows, GAP)
    spaces = [
        Area((across - 1 - place if row % 2 else place) * (w + GAP), row * (h + GAP), w, h)
        for row in range(rows)
        for place in range(across)
    ]
    for points, space in enumerate(spaces):
        won = points >= target
        fill = tint(BRASS, 0.75 if points == target else 0.3) if won else PALE_TEAL if points % 5 == 0 else IVORY
        _draw_space(figure, space, str(points), Paint(WHITE if options.ink_saver else fill, BRONZE if won else TEAL))
        if points == target:
            figure.plate(space, Paint(None, BRONZE, 0.9), 2.5)
            for side in (-1, 1):
                symbols.icon(figure, "star", (space.centre[0] + side * w * 0.34, space.centre[1]), w * 0.13, BRONZE)
        if points:
            (x0, y0), (x1, y1) = spaces[points - 1].centre, space.centre
            step = complex(x1 - x0, y1 - y0) / math.hypot(x1 - x0, y1 - y0)
            tips = [complex(x0 + x1, y0 + y1) / 2 + step * corner for corner in (1, -0.9 + 1.5j, -0.9 - 1.5j)]
            figure.polygon([(tip.real, tip.imag) for tip in tips], Paint(BRONZE))
    return figure


def _draw_space(figure: Figure, space: Area, words: str, paint: Paint) -> None:
    edge = paint.stroke or TEAL
    figure.plate(space, paint._replace(width=0.35), 2.5)
    figure.plate(space.inset(1), Paint(None, tint(edge, 0.4), 0.15), 2.1)
    figure.text(words, space.centre, Style("serif", min(space.w, space.h) * 0.95, edge))


def _rounds_and_removed(options: KitOptions, width: float) -> Figure:
    rules, left = options.rules, width - CARD_HEIGHT - 8
    figure = Figure(width)
    title = symbols.heading(t("kit.track.rounds"), "shuffle", 14, left)
    figure.append(title)
    w, h = share(left, 3, GAP), 22
    for index in range(ROUNDS):
        space = Area(index % 3 * (w + GAP), title.height + 1 + index // 3 * (h + GAP), w, h)
        can_close = index + 1 >= rules.rounds
        fill = WHITE if options.ink_saver else PALE_TEAL if can_close else IVORY
        _draw_space(figure, space, f"{index + 1}{'+' if index + 1 == ROUNDS else ''}", Paint(fill, TEAL))
        if can_close:
            symbols.icon(figure, "door", (space.right - 4.8, space.y + 4.8), 4.4, BRONZE)
    figure.add(_door_note(rules, left), 0, title.height + 1 + 2 * (h + GAP) + 1)

    place = Area(width - CARD_HEIGHT - 2, title.height + 1, CARD_HEIGHT + 2, CARD_WIDTH + 2)
    figure.add(symbols.heading(t("kit.track.removed"), "cross", 14, place.w), place.x)
    figure.box(place, Paint(None, TEAL, 0.35, 1.5), 3)
    symbols.icon(figure, "cards", (place.centre[0], place.centre[1] - 8), 18, tint(TEAL, 0.25))
    note = paragraph(t("kit.track.removed_note"), Style("sans", 9, GREY), place.w - 14, "centre")
    figure.add(note, place.x + 7, place.centre[1] + 5)
    figure.height = place.bottom
    return figure


def _door_note(rules: Rules, width: float) -> Figure:
    note = Figure(width)
    symbols.icon(note, "door", (2.5, 2.6), 5, BRONZE)
    note.append(paragraph(t("kit.track.closing", **rules.numbers), Style("sans", 9), width - 8), 0, 8)
    return note
