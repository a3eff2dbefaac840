"""Infers from the rivals' bets what they have seen, and then plays the master's policy without her search."""

from collections import defaultdict
from math import fsum
from random import Random

from engine.analysis.deduction import World, worlds
from engine.bots.beliefs import world_weights
from engine.bots.common_sense import sensible_moves
from engine.bots.fast_odds.bet_odds import BetOdds, bet_on
from engine.bots.fast_odds.row_odds import RowOdds, blend, row_odds_of
from engine.bots.fast_odds.shape import shape_of
from engine.bots.heuristics import Heuristics
from engine.bots.master.policy import scored_moves
from engine.model.moves import Move
from engine.view import View


def choose(view: View, rng: Random) -> Move:
    state, sensible = view.imagine(), sensible_moves(view)
    rated = scored_moves(BetOdds(state, odds_given_bets(view)))
    bets = Heuristics(view).bets()
    can_score = {slot for _, slot, _ in bets}
    rated = [(score, move) for score, move in rated if move.verb != "bet" or move.slot in can_score]
    rated = [(score, move) for score, move in rated if move in sensible]
    # The policy weighs only a few bets, and there may be nothing else to do.
    return max(rated)[1] if rated else bet_on(*bets[0][1:])


def odds_given_bets(view: View) -> RowOdds | None:
    """The odds, given what the cards that a rival saw before betting probably are. None if there is no such card."""
    seen = [act.seen for act in view.acts if act.case == view.case and act.move.verb == "bet"]
    seen_by_bettors = [
        card.token for card in view.cards if card.number is None and any(mask >> card.token & 1 for mask in seen)
    ]
    if not seen_by_bettors:
        return None
    every = list(worlds(view))
    weights: dict[World, list[float]] = defaultdict(list)
    examples: dict[World, World] = {}
    for world, weight in zip(every, world_weights(view, every), strict=True):
        guess = tuple(world[token] for token in seen_by_bettors)
        weights[guess].append(weight)
        examples[guess] = world
    odds_by_guess = []
    for world in examples.values():
        state = view.imagine(world)
        state.seen[view.seat] |= sum(1 << token for token in seen_by_bettors)
        odds_by_guess.append(row_odds_of(state, shape_of(state)))
    return blend(odds_by_guess, [fsum(each) for each in weights.values()])
