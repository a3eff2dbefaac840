"""Why a bet: its chance as the band gives it, and if that is small, what makes up for it."""

from collections.abc import Sequence

from engine.analysis.decisive import resolved
from engine.analysis.deduction import World
from engine.analysis.endings.conditions import Clause
from engine.analysis.endings.deals import TurnUp, results_of
from engine.analysis.endings.suspect import LIKELY, POSSIBLE, movers_left, prospect_of, with_die
from engine.analysis.turn_order import turns_to_come
from engine.bots.common_sense import backs, has_die
from engine.bots.master.playouts import Made, PlayoutResult
from engine.bots.reasons.outlook import NOTICEABLE, Outlook, interrogation, some, turn_up_of
from engine.bots.reasons.plans import gains_by_seat, motive_of, sure_turns, usual_pair, usual_turnings, would_want
from engine.bots.reasons.points import (
    Backs,
    Closes,
    Concedes,
    CountsTen,
    Follows,
    Outbids,
    Paid,
    Reason,
    Resizes,
    SetsUp,
    Standing,
    Stopper,
)
from engine.bots.reasons.shifts import cause_of, shift_of
from engine.bots.reasons.stakes import hopes_for, rival_winner, winner_to_come
from engine.model.cards import MEDIUM, PROFESSOR, Seat, Token
from engine.model.moves import Move
from engine.model.state import Die
from engine.rules import actions
from engine.rules.scoring import professor_payout, winnings
from engine.rules.turns import is_closing
from engine.view import View

_IN_FRONT = ("settled", "certain", "likely", "best")
_A_HOPE = 0.02  # which is worth telling of a card that has none
_SPOILT = 0.6  # of its chance, or less, is left to a card that has been stopped
_OFTEN = 0.3


def why_bet(view: View, step: Made, playouts: Sequence[PlayoutResult], made: Move | None) -> Reason:
    bet = _Bet(view, step, playouts)
    if made and made.verb == "bet" and made.slot == step.move.slot:
        return bet.resizes(made)
    if (winner := bet.rival_winner) is not None:
        return bet.closes() or bet.paid() or bet.concedes(winner)
    if bet.standing() in _IN_FRONT:
        return bet.backs()
    if bet.wins_by_medium() and (reason := bet.outbids()):
        return reason
    # A plan of two moves is harder to follow, but one that leaves the card an outsider would tell only half.
    reason = bet.counts_ten() or bet.follows() or bet.sets_up(LIKELY) or bet.sets_up_twice() or bet.sets_up()
    reason = reason or bet.outbids() or bet.closes() or bet.paid()
    return reason or (bet.sets_up(_A_HOPE) if bet.standing() == "cannot" else None) or bet.backs()


def _pays(now: Outlook, then: Outlook) -> Token | None:
    """The card of the mover's that gains most, if her dice together lose nothing."""
    view = now.view
    if gains_by_seat(now, then)[view.seat] < 0:
        return None
    own = (token for token in view.row if hopes_for(view, token))
    return max(own, key=lambda token: then.chance(token) - now.chance(token))


