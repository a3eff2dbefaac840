"""Why a case ended as it did, and when that became certain, against brute force."""

from collections import Counter
from itertools import permutations

import pytest

from engine.analysis.decisive import decisive_effects, resolved
from engine.analysis.deduction import hand_choices
from engine.analysis.finished_case import turnings
from engine.analysis.resolution_steps import resolution_steps
from engine.analysis.suspense import deciding_turn
from engine.analysis.why import Instead, Sighting, why_of
from engine.formats.notation import WrittenPosition
from engine.formats.options import HOUSE_RULES
from engine.model import events as e
from engine.model.cards import CARDS
from engine.model.rule_set import STANDARD
from engine.model.state import Die
from engine.rules import actions, aids
from engine.view import index_of
from game.words.why_text import why_lines
from tests.support.engine import BLUE, RED, dealt, events, public_steps, random_match, snapshot

OPTIONS = [(), (), ("no-hidden-effects",), HOUSE_RULES, ("no-aids", "rounds-1", "bet-cap-6")]
LOOKS = "inspect 2, bet 6 6, bet 6 2; bet 4 2, bet 1 1, bet 2 4; inspect 1, inspect 3, inspect 1"


@pytest.fixture(scope="module")
def cases():
    matches = [random_match(seed, options=OPTIONS[seed % len(OPTIONS)], cases=1) for seed in range(500)]
    return [(match, public_steps(match)) for match in matches]


def closed(match):
    return next(moment.state for moment in match.history if isinstance(moment.event, e.CaseClosed))


def verdict_of(state):
    end = resolved(state)
    return Instead(end.cards[end.murderer], end.murderer == end.victim)


def without(match, left_out):
    """The true state, played on from just before that step by the rules' own functions."""
    state = match.history[left_out - 1].state.copy()
    for event, after, _ in match.history[left_out + 1 :]:
        state.seat = after.seat
        match event:
            case e.Interrogated(_, token):
                actions.interrogate(state, token)
            case e.Flipped(_, token):
                aids.flip(state, token)
            case e.BetPlaced(_, token, bet):
                actions.bet(state, token, bet)
            case e.DiceRaised(token, seats):
                state.dice[token] = tuple(Die(seat, 6 if seat in seats else bet) for seat, bet in state.dice[token])
    return state


def test_decisive_effects_leave_the_state_alone():
    state = WrittenPosition.parse("(3):R6,B4 (4) (9) [1] (5):Y5 6").to_state()
    before = snapshot(state)
    assert decisive_effects(state) == (9,)
    assert snapshot(state) == before


def test_the_effects_are_the_decisive_ones_and_their_steps_show_them(cases):
    found = set()
    for match, steps in cases:
        effects = why_of(steps).effects
        assert tuple(effect.number for effect in effects) == match.outcomes[0].decisive
        for number, instead, shown, _ in effects:
            state = closed(match).copy()
            state.rules = state.rules.without_hidden(number)
            assert instead == verdict_of(state)
            assert isinstance(steps[shown[1]].event, e.WrongSide) and steps[shown[1]].event.number == number
            found.add(number)
    assert len(found) >= 7


def test_the_move_is_the_last_that_mattered(cases):
    kinds = Counter()
    for match, steps in cases:
        why = why_of(steps)
        mattered = [
            (at, instead)
            for at, (event, _) in enumerate(steps)
            if isinstance(event, e.Interrogated | e.Flipped | e.BetPlaced | e.DiceRaised)
            and (instead := verdict_of(without(match, at))).murderer != why.verdict.number
        ]
        assert mattered[-1:] == ([(why.move.steps.start, why.move.instead)] if why.move else [])
        kinds[why.move and type(why.move.event)] += 1
    assert {None, e.Interrogated, e.Flipped, e.BetPlaced} <= set(kinds)


def test_sightings_are_the_looks_that_were_taken_and_a_landing_is_the_last(cases):
    for match, steps in cases:
        why, state, row = why_of(steps), closed(match), match.outcomes[0].row
        looks = {(look.seat, look.token) for look in events(match, e.Inspected)}
        looks |= {(look.seat, token) for look in events(match, e.Photographed) for token in look.tokens}
        for number, seats, face_up in why.sightings:
            token = state.cards.index(number)
            assert set(seats) == {seat for seat, seen in looks if seen == token}
            assert face_up == (not state.down >> token & 1)
        if why.landed_outside:
            assert (why.verdict.number, why.landed_outside) in (row[:2], row[:-3:-1])
            landings = events(match, e.LinedUp)
            own = max(at for at, landing in enumerate(landings) if landing.token == why.verdict.token)
            assert all(later.side != landings[own].side for later in landings[own + 1 :])
        assert why.moment and why.moment[-1] <= index_of(steps, e.Verdict)


