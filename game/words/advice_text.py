"""Advice in words: the move, and one sentence on what it does to a card or a die."""

from collections.abc import Sequence

from engine.analysis.endings.conditions import Clause
from engine.analysis.endings.suspect import Prospect
from engine.analysis.turn_order import may_still_move, turns_to_come
from engine.bots.advice import Advice
from engine.bots.common_sense import aid_has_no_effect, backs, bets_left, hand_of, has_die, may_act_again
from engine.bots.follow_up import Aim, Dropped, Waits
from engine.bots.reasons import points
from engine.bots.reasons.plans import turns_left
from engine.bots.reasons.points import Picture, Plan
from engine.model.cards import ENTERTAINER, FACES, LEFT, PROFESSOR, Card, Seat, Token
from engine.model.moves import AID, Move
from engine.model.state import Act
from engine.view import View
from game.words import card_text
from game.words.ending_text import called, course
from game.words.i18n import capitalised, listed, sentences, t


def move_text(view: View, move: Move, form: str = "move") -> str:
    """`form` is `move` for the imperative, `did` for the past and `doing` for the gerund."""
    key = "pass" if move == AID and form == "move" and aid_has_no_effect(view) else move.verb
    if move == AID:
        return t(f"advice.{form}.{key}", card=card_text.by_name(hand_of(view)))
    return t(f"advice.{form}.{key}", card=_called(view, move.target(view.row)) if move.args else "", bet=move.amount)


def _called(view: View, token: Token) -> str:
    return t("advice.victim") if token == view.victim else called(view, token)


def _side(cause: points.Cause) -> str:
    return t("advice.left" if cause.side == LEFT else "advice.right")


