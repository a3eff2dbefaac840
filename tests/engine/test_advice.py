"""Whatever a hint says comes true. Each reason is checked by making the move, over seeded random positions."""

from collections import Counter, defaultdict
from functools import cache
from random import Random
from typing import get_args

import pytest

from engine.bots.advice import Advice, Reason, bets_left, justify
from engine.cards import BUDGET, CARDS, FACES, MEDIUM, PROFESSOR, SEATS, STUDENT
from engine.deduction import worlds
from engine.match import Match
from engine.moves import AID, Move
from engine.options import HOUSE_RULES, LOCK_STOPS_BETS, MEDIUM_OWN_DIE, NO_AID_OF, OPTIONS
from engine.rules.actions import has_stake
from engine.rules.legality import legal_moves
from engine.rules.resolution import resolve
from engine.rules.row import bet_of, bets_on
from engine.rules.turns import ROLL_PHASES, apply, chance_move
from game.words import i18n
from game.words.advice_text import explain_advice
from tests.support.engine import RED, dealt, play, random_play, snapshot

ROW = "(1) (2) (3) (4) [8] (6)"
FEW_UNSEEN = 5  # where every world is played out


@cache
def hints():
    """By reason: some examples for each verb, each aid and each of the Assistant's actions."""
    found = defaultdict(list)
    for seed in range(300):
        rng = Random(seed)
        match = Match(seed % 3, [OPTIONS[seed % len(OPTIONS)], rng.choice(HOUSE_RULES)] if seed % 4 else [])
        for made in random_play(match, rng, cases=1):
            if match.to_move is None:
                continue
            view = match.view(match.to_move)
            moves = {made, rng.choice(view.legal)} if len(view.unseen) <= FEW_UNSEEN else set()
            for move in sorted(moves | {AID} & set(view.legal)):
                advice = justify(view, move)
                kind = advice.reason, move.verb, view.extra_actions, move == AID and view.seats[view.seat].hand
                found[kind].append((view, advice))
    by_reason = defaultdict(list)
    for (reason, *_), examples in found.items():
        by_reason[reason] += examples[:25]
    return by_reason


def after(view, move, world=None):
    state = view.imagine(world)
    apply(state, move)
    return state


def chances(view, move=None):
    """Of each card, by resolving every world."""
    murderers = Counter()
    for world in worlds(view):
        state = after(view, move, world) if move else view.imagine(world)
        if state.murderer < 0:
            resolve(state)
        murderers[state.murderer] += 1
    return {token: murderers[token] / murderers.total() for token in view.row}


def later_actions(view, move):
    """For each of many ways to go on, whether the seat gets to choose another action in this case."""
    outcomes = set()
    for seed in range(20):
        state, rng = after(view, move), Random(seed)
        while state.murderer < 0 and (state.seat, state.phase) != (view.seat, "action"):
            apply(state, rng.choice(legal_moves(state) or [chance_move(state, rng)]))
        outcomes.add(state.murderer < 0)
    return outcomes


def leaves_row_and_bets(view, move):
    state = view.imagine()
    state.starter, state.round = view.seat, 1  # so that no resolution follows
    before = snapshot(state)
    apply(state, move)
    return all(getattr(state, name) == before[name] for name in ("row", "down", "dice"))


def aid_changes_something(view):
    """In some world or on some roll, beyond showing the card."""
    fields = ("dice", "locks", "banned", "sitting_out", "seen", "steps_left", "extra_actions")
    for world in {world[-3:]: world for world in worlds(view)}.values():
        for face in FACES:
            state = view.imagine(world)
            state.round = 1  # so that no resolution follows
            before = snapshot(state)
            apply(state, AID)
            if state.phase in ROLL_PHASES:
                apply(state, Move("roll", (face,)))
            if any(getattr(state, name) != before[name] for name in fields):
                return True
    return False


def examples(*reasons):
    assert all(hints()[reason] for reason in reasons)
    return [example for reason in reasons for example in hints()[reason]]


def test_every_reason_and_aid_is_met():
    assert {reason for reason, found in hints().items() if found} == set(get_args(Reason))
    assert {view.seats[view.seat].hand for view, _ in examples("aid")} == set(CARDS)


def test_an_only_move_is_the_only_one():
    for view, advice in examples("only"):
        assert view.legal == (advice.move,)


def test_what_is_said_of_a_bet_is_true():
    for view, advice in examples("closes", "last_die", "likeliest", "first", "backs"):
        found, state = chances(view, advice.move), after(view, advice.move)
        assert advice.after == pytest.approx(found[advice.token])
        full = state.staked[view.seat] == BUDGET
        nobody_can_bet = all(state.placed[seat] == 3 or view.seats[seat].sitting_out for seat in SEATS)
        becomes_last = view.round >= 3 and not view.closing and (full or nobody_can_bet)
        assert (advice.reason == "closes") == (becomes_last and full)
        assert (advice.reason == "last_die") == (becomes_last and not full)
        if advice.reason == "likeliest":
            assert found[advice.token] == max(found.values())
        if advice.reason == "first":
            assert advice.after > 0 and state.dice[advice.token][0].seat == view.seat


