"""Art, fonts, sounds and locales, read the same way from a checkout, a wheel and the frozen app."""

from importlib.resources import files


def read(path: str) -> bytes:
    return files(__name__).joinpath(*path.split("/")).read_bytes()
