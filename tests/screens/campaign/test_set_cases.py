"""The engine's proof that each set case is a fair puzzle, and shows what it is there to show."""

import pytest

from engine.analysis.decisive import resolved
from engine.analysis.deduction import worlds
from engine.model.events import AidUsed, WrongSide
from engine.model.moves import Move
from engine.rules.legality import legal_moves, why_illegal
from engine.rules.turns import DECISION_PHASES, apply
from game.match.rule_choice import with_only
from game.match.table import Table
from game.progress.chapters import CASE_FILES
from game.progress.practice import LEARNER, Try, wins
from game.storage.profile import CARD_OF
from game.storage.settings import FIRST_FACES
from tests.support.campaign import naive_move

TABLE = Table(("Ada", "", ""), (None, "rookie", "constable"), False, False, "pass", FIRST_FACES, True)
CASES = [
    pytest.param(chapter, case, id=f"{name}-{case.key}")
    for name, chapter in CASE_FILES.items()
    for case in chapter.cases
]
every_case = pytest.mark.parametrize(("chapter", "case"), CASES)


def dealt(chapter, case):
    return Try(case, with_only(frozenset(chapter.met)), TABLE)


def answered(chapter, case):
    session = dealt(chapter, case)
    session.play_answer()
    return session


def endings(case, state):
    """Of every way in which the learner can play, with the lowest and highest bets."""
    if state.phase.endswith("_roll"):
        roll = Move("roll", (case.roll,))
        assert not why_illegal(state, roll)
        apply(state, roll)
    while state.phase in DECISION_PHASES and state.seat != LEARNER:
        reply = case.reply(state)
        assert reply in [case.move(text, state) for text in case.plans[state.seat - 1].split(",")]
        apply(state, reply)
    if state.phase not in DECISION_PHASES:
        yield state
        return
    assert state.round <= 4
    most = min(6, state.rules.bet_cap - state.staked[LEARNER])
    for move in legal_moves(state):
        if move.amount in (0, 1, most):
            apply(after := state.copy(), move)
            yield from endings(case, after)


def test_each_of_the_nine_has_one_chapter_with_only_the_effects_met_so_far():
    assert sorted(CARD_OF.values()) == list(range(1, 10))
    met = set()
    for name, chapter in CASE_FILES.items():
        met |= {CARD_OF[name]} if name in CARD_OF else set()
        assert {card for card in range(1, 10) if chapter.rules.fires(card)} == met
        assert {card for card in range(1, 10) if chapter.rules.has_aid(card)} == met
    assert CASE_FILES["finale"].rules == type(chapter.rules)()


@every_case
def test_the_answer_wins_in_every_deal_that_the_learner_cannot_rule_out(chapter, case):
    view = answered(chapter, case).steps(LEARNER)[-1].view
    assert view.to_move is None
    assert all(wins(resolved(view.imagine(world))) for world in worlds(view))


@every_case
def test_every_way_to_play_closes_the_case_as_the_rivals_planned_and_most_lose(chapter, case):
    won = [wins(end) for end in endings(case, case.begin(with_only(frozenset(chapter.met))).state.copy())]
    assert sum(won) < len(won) / 2


@every_case
def test_backing_the_card_that_now_lies_farthest_out_loses(chapter, case):
    session = dealt(chapter, case)
    while session.to_move is not None:
        session.play(naive_move(session.steps(LEARNER)[-1].view))
    assert session.lost


@pytest.mark.parametrize("name", CARD_OF)
def test_a_characters_cases_show_the_hidden_effect_firing_and_the_learner_playing_the_aid(name):
    chapter, card, events = CASE_FILES[name], CARD_OF[name], {}
    for case in chapter.cases:
        session = answered(chapter, case)
        session.hand_to(None)
        events[case.key] = [step.event for step in session.steps(None)]
        assert session.result(card) == "won"
    assert any(isinstance(event, WrongSide) and event.number == card and event.fires for event in events["hidden"])
    assert AidUsed(LEARNER, card) in events["aid"]


@pytest.mark.parametrize(("chapter", "case"), [each for each in CASES if each.values[1].starter == 2])
def test_where_the_learner_goes_twice_the_murderer_is_in_doubt_until_the_first_move(chapter, case):
    view = dealt(chapter, case).steps(LEARNER)[-1].view
    assert view.up_next == LEARNER
    assert len({resolved(view.imagine(world)).murderer for world in worlds(view)}) > 1
