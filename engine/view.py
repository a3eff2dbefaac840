"""What one viewer may know. This is the only filter between the true state and everything else."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.errors import Refusal
from engine.model.cards import (
    CARDS,
    DICE_PER_SEAT,
    HAND_TOKENS,
    LEFT,
    MALE,
    MARKERS_PER_SEAT,
    NO_SEAT,
    NO_TOKEN,
    RIGHT,
    ROW_TOKENS,
    SEATS,
    TOKENS,
    Card,
    Position,
    Seat,
    Token,
    position_at,
)
from engine.model.events import Event, Phase
from engine.model.moves import Move
from engine.model.rule_set import Rules
from engine.model.state import Act, Die, State
from engine.rules.legality import legal_moves, why_illegal
from engine.rules.turns import DECISION_PHASES, advance_turn, is_closing

EVERY_TOKEN = (1 << len(CARDS)) - 1
WHOLE_ROW = (1 << len(ROW_TOKENS)) - 1
_SEATS_IN = [tuple(seat for seat in SEATS if mask >> seat & 1) for mask in range(1 << len(SEATS))]


@dataclass(frozen=True)
class CardView:
    token: Token
    number: Card | None  # None unless the viewer has seen it
    face_up: bool
    dice: tuple[Die, ...]
    markers: tuple[Seat, ...]
    seen_by: tuple[Seat, ...]  # everyone saw who looked
    locked: bool

    @property
    def bets(self) -> int:
        return sum(die.bet for die in self.dice)


@dataclass(frozen=True)
class SeatView:
    hand: Card | None  # None unless the viewer has seen it
    male: bool | None  # None while the viewer cannot tell
    aid_uses: int
    banned: bool
    sitting_out: bool
    score: int
    at_once: int
    staked: int
    budget_left: int
    dice_left: int
    markers_left: int


@dataclass(frozen=True)
class View:
    viewer: Seat | None  # None for the public view
    rules: Rules
    phase: Phase
    case: int
    opener: Seat
    round: int
    starter: Seat
    seat: Seat  # whose turn it is, or last was
    steps_left: int
    extra_actions: int
    closing: bool
    cards: tuple[CardView, ...]  # by token
    row: tuple[Token, ...]
    victim: Token | None
    removed: tuple[Token, ...]
    covered: tuple[Token, ...]
    fired: tuple[Card, ...]
    charmed: bool
    murderer: Token | None
    seats: tuple[SeatView, ...]
    sexes_checked_by: Seat | None
    winner: Seat | None
    acts: tuple[Act, ...]  # the latest moves of the match, oldest first

    @property
    def to_move(self) -> Seat | None:
        return self.seat if self.phase in DECISION_PHASES and self.round else None

    @property
    def last_round(self) -> bool:
        return self.closing and self.round >= self.rules.rounds

    @cached_property
    def up_next(self) -> Seat | None:
        """The next seat that is not sitting out, or None if the resolution comes first."""
        state = self.imagine()
        while advance_turn(state):
            if not self.seats[state.seat].sitting_out:
                return state.seat
        return None

    @property
    def victim_number(self) -> Card | None:
        return None if self.victim is None else self.cards[self.victim].number

    @cached_property
    def numbers(self) -> tuple[Card | None, ...]:
        """By token, the hands included."""
        return (*(card.number for card in self.cards), *(seat.hand for seat in self.seats))

    @cached_property
    def unseen(self) -> tuple[Card, ...]:
        return tuple(number for number in CARDS if number not in self.numbers)

    def token_of(self, number: Card) -> Token:
        """Of a card that the viewer has seen."""
        return TOKENS[self.numbers.index(number)]

    def position(self, token: Token) -> Position:
        return position_at(self.row.index(token))

    def side(self, token: Token) -> int:
        """The side of the victim on which another card of the row lies."""
        return LEFT if self.row.index(token) < self.row.index(self.victim) else RIGHT

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        """The viewer's own moves; none when it is not to move."""
        return self.open_moves if self.to_move == self.viewer else ()

    @cached_property
    def open_moves(self) -> tuple[Move, ...]:
        """The moves of whoever is to move. Every viewer can work them out, since they depend on no secret."""
        return () if self.to_move is None else tuple(legal_moves(self.imagine()))

    def why_illegal(self, move: Move) -> Refusal | None:
        return why_illegal(self.imagine(), move)

    def imagine(self, numbers: Sequence[Card] | None = None) -> State:
        """A state, before the resolution, that looks like this view and has `numbers` as its cards by token.

        Without `numbers` the unseen cards are filled in arbitrarily, which is enough for all that reads no secret.
        """
        state = self._imagined.copy()
        if numbers:
            state.cards = list(numbers)
        return state

    @cached_property
    def _imagined(self) -> State:
        state = State(self.opener, self.rules)
        unseen = iter(self.unseen)
        state.cards = [number or next(unseen) for number in self.numbers]
        state.phase, state.case, state.round = self.phase, self.case, self.round
        state.starter, state.seat = self.starter, self.seat
        state.steps_left, state.extra_actions = self.steps_left, self.extra_actions
        state.acts = self.acts
        state.row = list(self.row)
        state.victim = NO_TOKEN if self.victim is None else self.victim
        state.down = _mask([card.token for card in self.cards if not card.face_up])
        state.locks = _mask([card.token for card in self.cards if card.locked])
        state.dice = [card.dice for card in self.cards]
        state.markers = [_mask(card.markers) for card in self.cards]
        state.banned = _mask([seat for seat in SEATS if self.seats[seat].banned])
        state.sitting_out = _mask([seat for seat in SEATS if self.seats[seat].sitting_out])
        for seat, known in zip(SEATS, self.seats, strict=True):
            state.seen[seat] = _mask([HAND_TOKENS[seat], *(card.token for card in self.cards if seat in card.seen_by)])
            state.scores[seat], state.at_once[seat] = known.score, known.at_once
            state.staked[seat], state.placed[seat] = known.staked, DICE_PER_SEAT - known.dice_left
            state.aid_uses[seat] = known.aid_uses
        if self.sexes_checked_by is not None:
            state.sexes_checked_by = self.sexes_checked_by
            state.seen[self.sexes_checked_by] |= state.banned << HAND_TOKENS[0]
        return state


