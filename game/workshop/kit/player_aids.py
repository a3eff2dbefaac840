"""A player aid for each seat: the course of a case on its front, and the nine cards on its back."""

from engine.model.cards import CARDS, Card, Seat
from engine.model.rule_set import Rules
from game.words import card_text
from game.words.i18n import t
from game.words.names import seat_name
from game.workshop.kit import colours, symbols, wording
from game.workshop.kit.colours import GREY, INK, TEAL, tint
from game.workshop.kit.cutting import CARD_HEIGHT, CARD_WIDTH
from game.workshop.kit.figure import Area, Figure, Paint, Style, spread, stack
from game.workshop.kit.kit_options import KitOptions
from game.workshop.kit.typesetting import at_largest, listing, paragraph, pitch_of

HEIGHT = 2 * CARD_HEIGHT  # folded once, it is the size of a card
FRAME = Area(0, 0, CARD_WIDTH, HEIGHT).inset(2.4)
BANNER = 10
BODY = Area(FRAME.x + 2.4, FRAME.y + BANNER + 2, FRAME.w - 4.8, FRAME.h - BANNER - 4.5)
_SYMBOLS = {"closing": "door", "resolution": "skull", "scoring": "star"}


def aid_front(rules: Rules) -> Figure:
    parts = at_largest(10.5, lambda size: _course(rules, size), lambda parts: stack(parts, 3.5).height <= BODY.h)
    return spread(parts, BODY.h, 12)


def aid_back(rules: Rules) -> Figure:
    texts = at_largest(
        8,
        lambda size: [_entry(number, rules, size) for number in CARDS],
        lambda texts: stack(texts, 4).height <= BODY.h,
    )
    figure, spare = Figure(BODY.w), BODY.h - sum(text.height for text in texts)
    for number, text in zip(CARDS, texts, strict=True):
        line = Figure(BODY.w, text.height + spare / len(CARDS))
        symbols.medallion(line, number, (5, line.height / 2), 11)
        line.add(text, BODY.w - text.width, (line.height - text.height) / 2)
        if figure.height:
            line.line((0, 0), (BODY.w, 0), tint(colours.BRONZE, 0.35), 0.15)
        figure.append(line)
    return figure


def for_seat(seat: Seat, body: Figure, options: KitOptions) -> Figure:
    aid, colour = Figure(CARD_WIDTH, HEIGHT), colours.SEATS[seat]
    ink = INK if options.ink_saver else colours.ON_SEATS[seat]
    banner = FRAME._replace(h=BANNER)
    aid.box(banner, Paint(None if options.ink_saver else colour, colour, 0.5))
    aid.box(FRAME, Paint(None, colour, 0.5))
    y = banner.centre[1]
    symbols.emblem(aid, seat, (banner.x + 5.5, y), 5.5, None if options.ink_saver else Paint(ink))
    aid.text(seat_name(seat), (banner.x + 10.5, y), Style("serif", 13, ink), "left")
    aid.text(t("common.title"), (banner.right - 2.5, y), Style("serif", 8, ink), "right")
    aid.add(body, BODY.x, BODY.y)
    return aid


def _course(rules: Rules, size: float) -> list[Figure]:
    style = Style("sans", size)
    turn = symbols.heading(t("kit.aid.title.turn"), "person", size + 2, BODY.w)
    for name in ("interrogate", "inspect", "bet", *(["aid"] if rules.aids else [])):
        lead = t(f"kit.name.{name}"), Style("serif", size, TEAL)
        text = paragraph(t(f"kit.aid.{name}", **rules.numbers), style, BODY.w - 6.5, lead=lead)
        symbols.icon(turn, name, (2.4, turn.height + 1 + pitch_of(style) * 0.75), 4.6, GREY)
        turn.append(text, 1, 6.5)
    parts = [turn]
    for section, lines in wording.reminders(rules).items():
        part = symbols.heading(t(f"kit.aid.title.{section}"), _SYMBOLS[section], size + 2, BODY.w)
        part.append(listing(lines, style, BODY.w, numbered=section == "resolution"), 0.5)
        parts.append(part)
    return parts


def _entry(number: Card, rules: Rules, size: float) -> Figure:
    entry, style = Figure(BODY.w - 12, 4.4), Style("sans", size)
    entry.text(f"{number}  {card_text.name(number)}", (0, 2), Style("serif", 9.5), "left")
    symbols.icon(entry, card_text.sex(number), (entry.width - 1.8, 2), 3.2, colours.ACCENTS[number])
    for effect in card_text.effects(number, rules):
        colour = colours.EFFECTS[effect.kind]
        symbols.icon(entry, effect.icon, (1.4, entry.height + 0.3 + pitch_of(style) / 2), 2.8, colour)
        entry.append(paragraph(effect.short, style._replace(colour=colour), entry.width - 3.6), 0.3, 3.6)
    return entry
