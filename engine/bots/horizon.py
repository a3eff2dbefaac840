"""Whether the seat to move will act again in this case, once its present action is over."""

from engine.view import View


def may_act_again(view: View) -> bool:
    # The Assistant's count includes the action that is being chosen.
    return view.extra_actions > 1 or not view.last_round
