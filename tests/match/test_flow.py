"""The flow of a case, with no window."""

from functools import partial
from random import Random

import pytest

from engine.formats.notation import parse_move
from engine.match import Match
from engine.model.events import CaseClosed, Inspected
from game.match.cover import LOOK_AWAY_SECONDS, READY_SECONDS
from game.match.flow import BotThinking, Calling, CaseFlow, Choosing, Hidden, Looking, Resolving, Showing
from game.match.session import Session
from game.match.turns import last_moves, shows_to_all
from game.storage.match_format import SavedMatch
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


def resumed(moves="", searches=None, **details):
    session = Session(SavedMatch.of(dealt(ROW, HANDS, moves), **details), lambda saved: None, Random(1))
    searches = [] if searches is None else searches
    return CaseFlow(session, lambda: searches.append(SlowBot(session)) or searches[-1], fresh=False)


def uncover(flow):
    flow.cover.update(LOOK_AWAY_SECONDS)
    flow.uncover()
    flow.shown()


def choosing(moves="", **details):
    flow = resumed(moves, **details)
    uncover(flow)
    assert flow.state == Choosing()
    return flow


def play(flow, move):
    flow.play(parse_move(move))
    flow.shown()


def viewers(flow):
    return {step.view.viewer for step in flow.steps}


def test_a_hide_screen_is_lifted_only_once_it_has_been_shown_without_a_break():
    flow = resumed()
    for _ in range(3):
        flow.cover.update(READY_SECONDS * 0.6)
        flow.uncover()
        assert (flow.state, viewers(flow)) == (Hidden(RED, "pass"), {None})
        flow.interrupt()
    uncover(flow)
    assert viewers(flow) == {RED}


def test_a_look_is_read_before_the_laptop_is_passed_and_the_next_waits_behind_the_hide_screen():
    flow = choosing()
    play(flow, "inspect 2")
    assert (flow.state, viewers(flow)) == (Looking(), {RED})
    flow.go_on()
    assert any(isinstance(step.event, Inspected) for step in flow.steps[flow.state.start + 1 :])
    flow.shown()
    assert (flow.state, viewers(flow)) == (Hidden(YELLOW, "pass"), {None})


def test_a_bot_between_two_people_moves_in_public_once_the_other_is_called_back():
    flow = choosing(bots=(None, "rookie", None))
    play(flow, "bet 2 1")
    flow.wait(9)
    assert (type(flow.state), viewers(flow), flow.session.to_move) == (Calling, {None}, YELLOW)
    flow.show_all()
    flow.wait(1)
    flow.shown()
    assert flow.state == Hidden(BLUE, "pass")


def test_a_second_turn_running_is_covered_like_any_other():
    flow = choosing("inspect 1, inspect 2")
    play(flow, "bet 3 1")
    assert (flow.state, viewers(flow)) == (Hidden(BLUE, "new_round"), {None})


def test_whoever_was_interrupted_comes_back_to_their_own_hide_screen():
    flow = choosing()
    play(flow, "inspect 2")
    flow.interrupt()
    assert flow.state == Hidden(RED, "secret")
    uncover(flow)
    flow.go_on()
    flow.peek(BLUE)
    uncover(flow)
    flow.interrupt()
    assert (flow.state, viewers(flow)) == (Hidden(BLUE, "peek"), {None})


def test_a_bot_searches_while_the_last_move_is_shown_but_moves_only_after_it():
    searches = []
    flow = choosing(bots=(None, "rookie", "rookie"), holder="red", searches=searches)
    flow.play(parse_move("inspect 2"))
    assert [bot.view.viewer for bot in searches] == [YELLOW]
    flow.wait(5)
    flow.shown()
    flow.wait(0.5)
    assert (flow.state, flow.session.to_move) == (BotThinking(), YELLOW)
    flow.hurry()
    flow.wait(0)
    assert (type(flow.state), flow.session.to_move, viewers(flow)) == (Showing, BLUE, {RED})


