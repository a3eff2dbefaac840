"""One sentence for each event, with its reason, told from the view that comes with it."""

from collections.abc import Sequence
from typing import assert_never

from engine.model import cards
from engine.model import events as e
from engine.model.cards import LEFT, Card, Seat
from engine.view import Step, View
from game.words import card_text
from game.words.card_text import label, mention
from game.words.i18n import about, listed, sentences, t
from game.words.in_force import under

Names = Sequence[str]


def side_name(side: int) -> str:
    return t("common.side.left" if side == LEFT else "common.side.right")


def actor(event: e.Event) -> Seat | None:
    """The seat that an event is about, if any."""
    if isinstance(event, e.Rolled) and event.purpose == "victim_roll":
        return None
    return getattr(event, "seat", None)


def is_narrated(step: Step) -> bool:
    return not isinstance(step.event, e.Asked)


def narrate(step: Step, names: Names) -> str:
    """Empty for an event that needs no words."""
    event, view = step
    if isinstance(event, e.TurnEvent):
        return _turn(event, view, names)
    if isinstance(event, e.AidEvent):
        return _aid(event, view, names)
    return _resolution(event, view, names)


def _say(key: str, /, **values: object) -> str:
    return about(f"narration.{key}", **values)


def _turn(event: e.TurnEvent, view: View, names: Names) -> str:
    match event:
        case e.Dealt(case, opener):
            return _say("dealt", case=case, name=names[opener])
        case e.Rolled(face, purpose, seat):
            return _say(f"rolled.{purpose}", face=face, name=names[seat])
        case e.VictimFound(_, number):
            return _say("victim", card=mention(number))
        case e.RoundBegan(round_, starter):
            return _say("round", round=round_, name=names[starter])
        case e.Skipped(seat, sitting_out):
            return _say("sitting_out" if sitting_out else "no_action", name=names[seat])
        case e.Asked():
            return ""
        case e.Interrogated(seat, token, number):
            return _say("interrogated", name=names[seat], letter=card_text.letter(token), card=mention(number))
        case e.Inspected(seat, token):
            number_seen = view.cards[token].number
            found = mention(number_seen) if number_seen else ""
            return _say("saw" if found else "inspected", name=names[seat], letter=card_text.letter(token), card=found)
        case e.BetPlaced(seat, token, bet, first):
            key = "bet_first" if first and view.rules.first_bonus else "bet"
            return _say(key, name=names[seat], bet=bet, card=label(view, token))
        case e.LinedUp(_, number, victim, side, cause):
            relation = _relation(number, victim)
            return _say(f"lined_up.{cause}", card=mention(number), relation=relation, side=side_name(side))
        case e.CaseClosed(spent):
            return (
                _say("closed", count=len(spent), names=listed(names[seat] for seat in spent), **view.rules.numbers)
                if spent
                else _say("closed_no_bets")
            )
    assert_never(event)


def _aid(event: e.AidEvent, view: View, names: Names) -> str:
    match event:
        case e.AidUsed(seat, number):
            # The card's own text speaks to its holder, and everyone reads the log.
            key = card_text.wording("aid", number, view.rules) if view.rules.has_aid(number) else "off"
            return under(view.rules, f"narration.aid.{key}", name=names[seat], card=mention(number))
        case e.AidFizzled(seat, number):
            return under(view.rules, f"narration.aid_fizzled.{number}", name=names[seat])
        case e.AidStopped(seat):
            return _say("aid_stopped", name=names[seat])
        case e.Locked(seat, token):
            return _say("locked", name=names[seat], card=label(view, token))
        case e.HandsChecked(seat, males):
            if not males:
                return _say("no_males")
            holders = [_male_hand(names[male], view.seats[male].hand) for male in males]
            return sentences(*holders, _say("males", count=len(males), name=names[seat]))
        case e.SatOut(seat, points):
            return _say("sat_out", name=names[seat], points=points)
        case e.Photographed(seat, tokens):
            return _say("photographed", name=names[seat], cards=listed(label(view, token) for token in tokens))
        case e.Flipped(seat, token, number):
            return _say("flipped", name=names[seat], letter=card_text.letter(token), card=mention(number))
        case e.DiceRaised(token, seats):
            return _say("raised", count=len(seats), card=label(view, token), names=listed(names[s] for s in seats))
    assert_never(event)


def _male_hand(name: str, hand: Card | None) -> str:
    return _say("male_hand_seen", name=name, card=mention(hand)) if hand else _say("male_hand", name=name)


def _resolution(event: e.ResolutionEvent, view: View, names: Names) -> str:
    match event:
        case e.TurnedOver(token, number, victim, side, cause):
            sex = t(f"cards.{card_text.sex(victim)}")
            values = {"letter": card_text.letter(token), "side": side_name(side), "other": side_name(-side)}
            return _say(f"turned.{cause}", card=mention(number), sex=sex, **values)
        case e.WrongSide(_, number, victim, side, fires):
            key = f"fires.{number}" if number in (cards.ENTERTAINER, cards.COP, cards.MEDIUM) else "fires.other"
            if not fires:
                key = "wrong_side" if not view.rules.hidden_effects else "hidden_off"
            relation = _relation(number, victim)
            return _say(key, card=mention(number), relation=relation, side=side_name(side))
        case e.Covered(_, old_victim):
            return _say("covered", card=mention(old_victim))
        case e.TookPlace(_, old_victim):
            return _say("took_place", card=mention(old_victim))
        case e.PaidOut(_, points):
            paid = [_say("gain", name=names[seat], points=gain) for seat, gain in enumerate(points) if gain]
            return _say("paid_out", gains=listed(paid)) if paid else _say("paid_nothing")
        case e.Snapped(_, number, _):
            return _say("snapped", card=mention(number))
        case e.Mirrored():
            return _say("mirrored")
        case e.EffectFizzled(_, number):
            return _say(f"effect_fizzled.{number}")
        case e.Removed(token, number):
            return _say("removed_with_dice" if view.cards[token].dice else "removed", card=mention(number))
        case e.Verdict():
            return _verdict(event)
        case e.Scored(seat, bet, _, _, _, points, _):
            return _say("scored" if bet else "scored_nothing", name=names[seat], count=points)
        case e.CaseEnded(winner, tied):
            if winner is not None:
                return _say("won", name=names[winner], points=view.seats[winner].score)
            return (
                _say("tied", names=listed(names[seat] for seat in tied))
                if tied
                else _say("case_over", **view.rules.numbers)
            )
    assert_never(event)


def _verdict(event: e.Verdict) -> str:
    if event.bets is not None:
        key = "medium_suicide" if event.suicide else "medium"
    elif event.suicide:
        key = "suicide" if event.left else "alone"
    else:
        key = "left" if event.left > event.right else "right"
    return _say(f"verdict.{key}", card=mention(event.number), left=event.left, right=event.right, bets=event.bets)


def _relation(number: Card, victim: Card) -> str:
    return _say("lower" if number < victim else "higher", victim=victim)
