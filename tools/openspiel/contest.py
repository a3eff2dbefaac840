"""One timed match of the master against two peers."""

from dataclasses import dataclass
from time import process_time

from engine.bots import BOTS
from engine.model.cards import SEAT_NAMES, Seat
from engine.simulation.plan import Plan
from engine.view import view_of
from tools.openspiel.actions import ACTIONS
from tools.openspiel.game import CaseGame
from tools.openspiel.peer import peer


@dataclass
class Result:
    """Seconds are processor time. Forced moves count on both sides."""

    index: int
    seed: int
    uct_c: float
    simulations: int
    won: bool = False
    given_up: bool = False
    master_moves: int = 0
    master_seconds: float = 0.0
    peer_moves: int = 0
    peer_seconds: float = 0.0


def play(index: int, seed: int, uct_c: float, simulations: int) -> Result:
    """The same arguments give the same moves."""
    result = Result(index, seed, uct_c, simulations)
    plan = Plan(("master", "peer", "peer"), index + 1, seed)
    master_seat, opener, scores = Seat(plan.seating(index).index(0)), plan.opener(index), [0, 0, 0]
    chance, master_rng, peer_rng = (plan.generator(index, purpose) for purpose in ("chance", "master", "peer"))
    for case in range(plan.max_cases):
        game = CaseGame({"opener": (opener - case) % 3, **dict(zip(SEAT_NAMES, scores, strict=True))})
        # It starts every search afresh, so one bot can play both seats and share nothing between them.
        bot, state = peer(game, simulations, uct_c, peer_rng), game.new_initial_state()
        while not state.is_terminal():
            start = process_time()
            if state.is_chance_node():
                action = chance.choice(state.chance_outcomes())[0]
            elif state.current_player() == master_seat:
                action = ACTIONS[BOTS["master"](view_of(state.table, master_seat), master_rng)]
                result.master_moves += 1
                result.master_seconds += process_time() - start
            else:
                action = int(bot.step(state))
                result.peer_moves += 1
                result.peer_seconds += process_time() - start
            state.apply_action(action)
        scores = state.table.scores
        if state.table.winner is not None:
            result.won = state.table.winner == master_seat
            return result
    result.given_up = True
    return result
