"""The paper note that holds what is taught or told, and the Next button beside it."""

import re
from typing import Literal, NamedTuple

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, inset, split_left, split_right
from game.ui.theme import Colour, Gap, Plate
from game.ui.widgets import button
from game.words.i18n import t

NEXT = "next"
NEXT_SIZE = (164, 62)
SEAL = 56

Tone = Literal["coach", "right", "miss", "speech"]


class NoteStyle(NamedTuple):
    paper: Plate
    glow: Colour
    seal: Colour
    icon: str


# Paper is the only light surface on the table, so the eye goes to it first.
_PAPER = Plate((253, 246, 224), (234, 216, 172), theme.BRASS, 1, 14)
_TEAL, _GREEN = (16, 58, 68), (18, 104, 70)
_NOTE_STYLES: dict[Tone, NoteStyle] = {
    "coach": NoteStyle(_PAPER, theme.BRASS, _TEAL, "cap"),
    "speech": NoteStyle(_PAPER, theme.BRASS, _TEAL, ""),
    "right": NoteStyle(Plate((236, 252, 230), (196, 230, 192), _GREEN, 1, 14), theme.AID, _GREEN, "check"),
    "miss": NoteStyle(
        Plate((255, 236, 222), (246, 200, 178), theme.CRIMSON, 1, 14), theme.WARNING, theme.CRIMSON, "bulb"
    ),
}
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?]) |(?<=[。！？])(?=.)")


def draw_note(
    canvas: Canvas,
    band: Box,
    words: str,
    tone: Tone = "coach",
    go_on: Action | None = None,
    *,
    label: str = "next",
    repeats: bool = False,
) -> None:
    """`band` is the board's strip under the row. Pages use the same strip, so that Next never moves."""
    if go_on:
        place, band = split_right(band, NEXT_SIZE[0], Gap.ROOMY)
        place, label = centred_box(place.center, *NEXT_SIZE), t(f"campaign.go.{label}")
        button(canvas, NEXT, place, label, go_on, look="primary", icon="arrow-right", style=theme.LEAD, repeats=repeats)
    look = _NOTE_STYLES[tone]
    canvas.halo(inset(band, 3), look.glow, 14, 0.55)
    canvas.plate(band, look.paper)
    body = inset(band, Gap.SECTION, Gap.CLOSE)
    if look.icon:
        seal, body = split_left(body, SEAL, Gap.WIDER)
        canvas.disc(seal.center, SEAL / 2, look.seal)
        canvas.disc(seal.center, SEAL / 2 - 3, theme.BRASS, 1.5)
        canvas.icon(look.icon, centred_box(seal.center, SEAL * 0.56))
    # A sentence to a line, where they fit: usually one explains and the next says what to do.
    lines = _BETWEEN_SENTENCES.sub("\n", words)
    width, height = canvas.measure(lines, theme.SPEECH)
    canvas.text(lines if width <= body.w and height <= body.h else words, body, theme.SPEECH, theme.INK)
