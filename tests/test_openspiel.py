"""The OpenSpiel wrapper is a sound game, and gives its bot what a seat knows: no more and no less."""

from random import Random

import pytest

pytest.importorskip("pyspiel", reason='open_spiel is optional and not installed: pip install -e ".[openspiel]"')

from engine.analysis.deduction import worlds
from engine.bots import BOTS
from engine.view import view_of
from tools.openspiel import versus
from tools.openspiel.check import check
from tools.openspiel.game import CaseGame


def decisions(cases):
    rng = Random(1)
    for _ in range(cases):
        state = CaseGame().new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node():
                yield state
            state.apply_action(rng.choice(state.legal_actions()))


def test_openspiels_own_checks_pass():
    check(5)


def test_information_states_differ_exactly_where_views_do():
    rng = Random(2)
    for state in decisions(30):
        seat = rng.randrange(3)
        view, text = view_of(state.table, seat), state.information_state_string(seat)
        assert text.split()[1] == "".join(str(number or "?") for number in view.numbers)
        twin = state.resample_from_infostate(seat, rng.random)
        assert (view_of(twin.table, seat), twin.information_state_string(seat)) == (view, text)
        assert twin.legal_actions() == state.legal_actions()


def test_resampling_reaches_every_world_and_ignores_the_true_one():
    rng = Random(3)
    state = next(state for state in decisions(30) if len(view_of(state.table, 0).unseen) == 4)
    twins = [state.resample_from_infostate(0, rng.random) for _ in range(400)]
    assert {tuple(twin.table.cards) for twin in twins} == set(worlds(view_of(state.table, 0)))
    assert len({str(twin.resample_from_infostate(0, Random(4).random)) for twin in twins}) == 1


def test_a_resumed_run_plays_the_same_matches(tmp_path, monkeypatch):
    monkeypatch.setitem(BOTS, "master", BOTS["random"])
    for name, matches in (("whole", "2"), ("resumed", "1"), ("resumed", "2")):
        versus.main([str(tmp_path / name), "--matches", matches, "--simulations", "5"])
    whole, resumed = (
        [(result.index, result.won, result.peer_moves) for result in versus.read(tmp_path / name)]
        for name in ("whole", "resumed")
    )
    assert whole == resumed and len(whole) == 3
