"""When a rival speaks, and on what. It follows from the public steps of the case so far, and nothing else."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.model import events as e
from engine.model.cards import SEATS, Seat
from engine.view import Step
from game.match.results.story import leaders
from game.storage.settings import LADDER, Bot, Bots
from game.words.i18n import t

Occasion = Literal["bet", "look", "pass", "turn", "exposed", "hit", "miss", "lead", "win", "lose"]
LINES = 2  # for each rival and occasion
MOST_IN_PLAY = 2  # in one case, besides a pass and the one at its end
OCCASIONS_FROM = e.BetPlaced | e.Inspected | e.Interrogated | e.CaseEnded


class Remark(NamedTuple):
    seat: Seat
    bot: Bot
    occasion: Occasion
    said: int = 0  # how many lines of its stock were said before it

    @property
    def stock(self) -> str:
        return f"remarks.{self.bot}.{self.occasion}"

    @property
    def words(self) -> str:
        return t(f"{self.stock}.{self.said % LINES + 1}")


def remarks_of(steps: Sequence[Step], bots: Bots) -> dict[int, Remark]:
    """By the index of the step. No occasion comes twice in a case."""
    remarks: dict[int, Remark] = {}
    for index, (event, view) in enumerate(steps):
        assert view.viewer is None
        if isinstance(event, e.CaseEnded):
            openings = _at_the_end(steps[: index + 1], bots)
        elif isinstance(event, e.Inspected) and view.last_round and not view.extra_actions:
            openings = [(event.seat, "pass")]  # no bet can follow this look, so unexplained it would seem a blunder
        elif len(remarks) < MOST_IN_PLAY:
            openings = _in_play(steps[index], first=not remarks)
        else:
            continue
        for seat, occasion in openings:
            if (bot := bots[seat]) and all(occasion != said.occasion for said in remarks.values()):
                remarks[index] = Remark(seat, bot, occasion)
                break
    return remarks


def _in_play(step: Step, *, first: bool) -> list[tuple[Seat, Occasion]]:
    """Who has cause to speak, the best cause first."""
    event, view = step
    match event:
        case e.Interrogated(seat, token):
            backers = [die.seat for die in view.cards[token].dice if die.seat != seat]
            return [(seat, "turn"), *((backer, "exposed") for backer in backers)] if backers else []
        # Bets and looks are so common that a case has one remark on them at most, and a seat one round in three.
        case e.BetPlaced(seat) | e.Inspected(seat) if first and (view.case + view.round + seat) % 3 == 0:
            return [(seat, "bet" if isinstance(event, e.BetPlaced) else "look")]
    return []


def _at_the_end(steps: Sequence[Step], bots: Bots) -> list[tuple[Seat, Occasion]]:
    view = steps[-1].view
    if view.winner is not None:
        if bots[view.winner]:
            return [(view.winner, "win")]
        return [(seat, "lose") for bot in reversed(LADDER) for seat in SEATS if bots[seat] == bot]
    before, after = (leaders([seat.score for seat in step.view.seats]) for step in (steps[0], steps[-1]))
    if len(after) == 1 and after != before and bots[after[0]]:
        return [(after[0], "lead")]
    hits = {event.seat for event, _ in steps if isinstance(event, e.Scored) and event.bet}
    in_turn = sorted(SEATS, key=lambda seat: (seat + view.case) % len(SEATS))
    return [(seat, "hit" if seat in hits else "miss") for seat in in_turn if view.seats[seat].staked]
