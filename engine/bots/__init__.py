"""Computer detectives. A bot gets the view of the seat that is to move and a random generator, and nothing else."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.bots import chief, constable, inspector, master, rookie, sleuth, sterling, uniform
from engine.bots.plain_bets import with_plain_bets
from engine.bots.second_thought import with_second_thought
from engine.model.moves import Move
from engine.view import View

Bot = Callable[[View, Random], Move]

BOTS: dict[str, Bot] = {
    "random": uniform.choose,
    "rookie": rookie.choose,
    "constable": constable.choose,
    "inspector": inspector.choose,
    "sleuth": sleuth.choose,
    "chief": chief.choose,
    "master": master.choose,
}

# Who sits at a table with people. `BOTS` are the fixed measures of the lab and the command line, and do not change.
RIVALS: dict[str, Bot] = {
    name: partial(with_second_thought, bot)
    for name, bot in (BOTS | {"inspector": sterling.choose}).items()
    if name != "random"
}
PLANNERS = ("chief", "master")
RIVALS |= {name: partial(with_plain_bets, rival) for name, rival in RIVALS.items() if name not in PLANNERS}
