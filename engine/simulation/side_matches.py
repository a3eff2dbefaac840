"""A match played again on the same deals with one thing changed, to learn what no count of ordinary play can show."""

from dataclasses import fields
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
        "one_look": [partial(one_look, studied), *rivals],
    }
    if plan.strongest is None:
        tables["yardstick"] = [BOTS[name] for name in YARDSTICK]
    return tables


class _BetsComeFirst(View):
    @cached_property
    def open_moves(self) -> tuple[Move, ...]:
        moves = super().open_moves
        if not any(move.verb == "bet" for move in moves):
            return moves
        return tuple(move for move in moves if move.verb not in ("interrogate", "inspect"))


def hasty(bot: Bot, view: View, rng: Random) -> Move:
    """The bot, forbidden to interrogate or inspect while it could bet."""
    return bot(_BetsComeFirst(**{entry.name: getattr(view, entry.name) for entry in fields(view)}), rng)


def one_look(bot: Bot, view: View, rng: Random) -> Move:
    """As `hasty`, but it begins each case by inspecting the unknown card that is likeliest to be the murderer."""
    look = first_inspection(Heuristics(view)) if view.phase == "action" and view.round == 1 else None
    return look or hasty(bot, view, rng)
