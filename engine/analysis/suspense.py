"""How long a resolution keeps the table in doubt."""

from collections.abc import Iterator, Sequence

from engine.analysis.deduction import hand_choices
from engine.analysis.finished_case import closing, closing_state, turnings
from engine.model.cards import COP, LEFT, MALE, MEDIUM, RIGHT, Card, Token, home_side
from engine.model.state import State
from engine.rules.resolution import murderer, next_to_turn, settle
from engine.view import Step, View


def deciding_turn(steps: Sequence[Step]) -> range | None:
    """The steps of the card that leaves only one verdict possible, for those who know no face-down card.

    None if only one was possible from the start.
    """
    view, state = steps[closing(steps)].view, closing_state(steps)
    before: list[State] = []
    while state.down:
        before.append(state.copy())
        settle(state, *next_to_turn(state))
    verdict = _verdict(state)
    in_hands = steps[-1].view.unseen
    # From the last card backwards, since a doubt is quickly found and certainty is not.
    for turn, state in reversed(list(zip(turnings(steps), before, strict=True))):
        pool = (*in_hands, *(state.cards[token] for token in state.row if state.down >> token & 1))
        if any(other != verdict for other in _verdicts(state, pool, view)):
            return turn
    return None


def _verdict(state: State) -> tuple[Token, bool]:
    token = murderer(state)
    return token, token == state.victim


def _verdicts(state: State, pool: tuple[Card, ...], view: View) -> Iterator[tuple[Token, bool]]:
    """Those that the face-down cards can lead to, as numbers from `pool`."""
    if not state.down:
        if hand_choices(view, pool):
            yield _verdict(state)
        return
    token, side, cause = next_to_turn(state)
    for number in _worth_trying(state, pool):
        branch = state.copy()
        branch.cards[token] = number
        settle(branch, token, side, cause)
        yield from _verdicts(branch, tuple(other for other in pool if other != number), view)


def _worth_trying(state: State, pool: tuple[Card, ...]) -> Sequence[Card]:
    """Once no effect can fire, numbers of the same sex that belong on the same side all end alike."""
    victim, centre = state.cards[state.victim], state.row.index(state.victim)
    sides = {LEFT if index < centre else RIGHT for index, token in enumerate(state.row) if state.down >> token & 1}
    may_fire = COP not in state.fired and any(
        state.rules.fires(number) and sides != {home_side(number, victim)} for number in pool
    )
    if may_fire or MEDIUM in state.fired:
        return pool
    return list({(number < victim, number in MALE): number for number in pool}.values())
