"""Checks a one-look puzzle by brute force, through the public `resolve` alone."""

import re
from collections import Counter
from itertools import permutations

from engine import resolve


def numbers_of(position):
    return [int(number) for number in re.findall(r"\d", position)]


def murderers(position, known, options=()):
    """The murderer's position, from 1, for each row that agrees with the face-up cards and `known`."""
    cards, true = position.split(), numbers_of(position)
    hidden = [index for index, card in enumerate(cards) if card.startswith("(") and true[index] not in known]
    seen = {number for index, number in enumerate(true) if index not in hidden} | set(known)
    found = {}
    for numbers in permutations(set(range(1, 10)) - seen, len(hidden)):
        filled = dict(zip(hidden, numbers, strict=True))
        text = " ".join(f"({filled[index]})" if index in filled else card for index, card in enumerate(cards))
        row = tuple(numbers_of(text))
        found[row] = row.index(resolve(text, options=options).murderer) + 1
    return found


def check(position, known, look, options=()):
    """Returns the murderers."""
    found = murderers(position, known, options)
    assert tuple(numbers_of(position)) in found
    assert max(Counter(found.values()).values()) <= 0.6 * len(found)
    enough = [
        index + 1
        for index in range(6)
        if len({(row[index], murderer) for row, murderer in found.items()}) == len({row[index] for row in found})
    ]
    assert enough == [look]
    assert position.split()[look - 1].startswith("(")
    return found
