"""One match between bots."""

from engine.bots import BOTS
from engine.rule_set import Rules
from engine.rules.turns import DECISION_PHASES, apply, chance_move
from engine.simulation.plan import Plan
from engine.simulation.tally import Listener, Tally
from engine.state import State
from engine.view import view_of


def play_match(plan: Plan, index: int, tally: Tally) -> None:
    """Play the plan's match of that index, and count it in `tally`."""
    seating = plan.seating(index)
    tally.record(_play(plan, index, plan.rules, tally.watch(seating)), seating)
    if plan.versus is not None:
        tally.record_versus(_play(plan, index, plan.versus, tally.watch(seating)), seating)


def _play(plan: Plan, index: int, rules: Rules, listener: Listener | None) -> State:
    seating = plan.seating(index)
    bots = [(BOTS[plan.bots[bot]], plan.generator(index, f"bot {bot}")) for bot in seating]
    deals, aids = plan.generator(index, "deals"), plan.generator(index, "aids")
    state = State(plan.opener(index), rules)
    state.listener = listener
    while state.winner is None and not (state.phase == "deal" and state.case >= plan.max_cases):
        if state.phase in DECISION_PHASES:
            bot, rng = bots[state.seat]
            apply(state, bot(view_of(state, state.seat), rng))
        else:
            apply(state, chance_move(state, deals if state.phase in ("deal", "victim_roll") else aids))
    return state
