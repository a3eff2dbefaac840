"""The rules that a chapter of the campaign leaves until its match, one to a round."""

from engine.view import View
from game.words.i18n import catalogue, language, t


def tip_for(chapter: str, view: View) -> str:
    key = f"{chapter}.tip.{view.case}-{view.round}"
    return t(f"cases.{key}", **view.rules.numbers) if key in catalogue(language(), "cases") else ""
