"""The choices that a kit is made from. It is apart from `document.py`, which is slow to import."""

from dataclasses import dataclass
from typing import Final

from engine.model.rule_set import STANDARD, Rules

PAPERS: Final = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # in millimetres


@dataclass(frozen=True)
class KitOptions:
    language: str
    rules: Rules = STANDARD
    paper: str = "a4"
    ink_saver: bool = False
    name: str = ""  # what the player calls these rules; a preset is named in the kit's language
