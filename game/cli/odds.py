"""`detective-game odds`: each card's exact chance of being the murderer, as one seat sees it."""

from argparse import Namespace
from dataclasses import dataclass

from engine import Record
from engine.analysis.odds import Odds, odds
from engine.formats.textio import fold
from engine.model.cards import SEAT_NAMES, seat_named
from engine.view import View
from game.cli import console, records
from game.cli.parser import Parser
from game.words import card_text
from game.words.i18n import t


@dataclass(frozen=True)
class Counts:
    worlds: int
    murderer: list[int]


def configure(parser: Parser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help=t("cli.replay.files"))
    parser.add_argument("--seat", metavar="SEAT", type=fold, choices=SEAT_NAMES, required=True, help=t("cli.odds.seat"))


def run(arguments: Namespace) -> None:
    seat = seat_named(arguments.seat)

    def work(record: Record) -> tuple[View, Odds]:
        view = record.replay().view(seat)
        return view, odds(view)

    for view, found in records.for_each(arguments.files, work, headings=not arguments.json):
        if arguments.json:
            console.show_json(Counts(found.worlds, list(found.murderer.values())))
            continue
        console.show(t("cli.odds.worlds", count=found.worlds))
        for token in view.row:
            card = card_text.label(view, token)
            card = t("cli.odds.victim", card=card) if token == view.victim else card
            console.show(f"  {view.position(token)}  {found.chance(token):6.1%}  {card}")
