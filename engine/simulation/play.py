"""One match between bots."""

from collections.abc import Sequence

from engine.bots import BOTS, Bot
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.rules.turns import DECISION_PHASES, apply, chance_move
from engine.simulation.plan import Plan
from engine.simulation.side_matches import side_matches
from engine.simulation.tally import Listener, Tally
from engine.view import view_of


def play_match(plan: Plan, index: int, tally: Tally) -> None:
    """Play the plan's match of that index, and count it in `tally`."""
    seating, table = plan.seating(index), [BOTS[name] for name in plan.bots]
    tally.record(_play(plan, index, table, plan.rules, tally.watch(seating)), seating)
    if plan.versus is not None:
        tally.record_versus(_play(plan, index, table, plan.versus, tally.watch(seating)), seating)
    for name, changed in side_matches(plan).items():
        for side, rules in enumerate(plan.rule_sets):
            tally.record_side_match(name, side, _play(plan, index, changed, rules, None), seating)


def _play(plan: Plan, index: int, table: Sequence[Bot], rules: Rules, listener: Listener | None) -> State:
    seating = plan.seating(index)
    bots = [(table[bot], plan.generator(index, f"bot {bot}")) for bot in seating]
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
