"""A match played again on the same deals with one thing changed, to learn what no count of ordinary play can show."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property, partial
from random import Random
from typing import Final

from engine.bots import BOTS, Bot
from engine.bots.constable import first_inspection
from engine.bots.heuristics import Heuristics
from engine.model.moves import Move
from engine.simulation.plan import Plan
from engine.view import View

# A strong bot against weak ones, all quick, for a table that has no strongest bot of its own.
YARDSTICK: Final = ("chief", "rookie", "rookie")


def side_matches(plan: Plan) -> dict[str, list[Bot]]:
    """By the name that its counts go under, who plays each side match. The first bot is the one studied."""
    if not plan.side_matches:
        return {}
    studied, *rivals = (BOTS[name] for name in plan.bots)
    tables: dict[str, list[Bot]] = {
        "hasty": [partial(hasty, studied), *rivals],
        "deducing": [partial(deducing, studied), *rivals],
        "one_look": [partial(one_look, studied), *rivals],
    }
    if plan.strongest is None:
        tables["yardstick"] = [BOTS[name] for name in YARDSTICK]
    return tables


@dataclass(frozen=True)
class _Restricted(View):
    forbidden: tuple[Move, ...]  # while a bet is open

    @cached_property
    def open_moves(self) -> tuple[Move, ...]:
        moves = super().open_moves
        can_bet = any(move.verb == "bet" for move in moves)
        return tuple(move for move in moves if not (can_bet and move in self.forbidden))


def _without(view: View, moves: Iterable[Move]) -> View:
    return _Restricted(**{entry.name: getattr(view, entry.name) for entry in fields(view)}, forbidden=tuple(moves))


def hasty(bot: Bot, view: View, rng: Random) -> Move:
    """The bot, forbidden to interrogate or inspect while it could bet."""
    return bot(_without(view, (move for move in view.legal if move.verb in ("interrogate", "inspect"))), rng)


def deducing(bot: Bot, view: View, rng: Random) -> Move:
    """The bot, forbidden only to interrogate a card with a rival's die while it could bet."""
    backed = (card.token for card in view.cards if any(die.seat != view.seat for die in card.dice))
    return bot(_without(view, (Move("interrogate", (view.position(token),)) for token in backed)), rng)


def one_look(bot: Bot, view: View, rng: Random) -> Move:
    """As `hasty`, but it begins each case by inspecting the unknown card that is likeliest to be the murderer."""
    look = first_inspection(Heuristics(view)) if view.phase == "action" and view.round == 1 else None
    return look or hasty(bot, view, rng)
