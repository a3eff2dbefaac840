"""`detective-game hint`: a bot's move for the seat that is to move."""

from argparse import Namespace
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from engine import Record
from engine.bots import BOTS
from engine.errors import InputError
from engine.formats.textio import fold
from engine.model.cards import SEAT_NAMES
from game.cli import console, records, values, wording
from game.cli.parser import Parser
from game.words.i18n import t


class NoTurnError(InputError):
    """A deal or a roll is due, or the match is over."""

    CAUSES: ClassVar = {"no_turn": "no seat is to move, so there is no hint"}


@dataclass(frozen=True)
class Hint:
    move: str


def configure(parser: Parser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help=t("cli.replay.files"))
    about_bot = t("cli.hint.bot", names=", ".join(BOTS))
    parser.add_argument("--bot", metavar="BOT", type=fold, choices=BOTS, default="master", help=about_bot)
    parser.add_argument("--seed", metavar="N", type=values.seed, default=values.DEFAULT_SEED, help=t("cli.seed"))


def run(arguments: Namespace) -> None:
    bot, seed = arguments.bot, arguments.seed

    def work(record: Record) -> tuple[str, Hint]:
        match = record.replay()
        if (seat := match.to_move) is None:
            raise NoTurnError("no_turn")
        # A generator for each file, so that a hint does not depend on the files before it.
        return wording.names(record)[SEAT_NAMES[seat]], Hint(str(BOTS[bot](match.view(seat), Random(seed))))

    for name, hint in records.for_each(arguments.files, work, headings=not arguments.json):
        if arguments.json:
            console.show_json(hint)
        else:
            console.show(t("cli.hint.move", seat=name, bot=bot, move=hint.move))
