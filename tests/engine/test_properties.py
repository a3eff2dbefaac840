"""What holds in every match, checked over seeded random play."""

from collections import Counter
from random import Random
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.formats.options import NUMBERS, SWITCHES, rules_of
from engine.formats.record import Record
from engine.match import Match
from engine.model.cards import CARDS, HAND_TOKENS, SEATS
from engine.model.events import AidUsed, TurnedOver
from engine.model.moves import Move, Verb
from engine.model.state import State
from engine.rules.legality import why_illegal
from engine.rules.turns import apply, chance_move
from tests.support.engine import events, random_match, random_play, replayed, snapshot, twin

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)
seeds = st.integers(0, 2**32)
numbers = st.fixed_dictionaries({}, optional={name: st.sampled_from(values) for name, values in NUMBERS.items()})
option_sets = st.builds(
    lambda switches, chosen: switches | {f"{name}-{value}" for name, value in chosen.items()},
    st.frozensets(st.sampled_from(SWITCHES), max_size=3),
    numbers,
)
viewers = st.sampled_from([*SEATS, None])

ARGUMENTS = [(), *((a,) for a in range(8)), *((a, b) for a in range(8) for b in range(8))]
SEAT_MOVES = [Move(verb, args) for verb in get_args(Verb) if verb not in ("deal", "roll") for args in ARGUMENTS]


def test_random_play_uses_every_aid_and_fires_every_effect() -> None:
    matches = [random_match(seed, cases=5) for seed in range(30)]
    assert {event.number for match in matches for event in events(match, AidUsed)} == set(CARDS)
    assert {number for match in matches for outcome in match.outcomes for number in outcome.fired} == set(CARDS)


@quick
@given(seeds, option_sets)
def test_cards_and_dice_are_accounted_for_after_every_event(seed: int, options: frozenset[str]) -> None:
    for _, state, _ in random_match(seed, options=options, cases=3).history:
        tokens = [*state.row, *state.removed, *state.covered, *HAND_TOKENS]
        assert tuple(sorted(state.cards[token] for token in tokens)) == CARDS
        for seat in SEATS:
            bets = [die.bet for dice in state.dice for die in dice if die.seat == seat]
            assert (sum(bets), len(bets)) == (state.staked[seat], state.placed[seat])
            assert len(bets) <= 3


@quick
@given(seeds, option_sets)
def test_every_case_ends_within_fourteen_rounds_even_if_everyone_stalls(seed: int, options: frozenset[str]) -> None:
    rng = Random(seed)
    # A shuffled order of preference finds stalling styles that uniform play would not.
    delays = [rng.sample(["inspect", "aid", "interrogate"], 3) for _ in SEATS]
    match = Match(0, rules_of(options))
    while not match.state.case or match.state.phase != "deal":
        legal = match.legal_moves() or [chance_move(match.state, rng)]
        liked = [[move for move in legal if move.verb == verb] for verb in ("done", *delays[match.state.seat])]
        small = [move for move in legal if move.args[-1:] == (1,)]
        match.play(rng.choice(next(moves for moves in (*liked, small, legal) if moves)))
        assert match.state.round <= 14
    assert match.state.round >= match.state.rules.rounds


@quick
@given(seeds, option_sets, st.integers(0, 100))
def test_a_record_replays_to_the_same_state(seed: int, options: frozenset[str], length: int) -> None:
    whole = random_match(seed, options=options, cases=3)
    match = replayed(whole, whole.moves[:length])
    again = Record.parse(Record.of(match).to_json().encode()).replay()
    assert snapshot(again.state) == snapshot(match.state)
    assert [moment.event for moment in again.history] == [moment.event for moment in match.history]


@quick
@given(seeds, option_sets, viewers, st.integers(1, 50))
def test_twins_look_the_same_at_every_step(seed: int, options: frozenset[str], viewer: int | None, length: int) -> None:
    whole = random_match(seed, options=options, cases=2)
    match = replayed(whole, whole.moves[:length])
    other = twin(match, viewer, Random(seed))
    assert len(other.history) == len(match.history)
    for index in range(len(match.history)):
        assert other.step(index, viewer) == match.step(index, viewer)
    assert other.view(viewer) == match.view(viewer)
    assert other.legal_moves() == match.legal_moves()


@quick
@given(seeds, option_sets, viewers)
def test_twins_part_in_the_resolution_only_by_a_flip(seed: int, options: frozenset[str], viewer: int | None) -> None:
    match = random_match(seed, options=options, cases=1)
    *earlier, last = match.moves
    if last.verb not in ("bet", "done", "lock", "roll"):
        return  # the last move itself shows a card
    other = twin(replayed(match, earlier), viewer, Random(seed))
    other.play(last)
    for index in range(len(match.history)):
        if other.step(index, viewer) != match.step(index, viewer):
            assert isinstance(match.history[index].event, TurnedOver)
            break


def test_twins_really_differ() -> None:
    whole = random_match(0, cases=1)
    match = replayed(whole, whole.moves[:5])
    assert all(twin(match, viewer, Random(0)).state.cards != match.state.cards for viewer in (*SEATS, None))


@quick
@given(seeds, option_sets)
def test_legal_moves_agree_with_refusals_and_with_views(seed: int, options: frozenset[str]) -> None:
    match = Match(0, rules_of(options))
    for _ in random_play(match, Random(seed), cases=1):
        legal = match.legal_moves()
        reasons = [why_illegal(match.state, move) for move in SEAT_MOVES]
        assert Counter(legal) == Counter(move for move, reason in zip(SEAT_MOVES, reasons, strict=True) if not reason)
        assert bool(legal) == (match.to_move is not None)
        for viewer in (*SEATS, None):
            assert list(match.view(viewer).legal) == (legal if viewer == match.to_move else [])
        imagined = match.view(None).imagine()
        assert [why_illegal(imagined, move) for move in SEAT_MOVES] == reasons


@quick
@given(seeds, option_sets)
def test_the_public_view_and_the_cards_make_up_the_whole_state(seed: int, options: frozenset[str]) -> None:
    match = Match(0, rules_of(options))
    for _ in random_play(match, Random(seed), cases=2):
        if match.to_move is not None:
            imagined = match.view(None).imagine(match.state.cards)
            imagined.match_rules = match.state.match_rules  # a view is of one case
            assert snapshot(imagined) == snapshot(match.state)


@quick
@given(seeds, option_sets)
def test_a_copy_plays_on_without_touching_the_original(seed: int, options: frozenset[str]) -> None:
    match = Match(0, rules_of(options))
    expected = snapshot(match.state)
    for move in random_play(match, Random(seed), cases=1):
        assert snapshot(match.state) == expected
        before, copy = snapshot(match.state), match.state.copy()
        apply(copy, move)
        assert snapshot(match.state) == before
        expected = snapshot(copy)


def test_a_copy_has_every_slot_and_shares_no_list() -> None:
    state = State(0)
    for name in State.__slots__:
        setattr(state, name, [name] if isinstance(getattr(state, name), list) else name)
    copy = state.copy()
    assert snapshot(copy) == snapshot(state)
    assert copy.listener is None
    for name in State.__slots__:
        assert not isinstance(getattr(state, name), list) or getattr(copy, name) is not getattr(state, name)
