"""Scripted matches, random matches and twins, for any test that needs a match."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from engine.formats.notation import Lie, PlacedCard, WrittenPosition, parse_move
from engine.formats.options import rules_of
from engine.match import Match
from engine.model.cards import CARDS, HAND_TOKENS, MALE
from engine.model.events import Dealt, Event
from engine.model.moves import Move
from engine.model.state import State
from engine.rules.turns import chance_move
from engine.view import Step

RED, YELLOW, BLUE = 0, 1, 2

E = TypeVar("E", bound=Event)


def vectors(name: str) -> list[Any]:
    """The lines of `tests/vectors/<name>.jsonl`, which a separate implementation of the rules computed."""
    path = Path(__file__).parents[1] / "vectors" / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def play(match: Match, moves: str) -> Match:
    """Moves are separated by commas; a semicolon does the same, and marks the end of a round for the reader."""
    for text in moves.replace(";", ",").split(","):
        if text.strip():
            match.play(parse_move(text))
    return match


def scripted(moves: str, *, starter: int = RED, options: Iterable[str] = ()) -> Match:
    return play(Match(starter, rules_of(options)), moves)


def dealt(row: str, hands: str, moves: str = "", *, options: Iterable[str] = ()) -> Match:
    """A first case that red opens: `dealt("(3) (4) (9) [1] (5) (6)", "2 7 8", "inspect 2, bet 1 6")`."""
    cards = WrittenPosition.parse(row).cards
    numbers = " ".join(str(card.number) for card in cards)
    victim = [card.lie for card in cards].index("victim") + 1
    return scripted(f"deal {numbers} {hands}, roll {victim}, {moves}", options=options)


def diagram(state: State) -> str:
    """The true row in position notation, however many cards are left."""

    def lie(token: int) -> Lie:
        return "victim" if token == state.victim else "down" if state.down >> token & 1 else "up"

    return " ".join(str(PlacedCard(state.cards[token], lie(token), state.dice[token])) for token in state.row)


def events(match: Match, kind: type[E]) -> list[E]:
    return [moment.event for moment in match.history if isinstance(moment.event, kind)]


def public_steps(match: Match) -> list[Step]:
    return [match.step(index, None) for index in range(len(match.history))]


def without_decisive(summary: dict[str, Any]) -> dict[str, Any]:
    """An outcome or a summary, as the vectors other than `decisive.jsonl` have it."""
    if "cases" in summary:
        return summary | {"cases": [without_decisive(case) for case in summary["cases"]]}
    return {key: value for key, value in summary.items() if key != "decisive"}


def snapshot(state: State) -> dict[str, object]:
    """Everything in a state, for comparing."""
    return {
        name: value.copy() if isinstance(value := getattr(state, name), list) else value
        for name in State.__slots__
        if name != "listener"
    }


def random_move(match: Match, rng: Random) -> Move:
    """The verb is drawn first, or bets would crowd out everything else."""
    legal = match.legal_moves()
    if not legal:
        return chance_move(match.state, rng)
    verb = rng.choice(sorted({move.verb for move in legal}))
    return rng.choice([move for move in legal if move.verb == verb])


def random_play(match: Match, rng: Random, *, cases: int | None = None) -> Iterator[Move]:
    """Yields each move just before making it, until the match is won or `cases` cases are finished."""
    while match.state.phase != "over" and (match.state.phase, match.state.case) != ("deal", cases):
        move = random_move(match, rng)
        yield move
        match.play(move)


def random_match(seed: int, *, options: Iterable[str] = (), cases: int | None = None) -> Match:
    rng = Random(seed)
    match = Match(rng.randrange(3), rules_of(options))
    for _ in random_play(match, rng, cases=cases):
        pass
    return match


def replayed(match: Match, moves: Iterable[Move]) -> Match:
    """A match that is set up like `match`, with other moves; pass `match.moves[:n]` to go back."""
    other = Match(match.starter, match.state.match_rules)
    for move in moves:
        other.play(move)
    return other


def twin(match: Match, viewer: int | None, rng: Random) -> Match:
    """The same moves, with the cards that the viewer has not seen dealt otherwise in every case.

    It reads the true state rather than a view, so that a view that leaks cannot hide its own leak. It differs from
    the match whenever it can.
    """
    last_states = {moment.state.case: moment.state for moment in match.history}
    deals = (redeal(last_states[event.case], viewer, rng) for event in events(match, Dealt))
    return replayed(match, (next(deals) if move.verb == "deal" else move for move in match.moves))


def redeal(state: State, viewer: int | None, rng: Random) -> Move:
    hidden = state.down | sum(1 << token for seat, token in enumerate(HAND_TOKENS) if not state.aid_uses[seat])
    if viewer is not None:
        hidden &= ~state.seen[viewer]
    tokens = [token for token in range(len(CARDS)) if hidden >> token & 1]
    sexed = HAND_TOKENS if state.sexes_checked_by >= 0 else ()
    for _ in range(200):
        cards = state.cards.copy()
        for token, source in zip(tokens, rng.sample(tokens, len(tokens)), strict=True):
            cards[token] = state.cards[source]
        if cards != state.cards and all((cards[token] in MALE) == (state.cards[token] in MALE) for token in sexed):
            return Move("deal", tuple(cards))
    return Move("deal", tuple(state.cards))


def say(move: Move, view: object, rng: Random) -> Move:
    """With `move` bound, a bot that can be sent to a worker process and always makes that move."""
    return move
