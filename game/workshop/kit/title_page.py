"""The first page: the title, the premise, the components, how to make the game, and the credits."""

import math

from engine.model.cards import CARDS
from game.words import card_text
from game.words.i18n import t
from game.workshop.kit import playing_time, symbols, wording
from game.workshop.kit.colours import BRASS, BRONZE, GREY, INK, IVORY, TEAL, WHITE
from game.workshop.kit.figure import Area, Figure, Paint, Point, Style, beside, share, stack
from game.workshop.kit.kit_options import KitOptions
from game.workshop.kit.typesetting import at_largest, listing, paragraph, pitch_of

GUTTER = 8
LEAST_POSTER = 138
RAY = (12, 38, 47)
RULER = 50  # millimetres


def cover(options: KitOptions, width: float, height: float) -> Figure:
    notes = at_largest(
        9.5, lambda size: _notes(options, width, size), lambda notes: notes.height + LEAST_POSTER + 6 <= height
    )
    return stack([_poster(options, width, height - notes.height - 6), notes], 6)


def _poster(options: KitOptions, width: float, height: float) -> Figure:
    poster, x = Figure(width, height), width / 2
    ground, gold, ink = (WHITE, TEAL, INK) if options.ink_saver else (INK, BRASS, IVORY)
    poster.plate(poster.area, Paint(ground), 5)
    if not options.ink_saver:
        _draw_rays(poster, poster.area.inset(6))
    poster.plate(poster.area.inset(2.5), Paint(None, gold, 0.7), 4.2)
    poster.plate(poster.area.inset(4), Paint(None, gold, 0.2), 3.6)
    top = (height - LEAST_POSTER) * 0.3
    poster.text(t("common.title"), (x, top + 18), Style("serif", 46, gold))
    symbols.ornament(poster, (x, top + 30), 110, gold)
    poster.text(t("kit.cover.tagline"), (x, top + 36.5), Style("sans", 12, ink))
    pitch, drop = (width - 18) / 5, 36 + top * 0.5
    for index, number in enumerate(CARDS):
        row, place = divmod(index, 5)
        centre = (x + (place - 2 + row / 2) * pitch, top * 1.5 + 57 + row * drop)
        symbols.medallion(poster, number, centre, 28)
        poster.disc(centre, 14.2, Paint(None, gold, 0.6))
        poster.text(card_text.name(number), (centre[0], centre[1] + 17.6), Style("serif", 9, ink))
    facts = t("kit.cover.facts", minutes=playing_time.minutes(options.rules))
    poster.text(facts, (x, height - 18 - top * 0.4), Style("sans", 11, ink))
    poster.text(t("kit.cover.byline"), (x, height - 11 - top * 0.4), Style("serif", 11, gold))
    return poster


def _draw_rays(poster: Figure, area: Area) -> None:
    """A fan from the foot of the poster, like the lamp's light on the backs of the cards."""
    x, y = area.centre[0], area.bottom

    def edge(degrees: float) -> Point:
        across, up = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        reach = min(area.w / 2 / abs(across), area.h / up)
        return x + across * reach, y - up * reach

    for middle in range(-84, 85, 7):
        first, last = edge(middle - 1.9), edge(middle + 1.9)
        corner = (max(first[0], last[0], key=lambda at: abs(at - x)), area.y)
        turns_a_corner = math.isclose(first[1], area.y) != math.isclose(last[1], area.y)
        poster.polygon([(x, y), first, *([corner] if turns_a_corner else []), last], Paint(RAY))


def _notes(options: KitOptions, width: float, size: float) -> Figure:
    half, body = share(width, 2, GUTTER), Style("sans", size)

    def section(key: str, symbol: str, *parts: Figure) -> Figure:
        return stack([symbols.heading(t(f"kit.cover.{key}"), symbol, size + 3.5, half), *parts], 1)

    steps = listing(t("kit.cover.steps").splitlines(), body, half, numbered=True)
    rules = [paragraph(wording.rules_name(options), Style("sans", size), half)]
    left = [section("components", "cards", _components(options, body, half)), section("rules", "gear", *rules)]
    columns = beside([stack(left, 2), section("making", "printer", steps, _ruler(half))], GUTTER)
    premise = paragraph(t("kit.cover.premise"), Style("sans", size + 0.75), width)
    return stack([premise, columns, paragraph(t("kit.cover.credits"), Style("sans", 7.5, GREY), width, "centre")], 3.5)


def _components(options: KitOptions, style: Style, width: float) -> Figure:
    figure, pitch = Figure(width), pitch_of(style)
    for symbol, words in wording.components(options.rules).items():
        symbols.icon(figure, symbol, (pitch * 0.45, figure.height + pitch * 0.65), pitch * 0.8, GREY)
        figure.append(paragraph(words, style, width - pitch * 1.3), pitch * 0.15, pitch * 1.3)
    return figure


def _ruler(width: float) -> Figure:
    """To tell whether the printer has shrunk the page."""
    ruler, bar = Figure(width, 7), Area(4.5, 2, RULER, 3)
    ruler.line((bar.x, bar.bottom), (bar.right, bar.bottom), BRONZE)
    for step in range(0, RULER + 1, 5):
        ruler.line((bar.x + step, bar.bottom), (bar.x + step, bar.y + (1.4 if step % 10 else 0)), BRONZE)
    ruler.text(t("kit.cover.ruler", length=RULER), (bar.right + 2.5, bar.y + 1.8), Style("sans", 8, GREY), "left")
    return ruler
