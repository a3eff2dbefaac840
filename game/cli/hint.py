"""`detective-game hint`: a bot's move for the seat that is to move, and the master's reason."""

from argparse import Namespace
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from engine import Record
from engine.bots import BOTS
from engine.bots.advice import advise
from engine.errors import InputError
from engine.formats.textio import fold
from game.cli import console, records, values, wording
from game.cli.parser import Parser
from game.words.advice_text import ReasonText
from game.words.ending_text import called
from game.words.i18n import t


class NoTurnError(InputError):
    """A deal or a roll is due, or the match is over."""

    CAUSES: ClassVar = {"no_turn": "no seat is to move, so there is no hint"}


@dataclass(frozen=True)
class Hint:
    move: str
    reason: str | None  # only the master gives one


def configure(parser: Parser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help=t("cli.replay.files"))
    about_bot = t("cli.hint.bot", names=", ".join(BOTS))
    parser.add_argument("--bot", metavar="BOT", type=fold, choices=BOTS, default="master", help=about_bot)
    parser.add_argument("--seed", metavar="N", type=values.seed, default=values.DEFAULT_SEED, help=t("cli.seed"))


def run(arguments: Namespace) -> None:
    bot, seed = arguments.bot, arguments.seed

    def work(record: Record) -> tuple[str, str, Hint]:
        match = record.replay()
        if (seat := match.to_move) is None:
            raise NoTurnError("no_turn")
        # A generator for each file, so that a hint does not depend on the files before it.
        view, names, rng = match.view(seat), list(wording.names(record).values()), Random(seed)
        row = t("common.list.comma").join(called(view, token) for token in view.row)
        if bot != "master":
            return names[seat], row, Hint(str(BOTS[bot](view, rng)), None)
        advice = advise(view, rng)
        return names[seat], row, Hint(str(advice.move), ReasonText(view, advice, names).sentence())

    for name, row, hint in records.for_each(arguments.files, work, headings=not arguments.json):
        if arguments.json:
            console.show_json(hint)
        else:
            console.show(t("cli.hint.move", seat=name, bot=bot, move=hint.move))
            if hint.reason:
                console.show(hint.reason)
                console.show(t("cli.hint.row", row=row))
