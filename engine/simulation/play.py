"""One match between bots."""

from collections.abc import Sequence
from copy import copy
from functools import partial
from random import Random
from typing import NamedTuple

from engine.bots import BOTS, Bot
from engine.model.events import Event
from engine.model.moves import Move
from engine.model.state import State
from engine.rules.turns import DECISION_PHASES, apply, chance_move
from engine.simulation.earnings import Judge
from engine.simulation.plan import Plan
from engine.simulation.side_matches import side_matches
from engine.simulation.tally import Tally
from engine.view import view_of


def play_match(plan: Plan, index: int, tally: Tally) -> None:
    """Play the plan's match of that index, and count it in `tally`."""
    seating, table = plan.seating(index), [BOTS[name] for name in plan.bots]
    tally.record(_play(plan, index, table, 0, tally), seating)
    if plan.versus is not None:
        tally.record_versus(_play(plan, index, table, 1, tally), seating)
    for name, changed in side_matches(plan).items():
        for side in range(len(plan.rule_sets)):
            tally.record_side_match(name, side, _play(plan, index, changed, side), seating)


class _Players(NamedTuple):
    bots: list[tuple[Bot, Random]]  # by seat
    deals: Random
    aids: Random

    def move(self, state: State) -> Move:
        if state.phase in DECISION_PHASES:
            bot, rng = self.bots[state.seat]
            return bot(view_of(state, state.seat), rng)
        return chance_move(state, self.deals if state.phase in ("deal", "victim_roll") else self.aids)

    def play_on(self, state: State) -> None:
        """To the end of the case, with the luck that the real one will have, and without using it up."""
        twins = _Players([(bot, copy(rng)) for bot, rng in self.bots], self.deals, copy(self.aids))
        while state.phase not in ("deal", "over"):
            apply(state, twins.move(state))


def _play(plan: Plan, index: int, table: Sequence[Bot], side: int, tally: Tally | None = None) -> State:
    seating, generator = plan.seating(index), partial(plan.generator, index)
    players = _Players(
        [(table[bot], generator(f"bot {bot}")) for bot in seating], generator("deals"), generator("aids")
    )
    state, judge = State(plan.opener(index), plan.rule_sets[side]), None
    if tally and (count := tally.watch(seating)):
        judge = Judge(players.play_on, partial(tally.record_case, side))

        def listen(event: Event, now: State) -> None:
            count(event, now)
            judge(event, now)

        state.listener = listen
    while state.winner is None and not (state.phase == "deal" and state.case >= plan.max_cases):
        move = players.move(state)
        if judge:
            judge.before(state, move)
        apply(state, move)
    return state
