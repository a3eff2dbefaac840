"""The hidden effects that decided who the murderer is."""

from engine.model.cards import CARDS, MEDIUM, Card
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
    """Enough of them to account for the final row, and the Medium, who changes how it is read."""
    real = resolved(state)

    def same_without(*numbers: Card) -> bool:
        other = resolved(state, state.rules.without_hidden(*numbers))
        return (other.row, other.victim) == (real.row, real.victim)

    spare = [number for number in real.fired if number != MEDIUM and same_without(number)]
    # Two effects can each make the other needless, as when either would save a card. One of them must then be told.
    silent = [number for number in CARDS if number not in real.fired]
    for number in reversed(spare):
        if same_without(*silent, number):
            silent.append(number)
    return tuple(number for number in real.fired if number not in silent)


def outcome_from(state: State) -> Outcome:
    """Of a state just before its resolution, which is left as it was."""
    return outcome_of(resolved(state), decisive_effects(state))


def resolved(state: State, rules: Rules | None = None) -> State:
    """A copy that has been resolved and scored, under other `rules` if they are given."""
    state = state.copy()
    state.rules = rules or state.rules
    resolve(state)
    return state
