"""`detective-game replay`: check records, and say where each match stands."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine import Summary, replay
from game.cli import console, records, wording
from game.cli.parser import Parser
from game.words.i18n import sentences, t


def configure(parser: Parser) -> None:
    parser.epilog = t("cli.replay.epilog")
    parser.inputs.add_argument("files", metavar="FILE", nargs="+", help=t("cli.replay.files"))


def run(arguments: Namespace) -> None:
    for summary in records.for_each(arguments.files, replay, headings=not arguments.json):
        if arguments.json:
            console.show_json(summary)
        else:
            console.show("\n".join(_describe(summary)))


def _describe(summary: Summary) -> Iterator[str]:
    for number, outcome in enumerate(summary.cases, 1):
        result = sentences(wording.verdict(outcome), t("cli.points", points=wording.by_seat(outcome.points)))
        yield t("cli.replay.case", number=number, result=result)
    yield t("cli.replay.scores", points=wording.by_seat(summary.scores))
    if summary.winner:
        yield t("cli.replay.won", seat=wording.seat(summary.winner))
    elif summary.to_move and summary.legal:
        yield t("cli.replay.to_move", seat=wording.seat(summary.to_move), count=len(summary.legal))
        yield from _grouped(summary.legal)
    else:
        yield t(f"cli.replay.{summary.to_move}_due")


def _grouped(moves: Sequence[str]) -> Iterator[str]:
    """A line for the moves that differ only in their last number: `bet 2 1|2|3`."""
    for stem, group in groupby(moves, key=lambda move: move.rsplit(" ", 1)[0]):
        yield f"  {stem} {'|'.join(move.removeprefix(stem).strip() for move in group)}".rstrip()
