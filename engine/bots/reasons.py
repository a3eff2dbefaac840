"""Why a move is good: the claim about a die that accounts for the most points, and an ending that bears it out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from engine.analysis.endings.conditions import Clause
from engine.analysis.endings.deals import results_of
from engine.analysis.endings.suspect import POSSIBLE, Prospect, prospect_of
from engine.analysis.odds import odds
from engine.bots.common_sense import backs, hand_of
from engine.bots.master.comparison import FEW_POINTS, Comparison
from engine.bots.master.playouts import PlayoutResult
from engine.bots.sequels import Sequel, deciding_turns, murderer_without, turn_up_of, typical
from engine.model.cards import PROFESSOR, SALARYMAN, SEATS, Seat, Token
from engine.model.moves import AID, Move
from engine.rules import actions
from engine.rules.scoring import winnings
from engine.view import View, view_of

Kind = Literal[
    "backs", "follows", "raises", "paid", "helps", "spoils", "later", "tells", "rolls",  # of the move's ending
    "idle", "plain",  # likewise, though no deal favours the move; `idle` if it is level with every other
    "overturned", "fails", "guards", "halved", "gives",  # of the ending that the other move would lead to
]  # fmt: skip
OF_THE_OTHER: tuple[Kind, ...] = ("overturned", "fails", "guards", "halved", "gives")

_NOTICEABLE = 0.15  # points
_LAST_RESORT = 0.01
_OFTEN = 0.25
_SELDOM = 0.1
_MOSTLY = 0.6
_SIDES: tuple[Literal["low", "high"], ...] = ("low", "high")

Test = Callable[[PlayoutResult], bool]


@dataclass(frozen=True)
class Reason:
    kind: Kind
    seat: Seat  # whose die or points it is about
    prospect: Prospect  # of what it claims
    sequels: tuple[Sequel, ...]  # one; for `tells`, one if the card is low and one if it is high
    other: Move
    contrasts: tuple[tuple[Move, ...], ...]  # for each sequel, how its deal goes after the move that it leaves out
    given: Clause | None = None  # the prospect holds if this card is low, or high

    @property
    def token(self) -> Token:
        return self.sequels[0].token


class _Claim(NamedTuple):
    points: float  # that it accounts for
    kind: Kind
    token: Token
    seat: Seat
    holds: Test
    shows: Test = lambda playout: True  # what more an example must have


def reason_for(comparison: Comparison, move: Move, others: Sequence[Move], *, made: bool = False) -> Reason:
    """Against the first of `others` that it can be told from. `made` is for another that was really played."""
    for other in others:
        pair = _Pair(comparison, move, other)
        for claim in sorted(pair.claims(made=made), key=lambda claim: -claim.points):
            if claim.points > 0 and (reason := pair.borne_out(claim)):
                return reason
    playouts = comparison.after(move)
    token = _commonest(playouts)
    guilty = [playout for playout in playouts if playout.end.murderer == token]
    sequel, view = typical(comparison.view, token, guilty, guilty), comparison.view
    level = all(
        comparison.keeps_up(move, other)
        and comparison.keeps_up(other, move)
        and abs(comparison.points(move) - comparison.points(other)) <= FEW_POINTS
        for other in others
    )
    return Reason(
        "idle" if level and not made else "plain",
        view.seat,
        _prospect(view, playouts, token, len(guilty)),
        (sequel,),
        move,
        (sequel.moves,),
    )


def _standing(playout: PlayoutResult, seat: Seat) -> tuple[float, int]:
    """The chance of the match; and where that is the same, the lead in points."""
    return playout.chance, 3 * playout.gains[seat] - sum(playout.gains)


def makes_last_round(view: View, move: Move) -> bool:
    return move.verb == "bet" and not view.last_round and _after_bet(view, move).last_round


class _Pair:
    """A move and another, deal by deal."""

    def __init__(self, comparison: Comparison, move: Move, other: Move) -> None:
        self._comparison, self._view, self._me = comparison, comparison.view, comparison.view.seat
        self._move, self._other = move, other
        self._mine, self._others = comparison.after(move), comparison.after(other)
        self._card = move.target(self._view.row) if move.args else None
        self._other_card = other.target(self._view.row) if other.verb == "bet" else None

    def claims(self, *, made: bool) -> Iterator[_Claim]:
        if self._move.verb == "bet" and self._card is not None:
            yield from self._about_the_bet(self._card)
        if self._other_card not in (None, self._card if self._move.verb == "bet" else None):
            yield from self._about_the_other_bet(made=made)
        yield from self._about_placed_dice()
        yield from self._about_later_dice()
        yield from self._about_points_at_once()

    def _about_the_bet(self, card: Token) -> Iterator[_Claim]:
        view, wins = self._view, _guilty(card)
        share = self._comparison.mean(self._move, wins)
        if card == self._other_card:
            if self._move.amount > self._other.amount:
                yield _Claim(self._gain(self._me, card), "raises", card, self._me, wins)
            else:
                yield _Claim(2 * _NOTICEABLE, "backs", card, self._me, wins)
            return
        informed = [
            act.seat
            for act in view.acts
            if (act.case, act.move.verb) == (view.case, "bet")
            and act.move.target(act.row) == card
            and act.seat != self._me
            and (act.seen & act.down) >> card & 1
        ]
        if informed and view.numbers[card] is None and share > odds(view).chance(card) + _SELDOM:
            yield _Claim(share * self._move.amount, "follows", card, informed[0], wins)
        yield _Claim(share * self._move.amount, "backs", card, self._me, wins)

        def pays(playout: PlayoutResult) -> bool:
            return PROFESSOR in playout.end.fired and playout.end.cards[card] == PROFESSOR

        yield _Claim(self._comparison.mean(self._move, pays) * (self._move.amount // 2), "paid", card, self._me, pays)

    def _about_the_other_bet(self, *, made: bool) -> Iterator[_Claim]:
        view, card, amount = self._view, self._other.target(self._view.row), self._other.amount

        def overturned(playout: PlayoutResult) -> bool:
            if playout.end.murderer == card or not (turns := deciding_turns(view, playout)):
                return False
            return turns[-1].seat != self._me and murderer_without(view, playout, turns[-1]) == card

        now = odds(view)
        if self._move.verb != "bet" or self._card is None or now.chance(card) > now.chance(self._card):
            share = self._comparison.mean(self._other, overturned)
            if share >= _OFTEN:
                # Counted double: it is why the card that looks best is passed over, which the table does not show.
                yield _Claim(2 * share * amount, "overturned", card, self._me, overturned)
        if made and self._comparison.mean(self._other, _guilty(card)) < _SELDOM:
            yield _Claim(amount, "fails", card, self._me, _cleared(card))

    def _about_placed_dice(self) -> Iterator[_Claim]:
        view = self._view
        for token in view.row:
            for seat in (die.seat for die in view.cards[token].dice):
                gain = self._gain(seat, token)
                if seat != self._me:
                    yield _Claim(-gain / 2, "spoils", token, seat, _cleared(token), partial(_scores_nothing, seat))
                    continue
                if gain > _NOTICEABLE and self._move.verb in ("interrogate", "flip", "lock", "aid"):
                    yield _Claim(gain, "guards", token, seat, _cleared(token), self._keeps_out)
                # A bet is best explained by its own die, unless it closes the case.
                aside = self._move.verb == "bet" and not makes_last_round(view, self._move)
                yield _Claim(gain / 3 if aside else gain, "helps", token, seat, _guilty(token))

    def _about_later_dice(self) -> Iterator[_Claim]:
        view, bet_on = self._view, self._card if self._move.verb == "bet" else None
        free = [token for token in view.row if not backs(view, token) and token != bet_on]
        scored = [one for one in self._mine if one.end.murderer in free and _scores(self._me, one)]
        if scored and (bet_on is None or self._move.amount < self._other.amount):
            # The other move's own die is left out, or a bet made a turn later would seem to gain nothing.
            gain = max(_LAST_RESORT, sum(self._gain(self._me, token) for token in free if token != self._other_card))
            token, hit = _commonest(scored), partial(_scores, self._me)
            if self._move.verb in ("inspect", "interrogate"):
                yield _Claim(max(gain, 2 * _NOTICEABLE), "tells", token, self._me, hit)
            # A bet is best explained by its own die.
            yield _Claim(gain if bet_on is None else _LAST_RESORT, "later", token, self._me, _guilty(token), hit)
        for seat in SEATS:
            for token in view.row:
                if seat != self._me and all(die.seat != seat for die in view.cards[token].dice):
                    # At a discount, since it rests on a guess at a rival's bet.
                    scores, points = partial(_scores_on, seat, token), -self._gain(seat, token) / 4
                    if self._comparison.mean(self._other, scores) < POSSIBLE:
                        points = min(points, _LAST_RESORT / 2)
                    yield _Claim(points, "gives", token, seat, scores, self._keeps_out)

    def _about_points_at_once(self) -> Iterator[_Claim]:
        me, mean = self._me, self._comparison.mean
        if self._move == AID and hand_of(self._view) == SALARYMAN:

            def lucky(playout: PlayoutResult) -> bool:
                return bool(playout.end.sitting_out >> me & 1)

            if rolled := [playout for playout in self._mine if lucky(playout)]:
                yield _Claim(2 * mean(self._move, lucky), "rolls", _commonest(rolled), me, lucky)

        def halved(playout: PlayoutResult) -> bool:
            return PROFESSOR in playout.end.fired and _scores(me, playout)

        if (share := mean(self._other, halved) - mean(self._move, halved)) >= _OFTEN:
            token = _commonest([playout for playout in self._others if halved(playout)])
            yield _Claim(share * 4, "halved", token, me, halved, _guilty(token))

    def _keeps_out(self, playout: PlayoutResult) -> bool:
        """A threat should not be one that the mover goes on to bring about."""
        return not any(made.seat == self._me and turn_up_of(made) for made in playout.made[1:])

    def _gain(self, seat: Seat, token: Token) -> float:
        """What a seat's die on a card scores after the move, less what it scores after the other."""

        def points(playout: PlayoutResult) -> int:
            return winnings(playout.end, seat, token).points if playout.end.murderer == token else 0

        return self._comparison.mean(self._move, points) - self._comparison.mean(self._other, points)

    def borne_out(self, claim: _Claim) -> Reason | None:
        """None unless there is a deal on which the claim holds, and the move does better than the other."""
        if claim.kind == "tells":
            return self._either_way(claim)
        told, untold = (self._others, self._mine) if claim.kind in OF_THE_OTHER else (self._mine, self._others)
        holding = [index for index, playout in enumerate(told) if claim.holds(playout)]
        examples = [index for index in holding if claim.shows(told[index]) and self._better(index)]
        if claim.kind in ("spoils", "guards"):
            examples = [index for index in examples if untold[index].end.murderer == claim.token]
        if not examples:
            return None
        about = None if claim.kind in ("paid", "rolls", "halved", "gives", "overturned") else claim.token
        prospect, given = _prospect(self._view, told, about, len(holding)), None
        may_hinge = claim.kind in ("backs", "later", "helps", "spoils") and prospect not in ("certain", "likely")
        if may_hinge and (hinge := self._hinge(claim, examples)):
            (given, deals), prospect = hinge, "likely"
            examples, holding = ([at for at in some if at in deals] for some in (examples, holding))
        sequel, contrast = self._example(claim.token, told, untold, examples, holding)
        if claim.kind == "guards" and not (sequel.turn or sequel.ending.effects or sequel.ending.fate == "leaves"):
            return None  # with no threat to name, what the move brings about says more
        return Reason(claim.kind, claim.seat, prospect, (sequel,), self._other, (contrast,), given)

    def _hinge(self, claim: _Claim, examples: list[int]) -> tuple[Clause, set[int]] | None:
        """The unknown card's being low, or high, that best makes the claim likely; and the deals in which it is."""
        found = []
        for token in self._view.row:
            for side in _SIDES if self._view.numbers[token] is None else ():
                deals = set(self._deals_with(Clause(side, token)))
                holding = sum(claim.holds(self._mine[at]) for at in deals)
                if len(deals) >= _OFTEN * len(self._mine) and holding >= _MOSTLY * len(deals) and deals & {*examples}:
                    found.append((holding * holding / len(deals), Clause(side, token), deals))
        return max(found, key=lambda hinge: hinge[0])[1:] if found else None

    def _deals_with(self, clause: Clause) -> list[int]:
        assert clause.token is not None
        victim, low = self._view.victim_number or 0, clause.kind == "low"
        return [at for at, one in enumerate(self._mine) if (one.end.cards[clause.token] < victim) == low]

    def _either_way(self, claim: _Claim) -> Reason | None:
        """Where to bet if the card that the move uncovers is low, and where if it is high."""
        view, card, found = self._view, self._move.target(self._view.row), []
        for kind in _SIDES:
            side = self._deals_with(Clause(kind, card))
            hits = [at for at in side if claim.holds(self._mine[at]) and not backs(view, self._mine[at].end.murderer)]
            if len(side) < _SELDOM * len(self._mine) or not hits:
                return None
            token = _commonest([self._mine[at] for at in hits])
            hits = [at for at in hits if self._mine[at].end.murderer == token]
            if len(hits) < _OFTEN * len(side) or not (examples := [at for at in hits if self._better(at)]):
                return None
            found.append(self._example(token, self._mine, self._others, examples, hits))
        sequels, contrasts = zip(*found, strict=True)
        if sequels[0].token == sequels[1].token:
            return None
        return Reason("tells", self._me, "possible", sequels, self._other, contrasts)

    def _better(self, deal: int) -> bool:
        return _standing(self._mine[deal], self._me) > _standing(self._others[deal], self._me)

    def _example(
        self,
        token: Token,
        told: list[PlayoutResult],
        untold: list[PlayoutResult],
        examples: list[int],
        among: list[int],
    ) -> tuple[Sequel, tuple[Move, ...]]:
        sequel = typical(self._view, token, [told[at] for at in examples], [told[at] for at in among])
        at = next(at for at in examples if (tuple(told[at].end.cards), _moves(told[at])) == sequel[:2])
        return sequel, _moves(untold[at])


