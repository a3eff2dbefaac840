"""Turning the face-down cards over, one at a time, and naming the murderer."""

from engine.model.cards import COP, LEFT, MALE, MEDIUM, RIGHT, Card, Token, home_side
from engine.model.events import LineUpCause, Removed, TurnCause, TurnedOver, Verdict, WrongSide
from engine.model.state import State
from engine.rules.hidden_effects import HIDDEN_EFFECTS
from engine.rules.row import bets_on, line_up, remove, turn_over
from engine.rules.scoring import score


def resolve(state: State) -> None:
    """Run the whole resolution and the scoring."""
    state.phase = "resolution"
    while state.down:
        settle(state, *next_to_turn(state))
    token = state.murderer = murderer(state)
    left = state.row.index(state.victim)
    bets = bets_on(state, token) if MEDIUM in state.fired else None
    state.emit(Verdict, token, state.cards[token], token == state.victim, left, len(state.row) - 1 - left, bets)
    score(state)


def next_to_turn(state: State) -> tuple[Token, int, TurnCause]:
    """The face-down card that is due, its side, and why. This never reads a face-down card's number."""
    row, down = state.row, state.down
    centre = row.index(state.victim)
    if COP in state.fired and state.rules.cop_left_to_right:
        index = next(index for index, token in enumerate(row) if down >> token & 1)
        return row[index], LEFT if index < centre else RIGHT, "left_to_right"
    cause: TurnCause = "alternation"
    side = state.due
    if state.fresh_victim:
        side, cause = LEFT if state.cards[state.victim] in MALE else RIGHT, "victim_sex"
    # Face-down cards lie between the victim and the face-up ones, so the nearest is the victim's neighbour.
    if 0 <= centre + side < len(row) and down >> row[centre + side] & 1:
        return row[centre + side], side, cause
    return row[centre - side], -side, "other_side_empty"


def why_lined_up(state: State, number: Card, side: int) -> LineUpCause | None:
    """Why a card that is turned over on this side joins the line. None if it is caught on the wrong side."""
    if COP in state.fired:
        return "cop"
    if state.charmed and number in MALE:
        return "entertainer"
    return "belongs" if side == home_side(number, state.cards[state.victim]) else None


def settle(state: State, token: Token, side: int, cause: TurnCause) -> None:
    """Turn one card over, then line it up, or fire and remove it."""
    number, victim = state.cards[token], state.cards[state.victim]
    state.due, state.fresh_victim = -side, False
    turn_over(state, token)
    state.emit(TurnedOver, token, number, victim, side, cause)
    if why := why_lined_up(state, number, side):
        if why == "entertainer":
            state.charmed = False
        line_up(state, token, why)
    else:
        fires = state.rules.fires(number)
        if fires:
            state.fired += (number,)
        state.emit(WrongSide, token, number, victim, side, fires)
        if fires:
            HIDDEN_EFFECTS[number](state, token)
        if token != state.victim:
            remove(state, token)
            state.emit(Removed, token, number)


def most_backed(state: State) -> list[Token]:
    """The cards with the highest total of bets. The Medium picks the lowest of them."""
    candidates = [*state.row, *state.removed] if state.rules.medium_counts_removed else state.row
    bets = [bets_on(state, token) for token in candidates]
    most = max(bets)
    return [token for token, total in zip(candidates, bets, strict=True) if total == most]


def murderer(state: State) -> Token:
    """Once no card is face down. In a suicide it is the victim."""
    row = state.row
    if MEDIUM in state.fired:
        return min(most_backed(state), key=state.cards.__getitem__)
    left = row.index(state.victim)
    right = len(row) - 1 - left
    if left == right:
        return state.victim
    return row[0] if left > right else row[-1]
