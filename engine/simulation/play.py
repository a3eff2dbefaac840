"""One match between bots."""

from engine.bots import BOTS
from engine.rules.turns import DECISION_PHASES, apply, chance_move
from engine.simulation.plan import Plan
from engine.simulation.tally import Tally
from engine.state import State
from engine.view import view_of


def play_match(plan: Plan, index: int, tally: Tally) -> None:
    """Play the plan's match of that index, and count it in `tally`."""
    seating = plan.seating(index)
    bots = [(BOTS[plan.bots[bot]], plan.generator(index, f"bot {bot}")) for bot in seating]
    deals, aids = plan.generator(index, "deals"), plan.generator(index, "aids")
    state = State(plan.opener(index), plan.options)
    state.listener = tally.watch(seating)
    while state.winner is None and not (state.phase == "deal" and state.case >= plan.max_cases):
        if state.phase in DECISION_PHASES:
            bot, rng = bots[state.seat]
            apply(state, bot(view_of(state, state.seat), rng))
        else:
            apply(state, chance_move(state, deals if state.phase in ("deal", "victim_roll") else aids))
    tally.record(state, seating)
