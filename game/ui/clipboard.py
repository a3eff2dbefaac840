"""The system's clipboard, which may be held by another program, or hold bytes that are not UTF-8."""

import pygame

from game.words.i18n import t

LONGEST = 10_000  # characters; no field takes nearly so many


class ClipboardError(Exception):
    """Its message is in the player's language."""


def paste() -> str:
    """On one line, and never empty."""
    try:
        text = pygame.scrap.get_text()
    except pygame.error:
        raise ClipboardError(t("app.clipboard.busy")) from None
    except UnicodeDecodeError:
        raise ClipboardError(t("app.clipboard.not_text")) from None
    if not (line := " ".join(text.strip()[:LONGEST].split())):
        raise ClipboardError(t("app.clipboard.empty"))
    return line


def copy(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        raise ClipboardError(t("app.clipboard.busy")) from None