class Step(NamedTuple):
    """An event, and the viewer's view just after it."""

    event: Event
    view: View


def index_of(steps: Sequence[Step], kind: type[Event]) -> int:
    """Of the first step with an event of this kind."""
    return next(index for index, step in enumerate(steps) if isinstance(step.event, kind))


def view_of(state: State, viewer: Seat | None, *, reveal: int = 0) -> View:
    """The view of a seat, or the public one. `reveal` is a mask of further tokens to show, for made-up positions."""
    shown_hands = _mask([HAND_TOKENS[seat] for seat in SEATS if state.aid_uses[seat]])
    face_up = WHOLE_ROW & ~state.down if state.row else 0
    known = face_up | shown_hands | reveal | (0 if viewer is None else state.seen[viewer])
    numbers = [number if known >> token & 1 else None for token, number in enumerate(state.cards)]
    return View(
        viewer=viewer,
        rules=state.rules,
        phase=state.phase,
        case=state.case,
        opener=state.opener,
        round=state.round,
        starter=state.starter,
        seat=state.seat,
        steps_left=state.steps_left,
        extra_actions=state.extra_actions,
        closing=is_closing(state),
        cards=tuple(
            CardView(
                token=token,
                number=numbers[token],
                face_up=bool(face_up >> token & 1),
                dice=state.dice[token],
                markers=_SEATS_IN[state.markers[token]],
                seen_by=tuple([seat for seat in SEATS if state.seen[seat] >> token & 1]),
                locked=bool(state.locks >> token & 1),
            )
            for token in ROW_TOKENS
        ),
        row=tuple(state.row),
        victim=None if state.victim == NO_TOKEN else state.victim,
        removed=state.removed,
        covered=state.covered,
        fired=state.fired,
        charmed=state.charmed,
        murderer=None if state.murderer == NO_TOKEN else state.murderer,
        seats=tuple(_seat_view(state, seat, numbers[HAND_TOKENS[seat]]) for seat in SEATS),
        sexes_checked_by=None if state.sexes_checked_by == NO_SEAT else state.sexes_checked_by,
        winner=state.winner,
        acts=state.acts or (),
    )


def _seat_view(state: State, seat: Seat, hand: Card | None) -> SeatView:
    banned = bool(state.banned >> seat & 1)
    announced = banned if state.sexes_checked_by != NO_SEAT else None
    return SeatView(
        hand=hand,
        male=announced if hand is None else hand in MALE,
        aid_uses=state.aid_uses[seat],
        banned=banned,
        sitting_out=bool(state.sitting_out >> seat & 1),
        score=state.scores[seat],
        at_once=state.at_once[seat],
        staked=state.staked[seat],
        budget_left=max(0, state.rules.bet_cap - state.staked[seat]),
        dice_left=DICE_PER_SEAT - state.placed[seat],
        markers_left=MARKERS_PER_SEAT - sum([markers >> seat & 1 for markers in state.markers]),
    )


def _mask(bits: Sequence[int]) -> int:
    return sum([1 << bit for bit in bits])
