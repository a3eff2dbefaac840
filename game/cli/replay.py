"""`detective-game replay`: check records, and say where each match stands."""

from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, zip_longest

from engine import Record
from engine.api import summarise
from engine.match import Match
from engine.model.cards import SEAT_NAMES
from engine.model.events import Dealt, SatOut
from game.cli import console, records, wording
from game.cli.parser import Parser
from game.words.i18n import sentences, t


def configure(parser: Parser) -> None:
    parser.epilog = t("cli.replay.epilog")
    parser.add_argument("files", metavar="FILE", nargs="+", help=t("cli.replay.files"))


def run(arguments: Namespace) -> None:
    def work(record: Record) -> tuple[Record, Match]:
        return record, record.replay()

    for record, match in records.for_each(arguments.files, work, headings=not arguments.json):
        if arguments.json:
            console.show_json(summarise(match))
        else:
            console.show("\n".join(_describe(match, wording.names(record))))


def _describe(match: Match, names: Mapping[str, str]) -> Iterator[str]:
    summary = summarise(match)
    for number, (outcome, aid) in enumerate(zip_longest(summary.cases, _salaryman_gains(match)), 1):
        gains = [{"seat": names[seat], "count": count} for seat, count in aid.items()]
        if outcome:
            points = {seat: count + aid.get(seat, 0) for seat, count in outcome.points.items()}
            result = [wording.verdict(outcome), t("cli.points", points=wording.by_seat(points, names))]
            result += [t("cli.replay.with_salaryman", **gain) for gain in gains]
        else:
            result = [t("cli.replay.salaryman_so_far", **gain) for gain in gains]
        if result:
            yield t("cli.replay.case", number=number, result=sentences(*result))
    yield t("cli.replay.scores", points=wording.by_seat(summary.scores, names))
    if summary.winner:
        yield t("cli.replay.won", seat=names[summary.winner])
    elif summary.to_move and summary.legal:
        yield t("cli.replay.to_move", seat=names[summary.to_move], count=len(summary.legal))
        yield from _grouped(summary.legal)
    else:
        yield t(f"cli.replay.{summary.to_move}_due")


def _salaryman_gains(match: Match) -> list[dict[str, int]]:
    """By seat, for each case that was dealt. An `Outcome` leaves them out, but the scores do not."""
    cases: list[dict[str, int]] = []
    for event, *_ in match.history:
        if isinstance(event, Dealt):
            cases.append({})
        elif isinstance(event, SatOut):
            cases[-1][SEAT_NAMES[event.seat]] = event.points
    return cases


def _grouped(moves: Sequence[str]) -> Iterator[str]:
    """A line for the moves that differ only in their last number: `bet 2 1|2|3`."""
    for stem, group in groupby(moves, key=lambda move: move.rsplit(" ", 1)[0]):
        yield f"  {stem} {'|'.join(move.removeprefix(stem).strip() for move in group)}".rstrip()
