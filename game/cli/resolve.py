"""`detective-game resolve`: the murderer and the points of a position."""

from argparse import Namespace
from collections.abc import Iterator

from engine import Outcome, resolve
from engine.errors import located
from engine.formats.options import option_forms, options_of
from engine.formats.textio import fold
from engine.model.cards import SEAT_NAMES, Card
from game.cli import console, rule_options, wording
from game.cli.parser import Parser
from game.cli.piped import read_lines
from game.words import card_text
from game.words.i18n import listed, t


def configure(parser: Parser) -> None:
    parser.epilog = t("cli.resolve.epilog", names="\n  ".join(option_forms()))
    parser.add_argument("position", metavar="POSITION", help=t("cli.resolve.position"))
    parser.add_argument("--option", metavar="NAME", action="append", default=[], help=t("cli.resolve.option"))
    parser.add_argument("--professor", metavar="SEAT", type=fold, choices=SEAT_NAMES, help=t("cli.resolve.professor"))


def run(arguments: Namespace) -> None:
    for index, outcome in enumerate(_outcomes(arguments)):
        if arguments.json:
            console.show_json(outcome)
        else:
            console.show(("\n" if index else "") + _describe(outcome))


def _outcomes(arguments: Namespace) -> Iterator[Outcome]:
    # Checked first, so that a bad option is not blamed on a line of the input.
    options, professor = options_of(rule_options.chosen(arguments.option).rules), arguments.professor
    if arguments.position != console.STDIN:
        yield resolve(arguments.position, options=options, professor=professor)
        return
    with located(source=t("cli.stdin")):
        for number, line in enumerate(read_lines(console.stdin()), 1):
            if line:
                with located(line=number):
                    yield resolve(line, options=options, professor=professor)


def _describe(outcome: Outcome) -> str:
    row = " ".join(f"[{number}]" if number == outcome.victim else str(number) for number in outcome.row)
    fired = [card_text.numbered(Card(number)) for number in outcome.fired]
    return "\n".join(
        [
            t("cli.resolve.fired", cards=listed(fired), count=len(fired)) if fired else t("cli.resolve.none_fired"),
            t("cli.resolve.row", row=row),
            wording.verdict(outcome),
            t("cli.points", points=wording.by_seat(outcome.points, wording.colours())),
        ]
    )