def _moves(playout: PlayoutResult) -> tuple[Move, ...]:
    return tuple(made.move for made in playout.made)


def _guilty(token: Token) -> Test:
    return lambda playout: playout.end.murderer == token


def _cleared(token: Token) -> Test:
    return lambda playout: playout.end.murderer != token


def _scores(seat: Seat, playout: PlayoutResult) -> bool:
    return winnings(playout.end, seat, playout.end.murderer).points > 0


def _scores_nothing(seat: Seat, playout: PlayoutResult) -> bool:
    return not _scores(seat, playout)


def _scores_on(seat: Seat, token: Token, playout: PlayoutResult) -> bool:
    return playout.end.murderer == token and _scores(seat, playout)


def _commonest(playouts: list[PlayoutResult]) -> Token:
    return Counter(playout.end.murderer for playout in playouts).most_common(1)[0][0]


def _prospect(view: View, playouts: list[PlayoutResult], token: Token | None, holding: int) -> Prospect:
    """Play-outs cannot show that anything is certain, so that takes the exact odds of the card that it is about."""
    if holding < len(playouts):
        return prospect_of(holding / len(playouts))
    first, *later = playouts[0].made
    if token is None or (later and not all(card.face_up for card in view.cards)):
        return "likely"
    results = results_of(_after_bet(view, first.move) if first.move.verb == "bet" else view, turn_up_of(first))
    return "certain" if results.guilty[token] in (0, results.deals.every) else "likely"


def _after_bet(view: View, bet: Move) -> View:
    state = view.imagine()
    actions.bet(state, bet.target(view.row), bet.amount)
    return view_of(state, view.seat)
