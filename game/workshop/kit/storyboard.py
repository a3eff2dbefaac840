"""The engine's steps, grouped into the panels of a diagram: one for each thing that happens to the row."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from engine.model import events as e
from engine.view import Step, View
from game.words.i18n import sentences
from game.words.names import shown_names
from game.words.narration import narrate

# These are pictured just before they happen, with an arrow; the others just after.
_MOVEMENTS = e.LinedUp | e.Removed | e.Snapped | e.Covered | e.TookPlace | e.Mirrored
_RESULTS = e.VictimFound | e.Inspected | e.BetPlaced | e.Locked | e.Photographed | e.DiceRaised | e.Verdict
IN_HANDS = e.HandsChecked | e.SatOut
_NOT_SHOWN = e.TurnedOver | e.RoundBegan | e.Asked | e.CaseEnded | e.Dealt


class Panel(NamedTuple):
    event: e.Event
    view: View
    caption: str
    rolled: int = 0  # the die that decided it, if one did


def panels_of(steps: Sequence[Step]) -> list[Panel]:
    """The first step is the table beforehand. What has no picture of its own joins a neighbour's caption."""
    panels: list[Panel] = []
    words, rolled = "", 0
    for before, step in pairwise(steps):
        event = step.event
        if isinstance(event, _NOT_SHOWN) or (isinstance(event, e.Scored) and not event.points):
            continue
        words = sentences(words, told(step))
        if isinstance(event, e.Rolled):
            rolled = event.face
        elif isinstance(event, _MOVEMENTS | _RESULTS | IN_HANDS):
            panels.append(Panel(event, before.view if isinstance(event, _MOVEMENTS) else step.view, words, rolled))
            words, rolled = "", 0
    if not panels:
        return [Panel(steps[1].event, steps[1].view, words)]
    return [*panels[:-1], panels[-1]._replace(caption=sentences(panels[-1].caption, words))]


def told(step: Step) -> str:
    """As in the log, but with no word of an effect or a bonus that these rules lack."""
    event, view = step
    if isinstance(event, e.WrongSide) and not event.fires:
        view = replace(view, rules=replace(view.rules, hidden_effects=False))
    elif isinstance(event, e.BetPlaced) and not view.rules.first_bonus:
        event = e.BetPlaced(event.seat, event.token, event.bet, False)
    return narrate(Step(event, view), shown_names())
