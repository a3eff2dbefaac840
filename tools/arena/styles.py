"""The bots, the rivals by name, and opponents that do not ship, so that the master is not tuned to one opponent."""

from random import Random

from engine.analysis.deduction import sample_world
from engine.bots import BOTS, RIVALS, Bot, inspector
from engine.bots.fast_odds.bet_odds import BetOdds
from engine.bots.master.policy import policy
from engine.model.cards import ROW_SIZE
from engine.model.moves import Move
from engine.model.state import State
from engine.rules.legality import legal_moves, verbs
from engine.rules.turns import apply, chance_move
from engine.view import View

_DEALS = 40


def inspect_first(view: View, rng: Random) -> Move:
    """Spends round 1 looking at the unknown card nearest the victim on the longer side, then plays as `inspector`."""
    looks = [move for move in view.legal if move.verb == "inspect"]
    if view.round > 1 or not looks or view.victim is None:
        return inspector.choose(view, rng)
    centre = view.row.index(view.victim)
    left_is_longer = centre >= ROW_SIZE // 2
    return min(looks, key=lambda look: ((look.slot < centre) != left_is_longer, abs(look.slot - centre)))


def rule_of_thumb(view: View, rng: Random) -> Move:
    """Ignores every effect: 6, then 4, on the outer face-down cards of the longer side. Then it only looks at cards."""
    centre = view.row.index(view.victim)
    left_is_longer = centre >= ROW_SIZE // 2

    def preference(bet: Move) -> tuple[int, ...]:
        on_longer_side = bet.slot != centre and (bet.slot < centre) == left_is_longer
        return on_longer_side, not view.cards[bet.target(view.row)].face_up, abs(bet.slot - centre), bet.amount

    if bets := [move for move in view.legal if move.verb == "bet"]:
        return max(bets, key=preference)
    return rng.choice([move for move in view.legal if move.verb == "inspect"] or view.legal)


def crude_search(view: View, rng: Random) -> Move:
    """Plays every legal move out on 40 sampled deals, all seats betting greedily, for the best lead in points."""
    leads = dict.fromkeys(view.legal, 0)
    for _ in range(_DEALS):
        start = view.imagine(sample_world(view, rng))
        start.acts = None
        for move in leads:
            state = start.copy()
            apply(state, move)
            while state.phase not in ("deal", "over"):
                apply(state, _greedy(state, rng))
            leads[move] += 3 * state.scores[view.seat] - sum(state.scores)
    return max(leads, key=leads.__getitem__)


def bare_policy(view: View, rng: Random) -> Move:
    """The master's play-out policy with no search."""
    return policy(view.imagine())


def _greedy(state: State, rng: Random) -> Move:
    if "bet" in verbs(state.phase) and (bet := BetOdds(state).best_bet()):
        return bet
    return rng.choice(legal_moves(state) or [chance_move(state, rng)])


RIVAL_NAMES = dict(zip(("pip", "bao", "sterling", "vesper", "holt", "shen"), RIVALS, strict=True))
STYLES: dict[str, Bot] = BOTS | {
    **{name: RIVALS[rank] for name, rank in RIVAL_NAMES.items()},
    "thumb": rule_of_thumb,
    "inspect-first": inspect_first,
    "crude": crude_search,
    "policy": bare_policy,
}
