"""Which moves are legal, and why the others are not. Both read the same checks, and neither reads a secret."""

from collections.abc import Callable

from engine.errors import Refusal
from engine.model.cards import CARDS, FACES, POSITIONS, Token
from engine.model.events import Phase
from engine.model.moves import AID, DONE, Move, Verb
from engine.model.state import State
from engine.rules.actions import budget_left, why_not_bet_on, why_not_inspect, why_not_turn
from engine.rules.aids import why_not_aid, why_not_lock

# The verbs that each phase accepts, and the refusal for any other.
_EXPECTED: dict[Phase, tuple[tuple[Verb, ...], Refusal]] = {
    "deal": (("deal",), Refusal.DEAL_DUE),
    "victim_roll": (("roll",), Refusal.ROLL_DUE),
    "salaryman_roll": (("roll",), Refusal.ROLL_DUE),
    "medium_roll": (("roll",), Refusal.ROLL_DUE),
    "action": (("interrogate", "inspect", "bet", "aid"), Refusal.ACTION_DUE),
    "student": (("bet", "done"), Refusal.STUDENT_DUE),
    "butler": (("lock",), Refusal.BUTLER_DUE),
    "cop": (("flip", "done"), Refusal.COP_DUE),
    "resolution": ((), Refusal.DEAL_DUE),
    "over": ((), Refusal.MATCH_OVER),
}
ARITY: dict[Verb, int] = {
    "deal": 9, "roll": 1, "interrogate": 1, "inspect": 1, "bet": 2, "aid": 0, "lock": 1, "flip": 1, "done": 0,
}  # fmt: skip
_TARGET_CHECKS: dict[Verb, Callable[[State, Token], Refusal | None]] = {
    "interrogate": why_not_turn,
    "inspect": why_not_inspect,
    "bet": why_not_bet_on,
    "lock": why_not_lock,
    "flip": why_not_turn,
}
_BETS = [[Move("bet", (position, face)) for face in FACES] for position in POSITIONS]
_TARGETED = {verb: [Move(verb, (position,)) for position in POSITIONS] for verb in _TARGET_CHECKS if verb != "bet"}


def verbs(phase: Phase) -> tuple[Verb, ...]:
    return _EXPECTED[phase][0]


def legal_moves(state: State) -> list[Move]:
    """The moves of the seat that is to move; none while a deal or a roll is due."""
    moves: list[Move] = []
    for verb in _EXPECTED[state.phase][0]:
        moves += moves_of(state, verb)
    return moves


def moves_of(state: State, verb: Verb) -> list[Move]:
    """The legal moves with one of the verbs that the phase accepts."""
    moves: list[Move] = []
    if verb in _TARGETED:
        why_not, by_position = _TARGET_CHECKS[verb], _TARGETED[verb]
        for index, token in enumerate(state.row):
            if why_not(state, token) is None:
                moves.append(by_position[index])
    elif verb == "bet":
        budget = budget_left(state)
        for index, token in enumerate(state.row):
            if why_not_bet_on(state, token) is None:
                moves += _BETS[index][:budget]
    elif verb == "aid" and why_not_aid(state) is None:
        moves.append(AID)
    elif verb == "done":
        moves.append(DONE)
    return moves


def can_go_on(state: State) -> bool:
    """Whether the seat to move has a legal move other than stopping."""
    for verb in _EXPECTED[state.phase][0]:
        if why_not := _TARGET_CHECKS.get(verb):
            for token in state.row:
                if why_not(state, token) is None:
                    return True
    return state.phase == "action" and why_not_aid(state) is None


def why_illegal(state: State, move: Move) -> Refusal | None:
    verb, args = move
    expected, otherwise = _EXPECTED[state.phase]
    if verb not in expected:
        return otherwise
    if len(args) != ARITY[verb]:
        return Refusal.WRONG_ARGUMENTS
    if verb == "deal":
        return None if tuple(sorted(args)) == CARDS else Refusal.BAD_DEAL
    if verb == "aid":
        return why_not_aid(state)
    if verb == "done":
        return None
    if verb in ("roll", "bet") and args[-1] not in FACES:
        return Refusal.BAD_FACE
    if verb == "roll":
        return None
    if args[0] not in POSITIONS:
        return Refusal.BAD_POSITION
    if refusal := _TARGET_CHECKS[verb](state, move.target(state.row)):
        return refusal
    return Refusal.OVER_BUDGET if move.amount > budget_left(state) else None
