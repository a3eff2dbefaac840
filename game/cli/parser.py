"""argparse in the current language, with one-line errors."""

import argparse
import re
from collections.abc import Iterable
from typing import Any, NoReturn

from engine.errors import printable
from game.cli import console
from game.words.i18n import t

PROGRAM = "detective-game"

# argparse gives its errors only as English text. Any that is not listed here is shown as it is.
_USAGE_ERRORS = {
    "unknown": r"unrecognized arguments: (.*)",
    "missing": r"the following arguments are required: (.*)",
    "no_value": r"argument (.*): expected one argument",
    "no_command": r"argument command: invalid choice: '(.*)' \(choose from .*",
}


class UsageError(Exception):
    """The arguments do not fit the command."""


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def add_usage(
        self, usage: str | None, actions: Iterable[argparse.Action], groups: Iterable[Any], prefix: str | None = None
    ) -> None:
        super().add_usage(usage, actions, groups, t("cli.heading.usage") if prefix is None else prefix)


class Parser(argparse.ArgumentParser):
    """Add arguments to `inputs` and `flags`, whose headings are translated."""

    def __init__(self, **settings: Any) -> None:
        # Abbreviations would become part of the contract, and a new flag could break them.
        super().__init__(add_help=False, allow_abbrev=False, formatter_class=_Formatter, **settings)
        self.inputs = self.add_argument_group(t("cli.heading.inputs"))
        self.flags = self.add_argument_group(t("cli.heading.flags"))
        self.flags.add_argument("-h", "--help", action="help", help=t("cli.help"))

    def _print_message(self, message: str, file: object = None) -> None:
        """Help and the version are results too, and argparse would hide a failure to print them."""
        console.show(message, end="")

    def error(self, message: str) -> NoReturn:
        message = printable(message)
        for code, pattern in _USAGE_ERRORS.items():
            if found := re.fullmatch(pattern, message):
                message = t(f"cli.usage.{code}", text=found[1])
                break
        raise UsageError(t("cli.usage.see_help", message=message, command=self.prog))
