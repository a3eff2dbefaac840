"""Pause, step and skip for a reel."""

import pygame

from game.board.reel import Reel
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words.i18n import t


def draw_transport(canvas: Canvas, box: Box, reel: Reel, first: int = 0, *, labelled: bool = True) -> None:
    """`first` is the earliest step that can be gone back to."""

    def back() -> None:
        reel.paused = True
        reel.seek(reel.index - 1)

    def forward() -> None:
        reel.paused = True
        reel.forward()

    def toggle() -> None:
        reel.paused = not reel.paused
        if reel.at_end:
            reel.seek(first)
            reel.paused = False

    at_start = t("table.transport.at_start") if reel.index <= first else ""
    at_end = t("table.transport.at_end") if reel.at_end else ""
    middle = "replay" if reel.at_end else "play" if reel.paused else "pause"
    entries = (
        ("back", "back", "step-back", back, at_start, pygame.K_z),
        ("pause", middle, "pause" if middle == "pause" else "play", toggle, "", pygame.K_p),
        ("step", "step", "step", forward, at_end, pygame.K_x),
        ("skip", "skip", "skip", reel.skip, at_end, pygame.K_s),
    )
    for (id, word, icon, action, why_not, key), cell in zip(
        entries, columns(box, len(entries), Gap.CLOSE), strict=True
    ):
        label = t(f"table.transport.{word}")
        chosen = word == "play"
        button(
            canvas,
            f"transport.{id}",
            cell,
            label if labelled else "",
            action,
            icon=icon,
            look="normal" if labelled else "quiet",
            tip=label,
            why_not=why_not,
            key=key,
            chosen=chosen,
            repeats=id in ("back", "step"),
        )
