"""argparse in the current language, with one-line errors."""

import argparse
from typing import Any, NoReturn

from engine.errors import printable
from game.cli import console
from game.words.i18n import t

PROGRAM = "detective-game"

# argparse passes each of its phrases through gettext before it fills them in. These are the ones that our commands can
# show, with their keys in cli.toml and argparse's placeholders for our fields.
_PHRASES: dict[str, tuple[str, dict[str, str]]] = {
    "usage: ": ("heading.usage", {}),
    "positional arguments": ("heading.inputs", {}),
    "options": ("heading.flags", {}),
    "show this help message and exit": ("help", {}),
    "the following arguments are required: %s": ("usage.missing", {"text": "%s"}),
    "argument %(argument_name)s: %(message)s": ("usage.argument", {"name": "%(argument_name)s", "why": "%(message)s"}),
    "expected one argument": ("usage.no_value", {}),
    "invalid choice: %(value)r (choose from %(choices)s)": (
        "usage.not_a_choice",
        {"text": "%(value)s", "choices": "%(choices)s"},
    ),
}


def _translate(phrase: str) -> str:
    if phrase not in _PHRASES:
        return phrase
    key, placeholders = _PHRASES[phrase]
    return t(f"cli.{key}", **placeholders)


argparse._ = _translate  # type: ignore[attr-defined]


class UsageError(Exception):
    """The arguments do not fit the command."""


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # Abbreviations would become part of the contract, and a new flag could break them.
        super().__init__(allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **settings)

    def _print_message(self, message: str, file: object = None) -> None:
        """For the help and the version. argparse's own method would hide a failure to print them."""
        console.show(message, end="")

    def error(self, message: str) -> NoReturn:
        raise UsageError(t("cli.usage.see_help", message=printable(message), command=self.prog))
