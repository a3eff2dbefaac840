"""Endings against brute force: every deal that fits a view is resolved by the rules themselves."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from engine.analysis.deduction import worlds
from engine.analysis.endings.deals import TurnUp
from engine.analysis.endings.drafts import aftermath, firings, payouts
from engine.analysis.endings.suspect import fate_of, suspect
from engine.analysis.resolution_steps import opening_step
from engine.analysis.turn_order import Turn, may_still_move, turns_to_come
from engine.formats.notation import WrittenPosition
from engine.formats.options import HOUSE_RULES
from engine.model import events as e
from engine.model.cards import PROFESSOR, SEATS
from engine.model.rule_set import STANDARD
from engine.model.state import Die
from engine.rules import actions
from engine.rules.resolution import resolve
from engine.view import view_of
from tests.support.engine import dealt, random_match

OPTIONS = [(), (), HOUSE_RULES, ("no-hidden-effects",), ("no-medium-hidden", "rounds-5"), ()]


def positions(seeds, most_unknown):
    """Every decision of some random cases, through every pair of eyes."""
    for seed in seeds:
        match = random_match(seed, options=OPTIONS[seed % len(OPTIONS)], cases=1)
        for event, state, _ in match.history:
            views = {view_of(state, viewer) for viewer in (None, *SEATS)} if isinstance(event, e.Asked) else ()
            for view in sorted(views, key=lambda view: str(view.viewer)):
                if view.numbers[:6].count(None) <= most_unknown:
                    yield view


def deals_of(view):
    return list({world[:6]: world for world in worlds(view)}.values())


def resolved(view, world, *before):
    state = view.imagine(world)
    for change in before:
        change(state)
    resolve(state)
    return state


def holds(clause, world, view, end, turned):
    kind, token, number = clause
    if kind == "calm":
        unaided = replace(view, rules=view.rules.without_hidden(*view.unseen))
        first = [] if turned is None else [lambda state: actions.interrogate(state, turned)]
        return resolved(unaided, [*world, *view.imagine().cards[6:]], *first).murderer == end.murderer
    if kind in ("left", "right"):
        left = end.row.index(end.victim)
        right = len(end.row) - 1 - left
        return left > right if kind == "left" else right > left
    if kind in ("fires", "quiet"):
        return (number in end.fired) == (kind == "fires")
    return world[token] == number if kind == "is" else (world[token] < view.victim_number) == (kind == "low")


def check(view):
    deals, ends = deals_of(view), {}

    def ends_after(turned):
        if turned not in ends:
            first = [] if turned is None else [lambda state: actions.interrogate(state, turned)]
            ends[turned] = {world[:6]: resolved(view, world, *first) for world in deals}
        return ends[turned]

    for token in view.row:
        found = suspect(view, token)
        guilty = {end.murderer == token for end in ends_after(None).values()}
        assert (found.prospect == "certain", found.prospect == "cannot") == (guilty == {True}, guilty == {False})
        if found.outbid:
            seat, other = found.outbid
            state = view.imagine([*found.how.deal, *view.imagine().cards[6:]])
            state.dice[other] += (Die(seat, min(6, view.seats[seat].budget_left)),)
            resolve(state)
            assert seat in may_still_move(view) - {view.viewer} and state.murderer != token
        for ending, wins in ((found.how, True), (found.stop, False)):
            if ending is None:
                assert wins not in guilty
                movers = may_still_move(view) - (set() if wins else {view.viewer})
                for other in view.row if movers else ():
                    if not (view.cards[other].face_up or view.cards[other].locked):
                        assert all((end.murderer == token) != wins for end in ends_after(other).values())
                continue
            if ending.turned is not None:
                assert actions.why_not_turn(view.imagine(), ending.turned) is None
            met = {
                deal: end
                for deal, end in ends_after(ending.turned).items()
                if all(holds(clause, deal, view, end, ending.turned) for clause in ending.clauses)
            }
            assert all((end.murderer == token) == wins for end in met.values())
            example = met[ending.deal]
            assert (tuple(example.row), example.victim, example.murderer, example.fired) == ending.final[:4]
            assert set(ending.effects) <= set(example.fired)
            for deal, end in islice(met.items(), 60 * ending.sure):
                state = view.imagine([*deal, *view.imagine().cards[6:]])
                if ending.turned is not None:
                    actions.interrogate(state, ending.turned)
                assert (end.murderer, fate_of(state, token)) == (example.murderer, ending.fate)
                assert set(ending.effects) <= set(end.fired)


@pytest.mark.parametrize("start", range(4))
def test_every_ending_can_happen_and_its_condition_is_enough(start):
    views = list(positions(range(start, 96, 4), most_unknown=2))
    assert len(views) > 500
    for view in views:
        check(view)


def test_and_so_early_in_a_case():
    for view in Random(0).sample([view for view in positions(range(12), 5) if view.numbers[:6].count(None) > 2], 10):
        check(view)


@pytest.mark.soak
def test_and_so_at_length(report):
    views = list(positions(range(100, 220), most_unknown=5))
    for view in views:
        check(view)
    report(f"endings: {len(views)} positions agree with brute force")


def test_a_card_that_turns_last_is_stopped_by_being_interrogated():
    match = dealt("(1) [3] (4) (8) (6) (5)", "7 2 9", "inspect 4, interrogate 5, interrogate 5; inspect 1, inspect 1")
    found = suspect(match.view(0), 3)
    assert (found.prospect, found.how.clauses, found.how.fate) == ("certain", (), "lands")
    assert (found.stop.turned, found.stop.fate, found.stop.final.murderer) == (3, "passed", 2)
    assert [clause[:2] for clause in found.stop.clauses] == [("high", 2)]


def test_only_the_effects_that_matter_are_named_and_only_a_sure_one_fires():
    view = opening_step(WrittenPosition.parse("(3):R6,B4 (4) (9) [1] (5):Y5 6").to_state(STANDARD)).view
    found = suspect(view, 0)
    assert (found.prospect, found.how.effects, found.stop) == ("certain", (9,), None)
    assert firings(view).caught == {2}


def test_an_effect_is_named_if_it_puts_the_card_on_the_wrong_side_though_the_murderer_stays_the_same():
    view = opening_step(WrittenPosition.parse("1 2 3 (9) [5] (7)").to_state(STANDARD)).view
    stop = suspect(view, 5).stop
    assert (stop.fate, stop.effects) == ("leaves", (9,))


def test_a_drafted_die_counts_for_the_medium():
    view = opening_step(WrittenPosition.parse("1 2:Y5 (8) [6]:B6 7 9").to_state(STANDARD)).view
    assert (suspect(view, 1).prospect, suspect(view, 1, Die(0, 6)).prospect) == ("cannot", "certain")


def test_a_bet_that_ends_the_case_is_offered_no_interrogation_to_save_it():
    rescued = 0
    for view in positions(range(30), most_unknown=3):
        if view.phase == "action" and view.last_round and not (turns_to_come(view) or view.extra_actions):
            for token in view.row:
                rescued += bool((how := suspect(view, token).how) and how.turned is not None)
                drafted = suspect(view, token, Die(view.seat, 1)).how
                assert drafted is None or drafted.turned is None
    assert rescued


def test_at_the_deal_the_way_to_be_the_murderer_is_the_plain_one():
    view = view_of(dealt("(3) (6) [5] (9) (4) (7)", "2 1 8").state, 0)
    how = suspect(view, 5).how
    assert (how.fate, how.effects, [clause.kind for clause in how.clauses]) == ("lands", (), ["high", "right", "calm"])


def test_what_is_certain_to_be_caught_always_is():
    caught = 0
    for view in positions(range(30), most_unknown=2):
        always = set(view.row)
        for world in deals_of(view):
            state, wrong = view.imagine(world), set()
            state.listener = lambda event, _, wrong=wrong: isinstance(event, e.WrongSide) and wrong.add(event.token)
            resolve(state)
            always &= wrong
        assert firings(view).caught == always
        caught += len(always)
    assert caught > 100


@pytest.mark.parametrize("cause", ["interrogated", "reversed"])
def test_what_turning_a_card_up_does_to_the_dice(cause):
    seen = set()
    for view in positions(range(16), most_unknown=2):
        for move in [TurnUp(token, cause) for token in view.row if not view.cards[token].face_up]:
            found = aftermath(view, move)
            for low in (True, False):
                deals = [world for world in deals_of(view) if (world[move.token] < view.victim_number) == low]
                assert (low in found) == bool(deals)
                before = [resolved(view, world).murderer for world in deals]
                after = [resolved(view, world, move.apply).murderer for world in deals]
                for token, change in found[low].changes.items() if deals else ():
                    seen.add(change)
                    was, now = before.count(token), after.count(token)
                    assert view.cards[token].dice and (now > was) == (change in ("helps", "clinches")) and now != was
                    assert (now == 0, now == len(deals)) == (change == "ruins", change == "clinches")
    assert len(seen) == 4


def test_a_bet_never_earns_what_was_not_listed():
    kinds = set()
    for view in positions(range(40), most_unknown=1):
        for move in [move for move in view.legal if move.verb == "bet" and move.amount in (1, 4)]:
            token, seat = move.target(view.row), view.seat
            listed = payouts(view, token, move.amount, firings(view))
            kinds.update(payout.when for payout in listed)
            for world in deals_of(view):
                end = resolved(view, world, lambda state, t=token, m=move: actions.bet(state, t, m.amount))
                paid = end.at_once[seat] - view.seats[seat].at_once
                if end.murderer == token:
                    assert end.points[seat] - paid in [points for when, points in listed if when != "paid"]
                if world[token] == PROFESSOR:
                    assert paid in (0, dict(listed).get("paid"))
    assert kinds >= {"guilty", "suicide", "halved", "paid"}


@pytest.mark.parametrize("options", [(), ("rounds-1",), ("rounds-5", "bet-cap-6")])
def test_the_turns_to_come_do_come(options):
    for seed in range(40):
        history = random_match(seed, options=options, cases=2).history
        for index, (event, state, _) in enumerate(history):
            if isinstance(event, e.Asked):
                view = view_of(state, None)
                later = [
                    Turn(then.round, then.seat)
                    for event, then, _ in history[index:]
                    if then.case == state.case and isinstance(event, e.Asked | e.Skipped)
                ]
                later = [turn for turn in dict.fromkeys(later) if not view.seats[turn.seat].sitting_out][1:]
                coming = turns_to_come(view)
                assert later == coming if view.closing else later[: len(coming)] == coming
