"""Moves, seats and options from their text forms. Positions are in `engine.position`."""

import re
from collections.abc import Iterable

from engine.cards import SEAT_NAMES
from engine.errors import NotationError
from engine.moves import Move, Verb
from engine.options import OPTIONS
from engine.reading import fold
from engine.rules.legality import ARITY

_EXAMPLES: dict[Verb, str] = {
    "deal": "deal 3 4 9 1 5 6 2 7 8",
    "roll": "roll 4",
    "interrogate": "interrogate 2",
    "inspect": "inspect 2",
    "bet": "bet 1 6",
    "aid": "aid",
    "lock": "lock 2",
    "flip": "flip 2",
    "done": "done",
}
_VERBS: dict[str, Verb] = {verb: verb for verb in ARITY}
_WORD = re.compile(r"[a-z]+|[^ ,]+")
_NUMBER = re.compile(r"[0-9]{1,3}")


def parse_move(text: str) -> Move:
    """The inverse of `str(move)`. Whether the move is legal is for the rules to say.

    >>> parse_move("Bet 1，６")
    Move(verb='bet', args=(1, 6))
    """
    word, *numbers = _WORD.findall(fold(text)) or [""]
    if word not in _VERBS:
        raise NotationError("not_a_move", text=text, choices=", ".join(_VERBS))
    verb = _VERBS[word]
    if len(numbers) != ARITY[verb] or not all(map(_NUMBER.fullmatch, numbers)):
        raise NotationError("move_form", text=text, example=_EXAMPLES[verb])
    return Move(verb, tuple(map(int, numbers)))


def parse_seat(text: str) -> int:
    name = fold(text)
    if name not in SEAT_NAMES:
        raise NotationError("not_a_seat", text=text)
    return SEAT_NAMES.index(name)


def parse_options(texts: Iterable[str]) -> tuple[str, ...]:
    """The options' exact names, once each and in the usual order."""
    names = set()
    for text in texts:
        name = re.sub("[ _-]+", "-", fold(text))
        if name not in OPTIONS:
            raise NotationError("not_an_option", text=text, choices=", ".join(OPTIONS))
        names.add(name)
    return tuple(name for name in OPTIONS if name in names)
