"""The pages and their words, for both the screen and the printed rules."""

from typing import NamedTuple

from engine.formats.options import GROWING, HOUSE_RULES, NO_AIDS, NO_HIDDEN_EFFECTS
from engine.model.cards import CARDS, Card
from engine.model.rule_set import STANDARD, Rules
from game.screens.rulebook.lines import lines
from game.words import card_text
from game.words.card_text import EffectKind
from game.words.i18n import sentences, t
from game.words.rules_text import who_joins_when

KINDS: tuple[EffectKind, ...] = ("hidden", "aid")
OVERVIEW_STEPS = ("deal", "investigate", "resolve", "score")


class Section(NamedTuple):
    icon: str
    title: str
    lines: tuple[str, ...]
    lead: str = ""


class RulesPage(NamedTuple):
    """A page of exact rules. Each column lists its sections as `key:icon`."""

    icon: str
    columns: tuple[str, ...]
    example: str = ""


CHAPTERS = {
    "turns": RulesPage("shuffle", ("setup:cards", "rounds:shuffle", "end:door")),
    "actions": RulesPage(
        "inspect", ("interrogate:interrogate inspect:inspect", "bet:bet aid:aid", "lock:aid-2"), "actions"
    ),
    "resolution": RulesPage("skull", ("order:list", "sides:cards", "verdict:skull"), "resolution"),
    "scoring": RulesPage("star", ("points:bet", "extras:plus", "winning:star"), "scoring"),
    "options": RulesPage("gear", ("simpler:cap", "house:gear")),
}
CARD_PAGES = {f"card.{number}": number for number in CARDS}
PAGES = ("overview", *CHAPTERS, *CARD_PAGES)
OPTIONS_OF = {"simpler": (GROWING[1], NO_HIDDEN_EFFECTS, NO_AIDS), "house": HOUSE_RULES}


def title(page: str) -> str:
    return card_text.name(CARD_PAGES[page]) if page in CARD_PAGES else t(f"rulebook.{page}.title")


def overview(step: str, rules: Rules = STANDARD) -> str:
    return sentences(*lines(f"rulebook.overview.{step}.body", rules))


def chapter_columns(page: str, rules: Rules = STANDARD) -> list[list[Section]]:
    """Without the sections that have nothing to say under these rules."""
    columns = [
        [_section(page, rules, *entry.split(":")) for entry in column.split()] for column in CHAPTERS[page].columns
    ]
    return [kept for column in columns if (kept := [section for section in column if section.lines])]


def _section(page: str, rules: Rules, key: str, icon: str) -> Section:
    heading, body = t(f"rulebook.{page}.{key}.title"), f"rulebook.{page}.{key}.body"
    if key in OPTIONS_OF:
        joining = who_joins_when(1)
        return Section(
            icon, heading, tuple(t(f"rulebook.option.{name}", joining=joining) for name in OPTIONS_OF[key]), t(body)
        )
    return Section(icon, heading, lines(body, rules))


def effect_section(kind: EffectKind, number: Card, rules: Rules = STANDARD) -> Section:
    """What the card says on the table, then its fine print."""
    heading = t(f"rulebook.kind.{kind}")
    if kind not in card_text.kinds_in_play(number, rules):
        return Section("ban", heading, (), sentences(*lines(f"rulebook.off.{kind}", rules)))
    effect = card_text.effect(kind, number, rules)
    return Section(effect.icon, heading, lines(f"rulebook.fine.{kind}.{number}", rules), effect.full)


def introduction(example: str) -> str:
    return t(f"rulebook.example.{example}")
