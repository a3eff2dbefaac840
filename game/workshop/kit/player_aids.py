"""A reference card for each seat: the course of a case on its front, and the nine cards on its back."""

from engine.model.cards import CARDS, Card, Seat
from engine.model.rule_set import Rules
from game.words import card_text
from game.words.i18n import t
from game.words.names import seat_name
from game.workshop.kit import colours, symbols, wording
from game.workshop.kit.colours import GREY, INK, TEAL, tint
from game.workshop.kit.cutting import CARD_HEIGHT, CARD_WIDTH, DRIFT
from game.workshop.kit.figure import Area, Figure, Paint, Style, spread, stack
from game.workshop.kit.kit_options import KitOptions
from game.workshop.kit.typesetting import at_largest, listing, paragraph, pitch_of, width_of

HEIGHT = 2 * CARD_HEIGHT  # folded once, it is the size of a card
BANNER = 14
BODY = Area(DRIFT + 0.5, BANNER + 2, CARD_WIDTH - 2 * DRIFT - 1, HEIGHT - BANNER - DRIFT - 2.5)
PORTRAIT = 10
_SYMBOLS = {"closing": "door", "resolution": "skull", "scoring": "star"}


def aid_front(rules: Rules) -> Figure:
    parts = at_largest(10.5, lambda size: _course(rules, size), lambda parts: stack(parts, 3.5).height <= BODY.h)
    return spread(parts, BODY.h, 12)


def aid_back(rules: Rules) -> Figure:
    figure = _key(rules)
    room = BODY.h - figure.height
    texts = at_largest(
        7.5,
        lambda size: [_entry(number, rules, size) for number in CARDS],
        lambda texts: sum(max(PORTRAIT, text.height) + 1.5 for text in texts) <= room,
    )
    spare = room - sum(max(PORTRAIT, text.height) for text in texts)
    for number, text in zip(CARDS, texts, strict=True):
        line = Figure(BODY.w, max(PORTRAIT, text.height) + spare / len(CARDS))
        symbols.medallion(line, number, (PORTRAIT / 2, line.height / 2), PORTRAIT)
        line.add(text, BODY.w - text.width, (line.height - text.height) / 2)
        if figure.height:
            line.line((0, 0), (BODY.w, 0), tint(colours.BRONZE, 0.35), 0.15)
        figure.append(line)
    return figure


def for_seat(seat: Seat, body: Figure, options: KitOptions) -> Figure:
    aid, colour = Figure(CARD_WIDTH, HEIGHT), colours.SEATS[seat]
    ink = INK if options.ink_saver else colours.ON_SEATS[seat]
    aid.box(Area(0, BANNER - 0.6, CARD_WIDTH, 0.6) if options.ink_saver else aid.area._replace(h=BANNER), Paint(colour))
    y = BANNER / 2 + 1
    symbols.emblem(aid, seat, (BODY.x + 2.75, y), 5.5, None if options.ink_saver else Paint(ink))
    aid.text(seat_name(seat), (BODY.x + 7.5, y), Style("serif", 13, ink), "left")
    aid.text(t("common.title"), (BODY.right, y), Style("serif", 8, ink), "right")
    aid.add(body, BODY.x, BODY.y)
    return aid


def _key(rules: Rules) -> Figure:
    key, x = Figure(BODY.w), 0.0
    for kind in wording.kinds_of(rules):
        words, style = t(f"cards.{kind}_effect"), Style("serif", 8, colours.EFFECTS[kind])
        key.disc((x + 1.5, 1.8), 1.5, Paint(style.colour if kind == "hidden" else None, style.colour, 0.2))
        key.text(words, (x + 4, 1.8), style, "left")
        x, key.height = x + 9 + width_of(words, style), 5
    return key


def _course(rules: Rules, size: float) -> list[Figure]:
    style = Style("sans", size)
    turn = symbols.heading(t("kit.aid.title.turn"), "person", size + 2, BODY.w)
    for name in wording.actions(rules):
        lead = t(f"kit.name.{name}"), Style("serif", size, TEAL)
        text = paragraph(wording.reminder(name, rules), style, BODY.w - 6.5, lead=lead)
        symbols.icon(turn, symbols.of_action(name), (2.4, turn.height + 1 + pitch_of(style) * 0.75), 4.6, GREY)
        turn.append(text, 1, 6.5)
    parts = [turn]
    for section, lines in wording.reminders(rules).items():
        part = symbols.heading(t(f"kit.aid.title.{section}"), _SYMBOLS[section], size + 2, BODY.w)
        part.append(listing(lines, style, BODY.w, numbered=section == "resolution"), 0.5)
        parts.append(part)
    return parts


def _entry(number: Card, rules: Rules, size: float) -> Figure:
    entry, style = Figure(BODY.w - PORTRAIT - 1.5, 4.4), Style("sans", size)
    entry.text(f"{number}  {card_text.name(number)}", (0, 2), Style("serif", 9.5), "left")
    symbols.icon(entry, card_text.sex(number), (entry.width - 1.8, 2), 3.2, colours.ACCENTS[number])
    for effect in card_text.effects(number, rules):
        symbols.effect(entry, effect.kind, effect.icon, (1.6, entry.height + 0.2 + pitch_of(style) / 2), 3.2)
        entry.append(paragraph(effect.short, style, entry.width - 4), 0.2, 4)
    return entry
