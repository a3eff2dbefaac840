"""Pause, step and skip for a playback."""

import pygame

from game.board.playback import Playback
from game.ui.canvas import Canvas
from game.ui.geometry import Box, columns
from game.ui.theme import Gap
from game.ui.widgets import button
from game.words.i18n import t


def draw_playback_buttons(
    canvas: Canvas, box: Box, playback: Playback, first: int = 0, *, labelled: bool = True
) -> None:
    """`first` is the earliest step that can be gone back to."""

    def back() -> None:
        playback.paused = True
        playback.seek(playback.index - 1)

    def forward() -> None:
        playback.paused = True
        playback.forward()

    def toggle() -> None:
        playback.paused = not playback.paused
        if playback.at_end:
            playback.seek(first)
            playback.paused = False

    at_start = t("resolution.transport.at_start") if playback.index <= first else ""
    at_end = t("resolution.transport.at_end") if playback.at_end else ""
    middle = "replay" if playback.at_end else "play" if playback.paused else "pause"
    entries = (
        ("back", "back", "step-back", back, at_start, pygame.K_z),
        ("pause", middle, "pause" if middle == "pause" else "play", toggle, "", pygame.K_p),
        ("step", "step", "step", forward, at_end, pygame.K_x),
        ("skip", "skip", "skip", playback.skip, at_end, pygame.K_s),
    )
    for (id, word, icon, action, why_not, key), cell in zip(
        entries, columns(box, len(entries), Gap.CLOSE), strict=True
    ):
        label = t(f"resolution.transport.{word}")
        chosen = word == "play"
        button(
            canvas,
            f"playback.{id}",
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
