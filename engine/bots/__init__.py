"""Computer detectives. A bot gets the view of the seat that is to move and a random generator, and nothing else."""

from collections.abc import Callable
from random import Random

from engine.bots import chief, constable, inspector, master, rookie, sleuth, uniform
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