def possible_verdicts(match, steps, at):
    """By every deal that agrees with what is public at that step."""
    state, view, found = closed(match), steps[at].view, set()
    down = [card.token for card in view.cards if not card.face_up]
    for numbers in permutations(view.unseen, len(down)):
        if hand_choices(view, [number for number in view.unseen if number not in numbers]):
            world = state.copy()
            for token, number in zip(down, numbers, strict=True):
                world.cards[token] = number
            end = resolved(world)
            found.add((end.murderer, end.murderer == end.victim))
    return found


def test_the_deciding_turn_is_where_the_last_doubt_ends(cases):
    kinds = Counter()
    for match, steps in cases[:300]:
        turn, turns = deciding_turn(steps), turnings(steps)
        certain = turn.start if turn else index_of(steps, e.CaseClosed)
        assert len(possible_verdicts(match, steps, certain)) == 1
        if turn:
            assert len(possible_verdicts(match, steps, turn.start - 1)) > 1
        kinds["none" if not turn else "last" if turn == turns[-1] else "earlier"] += 1
    assert min(kinds[kind] for kind in ("none", "last", "earlier")) >= 10


def test_a_case_that_the_assistant_decided():
    match = dealt("(3) (6) (9) [5] (4) (7)", "2 1 8", LOOKS)
    why = why_of(public_steps(match))
    assert 9 in [effect.number for effect in why.effects] and why.move is None
    assert why.sightings == (Sighting(7, (), False), Sighting(9, (BLUE,), False))
    assert why.moment == why.effects[0].steps
    made_up = why_of(resolution_steps(closed(match)))
    assert made_up.sightings == () and made_up.verdict == why.verdict
    assert [effect.instead for effect in made_up.effects] == [effect.instead for effect in why.effects]


def test_an_effect_that_shaped_the_row_is_in_the_chain_though_it_left_the_murderer_the_same():
    why = why_of(resolution_steps(WrittenPosition.parse("2 3 4 5 [6] (1)").to_state(STANDARD)))
    assert (why.chain, why.effects) == (((1, 6),), ())


def test_of_two_effects_that_would_each_save_a_card_one_is_told():
    state = WrittenPosition.parse("(2) (9) (3) (5) [1] (6)").to_state(STANDARD)
    assert resolved(state).fired == (5, 3, 9)
    assert len(why_of(resolution_steps(state)).chain) == 1


def test_no_row_is_left_unaccounted_for(cases):
    for match, steps in cases:
        state, told = closed(match), {link.number for link in why_of(steps).chain}
        untold = state.rules.without_hidden(*(number for number in CARDS if number not in told))
        assert resolved(state, untold).row == resolved(state).row


def test_the_card_with_the_most_bets_is_accounted_for_if_it_leaves():
    why = why_of(resolution_steps(WrittenPosition.parse("1:R2 3 (7):Y6,B5 [5] 8 9").to_state(STANDARD)))
    assert why.upset == (2, 7, "left")


@pytest.mark.parametrize(("bet", "words"), [(5, "The most backed, C,"), (6, "Joint most backed, C,")])
def test_a_card_is_called_the_most_backed_only_if_no_other_has_as_much(bet, words):
    why = why_of(resolution_steps(WrittenPosition.parse(f"1 3 (7):Y6 [5] 8:B{bet} 9").to_state(STANDARD)))
    assert any(line.words.startswith(words) for line in why_lines(why, ("Ada", "Bo", "Cy")))


def test_a_professor_with_the_most_bets_is_told_by_what_he_paid():
    why = why_of(resolution_steps(WrittenPosition.parse("1:R2 2 (5):Y6,B5 [4] 8 9").to_state(STANDARD)))
    assert why.upset == (2, 5, "paid")


def test_a_favourite_that_was_turned_up_and_overtaken_is_accounted_for():
    why = why_of(resolution_steps(WrittenPosition.parse("3:R6,B5 (1):Y4 (2) (4) [8] 9").to_state(STANDARD)))
    assert why.upset == (0, 3, "early")


@pytest.mark.parametrize(
    ("position", "upset"),
    [("(1):Y4 (2):R6 (3) (4) [8] 9", (1, 2, "passed")), ("(1):Y4 (2) (3) (4) [8] (9):R6", (5, 9, "short"))],
)
def test_a_hidden_favourite_that_stays_and_loses_is_accounted_for(position, upset):
    assert why_of(resolution_steps(WrittenPosition.parse(position).to_state(STANDARD))).upset == upset


def test_the_bet_that_swung_the_medium():
    moves = "bet 1 4, bet 5 3, inspect 1; bet 5 2, inspect 2, inspect 2; inspect 3, inspect 3, bet 6 6"
    why = why_of(public_steps(dealt("(2) (3) (8) [5] (6) (7)", "1 4 9", moves)))
    assert (why.verdict.number, why.tied_bets) == (7, False)
    assert (why.move.seat, why.move.event.bet, why.move.instead) == (RED, 6, Instead(6, False))
