"""The hidden effects that decided who the murderer is."""

from engine.model.cards import MEDIUM, Card
from engine.model.outcome import Outcome, outcome_of
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.rules.resolution import resolve


def decisive_effects(state: State) -> tuple[Card, ...]:
    """Those without which, each taken alone, another card would be the murderer; in the order in which they fire.

    `state` is just before its resolution, and is left as it was.
    """
    real = resolved(state)
    return tuple(
        number for number in real.fired if resolved(state, state.rules.without_hidden(number)).murderer != real.murderer
    )


def telling_effects(state: State) -> tuple[Card, ...]:
    """Those without which the final row would look different, and the Medium, who changes how it is read."""
    real = resolved(state)

    def tells(number: Card) -> bool:
        other = resolved(state, state.rules.without_hidden(number))
        return number == MEDIUM or (other.row, other.victim) != (real.row, real.victim)

    return tuple(filter(tells, real.fired))


def outcome_from(state: State) -> Outcome:
    """Of a state just before its resolution, which is left as it was."""
    return outcome_of(resolved(state), decisive_effects(state))


def resolved(state: State, rules: Rules | None = None) -> State:
    """A copy that has been resolved and scored, under other `rules` if they are given."""
    state = state.copy()
    state.rules = rules or state.rules
    resolve(state)
    return state
