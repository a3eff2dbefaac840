"""Rules of thumb shared by the bots that do not search: which bets are best, and what to do when there is none."""

from collections.abc import Sequence
from math import fsum
from operator import mul

from engine.bots.common_sense import aid_is_wasted, backs, hand_of, may_bet_later
from engine.bots.fast_odds.bet_odds import BetOdds, RatedBet
from engine.bots.fast_odds.row_odds import forecast
from engine.bots.fast_odds.shape import SLOTS, peeks_of
from engine.model import cards
from engine.model.cards import CARDS, SEATS, Card
from engine.model.moves import AID, DONE, Move, Verb
from engine.view import View

WORTH_TURNING = 0.1  # the least gain in lead, in points, for which a card is interrogated


class Heuristics:
    """For one decision. Only the hidden effects of the cards in `known_effects` count, which makes a bot weaker."""

    def __init__(self, view: View, known_effects: tuple[Card, ...] = CARDS) -> None:
        self.view = view
        self.odds = self._true_odds = BetOdds(view.imagine())
        if ignored := set(CARDS).difference(known_effects):
            state = view.imagine()
            state.rules = view.rules.without_hidden(*ignored)
            self.odds = BetOdds(state)

    def moves(self, verb: Verb) -> list[Move]:
        return [move for move in self.view.legal if move.verb == verb]

    def bets(self) -> list[RatedBet]:
        """The best first. A card that cannot score under the full rules is left out, unless none can."""
        if not self.moves("bet"):
            return []
        can_score = {slot for points, slot, _ in self._true_odds.bets() if points}
        bets = sorted(self.odds.bets(), reverse=True)
        return [bet for bet in bets if bet[1] in can_score] or bets

    def gain_from_turning(self, slot: int) -> float:
        """What interrogating a card is expected to add to the seat's lead in points over the average rival."""
        odds, rivals = self.odds, len(SEATS) - 1
        leads = [own - (pile - own) / rivals for own, pile in zip(odds.own_bets, odds.piles, strict=True)]
        return self._shift(slot, leads)

    def own_gain_from_turning(self, slot: int) -> float:
        """What it is expected to add to the seat's own points, whatever it does to the rivals'."""
        return self._shift(slot, self.odds.own_bets)

    def _shift(self, slot: int, worths: Sequence[float]) -> float:
        odds, state = self.odds, self.odds.state
        by_verdict = [worths[murderer] for murderer in (*SLOTS, odds.highest_first[0])]
        return fsum(map(mul, forecast(state.rules, odds.shape, peeks_of(state), slot).shifts, by_verdict))

    def aid_looks_useful(self) -> bool:
        """Whether the seat's aid has an obvious use now."""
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

    def next_aid_step(self) -> Move:
        """The next step of the Butler's aid or of the Cop's."""
        if self.view.phase == "butler":
            return max(self.view.legal, key=lambda lock: self.odds.own_bets[lock.slot])
        return self._most_backed_by_rivals(self.moves("flip")) or DONE

    def action_without_a_bet(self) -> Move:
        """An interrogation or an aid that helps, or else whatever changes least."""
        turning = max(self.moves("interrogate"), key=lambda move: self.gain_from_turning(move.slot), default=None)
        if turning and self.gain_from_turning(turning.slot) > WORTH_TURNING:
            return turning
        if self.aid_looks_useful():
            return AID
        return next(iter(self.moves("inspect")), turning or AID)

    def _most_backed_by_rivals(self, moves: list[Move]) -> Move | None:
        piles, own = self.odds.piles, self.odds.own_bets
        theirs = [move for move in moves if piles[move.slot] and not own[move.slot]]
        return max(theirs, key=lambda move: piles[move.slot], default=None)
