"""The points that a reason can make about a move."""

from typing import Literal, NamedTuple

from engine.analysis.endings.conditions import Clause
from engine.analysis.endings.drafts import Change
from engine.analysis.endings.suspect import Ending, Prospect, with_die
from engine.bots.master.playouts import Made
from engine.model.cards import Card, Seat, Token
from engine.model.state import Die
from engine.view import View

Plan = tuple[Made, ...]  # cards that are turned up, in order

Standing = Literal[
    "certain", "likely", "long_shot", "cannot",  # as in the band
    "settled",  # certain, and no move can change that
    "best", "best_left",  # of all the cards; of those without a die of the mover's
    "safer", "first", "crowded",  # another is likelier, but: easily spoiled; would earn no bonus; pays a rival as much
    "outsider",  # another is likelier, and no more can be said
]  # fmt: skip


class Cause(NamedTuple):
    """How turning up the card `turned` changes the murderer."""

    kind: Literal[
        "outside", "past", "early", "lengthens", "evens", "stays", "yields", "order",
        "defuses", "effect", "sure_effect",
        "carried",  # an effect lets `other` land last
        "strays",  # left face down, it could be brought over by an effect and land outside `other`
    ]  # fmt: skip
    turned: Token
    other: Token | None = None  # the card that lands outside it or last, or whose fate its effect would have decided
    number: Card | None = None  # whose effect it is
    side: int = 0  # that it crosses over to
    given: Clause | None = None  # what it must be, unless the mover knows that; for "past", what another must be
    saves: bool = False  # its effect would have made `other` the murderer


class Backing(NamedTuple):
    """A seat's die on a card."""

    seat: Seat
    token: Token


class Shift(NamedTuple):
    """What a plan does to the chance of the card `token`."""

    plan: Plan
    token: Token
    change: Change
    prospect: Prospect  # afterwards
    cause: Cause
    also: Cause | None = None  # of the plan's other move
    spoils: Token | None = None  # another card, on which the mover has a die
    risks: Backing | None = None  # a rival's die that gains: one that would win the match, or takes a hurt one's place
    was_likely: bool = False  # to win, before the plan
    slight: bool = False  # the chance hardly changes
    fragile: bool = False  # it is likely to win now, but a rival can still spoil that by turning it up


class Stopper(NamedTuple):
    """An interrogation that would take away much of a card's chance."""

    turned: Token
    seat: Seat | None  # None until it is settled who moves again
    cause: Cause | None = None
    pays: Token | None = None  # another card with a die of the mover's, which would gain as much


class Backs(NamedTuple):
    """A bet, by its chance as things stand. It has at most one of a stopper, a need and a danger."""

    standing: Standing
    favourite: Token
    stopper: Stopper | None = None
    needs: Clause | None = None  # what its winning hangs on, as in its picture
    danger: Card | None = None  # the effect that most often makes it lose
    must_fire: bool = False  # the effect that it needs fires in every deal
    spoiler: Token | None = None  # whose interrogation would stop the favourite, if this is the safer card
    beside: Token | None = None  # the favourite, if the mover has a die on it and this one is only a spare
    loses_to: Seat | None = None  # who could win the match by the favourite, even with this die on it


class SetsUp(NamedTuple):
    """A bet on a card that is behind until another is turned up."""

    now: Prospect
    shift: Shift
    motive: Backing | None = None  # of a rival who is to turn it up: her die that gains, or another that loses
    exposed: bool = False  # a rival has time to spoil the mover's plan by turning the backed card up


class Outbids(NamedTuple):
    """A bet on a card that is behind, but that the Medium would choose for this very die."""

    now: Prospect
    evens: bool = False  # it is the victim, and can win without the Medium too
    likely: bool = False  # she probably fires, and then chooses it


class Follows(NamedTuple):
    """A bet on a card that is behind, but that a rival backed after looking at it."""

    now: Prospect
    seat: Seat


class Paid(NamedTuple):
    """A bet on a card that fires as the Professor, or may."""

    known: bool
    points: int


class CountsTen(NamedTuple):
    """A bet on the victim, who is behind, after the Professor's aid."""

    now: Prospect


class Closes(NamedTuple):
    """A bet that makes this the last round while another die of the mover's is in front."""

    token: Token


class Concedes(NamedTuple):
    """A bet on a card that wins `seat` the match even so."""

    seat: Seat


class Resizes(NamedTuple):
    """A bet on the same card as the one that was made."""

    now: Prospect
    larger: bool


class Turns(NamedTuple):
    """A turning up, by what it does to a die of `seat`'s; or for None, to a card that the mover can still back."""

    seat: Seat | None
    shift: Shift
    shared: bool = False  # the rival's die that it hurts lies with one of the mover's


class Tells(NamedTuple):
    """Seeing a card shows the favourite: one if it is low, and another if it is high."""

    low: Token
    high: Token


class Checks(NamedTuple):
    """Seeing a card shows whether `token` is safe, which it is not if the card is as `fear` says."""

    token: Token
    fear: Clause


class Hopes(NamedTuple):
    """Seeing a card shows whether it is `number`, whose effect would help `token`."""

    token: Token
    number: Card


class Guards(NamedTuple):
    """A lock, against the interrogation that would hurt `token`."""

    token: Token


class Aids(NamedTuple):
    """An aid that works on these cards."""

    tokens: tuple[Token, ...]


class Passes(NamedTuple):
    """A move that changes little, which suits the mover's die on `token`, if there is one with a chance."""

    token: Token | None
    in_front: bool = False


BetPoint = Backs | SetsUp | Outbids | Follows | Paid | CountsTen | Closes | Concedes | Resizes
Point = BetPoint | Turns | Tells | Checks | Hopes | Guards | Aids | Passes


class Picture(NamedTuple):
    """How the case would end after the move and the plan. The deal fits the view, and owes nothing to the true one."""

    token: Token  # whose fate is told
    deal: tuple[Card, ...]  # by token, the hands included
    plan: Plan
    ending: Ending
    won: int  # what the mover's die on the card scores
    match_winner: Seat | None
    tied: bool  # the target is reached, but the lead is shared


class Reason(NamedTuple):
    step: Made  # the move; or for an aid that grants moves, the first of them
    point: Point
    pictures: tuple[Picture, ...]  # two for `Tells`, and for a bet whose stopper or danger is told


def gains_nothing(reason: Reason) -> bool:
    match reason.point:
        case Passes(token=None) | Backs(standing="cannot") | Concedes():
            return True
    return False


def with_bet(view: View, reason: Reason) -> View:
    """With the die, if any, that its pictures add to the table."""
    move = reason.step.move
    return with_die(view, move.target(view.row), Die(view.seat, move.amount)) if move.verb == "bet" else view
