"""Writes assets/locales/zh-Hant from assets/locales/zh: `python -m tools.build_traditional`."""

import re
import tomllib
from functools import cache
from pathlib import Path

from opencc import OpenCC

LOCALES = Path(__file__).parents[1] / "assets" / "locales"
SOURCE, OUTPUT = LOCALES / "zh", LOCALES / "zh-Hant"
TERMS = Path(__file__).with_name("traditional_terms.toml")
HEADER = "# Made by `python -m tools.build_traditional`. Edit ../zh or tools/traditional_terms.toml.\n\n"


@cache
def terms() -> dict[str, str]:
    groups = tomllib.loads(TERMS.read_text(encoding="utf-8"))
    return {old: new for group in groups.values() for old, new in group.items()}


@cache
def _converter() -> OpenCC:
    return OpenCC("s2tw")


def traditional(simplified: str) -> str:
    """In one pass, so that no replacement is replaced again."""
    longest_first = "|".join(map(re.escape, sorted(terms(), key=len, reverse=True)))
    return re.sub(longest_first, lambda found: terms()[found[0]], _converter().convert(simplified))


def files() -> dict[str, str]:
    """The text of each file, by its name."""
    return {path.name: HEADER + traditional(path.read_text(encoding="utf-8")) for path in SOURCE.glob("*.toml")}


def main() -> None:
    made = files()
    OUTPUT.mkdir(exist_ok=True)
    for path in OUTPUT.glob("*.toml"):
        if path.name not in made:
            path.unlink()
    for name, text in made.items():
        (OUTPUT / name).write_text(text, encoding="utf-8", newline="\n")
    print(f"{OUTPUT.name}: {len(made)} files")


if __name__ == "__main__":
    main()
