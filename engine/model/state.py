"""The true state of a match, secrets included. Only the rules change it."""

from collections.abc import Callable
from typing import NamedTuple, TypeVarTuple

from engine.model.cards import CARDS, LEFT, NO_SEAT, NO_TOKEN, Card, Seat, Token
from engine.model.events import Event, Phase
from engine.model.moves import Move
from engine.model.rule_set import STANDARD, Rules

Fields = TypeVarTuple("Fields")


class Die(NamedTuple):
    seat: Seat
    bet: int


class Act(NamedTuple):
    """A seat's move, with the table as everyone saw it just before. `seen` are the tokens that the seat had seen."""

    case: int
    round: int
    seat: Seat
    move: Move
    had_stake: bool  # a die and some budget
    row: tuple[Token, ...]
    down: int
    seen: int
    dice: tuple[tuple[Die, ...], ...]


class State:
    """Sets of tokens or seats are bit masks, because search copies this very often."""

    __slots__ = (
        "acts",
        "aid_uses",
        "at_once",
        "banned",
        "cards",
        "case",
        "charmed",
        "covered",
        "dice",
        "down",
        "due",
        "extra_actions",
        "fired",
        "fresh_victim",
        "listener",
        "locks",
        "markers",
        "match_rules",
        "murderer",
        "opener",
        "phase",
        "placed",
        "points",
        "removed",
        "round",
        "row",
        "rules",
        "scores",
        "seat",
        "seen",
        "sexes_checked_by",
        "sitting_out",
        "staked",
        "starter",
        "steps_left",
        "victim",
        "winner",
    )  # fmt: skip

    def __init__(self, opener: Seat, rules: Rules = STANDARD) -> None:
        self.match_rules = rules
        self.rules = rules  # those of the case at hand
        self.listener: Callable[[Event, State], None] | None = None
        self.phase: Phase = "deal"
        self.case = 0
        self.opener = opener
        self.scores = [0, 0, 0]
        self.winner: Seat | None = None
        self.acts: tuple[Act, ...] | None = ()  # the latest of the match; a search sets None, and then none are kept
        self.clear_table()

    def clear_table(self) -> None:
        # The cards
        self.cards = list(CARDS)  # by token
        self.row: list[Token] = []  # from left to right
        self.down = 0
        self.victim = NO_TOKEN
        self.removed: tuple[Token, ...] = ()
        self.covered: tuple[Token, ...] = ()
        self.dice: list[tuple[Die, ...]] = [()] * 6  # by token, in the order placed
        self.markers = [0] * 6  # seats by token
        self.locks = 0
        # The seats
        self.seen = [0, 0, 0]  # tokens by seat
        self.staked = [0, 0, 0]  # total of the bets
        self.placed = [0, 0, 0]  # number of dice
        self.aid_uses = [0, 0, 0]
        self.banned = 0
        self.sitting_out = 0
        self.sexes_checked_by = NO_SEAT
        self.at_once = [0, 0, 0]  # points from the Salaryman's aid and the Professor's payout
        self.points = [0, 0, 0]  # points from the resolution and the scoring
        # The turn
        self.round = 0
        self.starter = self.seat = self.opener
        self.steps_left = 0  # of the Student's or the Cop's aid
        self.extra_actions = 0
        # The resolution
        self.due = LEFT
        self.fresh_victim = True  # the next side to turn follows the victim's sex
        self.charmed = False  # the Entertainer waits for a male card
        self.fired: tuple[Card, ...] = ()
        self.murderer = NO_TOKEN

    def copy(self) -> "State":
        """An independent state that nobody listens to. Spelled out, since `deepcopy` is 40 times slower."""
        new = State.__new__(State)
        new.match_rules = self.match_rules
        new.rules = self.rules
        new.listener = None
        new.phase = self.phase
        new.case = self.case
        new.opener = self.opener
        new.scores = self.scores.copy()
        new.winner = self.winner
        new.acts = self.acts
        new.cards = self.cards.copy()
        new.row = self.row.copy()
        new.down = self.down
        new.victim = self.victim
        new.removed = self.removed
        new.covered = self.covered
        new.dice = self.dice.copy()
        new.markers = self.markers.copy()
        new.locks = self.locks
        new.seen = self.seen.copy()
        new.staked = self.staked.copy()
        new.placed = self.placed.copy()
        new.aid_uses = self.aid_uses.copy()
        new.banned = self.banned
        new.sitting_out = self.sitting_out
        new.sexes_checked_by = self.sexes_checked_by
        new.at_once = self.at_once.copy()
        new.points = self.points.copy()
        new.round = self.round
        new.starter = self.starter
        new.seat = self.seat
        new.steps_left = self.steps_left
        new.extra_actions = self.extra_actions
        new.due = self.due
        new.fresh_victim = self.fresh_victim
        new.charmed = self.charmed
        new.fired = self.fired
        new.murderer = self.murderer
        return new

    def emit(self, event: Callable[[*Fields], Event], *fields: *Fields) -> None:
        """Report a change just made. The event is built only for a listener, so search does not pay for it."""
        if self.listener is not None:
            self.listener(event(*fields), self)
