"""Gentle warnings before a move that a newcomer would regret. They read the mover's view and nothing else."""

from engine import cards
from engine.cards import FACES, MIN_ROUNDS
from engine.events import AidFizzled, Event
from engine.moves import Move
from engine.options import MEDIUM_OWN_DIE, aid_in_play
from engine.rules import actions, aids
from engine.rules.turns import is_closing
from engine.view import View
from game.words.i18n import t


def cautions(view: View, move: Move) -> list[str]:
    if move.verb == "aid":
        if (hand := view.seats[view.seat].hand) and not aid_in_play(view.options, hand):
            return [t("narration.aid_off_caution")]
        return [t(f"notebook.caution.{key}")] if (key := _about_aid(view)) else []
    return _about_bet(view, move.target(view.row), move.amount) if move.verb == "bet" else []


def _about_bet(view: View, token: int, bet: int) -> list[str]:
    found = []
    me = view.seats[view.seat]
    if me.dice_left == 1 and bet < min(max(FACES), me.budget_left):
        found.append(t("notebook.caution.unused", count=me.budget_left - bet))
    state = view.imagine()
    actions.bet(state, token, bet)
    if is_closing(state) and not view.closing:
        found.append(t("notebook.caution.last_round" if view.round >= MIN_ROUNDS else "notebook.caution.third_round"))
    return found


def _about_aid(view: View) -> str:
    me = view.seats[view.seat]
    dice = [die for card in view.cards for die in card.dice]
    match me.hand:
        case cards.ENTERTAINER:
            twice = cards.BUTLER if aid_in_play(view.options, cards.BUTLER) else 0
            useless = all(seat.male is False or (seat.hand != twice and seat.aid_uses) for seat in view.seats)
        case cards.PROFESSOR:
            backed = view.victim is not None and any(die.seat == view.seat for die in view.cards[view.victim].dice)
            return "" if backed else "no_die_on_victim"
        case cards.PHOTOGRAPHER:
            useless = not any(card.markers and not card.locked and card.number is None for card in view.cards)
        case cards.MEDIUM:
            own_only = MEDIUM_OWN_DIE in view.options
            useless = not any(die.bet < 6 and (die.seat == view.seat or not own_only) for die in dice)
        case cards.ASSISTANT:
            useless = len(view.legal) == 1
        case _:
            useless = _fizzles(view)
    return "idle_aid" if useless else ""


def _fizzles(view: View) -> bool:
    events: list[Event] = []
    state = view.imagine()
    state.listener = lambda event, _: events.append(event)
    aids.use_aid(state)
    return isinstance(events[-1], AidFizzled)
