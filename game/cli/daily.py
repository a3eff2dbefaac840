"""`detective-game daily`: the day's one-look puzzle."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from engine.model.cards import POSITIONS, Card, Position, position_at
from engine.puzzles.daily import daily_puzzle
from engine.puzzles.one_look import Clues, OneLook
from game.cli import console, values
from game.cli.parser import Parser
from game.words import card_text
from game.words.card_text import effect_without_bets
from game.words.i18n import listed, t


@dataclass(frozen=True)
class DailyFacts:
    date: str
    position: str
    known: tuple[Card, ...]
    look: Position


def configure(parser: Parser) -> None:
    parser.epilog = t("cli.daily.epilog")
    parser.add_argument("--date", metavar="DATE", type=values.day, help=t("cli.daily.date"))
    parser.add_argument("--answer", action="store_true", help=t("cli.daily.answer"))


def run(arguments: Namespace) -> None:
    day = arguments.date or date.today()
    puzzle = daily_puzzle(day)
    if arguments.json:
        look = position_at(puzzle.proof.look)
        console.show_json(DailyFacts(day.isoformat(), str(puzzle.position), puzzle.clues.known, look))
        return
    ending = _answer(puzzle) if arguments.answer else [t("cli.daily.how_to_answer")]
    console.show("\n".join([t("cli.daily.title", date=day.isoformat()), *_question(puzzle.clues), *ending]))


def _question(clues: Clues) -> Iterator[str]:
    for position, number, lie in zip(POSITIONS, clues.row, clues.lies, strict=True):
        card = t(f"cli.daily.{lie}", card=card_text.numbered(number)) if number else t("cli.daily.unknown")
        yield f"  {position}  {card}"
    yield t("cli.daily.suspects", cards=listed(map(card_text.numbered, clues.suspects)))
    yield ""
    yield t("cli.daily.effects")
    for number in sorted({*clues.suspects, *clues.known} - {*clues.hands}):
        effect = effect_without_bets(number, clues.rules).full
        yield "  " + t("cli.daily.effect", card=card_text.numbered(number), effect=effect)
    yield ""
    yield t("cli.daily.question")


def _answer(puzzle: OneLook) -> Iterator[str]:
    yield ""
    yield t("cli.daily.look", position=position_at(puzzle.proof.look))
    for number, place in puzzle.proof.verdicts.items():
        yield "  " + t("cli.daily.verdict", card=card_text.numbered(number), position=position_at(place))
    yield t("cli.daily.truth", row=puzzle.position, position=position_at(puzzle.murderer))
