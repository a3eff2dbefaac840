"""A position to try out. It is set up on a `PositionEditor`, and its resolution is then watched in a `TrialRun`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.view import View
from game.app.to import Naming, no_portraits
from game.board.header import Header, Tool
from game.board.layout import Regions
from game.board.playback import Playback
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.words.i18n import t
from game.words.names import shown_names


def _nothing(canvas: Canvas, regions: Regions, playback: Playback) -> None: ...


@dataclass(frozen=True)
class Trial:
    """What the editor and the run share."""

    title: str  # a key of the locale, as is the note under it
    names: Naming = shown_names
    note: str = ""
    tools: Sequence[Tool] = ()
    shortcuts: Mapping[int, Action] = field(default_factory=dict)
    on_cards: Callable[[Canvas, Regions, Playback], None] = _nothing
    seen: View | None = None  # what the reference ticks off, if not the row as it is shown
    private: bool = False  # one seat's own view, which others at the table must not see
    portraits: Naming = no_portraits
    counts_lines: bool = False  # in the profile, so that no confession comes again before its stock is used

    def header(self, *more_tools: Tool) -> Header:
        return Header(t(self.title), [*self.tools, *more_tools], self.note and t(self.note))
