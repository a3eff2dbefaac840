"""Art, fonts, sounds and locales, read the same way from a checkout, a wheel and the frozen app."""

import os
from pathlib import Path

_FOLDER = Path(__file__).parent


def read(name: str) -> bytes:
    return (_FOLDER / name).read_bytes()


def path(name: str) -> bytes:
    """For a library that reads the file itself, with no calls back into Python.

    As bytes, because pygame would spell a string in UTF-8 whatever the locale.
    """
    return os.fsencode(_FOLDER / name)


def names(folder: str) -> list[str]:
    """Of the files in it, without their suffixes, in order."""
    return sorted(file.name.partition(".")[0] for file in (_FOLDER / folder).iterdir())
