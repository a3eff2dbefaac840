"""Learn the weights of the master's policy by policy gradient: `python -m tools.arena.train --cases 200000`.

It plays single cases against a mix of styles, itself among them, and rewrites `engine/bots/master/weights.py`.
"""

import argparse
from collections import defaultdict
from math import exp, sqrt
from pathlib import Path
from random import Random

from engine.bots.fast_odds.bet_odds import BetOdds
from engine.bots.master import weights as weights_module
from engine.bots.master.features import choices
from engine.bots.master.policy import WEIGHT_COLUMNS, move_score, policy, weight_column
from engine.bots.master.policy_cache import PolicyCache
from engine.bots.master.rivals import Rival
from engine.model.cards import SEATS
from engine.model.moves import AID
from engine.model.state import State
from engine.rules.turns import DECISION_PHASES, apply, chance_move

Table = dict[str, dict[str, list[float]]]  # by kind of move, name of feature, and weight column
Parameter = tuple[str, str, int | None]  # kind, feature, and one column or None for what all columns share

_LINE_LENGTH = 120
_BATCH = 100
_TRIES = 4  # moves compared at each decision, on the same deal and random numbers
_AID_TRIALS = 0.25
_EXPLORATION_BONUS = 0.08  # points paid for trying an unlikely move, so that no move is written off early

_NO_STAKE, _BETS = [0, 0.45, 0.45, 0.1], [1.0, 0, 0, 0]
_EAGER = Rival([_NO_STAKE, _BETS, _BETS, _BETS], 0)
_CAREFUL = Rival([_NO_STAKE, [0, 1, 0, 0], _BETS, _BETS], 0)
_LOOSE = Rival([_NO_STAKE, [0.4, 0.3, 0.2, 0.1], [0.6, 0.15, 0.15, 0.1], [0.8, 0.05, 0.1, 0.05]], 0)
_OPPONENTS = (_EAGER, _EAGER, _CAREFUL, _LOOSE, None, None)  # None is the learner itself


class Learner:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._cache = PolicyCache()
        self.weights = _present_weights()
        self._gradients: defaultdict[Parameter, float] = defaultdict(float)
        self._scales: defaultdict[Parameter, float] = defaultdict(lambda: 10.0)

    def practise(self) -> int:
        """Play one case as seat 0, learning from each decision. Returns twice the lead over the average rival."""
        rng, self._cache = self.rng, PolicyCache()
        seats = (None, rng.choice(_OPPONENTS), rng.choice(_OPPONENTS))
        state = State(SEATS[rng.randrange(3)])
        state.acts = None
        apply(state, chance_move(state, rng))
        while state.phase != "deal":
            if state.seat == 0 and state.phase in DECISION_PHASES:
                self._learn_from_decision(state, seats)
            else:
                self._step(state, seats, rng)
        return _lead(state)

    def learn(self, rate: float) -> None:
        """An RMSProp step for each weight, and one for what all columns share."""
        for key, gradient in self._gradients.items():
            self._scales[key] = scale = 0.97 * self._scales[key] + 0.03 * gradient * gradient
            kind, name, when = key
            for column in range(WEIGHT_COLUMNS) if when is None else [when]:
                self.weights[kind][name][column] += rate * gradient / (sqrt(scale) + 1)
        self._gradients.clear()

    def _learn_from_decision(self, state: State, seats: tuple[Rival | None, ...]) -> None:
        column, offered = weight_column(state), choices(BetOdds(state))
        scores = [move_score(features, self.weights[kind], column) for _, kind, features in offered]
        moves = [move for move, _, _ in offered]
        tries = self.rng.choices(range(len(moves)), list(map(exp, scores)), k=_TRIES)
        # An aid looks bad until its own steps are learned, so it is tried now and then whatever its weights say.
        if AID in moves and self.rng.random() < _AID_TRIALS:
            tries[self.rng.randrange(_TRIES)] = moves.index(AID)
        if len(set(tries)) > 1:
            seed, rewards = self.rng.getrandbits(32), {}
            for tried in dict.fromkeys(tries):
                branch, rng = state.copy(), Random(seed)
                apply(branch, moves[tried])
                while branch.phase not in ("deal", "over"):
                    self._step(branch, seats, rng)
                rewards[tried] = _lead(branch) / 2 - _EXPLORATION_BONUS * scores[tried]
            mean = sum(rewards[tried] for tried in tries) / _TRIES
            for tried, reward in rewards.items():
                _, kind, features = offered[tried]
                advantage = (reward - mean) * tries.count(tried)
                for name, value in features.items():
                    self._gradients[kind, name, column] += advantage * value
                    self._gradients[kind, name, None] += advantage * value
        apply(state, moves[tries[0]])

    def _step(self, state: State, seats: tuple[Rival | None, ...], rng: Random) -> None:
        draws, rival = (rng.random(), rng.random()), seats[state.seat]
        if state.phase not in DECISION_PHASES:
            apply(state, chance_move(state, rng))
        else:
            apply(state, rival.move(state, *draws, self._cache) if rival else policy(state, self.weights))


def _lead(state: State) -> int:
    return 3 * state.scores[0] - sum(state.scores)


def _present_weights() -> Table:
    """A feature or a kind of move that is new starts from 0."""
    table: Table = defaultdict(lambda: defaultdict(lambda: [0.0] * WEIGHT_COLUMNS))
    for kind, by_name in weights_module.WEIGHTS.items():
        table[kind].update({name: list(by_column) for name, by_column in by_name.items()})
    return table


def source_of(weights: Table) -> str:
    """The text of `weights.py`."""
    lines = [
        '"""Written by `python -m tools.arena.train`: by kind of move, feature and `weight_column`."""',
        "",
        "WEIGHTS: dict[str, dict[str, tuple[float, ...]]] = {",
    ]
    for kind, by_name in weights.items():
        lines.append(f'    "{kind}": {{')
        for name, by_column in by_name.items():
            rounded = tuple(round(weight, 2) + 0.0 for weight in by_column)  # adding 0.0 turns -0.0 into 0.0
            line = f'        "{name}": {rounded},'
            lines += [line] if len(line) <= _LINE_LENGTH else [f'        "{name}":', f"            {rounded},"]
        lines.append("    },")
    return "\n".join([*lines, "}  # fmt: skip", ""])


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
            Path(weights_module.__file__).write_text(source_of(learner.weights), encoding="utf-8")


if __name__ == "__main__":
    main()
