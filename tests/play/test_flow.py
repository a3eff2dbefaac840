"""The flow of a case, with no window."""

from random import Random

import pytest

from engine.events import CaseClosed, Inspected
from engine.notation import parse_move
from game.play.flow import BotThinking, CaseFlow, Choosing, Gathering, Hidden, Passing, Resolving, Showing
from game.play.recap import recap
from game.play.session import Session
from game.saves.match_format import SavedMatch
from tests.support.engine import BLUE, RED, YELLOW, dealt

ROW, HANDS = "(3) (6) (9) [5] (4) (7)", "2 1 8"
ALL_BUT_THE_LAST = "inspect 2, bet 6 6, bet 6 2; bet 4 2, bet 1 1, bet 2 4; inspect 1, inspect 3"


class SlowBot:
    """Makes the first legal move after a second."""

    def __init__(self, session):
        self.view, self.left, self.cancelled = session.bot_question()[1], 1, False

    def wait(self, seconds):
        self.left -= seconds
        return self.view.legal[0] if self.left <= 0 else None

    def hurry(self):
        self.left = 0

    def cancel(self):
        self.cancelled = True


def resumed(moves="", **details):
    session = Session(SavedMatch.of(dealt(ROW, HANDS, moves), **details), lambda saved: None, Random(1))
    return CaseFlow(session, lambda: SlowBot(session), fresh=False)


def choosing(moves="", **details):
    flow = resumed(moves, **details)
    flow.uncover()
    flow.shown()
    assert flow.state == Choosing()
    return flow


def viewers(flow):
    return {step.view.viewer for step in flow.steps}


def test_the_holder_keeps_their_view_until_they_pass_and_the_next_waits_behind_the_hide_screen():
    flow = choosing()
    flow.play(parse_move("inspect 2"))
    assert isinstance(flow.state, Showing)
    flow.shown()
    assert (flow.state, viewers(flow)) == (Passing(YELLOW), {RED})
    flow.go_on()
    flow.shown()
    assert (type(flow.state), flow.state.seat, viewers(flow)) == (Hidden, YELLOW, {YELLOW})
    flow.uncover()
    assert any(isinstance(step.event, Inspected) for step in flow.steps[flow.state.start + 1 :])


def test_two_turns_running_need_no_hand_over():
    flow = choosing("inspect 1, inspect 2")
    flow.play(parse_move("inspect 3"))
    flow.shown()
    assert (flow.state, viewers(flow)) == (Choosing(), {BLUE})


def test_a_bot_searches_while_the_last_move_is_shown_but_moves_only_after_it():
    flow = choosing(bots=(None, "rookie", "rookie"), holder="red")
    flow.play(parse_move("inspect 2"))
    bot = flow.state.bot
    flow.wait(5)
    flow.shown()
    flow.wait(0.5)
    assert (flow.state, bot.view.viewer, flow.session.to_move) == (BotThinking(bot), YELLOW, YELLOW)
    flow.hurry()
    flow.wait(0)
    assert (type(flow.state), flow.session.to_move, viewers(flow)) == (Showing, BLUE, {RED})


@pytest.mark.parametrize("steps", [[], ["uncover"], ["uncover", "shown"]])
def test_leaving_stops_the_search(steps):
    flow = resumed(bots=("rookie", None, None))
    bot = flow.state.then.bot
    for step in steps:
        getattr(flow, step)()
    flow.stop()
    assert bot.cancelled


def test_nothing_of_the_resolution_is_given_out_before_everyone_has_gathered():
    flow = choosing(ALL_BUT_THE_LAST)
    flow.play(parse_move("inspect 1"))
    flow.shown()
    assert flow.state == Gathering()
    flow.go_on()
    assert (flow.state, viewers(flow)) == (Hidden(None, Resolving()), {None})
    assert isinstance(flow.steps[-1].event, CaseClosed)
    flow.uncover()
    flow.next_case()
    assert (flow.state.dealing, flow.steps[0].view.case, viewers(flow)) == (True, 2, {None})


@pytest.mark.parametrize("bots", [(None, "rookie", "rookie"), ("rookie",) * 3])
def test_without_two_people_there_is_no_hide_screen(bots):
    flow, met = resumed(bots=bots), set()
    while flow.state != Resolving():
        met.add(type(flow.state))
        match flow.state:
            case Choosing():
                flow.play(flow.steps[-1].view.legal[0])
            case Showing():
                flow.shown()
            case _:
                flow.wait(1)
                flow.go_on()
    assert met == {Showing, BotThinking, *([Choosing, Gathering] if None in bots else [])}


def test_a_match_saved_before_the_laptop_was_passed_goes_back_to_its_holder():
    flow = resumed("inspect 2", holder="red")
    assert flow.state.seat == RED
    flow.uncover()
    flow.shown()
    heading, steps = recap(flow.steps, flow.own_from)
    assert (flow.state, heading, steps[0].view.numbers[1]) == (Passing(YELLOW), "just_now", 6)
