"""A player's guesses at the cards that a view does not show. Nothing here is given more than the view."""

from collections.abc import Mapping
from random import Random

from engine.analysis.deduction import worlds
from engine.analysis.resolution_steps import opening_step, resolution_steps
from engine.model.cards import ROW_SIZE, Card, Token
from engine.view import Step, View


class Guesses:
    """Some world always agrees with the view and with all the guesses together."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.unknown = tuple(token for token in view.row if view.numbers[token] is None)
        self.made: dict[Token, Card] = {}
        # Unseen hands play no part in a resolution, so one world for each row is enough.
        self._worlds = list({world[:ROW_SIZE]: world for world in worlds(view)}.values())
        self.candidates = {token: {world[token] for world in self._worlds} for token in self.unknown}
        self._rng = Random(repr((view.case, view.round, view.row, view.numbers)))

    @property
    def missing(self) -> list[Token]:
        return [token for token in self.unknown if token not in self.made]

    def guess(self, token: Token, number: Card) -> list[Token]:
        """A card guessed elsewhere trades places. Returns the tokens whose guesses no longer fit and were dropped."""
        earlier, self.made = self.made, {token: number}
        for other, guessed in earlier.items():
            wanted = earlier.get(token) if guessed == number else guessed
            if other != token and wanted and self._fitting(self.made | {other: wanted}):
                self.made[other] = wanted
        return [other for other in earlier if other not in self.made]

    def fill(self) -> None:
        """Guess the rest at random, or all of them afresh if none is left."""
        fitting = self._fitting(self.made)
        if not self.missing:
            fitting = [world for world in self._worlds if world not in fitting] or fitting
        world = self._rng.choice(fitting)
        self.made = {token: world[token] for token in self.unknown}

    def opening(self) -> Step:
        return opening_step(self.view.imagine(self._fitting(self.made)[0]), self.view.viewer, self._shown())

    def resolution(self) -> list[Step]:
        return resolution_steps(self.view.imagine(self._fitting(self.made)[0]), self.view.viewer, self._shown())

    def _fitting(self, guesses: Mapping[Token, Card]) -> list[tuple[Card, ...]]:
        fitting = self._worlds
        for token, number in guesses.items():
            fitting = [world for world in fitting if world[token] == number]
        return fitting

    def _shown(self) -> int:
        return sum(1 << token for token, number in enumerate(self.view.numbers) if number or token in self.made)
