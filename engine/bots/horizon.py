"""Whether the seat to move will act again in this case, once its present action is over."""

from engine.cards import MIN_ROUNDS, SEATS
from engine.view import View


def may_act_again(view: View) -> bool:
    return _has_action_in_hand(view) or not view.last_round


def will_act_again(view: View) -> bool:
    """Whatever the rivals do, provided that the present action does not itself close the case."""
    if _has_action_in_hand(view) or view.round < MIN_ROUNDS:
        return True
    # From the third round on, a rival who is still to move might close the case.
    order = [(view.starter + place) % len(SEATS) for place in SEATS]
    still_to_move = order[order.index(view.seat) + 1 :]
    return not view.closing and all(view.seats[seat].sitting_out for seat in still_to_move)


def _has_action_in_hand(view: View) -> bool:
    """The Assistant's count includes the action that is being chosen."""
    return view.extra_actions > 1
