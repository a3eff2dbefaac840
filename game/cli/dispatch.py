"""Running a subcommand, and turning whatever stops it into one line and an exit status."""

import errno
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from engine import GameError
from engine.errors import located
from game import __version__
from game.cli import console, daily, hint, odds, printing, replay, resolve, simulate
from game.cli.parser import PROGRAM, Parser, UsageError
from game.match.worker import ProcessLostError
from game.words.errors import explain
from game.words.i18n import t
from game.workshop.lab.runner import explain_loss

# Each has `configure(parser)` and `run(arguments)`, and a table of its own name in cli.toml.
COMMANDS = {
    "resolve": resolve,
    "replay": replay,
    "odds": odds,
    "hint": hint,
    "simulate": simulate,
    "print": printing,
    "daily": daily,
}

FAILED = 1
BAD_INPUT = 2
PIPE_CLOSED = 141  # what a shell reports for a program ended by SIGPIPE


def run(arguments: Sequence[str]) -> int:
    console.prepare()
    try:
        if len(arguments) == 1 and _names_a_file(arguments[0]):
            return _open(Path(arguments[0]))
        parsed = _parse(arguments)
        COMMANDS[parsed.command].run(parsed)
    except SystemExit:  # after --help or --version
        return 0
    except UsageError as error:
        return _fail(str(error), BAD_INPUT)
    except GameError as error:
        return _fail(explain(error), BAD_INPUT)
    except ProcessLostError as error:
        return _fail(t("cli.simulate.failed", cause=explain_loss(error)), FAILED)
    except console.OutputError as error:
        return PIPE_CLOSED if error.reader_left else _fail(t("cli.output_failed", cause=_cause(error)), FAILED)
    return 0


def _parse(arguments: Sequence[str]) -> Namespace:
    parser = _parser()
    parsed, extra = parser.parse_known_args(arguments)
    if parsed.command == "resolve" and extra and not any(word.startswith("-") for word in extra):
        raise UsageError(t("cli.usage.needs_quotes"))
    if extra:
        parser.error(t("cli.usage.unknown", text=" ".join(extra)))
    return parsed


def _cause(error: console.OutputError) -> str:
    from game.storage.trouble import cause_of

    if error.cause is None:
        return t("cli.output_closed")
    return t("cli.not_for_writing") if error.cause.errno == errno.EBADF else cause_of(error.cause)


def _names_a_file(argument: str) -> bool:
    """A bare word that is no file is taken for a mistyped command."""
    if argument in COMMANDS or argument.startswith("-"):
        return False
    return not argument.isalpha() or os.path.isfile(argument)  # noqa: PTH113 (it never raises)


def _open(path: Path) -> int:
    from game.launch import run_window
    from game.storage.match_format import SavedMatch

    # A windowed build has nowhere to print, so there the window reports a bad file.
    if sys.stderr:
        with located(source=str(path)):
            SavedMatch.read(path).replay()
    return run_window(path)


def _parser() -> Parser:
    parser = Parser(prog=PROGRAM, description=t("cli.description"), epilog=t("cli.epilog"))
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}", help=t("cli.version"))
    commands = parser.add_subparsers(
        title=t("cli.heading.commands"), dest="command", metavar="COMMAND", required=True, prog=PROGRAM
    )
    for name, command in COMMANDS.items():
        about = t(f"cli.{name}.about")
        subparser = commands.add_parser(name, help=about, description=about)
        command.configure(subparser)
        subparser.add_argument("--json", action="store_true", help=t("cli.json"))
    return parser


def _fail(message: str, status: int) -> int:
    console.show_error(f"{PROGRAM}: {message}")
    return status