def test_a_shift_in_the_odds_is_exact_and_goes_the_seats_way():
    for view, advice in examples("helps", "spoils"):
        token, state = advice.token, view.imagine()
        assert (advice.before, advice.after) == pytest.approx((chances(view)[token], chances(view, advice.move)[token]))
        own = bet_of(state, view.seat, token)
        if advice.reason == "helps":
            assert own and advice.after > advice.before
        else:
            assert bets_on(state, token) - own > own and advice.after < advice.before


def test_a_card_is_worth_learning_only_if_it_is_unknown_and_a_bet_can_follow():
    for view, advice in examples("learns", "may_learn"):
        assert len({world[advice.token] for world in worlds(view)}) > 1
        assert has_stake(view.imagine())
        if advice.reason == "learns":
            assert later_actions(view, advice.move) == {True}
        else:
            assert not view.last_round


def test_waiting_changes_nothing_and_a_last_action_is_the_last():
    for view, advice in examples("waits", "last_action"):
        assert leaves_row_and_bets(view, advice.move)
        if advice.reason == "last_action":
            assert later_actions(view, advice.move) == {False}


def test_no_bet_is_promised_after_the_assistants_last_action():
    match = dealt(ROW, "9 5 7", "inspect 1, bet 1 6, bet 1 6; bet 2 4, inspect 2, bet 2 4; inspect 3, inspect 4, aid")
    assert justify(match.view(RED), Move("inspect", (6,))).reason == "learns"
    play(match, "inspect 3")
    assert justify(match.view(RED), Move("inspect", (6,))).reason == "last_action"


def test_no_turn_is_promised_while_a_rival_can_close_the_case_first():
    match = dealt(ROW, "9 5 7", "inspect 1, inspect 2, bet 1 6; inspect 3, inspect 2, inspect 1")
    assert justify(match.view(match.to_move), Move("inspect", (6,))).reason == "may_learn"


def test_an_aid_is_described_only_if_it_can_do_something():
    for view, advice in examples("aid", "aid_idle", "aid_off"):
        hand = view.seats[view.seat].hand
        assert (advice.reason == "aid_off") == (NO_AID_OF[hand] in view.options)
        if hand == PROFESSOR and advice.reason != "aid_off":
            may_have_a_die = view.seats[view.seat].staked or not view.last_round
            assert (advice.reason == "aid") == bool(may_have_a_die)
        else:
            assert (advice.reason == "aid") == aid_changes_something(view)


def test_the_student_allows_as_many_bets_as_the_hint_says():
    views = [view for view, _ in examples("aid") if view.seats[view.seat].hand == STUDENT]
    assert {bets_left(view) for view in views} == {1, 2, 3}
    for view in views:
        state, made = after(view, AID), 0
        while state.phase == "student":
            apply(state, legal_moves(state)[0])
            made += 1
        assert made == bets_left(view)


def test_a_lock_does_what_the_hint_says():
    for view, advice in examples("locks"):
        state = view.imagine()
        state.round = 1  # so that no resolution follows
        apply(state, advice.move)
        assert state.markers == view.imagine().markers
        for state.seat in SEATS:
            verbs = {move.verb for move in legal_moves(state) if move.args and move.slot == advice.move.slot}
            assert verbs <= (set() if LOCK_STOPS_BETS in view.options and state.seat != view.seat else {"bet"})


@pytest.fixture(params=i18n.LANGUAGES)
def language(request, monkeypatch):
    monkeypatch.setattr(i18n, "_language", request.param)


def test_every_hint_is_two_sentences(language):
    for view, advice in examples(*get_args(Reason)):
        text = explain_advice(view, advice)
        assert text.count(".") + text.count("。") == 2, text


@pytest.mark.parametrize("aid", CARDS)
def test_an_aid_that_is_switched_off_is_not_described(aid, language):
    numbers = [number for number in CARDS if number != aid]
    row = "({}) ({}) [{}] ({}) ({}) ({})".format(*numbers)
    view = dealt(row, f"{aid} {numbers[6]} {numbers[7]}", options=[NO_AID_OF[aid]]).view(RED)
    assert explain_advice(view, justify(view, AID)).endswith(i18n.t("advice.reason.aid_off"))


@pytest.mark.parametrize(
    ("option", "advice"), [(MEDIUM_OWN_DIE, Advice(AID, "aid")), (LOCK_STOPS_BETS, Advice(Move("lock", (1,)), "locks"))]
)
def test_a_house_rule_rewords_the_hint_that_it_changes(option, advice, language):
    for options in ([], [option]):
        view = dealt("(1) (2) (3) (4) [9] (6)", f"{MEDIUM} 5 7", options=options).view(RED)
        assert explain_advice(view, advice).endswith(i18n.t(f"advice.house.{option}")) == bool(options)


@pytest.mark.parametrize(("chance", "shown"), [(0, " 0%"), (0.004, "<1%"), (0.996, ">99%"), (1, " 100%")])
def test_only_a_certainty_reads_as_one(chance, shown, language):
    view = dealt(ROW, "9 5 7").view(RED)
    assert shown in explain_advice(view, Advice(Move("bet", (1, 6)), "backs", 0, chance, chance))
