"""One match between bots."""

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import NamedTuple

from engine.bots import BOTS, Bot
from engine.model.state import State
from engine.rules.turns import DECISION_PHASES, apply, chance_move
from engine.simulation.counts import count_first_bot
from engine.simulation.earnings import Judge
from engine.simulation.plan import Plan
from engine.simulation.side_matches import side_matches
from engine.simulation.statistics import Statistics
from engine.view import view_of


def play_match(plan: Plan, index: int, tally: Statistics) -> None:
    """Play the plan's match of that index under each rule set, with its side matches, and count it in `tally`."""
    seating, sides = plan.seating(index), []
    for side, rules in enumerate(plan.rule_sets):
        state, judge = State(plan.opener(index), rules), Judge()
        state.listener = judge
        _Players.of(plan, index, [BOTS[name] for name in plan.bots]).play(state, plan.max_cases, judge)
        counts = judge.finish(state, seating)
        for effect, example in judge.examples:
            tally.offer((side, effect.figure), example)
        for name, table in side_matches(plan).items():
            state = _Players.of(plan, index, table).play(State(plan.opener(index), rules), plan.max_cases)
            counts.update(count_first_bot(name, state, seating))
        sides.append(counts)
    tally.add(*sides)


class _Players(NamedTuple):
    bots: list[tuple[Bot, Random]]  # by seat
    deals: Random
    aids: Random

    @classmethod
    def of(cls, plan: Plan, index: int, table: Sequence[Bot]) -> "_Players":
        bots = [(table[bot], plan.generator(index, f"bot {bot}")) for bot in plan.seating(index)]
        return cls(bots, plan.generator(index, "deals"), plan.generator(index, "aids"))

    def play(self, state: State, last_case: int, judge: Judge | None = None) -> State:
        while state.winner is None and not (state.phase == "deal" and state.case >= last_case):
            if state.phase in DECISION_PHASES:
                bot, rng = self.bots[state.seat]
                move = bot(view_of(state, state.seat), rng)
            else:
                move = chance_move(state, self.deals if state.phase in ("deal", "victim_roll") else self.aids)
            if judge:
                judge.before(state, move, self._play_on)
            apply(state, move)
        return state

    def _play_on(self, state: State) -> State:
        """To the end of the case, with the luck that the real one will have, and without using it up."""
        twins = _Players([(bot, copy(rng)) for bot, rng in self.bots], self.deals, copy(self.aids))
        return twins.play(state, state.case)
