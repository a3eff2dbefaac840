"""A match as a story: what each case gave, and the one on which it turned."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from engine.model.cards import SEATS, Seat
from engine.model.events import CaseEnded, Event, PaidOut, SatOut, Scored, Verdict
from game.words import card_text
from game.words.i18n import listed, t

Shape = Literal["only_case", "all_the_way", "first_points", "broke_level", "came_back", "drew_level", "together"]


class Gain(NamedTuple):
    """One seat's points in one case, by where they came from."""

    scored: Scored | None = None  # by a die on the murderer
    payout: int = 0  # the Professor's
    aid: int = 0  # the Salaryman's

    @property
    def points(self) -> int:
        return (self.scored.points if self.scored else 0) + self.payout + self.aid


class CaseResult(NamedTuple):
    verdict: Verdict | None  # None if the case is unfinished
    gains: tuple[Gain, ...]
    before: tuple[int, ...]  # the scores

    @property
    def after(self) -> tuple[int, ...]:
        return tuple(score + gain.points for score, gain in zip(self.before, self.gains, strict=True))


class TurningPoint(NamedTuple):
    case: int  # counted from 0
    shape: Shape
    seat: Seat  # whose points did it


def leaders(scores: Sequence[int]) -> tuple[Seat, ...]:
    return tuple(seat for seat in SEATS if scores[seat] == max(scores))


def results_of(events: Iterable[Event]) -> tuple[CaseResult, ...]:
    """Of every finished case, and of the unfinished one if it has given points."""
    results: list[CaseResult] = []
    verdict, gains = None, [Gain()] * len(SEATS)

    def close() -> None:
        results.append(CaseResult(verdict, tuple(gains), results[-1].after if results else (0,) * len(SEATS)))

    for event in events:
        match event:
            case SatOut(seat, points):
                gains[seat] = gains[seat]._replace(aid=gains[seat].aid + points)
            case PaidOut():
                gains = [gain._replace(payout=gain.payout + event.points[seat]) for seat, gain in enumerate(gains)]
            case Verdict():
                verdict = event
            case Scored() if event.bet:
                gains[event.seat] = gains[event.seat]._replace(scored=event)
            case CaseEnded():
                close()
                verdict, gains = None, [Gain()] * len(SEATS)
    if any(gain.points for gain in gains):
        close()
    return tuple(results)


def result_of(case: Iterable[Event]) -> CaseResult:
    return results_of(case)[0]


def turning_point(results: Sequence[CaseResult], winners: tuple[Seat, ...]) -> TurningPoint | None:
    """The case since which the winners, and nobody else, have led after every case."""
    if not winners:
        return None
    case = max(index for index, result in enumerate(results) if leaders(result.before) != winners)
    before, gains = results[case].before, results[case].gains
    seat = max(winners, key=lambda winner: gains[winner].points)
    shape: Shape
    if len(winners) > 1:
        shape = "together" if before[winners[0]] == before[winners[1]] else "drew_level"
    elif case == 0:
        shape = "only_case" if len(results) == 1 else "all_the_way"
    elif not any(before):
        shape = "first_points"
    else:
        shape = "broke_level" if seat in leaders(before) else "came_back"
    return TurningPoint(case, shape, seat)


def tell(results: Sequence[CaseResult], winners: tuple[Seat, ...], names: Sequence[str]) -> str:
    """The turning point in one sentence, or why there is none."""
    turn = turning_point(results, winners)
    if turn is None:
        played = any(result.verdict for result in results)
        return t("evening.turn.all_level" if played else "evening.turn.no_case")
    result = results[turn.case]
    rivals = winners if len(winners) > 1 else leaders(result.before)
    return t(
        f"evening.turn.{turn.shape}",
        name=names[turn.seat],
        rivals=listed(names[seat] for seat in rivals if seat != turn.seat),
        case=turn.case + 1,
        gap=t("common.points", count=max(result.before) - result.before[turn.seat]),
        deed=_deed(result.gains[turn.seat], result.verdict),
    )


def _deed(gain: Gain, verdict: Verdict | None) -> str:
    """Every source of the points, since no one of them need have been enough."""
    parts = []
    if gain.scored and verdict:
        kind = "as_ten" if gain.scored.counts_as_ten else "suicide" if verdict.suicide else "bet"
        bet = t(f"evening.deed.{kind}", bet=gain.scored.bet, card=card_text.name(verdict.number))
        parts.append(t("evening.deed.first", bet=bet) if gain.scored.first else bet)
    if gain.payout:
        parts.append(t("evening.deed.payout"))
    if gain.aid:
        parts.append(t("evening.deed.aid"))
    return listed(parts)
