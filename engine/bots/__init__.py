"""Computer detectives. A bot gets the view of the seat that is to move and a random generator, and nothing else."""

from collections.abc import Callable
from random import Random

from engine.bots import inspector, master, rookie, uniform
from engine.moves import Move
from engine.view import View

Bot = Callable[[View, Random], Move]

BOTS: dict[str, Bot] = {
    "random": uniform.choose,
    "rookie": rookie.choose,
    "inspector": inspector.choose,
    "master": master.choose,
}
