"""The likeliest short condition on the unknown cards that is enough for something to happen."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.analysis.branches import DealSet
from engine.analysis.endings.deals import Results
from engine.model.cards import LEFT, PROFESSOR, RIGHT, Card, Token


class Clause(NamedTuple):
    """`low`, `high` and `is` speak of the card at `token`; `fires` and `quiet` of the card `number`, wherever it is.

    `left` and `right` say which side ends longer, and `calm` that no unseen card's effect changes the murderer.
    """

    kind: Literal["low", "high", "is", "fires", "quiet", "left", "right", "calm"]
    token: Token | None = None
    number: Card | None = None


# Each clause must be read, so it counts against a condition's likelihood. Those about sides are read together.
EASE = {"low": 0.7, "high": 0.7, "is": 0.55, "left": 0.4, "right": 0.4}
EFFECT_EASE = 0.58
SEEN_EFFECT_EASE = 0.35  # whether a known card fires depends on an unknown one, which is the better thing to name
CALM_EASE = 0.5  # below an effect's, so that a single danger is named


class Condition(NamedTuple):
    clauses: tuple[Clause, ...]
    deals: DealSet
    merit: float


def likeliest(results: Results, goal: DealSet, counted: DealSet) -> Condition | None:
    """Every deal that meets it is in `goal`. Its likelihood is taken over the deals `counted`."""
    deals, best = results.deals, Condition((), 0, 0)
    wanted, options = goal & counted, [list(_clauses_about(results, token)) for token in deals.unknown]
    options.append([(Clause("left"), results.longer[LEFT]), (Clause("right"), results.longer[RIGHT])])
    # The Professor is left out, since he changes only the points.
    effects = [
        (number, fired, SEEN_EFFECT_EASE if number in deals.view.numbers else EFFECT_EASE)
        for number, fired in results.fired.items()
        if number != PROFESSOR
    ]

    def narrow(clauses: tuple[Clause, ...], met: DealSet, ease: float, start: int) -> None:
        nonlocal best
        if (merit := (met & wanted).bit_count() * ease) <= best.merit:
            return
        if not (against := met & ~goal):
            best = Condition(clauses, met, merit)
            return
        for index in range(start, len(options)):
            for clause, having in options[index]:
                if met & having != met and Clause("fires", None, clause.number) not in clauses:
                    narrow((*clauses, clause), met & having, ease * EASE[clause.kind], index + 1)
        if start > len(options):
            return
        # The last clause may rule out an effect that fires in a deal against it, or all the unseen ones.
        for number, fired, its_ease in effects:
            if fired >> (against.bit_length() - 1) & 1:
                narrow((*clauses, Clause("quiet", number=number)), met & ~fired, ease * its_ease, len(options) + 1)
        if all(clause.number is None for clause in clauses) and met & results.calm != met:
            narrow((*clauses, Clause("calm")), met & results.calm, ease * CALM_EASE, len(options) + 1)

    narrow((), deals.every, 1, 0)
    for number, fired, ease in effects:
        narrow((Clause("fires", number=number),), fired, ease, 0)
    return best if best.deals else None


def _clauses_about(results: Results, token: Token) -> Iterator[tuple[Clause, DealSet]]:
    deals = results.deals
    yield Clause("low", token), (lower := deals.lower(token))
    yield Clause("high", token), deals.every & ~lower
    for number, having in deals.having[token].items():
        yield Clause("is", token, number), having