def test_leaving_stops_the_search():
    searches = []
    resumed(bots=("rookie", None, None), searches=searches).stop()
    assert [bot.cancelled for bot in searches] == [True]


def test_nothing_of_the_resolution_is_given_out_before_everyone_has_gathered():
    flow = choosing(ALL_BUT_THE_LAST)
    play(flow, "inspect 1")
    assert flow.state == Looking()
    flow.go_on()
    assert isinstance(flow.steps[flow.state.start + 1].event, Inspected)
    flow.shown()
    assert (type(flow.state), viewers(flow)) == (Calling, {None})
    assert isinstance(flow.steps[-1].event, CaseClosed)
    flow.show_all()
    flow.next_case()
    assert (flow.state.dealing, flow.steps[0].view.case, viewers(flow)) == (True, 2, {None})


@pytest.mark.parametrize("bots", [(None, "rookie", "rookie"), ("rookie",) * 3])
def test_without_two_people_there_is_no_hide_screen(bots):
    flow, met = resumed(bots=bots), set()
    while flow.state != Resolving():
        flow.interrupt()
        met.add(type(flow.state))
        match flow.state:
            case Choosing():
                flow.play(flow.steps[-1].view.legal[0])
            case Showing():
                flow.shown()
            case BotThinking():
                flow.wait(1)
            case _:
                flow.go_on()
    assert met == {Showing, BotThinking, *([Choosing, Looking] if None in bots else [])}


def test_those_who_are_watching_are_given_time_to_look_away():
    flow = resumed("inspect 2", holder="red")
    flow.cover.update(READY_SECONDS)
    flow.uncover()
    assert flow.viewer is None


def test_a_match_saved_before_a_look_was_read_goes_back_to_its_holder():
    flow = resumed("inspect 2", holder="red")
    assert flow.state == Hidden(RED, "secret")
    uncover(flow)
    assert (flow.state, last_moves(flow.steps)[0].view.numbers[1]) == (Looking(), 6)


def test_a_holder_with_nothing_to_read_as_earlier_releases_saved_is_just_the_next_to_move():
    assert resumed("inspect 2", holder="yellow").state == Hidden(YELLOW, "pass")


@pytest.mark.parametrize("seating", ["pass", "one_screen"])
@pytest.mark.parametrize("bots", [(None, None, None), (None, "rookie", None), ("rookie", None, None)])
def test_whatever_is_done_no_card_turns_up_while_anyone_looks_away_and_all_see_every_move(seating, bots):
    for seed in range(40):
        rng, saved = Random(seed), SavedMatch.of(Match(seed % 3), bots=bots, seating=seating)
        session = Session(saved, lambda saved: None, Random(seed))
        flow = CaseFlow(session, partial(SlowBot, session, rng), fresh=True)
        allowed, away, shown_to_all = None, False, {0}
        while (state := flow.state) != Resolving():
            assert flow.viewer in (None, allowed) and viewers(flow) == {flow.viewer}
            allowed = flow.viewer
            if rng.random() < 0.15:
                rng.choice([flow.interrupt, flow.take_back, partial(flow.peek, rng.choice(session.people))])()
                shown_to_all &= set(range(len(flow.steps)))
            elif isinstance(state, Hidden):
                allowed, away = state.seat, True
                flow.cover.update(LOOK_AWAY_SECONDS)
                flow.uncover()
            elif isinstance(state, Calling):
                away = False
                flow.show_all()
            elif isinstance(state, Showing):
                if flow.viewer is None:
                    assert not (away and any(shows_to_all(step.event) for step in flow.steps[state.start + 1 :]))
                    shown_to_all.update(range(state.start + 1, len(flow.steps)))
                flow.shown()
            elif isinstance(state, Choosing):
                assert flow.viewer == session.to_move or session.one_screen or flow.steps[-1].view.phase == "cop"
                away = flow.viewer is not None
                flow.play(rng.choice(flow.steps[-1].view.open_moves))
            elif isinstance(state, BotThinking):
                assert not away
                flow.wait(1)
            else:
                flow.go_on()
        assert shown_to_all == set(range(len(flow.steps)))
