"""A row reduced to what its odds depend on, for use as a cache key.

Cards are named by slot, from 0 at the left.
"""

from engine.model.cards import CARDS, ROW_SIZE, ROW_TOKENS, SEATS, Card
from engine.model.rule_set import Rules
from engine.model.state import State

SLOTS = range(ROW_SIZE)
FACE_DOWN = 0

Shape = tuple[int, ...]  # by slot: the number if face up, its negative for the victim, or FACE_DOWN
Peeks = tuple[tuple[int, Card], ...]  # the face-down slots that one seat has seen, with their numbers


def shape_of(state: State) -> Shape:
    cards, down, victim = state.cards, state.down, state.victim
    return tuple(
        [FACE_DOWN if down >> token & 1 else -cards[token] if token == victim else cards[token] for token in state.row]
    )


def peeks_of(state: State) -> Peeks:
    """The face-down cards that the seat to move has seen."""
    if not (seen := state.seen[state.seat] & state.down):
        return ()
    return tuple([(slot, state.cards[token]) for slot, token in enumerate(state.row) if seen >> token & 1])


def face_down_slots(shape: Shape) -> list[int]:
    return [slot for slot in SLOTS if shape[slot] == FACE_DOWN]


def numbers_not_showing(shape: Shape) -> list[Card]:
    return [number for number in CARDS if number not in shape and -number not in shape]


def lay_out(rules: Rules, shape: Shape) -> State:
    """A table of this shape whose tokens are the slots. Its face-down cards have no numbers yet."""
    state = State(SEATS[0], rules)
    state.row = list(ROW_TOKENS)
    state.cards[:ROW_SIZE] = map(Card, map(abs, shape))
    state.victim = ROW_TOKENS[shape.index(min(shape))]
    state.down = sum([1 << slot for slot in face_down_slots(shape)])
    return state
