"""The flow of a case, with no window."""

from functools import partial
from random import Random

import pytest

from engine.events import CaseClosed, Inspected
from engine.match import Match
from engine.notation import parse_move
from game.play.flow import BotThinking, CaseFlow, Choosing, Hidden, Lingering, Resolving, Showing
from game.play.session import Session
from game.play.turns import last_moves
from game.saves.match_format import SavedMatch
from tests.support.engine import BLUE, RED, YELLOW, dealt

ROW, HANDS = "(3) (6) (9) [5] (4) (7)", "2 1 8"
ALL_BUT_THE_LAST = "inspect 2, bet 6 6, bet 6 2; bet 4 2, bet 1 1, bet 2 4; inspect 1, inspect 3"


class SlowBot:
    """Makes any legal move after a second."""

    def __init__(self, session, rng=None):
        self.rng = rng or Random(0)
        self.view, self.left, self.cancelled = session.bot_question()[1], 1, False

    def wait(self, seconds):
        self.left -= seconds
        return self.rng.choice(self.view.legal) if self.left <= 0 else None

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


def test_a_look_is_read_before_the_laptop_is_passed_and_the_next_waits_behind_the_hide_screen():
    flow = choosing()
    flow.play(parse_move("inspect 2"))
    flow.shown()
    assert (flow.state, viewers(flow), flow.next_person) == (Lingering(), {RED}, YELLOW)
    flow.go_on()
    flow.shown()
    assert (type(flow.state), flow.state.seat, viewers(flow)) == (Hidden, YELLOW, {YELLOW})
    assert any(isinstance(step.event, Inspected) for step in flow.steps[flow.state.start + 1 :])
    assert flow.state.then.start == len(flow.steps) - 1


def test_a_move_that_shows_nothing_passes_at_once_and_bots_between_two_people_play_in_public():
    flow = choosing(bots=(None, "rookie", None))
    flow.play(parse_move("bet 2 1"))
    flow.shown()
    assert (type(flow.state), viewers(flow)) == (BotThinking, {None})
    flow.wait(1)
    flow.shown()
    assert (flow.state.seat, flow.state.why) == (BLUE, "pass")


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


@pytest.mark.parametrize("steps", [[], ["shown"]])
def test_leaving_stops_the_search(steps):
    flow = resumed(bots=("rookie", None, None))
    bot = flow.state.bot
    for step in steps:
        getattr(flow, step)()
    flow.stop()
    assert bot.cancelled


def test_nothing_of_the_resolution_is_given_out_before_everyone_has_gathered():
    flow = choosing(ALL_BUT_THE_LAST)
    flow.play(parse_move("inspect 1"))
    flow.shown()
    assert flow.state == Lingering()
    flow.go_on()
    assert (flow.state.why, viewers(flow)) == ("gather", {None})
    assert isinstance(flow.steps[-1].event, CaseClosed)
    flow.uncover()
    assert isinstance(flow.steps[flow.state.start + 1].event, Inspected)
    flow.shown()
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
    assert met == {Showing, BotThinking, *([Choosing, Lingering] if None in bots else [])}


def test_a_match_saved_before_the_laptop_was_passed_goes_back_to_its_holder():
    flow = resumed("inspect 2", holder="red")
    assert flow.state.seat == RED
    flow.uncover()
    flow.shown()
    assert (flow.state, last_moves(flow.steps)[0].view.numbers[1]) == (Lingering(), 6)


@pytest.mark.parametrize("seating", ["pass", "one_screen"])
@pytest.mark.parametrize("bots", [(None, None, None), (None, "rookie", None), ("rookie", None, None)])
def test_whatever_is_played_a_private_view_comes_only_through_its_hide_screen_and_all_see_every_move(seating, bots):
    for seed in range(25):
        rng, session = (
            Random(seed),
            Session(SavedMatch.of(Match(seed % 3), bots=bots, seating=seating), lambda saved: None, Random(seed)),
        )
        flow = CaseFlow(session, partial(SlowBot, session, rng), fresh=True)
        allowed, shown_to_all = None, {0}
        while (state := flow.state) != Resolving():
            if isinstance(state, Hidden):
                allowed = state.seat
                shown_to_all.update(range(state.start + 1, len(flow.steps)))
                flow.uncover()
                continue
            assert session.holder in (None, allowed) and viewers(flow) == {session.holder}
            allowed = session.holder
            if isinstance(state, Showing):
                shown_to_all.update(range(state.start + 1, len(flow.steps)) if allowed is None else ())
                flow.shown()
            elif isinstance(state, Choosing) and (seating == "pass" or rng.random() < 0.7):
                flow.play(rng.choice(flow.steps[-1].view.open_moves))
            elif isinstance(state, Choosing) and allowed is None:
                flow.peek()
            else:
                flow.go_on()
                flow.wait(1)
        assert shown_to_all == set(range(len(flow.steps)))
