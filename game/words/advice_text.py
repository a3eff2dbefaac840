"""Advice in words: the move, and one sentence on why it is good."""

from collections.abc import Sequence
from dataclasses import replace

from engine.analysis.deduction import on_wrong_side
from engine.bots.advice import Advice
from engine.bots.common_sense import aid_has_no_effect, bets_left, hand_of, may_act_again
from engine.bots.reasons import OF_THE_OTHER, makes_last_round
from engine.bots.sequels import Sequel, told_effects
from engine.model.cards import PROFESSOR, Seat
from engine.model.moves import AID, Move
from engine.view import View
from game.words import card_text
from game.words.ending_text import called, capitalised, course
from game.words.i18n import listed, sentences, t

_WITHOUT_A_STORY = ("paid", "tells", "rolls", "halved")


def move_text(view: View, move: Move, form: str = "move") -> str:
    """`form` is `move` for the imperative, `doing` for its noun, and `did` for the past."""
    key = "pass" if move == AID and form == "move" and aid_has_no_effect(view) else move.verb
    if move == AID:
        return t(f"advice.{form}.{key}", card=t("cards.mention", card=card_text.name(hand_of(view))))
    return t(f"advice.{form}.{key}", card=called(view, move.target(view.row)) if move.args else "", bet=move.amount)


class ReasonText:
    """`view` is the mover's. The mover is spoken to, unless `by_name`."""

    def __init__(self, view: View, advice: Advice, names: Sequence[str], *, by_name: bool = False) -> None:
        self.view, self.move, self.reason = view, advice.move, advice.reason
        self._names, self._you = names, None if by_name else view.seat

    def sentence(self) -> str:
        view, reason = self.view, self.reason
        sequel = reason.sequels[0]
        claim = t(
            f"advice.claim.{self._claim()}",
            lead=self._lead(),
            given=self._given(),
            otherwise=self._otherwise(),
            name=self._name(reason.seat),
            whose=self._whose(reason.seat),
            card=called(view, reason.token),
            wins=t(f"advice.wins.{reason.prospect}"),
            loses=t(f"advice.loses.{reason.prospect}"),
            may=t(f"advice.may.{reason.prospect}"),
            other_card=called(view, reason.sequels[-1].token),
            seen=self._card(),
            victim=view.victim_number,
        )
        sure = sequel.ending.sure or reason.kind == "overturned"  # which says only what a rival can do
        form = "alone" if reason.kind in _WITHOUT_A_STORY else "usual" if sure else "example"
        story = self.story(sequel)
        if form != "alone" and (plain := self._plain_landing(sequel)):
            form, story = "usual", plain
        words = t(f"advice.sentence.{form}", claim=claim, story=story)
        return words if reason.kind == "follows" else capitalised(words)  # a name stays as it was typed

    def story(self, sequel: Sequel) -> str:
        """As part of a sentence."""
        cards = tuple(replace(card, dice=dice) for card, dice in zip(self.view.cards, sequel.dice, strict=True))
        ending = sequel.ending._replace(effects=told_effects(sequel.ending))
        told, turn = course(replace(self.view, cards=cards), sequel.token, ending), sequel.turn
        if turn is None or turn.token is None:
            return told
        last = sequel.last_word and turn.seat != self.view.seat
        key = "flip" if turn.move.verb == "flip" else "last" if last else "up"
        return t(f"advice.turn.{key}", name=self._name(turn.seat), card=called(self.view, turn.token), story=told)

    def caption(self, sequel: Sequel) -> str:
        """For an ending's picture: what moved its cards, if the sentence leaves that out, and how it pays."""
        cards = [called(self.view, token) for token in sequel.on_the_way]
        moved = t("advice.ending.on_the_way", cards=listed(cards), count=len(cards)) if cards else ""
        return (
            self._outcome(sequel) if self.reason.kind in _WITHOUT_A_STORY else sentences(self._outcome(sequel), moved)
        )

    def _outcome(self, sequel: Sequel) -> str:
        """Its story if the sentence has none, and else what the die in question scores."""
        if self.reason.kind in _WITHOUT_A_STORY:
            return t("band.story", story=capitalised(self.story(sequel)))
        seat = self.view.seat if self.reason.kind == "follows" else self.reason.seat
        if all(die.seat != seat for die in sequel.dice[sequel.token]):
            return ""
        scores = "halved" if PROFESSOR in sequel.ending.final.fired else "scores"
        key, card = scores if sequel.won[seat] else "loses", called(self.view, sequel.token)
        return t(f"advice.ending.{key}", whose=self._whose(seat), card=card, points=sequel.won[seat])

    def _plain_landing(self, sequel: Sequel) -> str:
        """With no move or effect to tell, what an unknown card must be says more than that it lands last."""
        view, token, ending = self.view, sequel.token, sequel.ending
        is_plain = ending.fate == "lands" and not (sequel.turn or ending.effects or self.reason.given)
        if not is_plain or view.numbers[token] or self.reason.prospect == "certain" or self.reason.kind in OF_THE_OTHER:
            return ""
        side = "low" if ending.deal[token] < (view.victim_number or 0) else "high"
        return t(f"advice.lands.{side}", card=called(view, token), victim=view.victim_number)

    def _name(self, seat: Seat) -> str:
        return t("advice.you") if seat == self._you else self._names[seat]

    def _whose(self, seat: Seat) -> str:
        return t("advice.your") if seat == self._you else t("advice.named", name=self._names[seat])

    def _card(self) -> str:
        return called(self.view, self.move.target(self.view.row)) if self.move.args else ""

    def _claim(self) -> str:
        view, kind = self.view, self.reason.kind
        if kind == "overturned" and self.move.verb != "bet":
            return "too_soon"
        smaller = self.move.amount < max(move.amount for move in view.legal)
        return "backs_small" if kind == "backs" and smaller and bets_left(view) > 1 and may_act_again(view) else kind

    def _given(self) -> str:
        if (given := self.reason.given) is None or given.token is None:
            return ""
        return t(f"advice.given.{given.kind}", card=called(self.view, given.token), victim=self.view.victim_number)

    def _otherwise(self) -> str:
        """The other move is named, unless it only stands for leaving the row alone."""
        if self.reason.other.verb in ("inspect", "bet", "done") and self.move.verb in ("interrogate", "flip", "lock"):
            return t("advice.otherwise")
        return t("advice.instead", move=move_text(self.view, self.reason.other, "doing"))

    def _lead(self) -> str:
        """What the move itself does."""
        view, verb, later = self.view, self.move.verb, self.reason.kind == "later"
        final = self.reason.sequels[0].ending.final
        beside_the_point = hand_of(view) == PROFESSOR and final.murderer != final.victim
        if verb == "aid" and not (aid_has_no_effect(view) or beside_the_point):
            return t(f"advice.lead.aid.{hand_of(view)}")
        if verb in ("interrogate", "flip"):
            number = view.numbers[token := self.move.target(view.row)]
            if number and view.rules.fires(number) and on_wrong_side(view, token, number):
                return t("advice.lead.defuses", card=t("cards.mention", card=card_text.name(number)))
            return t("advice.lead.lined_up", card=self._card())
        if verb == "lock":
            return t("advice.lead.locked", card=self._card())
        if makes_last_round(view, self.move):
            return t("advice.lead.closes")
        key = "quiet" if not later else "keeps" if verb == "bet" else "waits"
        return t(f"advice.lead.{key}")
