"""Art, fonts, sounds and locales, read the same way from a checkout, a wheel and the frozen app."""

from importlib.resources import files


def read(path: str) -> bytes:
    return files(__name__).joinpath(*path.split("/")).read_bytes()


def names(folder: str) -> list[str]:
    """Of the files in it, without their suffixes, in order."""
    return sorted(file.name.partition(".")[0] for file in files(__name__).joinpath(*folder.split("/")).iterdir())
