"""Deals that are chosen to turn on one card."""

from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from engine.analysis.decisive import decisive_effects, resolved
from engine.analysis.endings.deals import results_of
from engine.chosen_deal import Deal, LastCase, Plot, choose_deal, last_case_of, turned_up
from engine.match import Match
from engine.model.cards import CARDS, COP, ENTERTAINER, MEDIUM, PHOTOGRAPHER, PROFESSOR, ROW_TOKENS, STUDENT
from engine.model.moves import Move
from engine.model.rule_set import STANDARD, Rules
from tests.support.engine import dealt


def begun(deal, rules):
    match = Match(0, rules)
    for move in deal.moves:
        match.play(move)
    return match


@pytest.mark.parametrize("key", CARDS)
def test_the_key_card_fires_and_decides_unless_it_is_turned_up(key):
    """The Medium's verdict waits for the bets, so she is left out of the other cards' cases."""
    rules, rng = STANDARD if key == MEDIUM else STANDARD.without_hidden(MEDIUM), Random(key)
    for _ in range(3):
        match = begun(choose_deal(rules, Plot(key), None, rng), rules)
        end = resolved(match.state)
        assert key in end.fired
        if key != MEDIUM:
            assert key == PROFESSOR or key in decisive_effects(match.state)
            match.play(Move("interrogate", (match.state.cards.index(key) + 1,)))
            assert resolved(match.state).murderer != end.murderer


def test_neighbouring_cases_differ_in_victim_key_card_and_murderer():
    rules, rng, last, cases = STANDARD.without_hidden(MEDIUM), Random(1), None, []
    for number in range(12):
        deal = choose_deal(rules, Plot(COP), last, rng)
        last = LastCase(deal, resolved(begun(deal, rules).state).murderer, blank=number % 3 == 0)
        cases.append((deal.victim, deal.cards[deal.victim], deal.cards.index(COP), last.murderer))
    assert all(one != other for before, after in pairwise(cases) for one, other in zip(before, after, strict=True))


def test_after_a_blank_case_the_murderer_is_a_favourite_far_more_often():
    def chances(blank):
        rules, rng = STANDARD.without_hidden(MEDIUM), Random(1)
        for _ in range(8):
            last = LastCase(Deal(tuple(CARDS), 3), 2, blank)
            match = begun(choose_deal(rules, Plot(PHOTOGRAPHER), last, rng), rules)
            results = results_of(match.view(None), None)
            yield results.guilty[resolved(match.state).murderer].bit_count() / results.deals.every.bit_count()

    assert mean(chances(blank=True)) > mean(chances(blank=False)) + 0.1


def test_after_a_blank_case_an_interrogation_leaves_one_of_the_two_favourites_guilty():
    rules, rng, kept = STANDARD.without_hidden(MEDIUM), Random(1), []
    for _ in range(12):
        deal = choose_deal(rules, Plot(PHOTOGRAPHER), LastCase(Deal(tuple(CARDS), 3), 2, blank=True), rng)
        match = begun(deal, rules)
        guilty = results_of(match.view(None), None).guilty
        favourites = sorted(ROW_TOKENS, key=lambda token: guilty[token].bit_count())[-2:]
        down = (token for token in ROW_TOKENS if token != deal.victim)
        kept += [resolved(turned_up(match.state, [token])).murderer in favourites for token in down]
    assert mean(kept) >= 0.9


def test_the_held_card_goes_to_each_seat_by_lot():
    rules, rng = Rules(aid_off=frozenset(CARDS) - {STUDENT, COP}), Random(1)
    holders = Counter(
        choose_deal(rules, Plot(COP, held=STUDENT), None, rng).cards.index(STUDENT) - 6 for _ in range(30)
    )
    assert set(holders) == {0, 1, 2} and min(holders.values()) >= 5


@pytest.mark.parametrize(("card", "blank"), [(1, False), (2, True)])
def test_the_last_case_is_read_from_the_match(card, blank):
    moves = f"bet {card} 6, inspect 1, inspect 1; inspect 2, bet 3 4, inspect 2; inspect 3, inspect 3, inspect 5"
    last = last_case_of(dealt("(1) (2) (3) [5] (6) (7)", "8 4 9", moves))
    assert last == (((1, 2, 3, 5, 6, 7, 8, 4, 9), 3), 0, blank)
    assert last_case_of(Match(0)) is None


@pytest.mark.parametrize("blank", [False, True])
def test_a_spared_murderer_is_dealt_on_the_wrong_side(blank):
    rules, rng, last = STANDARD.without_hidden(MEDIUM), Random(1), None
    for _ in range(3):
        cards, victim = deal = choose_deal(rules, Plot(ENTERTAINER, spared=True), last, rng)
        murderer = resolved(begun(deal, rules).state).murderer
        assert (murderer - victim) * (cards[murderer] - cards[victim]) < 0
        last = LastCase(deal, murderer, blank)
