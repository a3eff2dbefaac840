"""Running a subcommand, and turning whatever stops it into one line and an exit status."""

import errno
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from engine import GameError
from engine.errors import located
from game import __version__
from game.cli import console, hint, odds, replay, resolve, simulate
from game.cli.parser import PROGRAM, Parser, UsageError
from game.words.errors import explain
from game.words.i18n import t

# Each has `configure(parser)` and `run(arguments)`, and a table of its own name in cli.toml.
COMMANDS = {"resolve": resolve, "replay": replay, "odds": odds, "hint": hint, "simulate": simulate}

FAILED = 1
BAD_INPUT = 2
# What a shell reports for a program ended by SIGINT or SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141


def run(arguments: Sequence[str]) -> int:
    console.prepare()
    try:
        try:
            if len(arguments) == 1 and _names_a_file(arguments[0]):
                return _open(Path(arguments[0]))
            parsed = _parser().parse_args(arguments)
            COMMANDS[parsed.command].run(parsed)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except SystemExit:  # after --help or --version
        return 0
    except UsageError as error:
        return _fail(str(error), BAD_INPUT)
    except GameError as error:
        return _fail(explain(error), BAD_INPUT)
    except simulate.WorkerError:
        return _fail(t("cli.simulate.failed"), FAILED)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        console.discard_output()
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            return PIPE_CLOSED
        return _fail(t("cli.output_failed", cause=error.strerror), FAILED)
    return 0


def _names_a_file(argument: str) -> bool:
    """A bare word that is no file is taken for a mistyped command."""
    if argument in COMMANDS or argument.startswith("-"):
        return False
    return not argument.isalpha() or os.path.isfile(argument)  # noqa: PTH113 (it never raises)


def _open(path: Path) -> int:
    from game.launch import run_window
    from game.saves.match_format import SavedMatch

    # A windowed build has nowhere to print, so there the window tells of a bad file.
    if sys.stderr:
        with located(source=str(path)):
            SavedMatch.read(path).replay()
    return run_window(path)


def _parser() -> Parser:
    parser = Parser(prog=PROGRAM, description=t("cli.description"), epilog=t("cli.epilog"))
    parser.flags.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}", help=t("cli.version"))
    commands = parser.add_subparsers(title=t("cli.heading.commands"), dest="command", required=True, prog=PROGRAM)
    for name, command in COMMANDS.items():
        about = t(f"cli.{name}.about")
        subparser = commands.add_parser(name, help=about, description=about)
        command.configure(subparser)
        subparser.flags.add_argument("--json", action="store_true", help=t("cli.json"))
    return parser


def _fail(message: str, status: int) -> int:
    if sys.stderr:
        print(f"{PROGRAM}: {message}", file=sys.stderr)
    return status
