"""Reading a case's steps as turns."""

from collections.abc import Sequence

from engine.model import events as e
from engine.model.cards import Seat
from engine.view import Step
from game.words import card_text
from game.words.i18n import t
from game.words.narration import is_narrated, narrate


def last_turn(steps: Sequence[Step]) -> int:
    """The step at which the latest turn that has been taken, or begun, was asked for. 0 before the first."""
    asked = [
        (index, (view.round, view.seat)) for index, (event, view) in enumerate(steps[:-1]) if isinstance(event, e.Asked)
    ]
    return next((index for index, turn in asked if turn == asked[-1][1]), 0)


def last_moves(steps: Sequence[Step]) -> list[Step]:
    """What is worth saying of that turn. Before the first, it is who the victim is."""
    if not (start := last_turn(steps)):
        return [step for step in steps if isinstance(step.event, e.VictimFound)]
    unsaid = e.RoundBegan | e.LinedUp | e.Skipped | e.CaseClosed
    return [step for step in steps[start:] if is_narrated(step) and not isinstance(step.event, unsaid)]


def in_brief(step: Step, names: Sequence[str]) -> str:
    if isinstance(event := step.event, e.AidUsed):
        return t("narration.aid_in_brief", name=names[event.seat], card=card_text.mention(event.number))
    return narrate(step, names)


def shows_a_secret(event: e.Event) -> bool:
    """Whether its seat learned something that the others did not. That it did is public."""
    return isinstance(event, e.Inspected | e.Photographed) or (isinstance(event, e.HandsChecked) and bool(event.males))


def shows_to_all(event: e.Event) -> bool:
    """Whether it turns up a card or rolls a die, which everyone should watch."""
    return isinstance(event, e.Interrogated | e.Flipped | e.AidUsed | e.Rolled)


def last_secret(steps: Sequence[Step], seat: Seat | None) -> int | None:
    """The step at which `seat` last learned one, if the latest turn was theirs."""
    start = last_turn(steps)
    secrets = [index for index in range(start, len(steps)) if shows_a_secret(steps[index].event)]
    return secrets[-1] if secrets and steps[start].view.seat == seat else None


def in_mid_turn(steps: Sequence[Step]) -> bool:
    """Whether the latest turn that has been begun is still going on."""
    begun, now = steps[last_turn(steps)].view, steps[-1].view
    return now.to_move is not None and (begun.round, begun.seat) == (now.round, now.seat)
