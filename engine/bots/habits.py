"""What the rivals who do not search have in common: a glance at the table, and what to do with a spare action."""

from math import fsum
from operator import mul

from engine.bots.fast_odds.outlook import forecast
from engine.bots.fast_odds.reading import RatedBet, Reading
from engine.bots.fast_odds.shape import SLOTS, peeks_of
from engine.bots.sense import aid_is_wasted, backs, hand_of, may_bet_later
from engine.model import cards
from engine.model.cards import CARDS, SEATS
from engine.model.moves import AID, DONE, Move, Verb
from engine.view import View

_WORTH_TURNING = 0.1  # points of lead


class Glance:
    """The table as it looks to a seat that thinks of the hidden effects of only the cards in `minded`."""

    def __init__(self, view: View, minded: tuple[int, ...] = CARDS) -> None:
        self.view = view
        self.reading = self._truth = Reading(view.imagine())
        if overlooked := set(CARDS).difference(minded):
            state = view.imagine()
            state.rules = view.rules.without_hidden(*overlooked)
            self.reading = Reading(state)

    def moves(self, verb: Verb) -> list[Move]:
        return [move for move in self.view.legal if move.verb == verb]

    def bets(self) -> list[RatedBet]:
        """The best first. Whatever it overlooks, it backs no card that cannot score while another can."""
        if not self.moves("bet"):
            return []
        hopeful = {slot for points, slot, _ in self._truth.bets() if points}
        bets = sorted(self.reading.bets(), reverse=True)
        return [bet for bet in bets if bet[1] in hopeful] or bets

    def gain_from_turning(self, slot: int) -> float:
        """What interrogating a card is expected to add to the seat's lead in points over the average rival."""
        reading, state = self.reading, self.reading.state
        rivals = len(SEATS) - 1
        leads = [own - (pile - own) / rivals for own, pile in zip(reading.own_bets, reading.piles, strict=True)]
        by_verdict = [leads[murderer] for murderer in (*SLOTS, reading.highest_first[0])]
        return fsum(map(mul, forecast(state.rules, reading.shape, peeks_of(state), slot).shifts, by_verdict))

    def aid_tempts(self) -> bool:
        """Whether the aid would do something that the seat can see the good of."""
        view = self.view
        if AID not in view.legal or aid_is_wasted(view):
            return False
        match hand_of(view):
            case cards.BUTLER:
                return any(
                    backs(view, card.token) for card in view.cards if view.seat in card.markers and not card.locked
                )
            case cards.PROFESSOR:
                return backs(view, view.victim)
            case cards.PHOTOGRAPHER:
                return may_bet_later(view)
            case cards.COP:
                return self._most_backed_by_rivals(self.moves("interrogate")) is not None
        return True

    def follow_aid(self) -> Move:
        """The next step of the Butler's aid or of the Cop's."""
        if self.view.phase == "butler":
            return max(self.view.legal, key=lambda lock: self.reading.own_bets[lock.slot])
        return self._most_backed_by_rivals(self.moves("flip")) or DONE

    def spare_action(self) -> Move:
        """With no bet to make: a turned card or an aid that helps, or else whatever changes least."""
        turning = max(self.moves("interrogate"), key=lambda move: self.gain_from_turning(move.slot), default=None)
        if turning and self.gain_from_turning(turning.slot) > _WORTH_TURNING:
            return turning
        if self.aid_tempts():
            return AID
        return next(iter(self.moves("inspect")), turning or AID)

    def _most_backed_by_rivals(self, moves: list[Move]) -> Move | None:
        piles, own = self.reading.piles, self.reading.own_bets
        theirs = [move for move in moves if piles[move.slot] and not own[move.slot]]
        return max(theirs, key=lambda move: piles[move.slot], default=None)