class _Bet:
    def __init__(self, view: View, step: Made, playouts: Sequence[PlayoutResult]) -> None:
        self._view, self._step, self._playouts = view, step, playouts
        self._card, self._die = step.move.target(view.row), Die(view.seat, step.move.amount)
        self._now = Outlook(with_die(view, self._card, self._die))
        self._chance = self._now.chance(self._card)
        # Its standing is told as the band gives it to a player who points at the card, which is without the new die.
        self._table = {
            token: deals.bit_count() / len(self._now.deals) for token, deals in results_of(view, None).guilty.items()
        }
        self._prospect = prospect_of(self._table.get(self._card, 0))
        self._won = [playout for playout in playouts if playout.end.murderer == self._card]
        self.rival_winner = rival_winner(self._now.view, self._card)
        self._free = [token for token in view.row if not backs(view, token)]

    def standing(self) -> Standing:
        view, favourite = self._view, self._favourite()
        if self._prospect == "certain" and (all(card.face_up for card in view.cards) or not self._movers()):
            return "settled"
        if self._prospect != "possible":
            return self._prospect
        if self._table[self._card] == max(self._table.values()):
            return "best"
        if self._table[self._card] == self._table[favourite]:
            return "best_left"
        overtakes = len(self._won) > sum(playout.end.murderer == favourite for playout in self._playouts)
        if self._stopper(favourite) and (overtakes or not self._stopper(self._card)):
            return "safer"
        first = view.rules.first_bonus and view.cards[favourite].dice and not view.cards[self._card].dice
        if first:
            return "first"
        return "crowded" if self._matched(favourite) and not self._matched(self._card) else "outsider"

    def _winner_by(self, favourite: Token) -> Seat | None:
        """The rival who has won the match if that card did it, or still can, were this die on it."""
        view = with_die(self._view, favourite, self._die)
        if self._table.get(favourite, 0) <= self._table.get(self._card, 0):
            return None
        seat = rival_winner(view, favourite)
        return winner_to_come(view, favourite, sure_turns(self._view, self._step.move)) if seat is None else seat

    def _matched(self, token: Token) -> bool:
        """Whether a rival's die on the card is as large as this one."""
        return any(die.bet >= self._die.bet for die in self._view.cards[token].dice)

    def _favourite(self) -> Token:
        return max(self._free, key=lambda token: self._table.get(token, 0))

    def _movers(self) -> frozenset[Seat]:
        return movers_left(self._view, self._card, self._die)

    def _spoilers(self, token: Token) -> set[Seat]:
        """The rivals who may still move, and have no die on the card to lose."""
        return {seat for seat in self._movers() - {self._view.seat} if not has_die(self._view, seat, token)}

    def backs(self) -> Reason:
        """What it hopes for is read off its picture, so that the two agree."""
        now, card, standing = self._now, self._card, self.standing()
        point = Backs(standing, self._favourite())
        if not self._chance or standing == "cannot":
            return Reason(self._step, point, (now.picture(card, now.losses(card) or now.deals),))
        if standing not in (*_IN_FRONT, "best_left") and (seat := self._winner_by(point.favourite)) is not None:
            point = point._replace(loses_to=seat)
        elif standing == "safer" and (stopper := self._stopper(point.favourite)):
            point = point._replace(spoiler=stopper.turned)
        elif standing in ("outsider", "long_shot") and hopes_for(self._view, leader := now.favourite(now.view.row)):
            point = point._replace(beside=leader)
        picture = now.best_case(card)
        if standing in (*_IN_FRONT, "best_left") and (stopper := self._stopper(card)):
            then = Outlook(now.view, (self._stopping(stopper),))
            cause, stopped = cause_of(now, then, card)
            point = point._replace(stopper=stopper._replace(cause=cause, pays=_pays(now, then)))
            return Reason(self._step, point, (picture, stopped))
        if helper := next(now.deciding(card, picture.deal), None):
            must_fire = now.must_fire(helper)
            # If the card must itself be that character, say so: the same effect from another may be no help.
            own = picture.deal[card] == helper and not (now.knows(card) or must_fire)
            needs = Clause("is", card, helper) if own else Clause("fires", number=helper)
            return Reason(self._step, point._replace(needs=needs, must_fire=must_fire), (picture,))
        danger, share = now.decider(card, now.losses(card))
        if danger and share >= _OFTEN and standing in _IN_FRONT:
            lost = [deal for deal in some(now.losses(card)) if danger in now.deciding(card, deal)]
            return Reason(self._step, point._replace(danger=danger), (picture, now.picture(card, lost)))
        # A hope that mostly fails even when it comes true would mislead.
        return Reason(self._step, point._replace(needs=now.needed_side(card, picture.deal, LIKELY)), (picture,))

    def _stopping(self, stopper: Stopper) -> Made:
        seat = min(self._spoilers(self._card)) if stopper.seat is None else stopper.seat
        return interrogation(self._view, seat, stopper.turned)

    def _stopper(self, token: Token) -> Stopper | None:
        view = self._now.view
        if not (spoilers := self._spoilers(token)):
            return None
        left = {
            other: self._chance_of(token, TurnUp(other))
            for other in view.row
            if not (view.cards[other].face_up or view.cards[other].locked)
        }
        if not left or min(left.values()) > _SPOILT * self._now.chance(token):
            return None
        rivals = [turn.seat for turn in turns_to_come(view) if turn.seat in spoilers] if self._is_last_round() else []
        return Stopper(min(left, key=left.__getitem__), rivals[-1] if len(rivals) == 1 else None)

    def _is_last_round(self) -> bool:
        state = self._view.imagine()
        actions.bet(state, self._card, self._die.bet)
        return is_closing(state) and state.round >= state.rules.rounds

    def sets_up(self, enough: float = POSSIBLE) -> Reason | None:
        """By one card that is turned up later: by the mover if that will do, and else by a rival who would want to."""
        view, enough = self._now.view, max(enough, self._chance + min(enough, NOTICEABLE))
        helpful = [made for made in usual_turnings(self._view, self._won) if self._chance_after(made) >= enough]
        helpful.sort(key=lambda made: (made.seat != view.seat, -self._chance_after(made)))
        thens = (Outlook(view, (made,)) for made in helpful)
        if not (then := next((then for then in thens if would_want(self._now, then)), None)):
            return None
        return self._sets_up(then)

    def _sets_up(self, then: Outlook) -> Reason:
        shift, picture = shift_of(self._now, then, self._card)
        # A plan that promises only a better chance needs no warning, and one that has a cost gets no second caveat.
        costs = shift.risks or shift.spoils is not None
        exposed = then.chance(self._card) > LIKELY and not costs and self._is_exposed(then)
        point = SetsUp(self._prospect, shift, motive_of(self._now, then), exposed)
        return Reason(self._step, point, (picture,))

    def _is_exposed(self, then: Outlook) -> bool:
        """Whether a rival moves before the mover's plan is done, and could spoil it by turning this card up."""
        view = then.view
        if not then.can_interrogate(self._card) or any(made.seat != view.seat for made in then.plan):
            return False
        if {*sure_turns(self._view, self._step.move)[: len(then.plan)]} <= {view.seat}:
            return False
        first = interrogation(view, view.seat, self._card)
        return Outlook(view, (first, *then.plan)).chance(self._card) <= _SPOILT * then.chance(self._card)

    def _chance_after(self, made: Made) -> float:
        return self._chance_of(self._card, turn_up_of(made))

    def _chance_of(self, token: Token, turn_up: TurnUp | None) -> float:
        return results_of(self._now.view, turn_up).guilty[token].bit_count() / len(self._now.deals)

    def sets_up_twice(self) -> Reason | None:
        """By two interrogations of the mover's, where one will not do."""
        if not (pair := usual_pair(self._view, self._won)):
            return None
        then = Outlook(self._now.view, pair)
        with_fewer = max(self._chance, *map(self._chance_after, pair))
        if then.chance(self._card) < max(_OFTEN, with_fewer + NOTICEABLE):
            return None
        return self._sets_up(then)

    def _mediums_picks(self) -> list[World]:
        return [deal for deal in self._now.wins(self._card) if MEDIUM in self._now.fired[deal]]

    def wins_by_medium(self) -> bool:
        return len(self._mediums_picks()) > LIKELY * len(self._now.deals)

    def outbids(self) -> Reason | None:
        now, card = self._now, self._card
        if self._chance - self._table.get(card, 0) < NOTICEABLE:
            return None
        deals = self._mediums_picks()
        needing_her = [deal for deal in some(deals) if MEDIUM in now.deciding(card, deal)]
        evens = card == now.view.victim and len(deals) < len(now.wins(card))
        point = Outbids(self._prospect, evens, self.wins_by_medium())
        return Reason(self._step, point, (now.picture(card, needing_her or deals),))

    def follows(self) -> Reason | None:
        view, card = self._view, self._card
        informed: list[Seat] = [
            act.seat
            for act in view.acts
            if (act.case, act.move.verb) == (view.case, "bet")
            and act.move.target(act.row) == card
            and (act.seen & act.down) >> card & 1
        ]
        telling = 0 < self._chance < len(self._won) / len(self._playouts) - NOTICEABLE
        if not (informed and telling and view.numbers[card] is None):
            return None
        return Reason(self._step, Follows(self._prospect, informed[0]), (self._now.best_case(card),))

    def paid(self) -> Reason | None:
        now = self._now
        deals = [deal for deal in now.deals if deal[self._card] == PROFESSOR and PROFESSOR in now.fired[deal]]
        if self._die.bet < 2 or len(deals) / len(now.deals) < max(POSSIBLE, self._chance):
            return None
        points = professor_payout(now.closed(deals[0]), self._die.seat, self._card)
        return Reason(self._step, Paid(len(deals) == len(now.deals), points), (now.picture(self._card, deals),))

    def counts_ten(self) -> Reason | None:
        now, card = self._now, self._card
        if card != now.view.victim:
            return None
        ends = {deal: resolved(now.closed(deal)) for deal in some(now.wins(card))}
        deals = [deal for deal, end in ends.items() if winnings(end, self._die.seat, card).counts_as_ten]
        if not deals:
            return None
        return Reason(self._step, CountsTen(self._prospect), (now.picture(card, deals),))

    def closes(self) -> Reason | None:
        view, now = self._view, self._now
        leader = now.favourite(view.row)
        if view.last_round or not (self._is_last_round() and hopes_for(view, leader) and now.chance(leader) > LIKELY):
            return None
        return Reason(self._step, Closes(leader), (now.best_case(leader),))

    def concedes(self, winner: Seat) -> Reason:
        if not self._chance:
            return self.backs()
        return Reason(self._step, Concedes(winner), (self._now.best_case(self._card),))

    def resizes(self, made: Move) -> Reason:
        larger = self._die.bet > made.amount
        if larger and self._chance < POSSIBLE and (reason := self.sets_up()):
            return reason
        return Reason(self._step, Resizes(self._prospect, larger), (self._now.best_case(self._card),))
