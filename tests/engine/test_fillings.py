"""The bots' table of a row's fillings, against resolving each filling by itself."""

from itertools import permutations
from random import Random

import pytest

from engine.bots.fast_odds.fillings import BY_BETS, VERDICTS, fillings_of
from engine.bots.fast_odds.shape import FACE_DOWN, SLOTS, face_down_slots, lay_out, numbers_not_showing
from engine.formats.options import HOUSE_RULES, rules_of
from engine.model.cards import CARDS, MEDIUM, PROFESSOR
from engine.rules.resolution import resolve


@pytest.mark.parametrize("options", [(), HOUSE_RULES, ("no-butler-hidden", "no-cop-hidden")])
def test_each_filling_ends_as_the_rules_say(options):
    rng, rules = Random(0), rules_of(options)
    for face_up in (1, 1, *[2] * 8, *[3] * 8):
        victim, *others = rng.sample(CARDS, face_up + 1)
        middle = rng.sample([-victim, *[FACE_DOWN] * (5 - face_up)], 6 - face_up)
        shape = (*[each for each in others if each < victim], *middle, *[each for each in others if each > victim])
        found, slots = fillings_of(rules, shape), face_down_slots(shape)
        for numbers in permutations(numbers_not_showing(shape), len(slots)):
            state, bit = lay_out(rules, shape), found.every
            for slot, number in zip(slots, numbers, strict=True):
                state.cards[slot] = number
                bit &= found.with_card[slot][number]
            resolve(state)
            by_bets = MEDIUM in state.fired
            assert bit.bit_count() == 1
            assert [each for each in VERDICTS if bit & found.with_verdict[each]] == [
                BY_BETS if by_bets else state.murderer
            ]
            assert [slot for slot in SLOTS if bit & found.with_survivor[slot]] == sorted(state.row) * by_bets
            assert bool(bit & found.halved) == (PROFESSOR in state.fired)
