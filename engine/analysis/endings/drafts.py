"""What a move would do, before it is made."""

from collections import Counter
from typing import Literal, NamedTuple

from engine.analysis.endings.deals import Results, TurnUp, results_of
from engine.analysis.endings.suspect import LIKELY, POSSIBLE
from engine.model.cards import BUTLER, LEFT, NO_TOKEN, PROFESSOR, RIGHT, SALARYMAN, STUDENT, Token
from engine.rules.actions import bet
from engine.rules.scoring import professor_payout, winnings
from engine.view import View

Change = Literal["clinches", "helps", "hurts", "ruins"]

NOTICEABLE = 0.1  # a smaller change of a card's chance is not mentioned, unless it settles the matter


class Aftermath(NamedTuple):
    """Of turning a card up, if it is low or if it is high."""

    changes: dict[Token, Change]  # for the cards that hold dice, against the same deals left alone
    favourite: Token | None  # a card that is then more likely than not to be the murderer
    certain: bool  # whether the favourite is


def aftermath(view: View, move: TurnUp) -> dict[bool, Aftermath]:
    """By whether the card is lower than the victim. It lacks what the card cannot be."""
    now, then = results_of(view, None), results_of(view, move)
    lower, found = now.deals.lower(move.token), {}
    for low, deals in ((True, lower), (False, now.deals.every & ~lower)):
        if not deals:
            continue
        before, after = (
            {token: (results.guilty[token] & deals).bit_count() / deals.bit_count() for token in view.row}
            for results in (now, then)
        )
        backed = [token for token in view.row if view.cards[token].dice]
        changes = {token: change for token in backed if (change := _change(before[token], after[token]))}
        best = max(after, key=after.__getitem__)
        found[low] = Aftermath(changes, best if after[best] > LIKELY else None, after[best] == 1)
    return found


def _change(before: float, after: float) -> Change | None:
    if before != after and after in (0, 1):
        return "clinches" if after else "ruins"
    if abs(after - before) < NOTICEABLE:
        return None
    return "helps" if after > before else "hurts"


class Firings(NamedTuple):
    """If the case were resolved now."""

    caught: frozenset[Token]  # certain to be found on the wrong side
    professor_at: frozenset[Token]  # where the Professor may lie and fire
    professor_certain: bool  # that he fires
    spared: frozenset[Token]  # likelier than not to escape being found on the wrong side
    contenders: frozenset[tuple[Token, int]]  # the likeliest to win at each end, unless it is a long shot there


def firings(view: View) -> Firings:
    now = results_of(view, None)
    deals, professor = now.deals, now.fired.get(PROFESSOR, 0)
    half = LIKELY * deals.every.bit_count()
    spared = frozenset(token for token in view.row if now.caught.get(token, 0).bit_count() < half)
    return Firings(
        frozenset(token for token, caught in now.caught.items() if caught == deals.every),
        frozenset(token for token in view.row if deals.having[token].get(PROFESSOR, 0) & professor),
        professor == deals.every,
        spared,
        _contenders(now),
    )


def _contenders(now: Results) -> frozenset[tuple[Token, int]]:
    wins: Counter[tuple[Token, int]] = Counter()
    for final, deals in now.finals.items():
        for end in ((final.row[0], LEFT), (final.row[-1], RIGHT)):
            wins[end] += deals.bit_count() * (end[0] == final.murderer != final.victim)
    least = POSSIBLE * now.deals.every.bit_count()
    best = (max((end for end in wins if end[1] == side), key=wins.__getitem__) for side in (LEFT, RIGHT))
    return frozenset((token, side) for token, side in best if wins[token, side] >= max(least, wins[token, -side]))


class Payout(NamedTuple):
    """`paid` comes at once, from a Professor who fires. The others are the scoring, which he halves."""

    when: Literal["guilty", "suicide", "halved", "paid"]
    points: int


def payouts(view: View, token: Token, amount: int, firing: Firings) -> list[Payout]:
    """All that the mover's new die could earn. The usual case comes first."""
    state, card = view.imagine(), view.cards[token]
    bet(state, token, amount)

    def scoring(*, suicide: bool, halved: bool = firing.professor_certain) -> int:
        state.victim, state.fired = token if suicide else NO_TOKEN, (PROFESSOR,) * halved
        return winnings(state, view.seat, token).points

    is_victim = token == view.victim
    found = [Payout("suicide" if is_victim else "guilty", usual := scoring(suicide=is_victim))]
    new_victims = (SALARYMAN,) if is_victim else () if card.face_up else (STUDENT, SALARYMAN)
    may_change = any(
        view.rules.fires(number) and (is_victim or card.number in (None, number)) for number in new_victims
    )
    if may_change and (other := scoring(suicide=not is_victim)) != usual:
        found.append(Payout("guilty" if is_victim else "suicide", other))
    if firing.professor_certain and firing.professor_at == {token} and not view.rules.fires(BUTLER):
        found = []  # he leaves, and nobody can bring him back
    elif firing.professor_at and (halved := scoring(suicide=is_victim, halved=True)) != usual:
        found.append(Payout("halved", halved))
    if token in firing.professor_at and (paid := professor_payout(state, view.seat, token)):
        found.append(Payout("paid", paid))
    return found
