"""Learn the weights of the master's instinct by policy gradient: `python -m tools.arena.train --cases 200000`.

It plays single cases against a mix of styles, itself among them, and rewrites `engine/bots/master/weights.py`.
"""

import argparse
from collections import defaultdict
from math import exp, sqrt
from operator import mul
from pathlib import Path
from random import Random

from engine.bots.master import weights as weights_module
from engine.bots.master.instinct import MOMENTS, instinct, moment, options
from engine.bots.master.mind import Mind
from engine.bots.master.rivals import Rival
from engine.moves import AID
from engine.rules.turns import DECISION_PHASES, apply, chance_move
from engine.state import State

Table = dict[str, list[list[float]]]

_BATCH = 100
_TRIES = 4  # moves compared at each decision, on the same deal and luck
_AID_TRIALS = 0.25
_CURIOSITY = 0.08  # points paid for trying an unlikely move, so that no move is written off early

_IDLE, _BETS = [0, 0.45, 0.45, 0.1], [1.0, 0, 0, 0]
_EAGER = Rival([_IDLE, _BETS, _BETS, _BETS], 0)
_CAREFUL = Rival([_IDLE, [0, 1, 0, 0], _BETS, _BETS], 0)
_LOOSE = Rival([_IDLE, [0.4, 0.3, 0.2, 0.1], [0.6, 0.15, 0.15, 0.1], [0.8, 0.05, 0.1, 0.05]], 0)
_OPPONENTS = (_EAGER, _EAGER, _CAREFUL, _LOOSE, None, None)  # None is the learner itself


class Learner:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._mind = Mind()
        self.weights: Table = {kind: [list(row) for row in rows] for kind, rows in weights_module.WEIGHTS.items()}
        self._slopes: defaultdict[tuple[str, int, int], float] = defaultdict(float)
        self._scales: defaultdict[tuple[str, int, int], float] = defaultdict(lambda: 10.0)

    def practise(self) -> int:
        """Play one case as seat 0, learning from each decision. Returns twice the lead over the average rival."""
        rng, self._mind = self.rng, Mind()
        seats = (None, rng.choice(_OPPONENTS), rng.choice(_OPPONENTS))
        state = State(rng.randrange(3))
        state.acts = None
        apply(state, chance_move(state, rng))
        while state.phase != "deal":
            if state.seat == 0 and state.phase in DECISION_PHASES:
                self._study(state, seats)
            else:
                self._step(state, seats, rng)
        return _lead(state)

    def learn(self, rate: float) -> None:
        """An RMSProp step for each weight, and one for what all moments share (moment -1)."""
        for key, slope in self._slopes.items():
            self._scales[key] = scale = 0.97 * self._scales[key] + 0.03 * slope * slope
            kind, now, index = key
            for row in self.weights[kind] if now < 0 else [self.weights[kind][now]]:
                row[index] += rate * slope / (sqrt(scale) + 1)
        self._slopes.clear()

    def _study(self, state: State, seats: tuple[Rival | None, ...]) -> None:
        now, choices = moment(state), options(state)
        leanings = [sum(map(mul, self.weights[kind][now], features)) for _, kind, features in choices]
        tries = self.rng.choices(range(len(choices)), [exp(leaning) for leaning in leanings], k=_TRIES)
        # An aid looks bad until its own steps are learned, so it is tried now and then whatever its weights say.
        if choices[-1][0] == AID and self.rng.random() < _AID_TRIALS:
            tries[self.rng.randrange(_TRIES)] = len(choices) - 1
        if len(set(tries)) > 1:
            seed, rewards = self.rng.getrandbits(32), {}
            for tried in dict.fromkeys(tries):
                branch, rng = state.copy(), Random(seed)
                apply(branch, choices[tried][0])
                while branch.phase not in ("deal", "over"):
                    self._step(branch, seats, rng)
                rewards[tried] = _lead(branch) / 2 - _CURIOSITY * leanings[tried]
            mean = sum(rewards[tried] for tried in tries) / _TRIES
            for tried, reward in rewards.items():
                _, kind, features = choices[tried]
                advantage = (reward - mean) * tries.count(tried)
                for index, feature in enumerate(features):
                    self._slopes[kind, now, index] += advantage * feature
                    self._slopes[kind, -1, index] += advantage * feature
        apply(state, choices[tries[0]][0])

    def _step(self, state: State, seats: tuple[Rival | None, ...], rng: Random) -> None:
        luck, rival = (rng.random(), rng.random()), seats[state.seat]
        if state.phase not in DECISION_PHASES:
            apply(state, chance_move(state, rng))
        else:
            apply(state, rival.move(state, *luck, self._mind) if rival else instinct(state, self.weights))


def _lead(state: State) -> int:
    return 3 * state.scores[0] - sum(state.scores)


def _write(weights: Table) -> None:
    lines = [
        '"""Written by `python -m tools.arena.train`: by kind of move, a row for each moment of `instinct.py`."""',
        "",
        "WEIGHTS: dict[str, tuple[tuple[float, ...], ...]] = {",
    ]
    for kind, rows in weights.items():
        lines += [f'    "{kind}": (', *(f"        {tuple(round(w, 2) + 0.0 for w in row)}," for row in rows), "    ),"]
        assert len(rows) == MOMENTS
    Path(weights_module.__file__).write_text("\n".join([*lines, "}  # fmt: skip", ""]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=200_000)
    parser.add_argument("--rate", type=float, default=0.08)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    learner, lead = Learner(Random(args.seed)), 0
    for case in range(1, args.cases + 1):
        lead += learner.practise()
        if case % _BATCH == 0:
            learner.learn(args.rate * (1.1 - case / args.cases))
        if case % 10_000 == 0 or case == args.cases:
            print(f"{case} cases: {lead / 2 / (case % 10_000 or 10_000):+.2f} points a case", flush=True)
            lead = 0
            _write(learner.weights)


if __name__ == "__main__":
    main()
