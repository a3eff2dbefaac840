"""`detective-game print`: the print-and-play kit, as a PDF."""

import os
from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from engine.errors import InputError, located, printable
from engine.formats.options import option_forms
from engine.formats.textio import fold
from game.cli import console, rule_options
from game.cli.parser import Parser
from game.match.named_rules import own_name
from game.words import i18n
from game.words.i18n import t
from game.workshop.kit.kit_options import PAPERS, KitOptions


class PrintError(InputError):
    """The kit cannot be made or put where it was asked for."""

    CAUSES: ClassVar = {
        "not_a_pdf": "the name must end in .pdf",
        "not_replaceable": "this is a folder or a device, not a file",
        "no_parent": "the folder that it should go in does not exist",
        "not_written": "it cannot be written ({cause})",
    }


@dataclass(frozen=True)
class Printed:
    file: str
    paper: str
    bytes: int


def configure(parser: Parser) -> None:
    parser.epilog = t("cli.print.epilog", names="\n  ".join(option_forms()))
    parser.add_argument("file", metavar="FILE.pdf", help=t("cli.print.file"))
    parser.add_argument("--paper", type=fold, choices=PAPERS, default="a4", help=t("cli.print.paper"))
    parser.add_argument("--language", type=_language, choices=i18n.LANGUAGES, help=t("cli.print.language"))
    parser.add_argument("--option", metavar="NAME", action="append", default=[], help=t("cli.resolve.option"))
    parser.add_argument("--ink-saver", action="store_true", help=t("cli.print.ink_saver"))


def run(arguments: Namespace) -> None:
    from game.storage.disk import write_atomically
    from game.storage.trouble import cause_of
    from game.workshop.kit.document import make_kit  # slow to import, and no other command needs it

    spoken, (name, rules) = i18n.language(), rule_options.chosen(arguments.option)
    name = name or own_name(rules, rule_options.saved_sets())
    options = KitOptions(arguments.language or spoken, rules, arguments.paper, arguments.ink_saver, name)
    with located(source=arguments.file):
        try:
            path = _destination(arguments.file)
            kit = make_kit(options)
            i18n.set_language(spoken)
            write_atomically(path, kit)
        except OSError as error:
            raise PrintError("not_written", cause=cause_of(error)) from None
    if arguments.json:
        console.show_json(Printed(arguments.file, arguments.paper, len(kit)))
    else:
        console.show(t("cli.print.done", file=printable(arguments.file)))


def _language(text: str) -> str:
    return next((code for code in i18n.LANGUAGES if fold(code) == fold(text).replace("_", "-")), text)


def _destination(name: str) -> Path:
    """Checked before the slow part. A link is followed, and stays a link."""
    path = Path(os.path.realpath(name))
    if path.exists() and not path.is_file():
        raise PrintError("not_replaceable")
    # Otherwise `print match.json`, meant to print a saved match, would overwrite it.
    if not name.lower().endswith(".pdf"):
        raise PrintError("not_a_pdf")
    if not path.parent.is_dir():
        raise PrintError("no_parent")
    if not all(os.access(each, os.W_OK) for each in (path.parent, path) if each.exists()):
        raise PrintError("not_written", cause=t("errors.disk.read_only"))
    return path
