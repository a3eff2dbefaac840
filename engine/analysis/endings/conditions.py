"""The likeliest short condition on the unknown cards that is enough for something to happen."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.analysis.endings.deals import DealSet, Results
from engine.model.cards import PROFESSOR, Card, Token


class Clause(NamedTuple):
    """`low`, `high` and `is` speak of the card at `token`; `fires` and `quiet` of the card `number`, wherever it is."""

    kind: Literal["low", "high", "is", "fires", "quiet"]
    token: Token | None = None
    number: Card | None = None


# Each clause must be read, so it counts against a condition's likelihood. Those about sides are read together.
EASE = {"low": 0.7, "high": 0.7, "is": 0.55}
EFFECT_EASE = 0.58
SEEN_EFFECT_EASE = 0.35  # whether a known card fires depends on an unknown one, which is the better thing to name
MOST_QUIET = 2


class Condition(NamedTuple):
    clauses: tuple[Clause, ...]
    deals: DealSet
    merit: float


def likeliest(results: Results, goal: DealSet, counted: DealSet) -> Condition | None:
    """Every deal that meets it is in `goal`. Its likelihood is taken over the deals `counted`."""
    deals, best = results.deals, Condition((), 0, 0)
    wanted, options = goal & counted, [list(_clauses_about(results, token)) for token in deals.unknown]
    # The Professor is left out, since he changes only the points.
    effects = [
        (number, fired, SEEN_EFFECT_EASE if number in deals.view.numbers else EFFECT_EASE)
        for number, fired in results.fired.items()
        if number != PROFESSOR
    ]

    def narrow(clauses: tuple[Clause, ...], met: DealSet, ease: float, start: int, quiet: int) -> None:
        nonlocal best
        if (merit := (met & wanted).bit_count() * ease) <= best.merit:
            return
        if not (against := met & ~goal):
            best = Condition(clauses, met, merit)
            return
        for index in range(start, len(options)):
            for clause, having in options[index]:
                if met & having != met and Clause("fires", None, clause.number) not in clauses:
                    narrow((*clauses, clause), met & having, ease * EASE[clause.kind], index + 1, quiet)
        # One of the effects that fire in any deal against it has to be ruled out.
        for number, fired, its_ease in effects if quiet < MOST_QUIET else ():
            if fired >> (against.bit_length() - 1) & 1:
                clause = Clause("quiet", number=number)
                narrow((*clauses, clause), met & ~fired, ease * its_ease, len(options), quiet + 1)

    narrow((), deals.every, 1, 0, 0)
    for number, fired, ease in effects:
        narrow((Clause("fires", number=number),), fired, ease, 0, 0)
    return best if best.deals else None


def _clauses_about(results: Results, token: Token) -> Iterator[tuple[Clause, DealSet]]:
    deals = results.deals
    yield Clause("low", token), (lower := deals.lower(token))
    yield Clause("high", token), deals.every & ~lower
    for number, having in deals.having[token].items():
        yield Clause("is", token, number), having
