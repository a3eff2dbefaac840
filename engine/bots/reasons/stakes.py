"""What a card's guilt would do to the whole match. A die is no gain on a card that wins a rival the match."""

from collections.abc import Iterable

from engine.analysis.endings.suspect import with_die
from engine.bots.common_sense import backs, has_die
from engine.model.cards import FACES, SEATS, Seat, Token
from engine.model.state import Die
from engine.rules.scoring import winnings
from engine.view import View

MATCH = 12  # points: what a die that wins the match is worth


def match_winner(view: View, token: Token) -> Seat | None:
    """Whose die on the card wins the match, if the card is the murderer and the Professor halves nothing."""
    if not view.cards[token].dice:
        return None
    table = view.imagine()
    scores = [table.scores[seat] + winnings(table, seat, token).points for seat in SEATS]
    leader, *level = (seat for seat in SEATS if scores[seat] == max(scores))
    return leader if not level and scores[leader] >= view.rules.target and has_die(view, leader, token) else None


def rival_winner(view: View, token: Token) -> Seat | None:
    seat = match_winner(view, token)
    return None if seat == view.seat else seat


def stake_of(view: View, die: Die, token: Token) -> int:
    """In points, to the die's owner."""
    winner = match_winner(view, token)
    return die.bet if winner is None else MATCH * (winner == die.seat)


def hopes_for(view: View, token: Token) -> bool:
    """Whether the mover has a die on the card, and wants it to win."""
    return backs(view, token) and rival_winner(view, token) is None


def with_most(view: View, seat: Seat, token: Token) -> View:
    """With the largest die that the seat can still put on the card, if any."""
    bettor = view.seats[seat]
    if has_die(view, seat, token) or not (bettor.dice_left and bettor.budget_left):
        return view
    return with_die(view, token, Die(seat, min(max(FACES), bettor.budget_left)))


def winner_to_come(view: View, token: Token, movers: Iterable[Seat]) -> Seat | None:
    """The rival among the movers who could still win the match by backing the card. The leader, if both could."""
    leading = sorted(movers, key=lambda seat: -view.seats[seat].score)
    return next((seat for seat in leading if rival_winner(with_most(view, seat, token), token) == seat), None)


def may_want(view: View, token: Token) -> bool:
    """Whether its guilt would leave the match open, or win it, once the mover had put all that she can on it."""
    return rival_winner(with_most(view, view.seat, token), token) is None
