"""The reason for any move: each kind of move has its own points to make, and a pass is called a pass."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.analysis.endings.suspect import POSSIBLE
from engine.bots.common_sense import aid_has_no_effect, backs, hand_of, may_act_again, may_bet_later, view_after_aid
from engine.bots.master.comparison import Comparison
from engine.bots.master.playouts import Made, PlayoutResult
from engine.bots.reasons.bets import why_bet
from engine.bots.reasons.looks import why_see
from engine.bots.reasons.outlook import NOTICEABLE, Outlook, turn_up_of
from engine.bots.reasons.points import Aids, Guards, Passes, Reason
from engine.bots.reasons.stakes import hopes_for, may_want
from engine.bots.reasons.turnings import why_turn
from engine.model import cards
from engine.model.cards import FACES
from engine.model.moves import Move
from engine.model.state import Die
from engine.view import View


def reason_for(comparison: Comparison, move: Move, made: Move | None = None) -> Reason:
    """`made` is a weaker move that was really played."""
    return _why(comparison.view, comparison.after(move), made)


def _why(view: View, playouts: Sequence[PlayoutResult], made: Move | None = None) -> Reason:
    """Of the move with which all the play-outs begin."""
    step, found = playouts[0].made[0], None
    match step.move.verb:
        case "bet":
            return why_bet(view, step, playouts, made)
        case "interrogate" | "flip":
            found = why_turn(view, step, playouts)
        case "inspect":
            found = why_see(Outlook(view), step)
        case "lock":
            found = _why_lock(view, step)
        case "aid" if not aid_has_no_effect(view):
            found = _why_aid(view, step, playouts)
    return found or _passes(view, step)


def _passes(view: View, step: Made) -> Reason:
    now = Outlook(view)
    then = Outlook(view, (step,)) if turn_up_of(step) else now
    kept = [token for token in view.row if then.chance(token) >= max(POSSIBLE, now.chance(token) - NOTICEABLE)]
    token = then.favourite([token for token in kept if hopes_for(view, token)] or view.row)
    is_mine = token in kept and hopes_for(view, token)
    point = Passes(token, token == then.favourite(view.row)) if is_mine else Passes(None)
    return Reason(step, point, (then.best_case(token),))


def _why_lock(view: View, step: Made) -> Reason | None:
    now, turned = Outlook(view), Outlook(view, (step._replace(move=Move("interrogate", step.move.args)),))
    saved = {
        token: now.chance(token) - turned.chance(token)
        for token in view.row
        if (backs(view, token) or may_bet_later(view)) and may_want(view, token)
    }
    if not saved or saved[token := max(saved, key=saved.__getitem__)] < NOTICEABLE:
        return None
    return Reason(step, Guards(token), (now.picture(token, turned.losses(token, now.wins(token))),))


def _why_aid(view: View, step: Made, playouts: Sequence[PlayoutResult]) -> Reason | None:
    if hand_of(view) in (cards.BUTLER, cards.COP, cards.ASSISTANT):
        return _why_first_step(view, playouts)
    if hand_of(view) == cards.STUDENT:
        return _why_main_bet(view, step, playouts)
    now, tokens = Outlook(view), []
    match hand_of(view):
        case cards.PROFESSOR:
            victim = view.victim
            assert victim is not None
            suicides = [
                deal for deal in now.wins(victim) if {cards.STUDENT, cards.SALARYMAN}.isdisjoint(now.fired[deal])
            ]
            if not suicides or not (backs(view, victim) or may_bet_later(view)):
                return None
            # The picture is scored as it would be once the aid has been shown.
            seats = tuple(replace(seat, aid_uses=1) if at == view.seat else seat for at, seat in enumerate(view.seats))
            return Reason(step, Aids((victim,)), (Outlook(replace(view, seats=seats)).picture(victim, suicides),))
        case cards.MEDIUM:
            small = [token for token in view.row for die in view.cards[token].dice if _can_rise(view, die)]
            if not small or not now.chance(token := now.favourite(small)):
                return None
            return Reason(step, Aids((token,)), (now.best_case(token),))
        case cards.PHOTOGRAPHER:
            if not may_act_again(view):
                return None
            tokens = [card.token for card in view.cards if card.markers and not (card.number or card.locked)]
    return _passes(view, step)._replace(point=Aids(tuple(tokens)))


def _can_rise(view: View, die: Die) -> bool:
    return die.seat == view.seat and die.bet < max(FACES)


def _why_first_step(view: View, playouts: Sequence[PlayoutResult]) -> Reason | None:
    """An aid that grants moves is as good as the first of them."""
    then = view_after_aid(view)
    if not then or playouts[0].made[1].token is None:
        return None
    return _why(then, [playout._replace(made=playout.made[1:]) for playout in playouts])


def _why_main_bet(view: View, step: Made, playouts: Sequence[PlayoutResult]) -> Reason | None:
    """The Student's bets come in any order. Only one is told, since the others are chosen once it is down."""
    turn = (made for playout in playouts for made in playout.made if made[:2] == step[:2])
    bets = Counter(made for made in turn if made.move.verb == "bet" and may_want(view, made.move.target(view.row)))
    if not (bets and (then := view_after_aid(view))):
        return None
    main = max(bets, key=lambda made: bets[made] * made.move.amount)
    onward = [playout for playout in playouts if main in playout.made]
    return _why(then, [one._replace(made=(main, *(made for made in one.made[1:] if made != main))) for one in onward])