class ReasonText:
    """`view` is the mover's. The mover is spoken to, unless `by_name`."""

    def __init__(self, view: View, advice: Advice, names: Sequence[str], *, by_name: bool = False) -> None:
        self.view, self.move, self.reason = view, advice.move, advice.reason
        self._sequel, self._threat = advice.sequel, advice.threat
        self._names, self._you = names, None if by_name else view.seat

    def paragraph(self) -> str:
        """A die that is about to win the match comes first, or the move would seem to have failed against it."""
        if self._threat and self._threat.placed:
            # Once the match is as good as lost, what became of a plan is of no interest.
            if self._threat.hopeless:
                return sentences(self.threat(), t("advice.threat.hopeless"), self.sentence())
            return sentences(self.sequel(), self.threat(), self.sentence())
        return sentences(self.sequel(), self.sentence(), self.threat() or self.size())

    def sequel(self) -> str:
        """What has become of the last hint's plan, if that needs saying."""
        match self._sequel:
            case Waits(Aim(_, [(verb, token), *_])):
                key = "advice.sequel.bet_waits" if verb == "bet" else "advice.sequel.waits"
                doing = t(f"advice.doing.{verb}", card=self._card(token), bet=0)
                return capitalised(t(key, doing=doing, card=self._card(token)))
            case Dropped(None, same_move):
                return t("advice.sequel.new_aim" if same_move else "advice.sequel.new")
            case Dropped(Act() as act, same_move):
                return t(f"advice.sequel.{'redirected' if same_move else 'dropped'}", news=self._news(act))
        return ""

    def _news(self, act: Act) -> str:
        """The player's own move was the hint's advice, so the news is what it showed, and not that it was made."""
        move = act.move
        hand = self.view.seats[act.seat].hand if move == AID else None
        card = self._card(move.target(act.row)) if move.args else hand and card_text.by_name(hand)
        if act.seat != self.view.seat:
            did = t(f"advice.did.{move.verb}", card=card, bet=move.amount)
            return t("advice.news.rival", name=self._name(act.seat), did=did)
        token = move.target(act.row)
        key = "shown" if self.view.cards[token].face_up else "seen"
        return t(f"advice.news.{key}", letter=card_text.letter(token), card=card)

    def sentence(self) -> str:
        words = self._point()
        if self.reason.step.move != self.move:
            words = t(f"advice.grants.{hand_of(self.view)}", point=words)
        return capitalised(t("band.story", story=words))

    def threat(self) -> str:
        point, picture = self.reason.point, self.reason.pictures[0]
        if not self._threat or isinstance(point, points.Concedes):
            return ""
        dice = self._threat.dice
        if isinstance(point, points.Backs) and point.loses_to is not None:  # its sentence names the favourite's
            dice = tuple(die for die in dice if self._threat.placed and die.token != point.favourite)
        if not dice:
            return ""
        first, last = dice[0], dice[-1]
        if self._threat.placed:
            key = "placed" if first == last else "either" if first.seat == last.seat else "both"
        else:
            key = "copied" if first.token == picture.token == picture.ending.final.murderer else "to_come"
        names = {"name": self._name(first.seat), "second": self._name(last.seat)}
        if key == "placed" and first == self._threat.dice[0] and (shunner := self._threat.shunned_by) is not None:
            key, names["second"] = "shunned", self._name(shunner)
        return t(f"advice.threat.{key}", card=self._card(first.token), other=self._card(last.token), **names)

    def size(self) -> str:
        """Why a bet is smaller than a die allows."""
        bet, me = self.reason.step.move, self.view.seats[self.view.seat]
        if bet.verb != "bet" or bet.amount == max(FACES) or isinstance(self.reason.point, points.Resizes):
            return ""
        if not (left := me.budget_left - bet.amount):
            return t("advice.size.rest", bet=bet.amount, whose=self._whose(), cap=self.view.rules.bet_cap)
        planned = sum(made.seat == self.view.seat for made in self.reason.pictures[0].plan)
        planned += isinstance(self._sequel, Waits)
        keeps = me.dice_left > 1 and may_act_again(self.view) and not 0 < planned >= turns_left(self.view, self.move)
        return t("advice.size.keeps", bet=bet.amount, left=left) if keeps else ""

    def heading(self, picture: Picture) -> str:
        """What a picture supposes, beyond the move."""
        point, step = self.reason.point, self.reason.step
        if isinstance(point, points.Tells):
            side = Clause("low", step.token) if picture.token == point.low else Clause("high", step.token)
            return t("advice.ending.given", clause=self._clause(side))
        if isinstance(point, points.Checks):
            return t("advice.ending.given", clause=self._clause(point.fear))
        if isinstance(point, points.Hopes):
            return t("advice.ending.given", clause=self._clause(Clause("is", step.token, point.number)))
        if self.is_risk(picture) and not picture.plan:
            return t("advice.ending.fails", card=self._card(picture.token))
        if self.is_risk(picture):
            return t("advice.ending.stopped", card=self._turned(picture.plan))
        if isinstance(point, points.Backs) and point.standing == "settled" and picture.ending.sure:
            return t("advice.ending.usual")
        if any(made != step for made in picture.plan):
            return t("advice.ending.after", cards=self._turned(picture.plan))
        return t("advice.ending.example")

    def is_risk(self, picture: Picture) -> bool:
        """Whether it shows what the mover has to fear."""
        point = self.reason.point
        return isinstance(point, points.Checks) or (
            isinstance(point, points.Backs) and picture in self.reason.pictures[1:]
        )

    def caption(self, picture: Picture) -> str:
        """What happens in a picture, and what the mover's die scores by it."""
        match self.reason.point:
            case points.Paid(_, paid):
                return t("advice.ending.paid", card=self._card(picture.token), whose=self._whose(), points=paid)
            case points.Backs(stopper=points.Stopper(cause=cause)) if cause and self.is_risk(picture):
                # An ending that takes an effect is told whole.
                if cause.kind != "order" and not picture.ending.effects:
                    return capitalised(t("band.story", story=self._cause(cause)))
        winner = "" if picture.match_winner is None else self._name(picture.match_winner)
        key, story = self._result(picture), self._story(picture)
        return t(f"advice.ending.{key}", story=story, whose=self._whose(), points=picture.won, name=winner)

    def loses_match(self, picture: Picture) -> bool:
        return picture.match_winner not in (None, self.view.seat)

    def _result(self, picture: Picture) -> str:
        if PROFESSOR in picture.ending.final.fired:  # he happens to fire in the example, and is no part of the point
            return "plain"
        if self.loses_match(picture):
            return "loses"
        if picture.won and picture.match_winner == self.view.seat:
            return "wins"
        return "ties" if picture.tied else "scores" if picture.won else "plain"

    def _story(self, picture: Picture) -> str:
        return course(points.with_bet(self.view, self.reason), picture.token, picture.ending)

    def _point(self) -> str:
        match point := self.reason.point:
            case points.Backs():
                return self._backs(point)
            case points.SetsUp():
                return self._sets_up(point)
            case points.Outbids(now, evens, likely):
                key = "outbids_likely" if likely else "outbids_or_evens" if evens else "outbids"
                return self._say(key, now=self._now(now))
            case points.Follows(now, seat):
                return self._say("follows", now=self._now(now), name=self._name(seat))
            case points.Paid(known):
                return self._say("paid_known" if known else "paid")
            case points.CountsTen(now):
                return self._say("counts_ten", now=self._now(now))
            case points.Closes(token):
                return self._say("closes", die=self._die(token))
            case points.Concedes(seat):
                return self._say("concedes", name=self._name(seat))
            case points.Resizes(now, larger):
                return self._say("larger" if larger else "smaller", now=self._now(now))
            case points.Turns():
                return self._turns(point)
            case points.Tells(low, high):
                return self._say("tells", low=self._card(low), high=self._card(high))
            case points.Checks(token, fear):
                return self._checks(token, fear)
            case points.Hopes(token, number):
                return self._about_effect("hopes", token, number)
            case points.Guards(token):
                return self._say("guards", die=self._die(token))
            case points.Aids(tokens):
                cards, die = listed(map(self._card, tokens)) if tokens else "", tokens and self._die(tokens[0])
                last = "_last" * (hand_of(self.view) == ENTERTAINER and not may_act_again(self.view))
                return t(
                    f"advice.aid.{hand_of(self.view)}{last}", cards=cards, die=die, name=self._name(self.view.seat)
                )
            case points.Passes(token, in_front):
                lead = self._say(f"passes.{self.reason.step.move.verb}")
                if token is None:
                    waits = bets_left(self.view) and turns_left(self.view, self.reason.step.move)
                    return self._say("waits" if waits else "idle", lead=lead)
                return self._say("stays_in_front" if in_front else "keeps_chance", lead=lead, die=self._die(token))

    def _say(self, key: str, **values: object) -> str:
        """Every point may speak of the card that the move names."""
        token, view = self.reason.step.token, self.view
        known = {"card": "" if token is None else self._card(token), "victim": view.victim_number}
        return t(f"advice.point.{key}", **(known | {"name": self._name(view.seat), "whose": self._whose()} | values))

    def _backs(self, point: points.Backs) -> str:
        key: str = point.standing if point.beside is None else "spare"
        if point.loses_to is not None:
            key = "last_hope" if point.standing == "long_shot" else "too_little"
            key += "" if has_die(self.view, point.loses_to, point.favourite) else "_to_come"
        standing = self._say(
            f"standing.{key}",
            favourite=self._card(point.favourite),
            name="" if point.loses_to is None else self._name(point.loses_to),
            turned="" if point.spoiler is None else self._card(point.spoiler),
            die="" if point.beside is None else self._die(point.beside),
        )
        if (stopper := point.stopper) and stopper.pays is not None:
            return self._say(
                "covered", standing=standing, turned=self._card(stopper.turned), die=self._die(stopper.pays)
            )
        if stopper:
            name = t("advice.rival") if stopper.seat is None else self._name(stopper.seat)
            return self._say("stopper", standing=standing, name=name, turned=self._card(stopper.turned))
        if point.standing in ("settled", "certain"):
            picture = self.reason.pictures[0]
            return self._say(
                "because" if picture.ending.sure else "anyhow", standing=standing, story=self._story(picture)
            )
        if point.needs and point.must_fire:
            return self._say("helped", standing=standing, clause=self._clause(point.needs))
        if point.needs:
            key = "especially" if point.standing == "likely" else "needs"
            clause = self._clause(point.needs)
            if point.needs.kind == "is":
                clause = t("advice.own_effect", clause=clause, does=t(f"advice.does.{point.needs.number}"))
            return self._say(key, standing=standing, clause=clause)
        if point.danger:
            return self._say("danger", standing=standing, effect=t(f"band.effect.{point.danger}"))
        return standing

    def _sets_up(self, point: points.SetsUp) -> str:
        now, shift, motive, exposed = point
        later, coming = shift.plan[0], turns_to_come(self.view)
        last = self.view.last_round and coming and coming[-1].seat == later.seat
        own = "cop" if later.move.verb == "flip" else "own"
        if own == "own" and shift.spoils is not None:
            own = "hedges"
        rivals = "insures" if shift.spoils is not None else "last" if last else "rival"
        return self._say(
            f"sets_up.{own if later.seat == self.view.seat else rivals}",
            die="" if shift.spoils is None else self._die(shift.spoils),
            now=self._now(now),
            name=self._name(later.seat),
            doing=self._doing(shift.plan),
            lifts=t(f"advice.lifts.{self._promise(shift)}", card=self._card(shift.token)),
            cause=self._causes(shift._replace(spoils=None) if own == "hedges" else shift),
            motive=motive and self._motive(motive, later.seat),
            unless=self._say("sets_up.unless") if exposed else "",
        )

    def _motive(self, motive: points.Backing, rival: Seat) -> str:
        key = "helps" if motive.seat == rival else "spoils"
        return t(f"advice.motive.{key}", card=self._card(motive.token), die=self._die(motive.token, motive.seat))

    def _turns(self, point: points.Turns) -> str:
        seat, shift, shared = point
        promise = self._promise(shift)
        if seat is None:
            opens = "safer" if promise == "likely" and shift.was_likely else promise
            change = t(f"advice.opens.{opens}", card=self._card(shift.token), name=self._name(self.view.seat))
        else:
            key: str = shift.change
            if key in ("helps", "clinches") and promise == "likely":
                key = "helps" if shift.was_likely else "leads"
            elif key == "helps" and promise == "long_shot":
                key = "slim"
            if key in ("helps", "hurts") and shift.slight:
                key += "_little"
            rivals = [die for die in self.view.cards[shift.token].dice if die.seat != self.view.seat]
            both = t("advice.die.both", card=self._card(shift.token)) if seat != self.view.seat and rivals[1:] else ""
            change = t(f"advice.change.{key}", die=both or self._die(shift.token, seat))
            if seat != self.view.seat and backs(self.view, shift.token):
                change = t(f"advice.change.{'shared' if shared else 'outscored'}", change=change, whose=self._whose())
            elif seat == self.view.seat and rivals:
                whose = t("advice.rivals") if rivals[1:] else self._whose(rivals[0].seat)
                change = t("advice.change.with_rivals", change=change, whose=whose)
        cause = self._causes(shift)
        if seat == self.view.seat and shift.fragile:
            cause = t("advice.fragile", cause=cause, card=self._card(shift.token))
        return self._say("turns", doing=self._doing(shift.plan), change=change, cause=cause)

    def _promise(self, shift: points.Shift) -> Prospect:
        """Nothing is called certain that another seat may yet spoil."""
        others = may_still_move(self.view) - {self.view.seat, *(made.seat for made in shift.plan)}
        at_once = shift.plan == (self.reason.step,)
        nothing_left = at_once and sum(not card.face_up for card in self.view.cards) == 1
        return "likely" if shift.prospect == "certain" and others and not nothing_left else shift.prospect

    def _checks(self, token: Token, fear: Clause) -> str:
        if fear.number:
            return self._about_effect("checks_effect", token, fear.number)
        return self._say("checks", die=self._die(token), clause=self._clause(fear))

    def _about_effect(self, key: str, token: Token, number: Card) -> str:
        return self._say(key, die=self._die(token), who=card_text.by_name(number), does=t(f"advice.does.{number}"))

    def _doing(self, plan: Plan) -> str:
        first, *later = (self._turned((made,)) for made in plan)
        # The order of two later moves is left open, since it is chosen only when the first is made.
        form = "" if not later else "_two" if plan[0] == self.reason.step else "_both"
        return t(f"advice.doing.{plan[0].move.verb}{form}", card=first, second="".join(later))

    def _turned(self, plan: Plan) -> str:
        return listed([self._card(made.token) for made in plan if made.token is not None])

    def _causes(self, shift: points.Shift) -> str:
        """Of each of its moves, and what they cost."""
        words = self._cause(shift.cause)
        if also := shift.also:
            lines_up = "crosses" if also.side and also.given else "early"
            kind = also.kind if also.kind in ("lengthens", "defuses") else lines_up
            other = t(f"advice.also.{kind}", card=self._card(also.turned), side=_side(also))
            words = t("advice.two_causes", first=other, second=words)
            main = shift.cause
            if kind == "early" and main.kind in ("outside", "carried") and main.other is not None:
                words = self._cause(main, "both_")
            elif kind == main.kind == "lengthens" and also.side == main.side:
                words = t("advice.cause.both_lengthen", side=_side(main))
        if shift.plan[0].seat != self.view.seat:
            return words
        if shift.risks:
            return t("advice.risk", cause=words, die=self._die(shift.risks.token, shift.risks.seat))
        if shift.spoils is None:
            return words
        key = "cost_shared" if self.view.cards[shift.spoils].dice[1:] else "cost"
        return t(
            f"advice.{key}",
            cause=words,
            die=self._die(shift.spoils),
            card=self._card(shift.spoils),
            whose=self._whose(),
        )

    def _cause(self, cause: points.Cause, prefix: str = "") -> str:
        other = "" if cause.other is None else self._card(cause.other)
        return t(
            f"advice.cause.{prefix}{cause.kind}{'_if' if cause.given else ''}",
            card=self._card(cause.turned),
            other=t("advice.victim_bet") if cause.kind == "defuses" and cause.other == self.view.victim else other,
            who=cause.number and card_text.by_name(cause.number),
            effect=t(f"band.effect.{cause.number}") if cause.kind in ("effect", "carried", "sure_effect") else "",
            does=t(f"advice.does.{cause.number}") if cause.kind == "defuses" else "",
            aims=t("advice.saves" if cause.saves else "advice.spoils"),
            side=_side(cause),
            clause=cause.given and self._clause(cause.given),
        )

    def _clause(self, clause: Clause) -> str:
        if clause.token is None:
            return t(f"band.effect.{clause.number}")
        card, who = self._card(clause.token), clause.number and card_text.by_name(clause.number)
        return t(f"band.clause.{clause.kind}", card=card, cards=card, count=1, who=who, victim=self.view.victim_number)

    def _now(self, prospect: Prospect) -> str:
        return self._say(f"now.{prospect}")

    def _card(self, token: Token) -> str:
        return _called(self.view, token)

    def _die(self, token: Token, seat: Seat | None = None) -> str:
        """The mover's, unless another is named. It may be one that is yet to be placed."""
        key = "placed" if seat is not None or backs(self.view, token) else "planned"
        return t(f"advice.die.{key}", whose=self._whose(seat), card=self._card(token))

    def _name(self, seat: Seat) -> str:
        return t("advice.you") if seat == self._you else self._names[seat]

    def _whose(self, seat: Seat | None = None) -> str:
        seat = self.view.seat if seat is None else seat
        return t("advice.your") if seat == self._you else t("advice.named", name=self._names[seat])
