"""Reads the rivals' bets for what they must have seen, and then goes by the master's policy, without her search."""

from collections import defaultdict
from math import fsum
from random import Random

from engine.analysis.deduction import World, worlds
from engine.bots.beliefs import credence
from engine.bots.fast_odds.outlook import Outlook, blend, outlook_of
from engine.bots.fast_odds.reading import Reading, bet_on
from engine.bots.fast_odds.shape import shape_of
from engine.bots.habits import Glance
from engine.bots.master.policy import leanings
from engine.bots.sense import sensible_moves
from engine.model.moves import Move
from engine.view import View


def choose(view: View, rng: Random) -> Move:
    state, sensible = view.imagine(), sensible_moves(view)
    rated = leanings(Reading(state, read_bets(view)))
    bets = Glance(view).bets()
    hopeful = {slot for _, slot, _ in bets}
    rated = [(leaning, move) for leaning, move in rated if move.verb != "bet" or move.slot in hopeful]
    rated = [(leaning, move) for leaning, move in rated if move in sensible]
    # The policy weighs only a few bets, and there may be nothing else to do.
    return max(rated)[1] if rated else bet_on(*bets[0][1:])


def read_bets(view: View) -> Outlook | None:
    """The odds, given what the cards that a rival saw before betting probably are. None if there is no such card."""
    seen = [act.seen for act in view.acts if act.case == view.case and act.move.verb == "bet"]
    telling = [
        card.token for card in view.cards if card.number is None and any(mask >> card.token & 1 for mask in seen)
    ]
    if not telling:
        return None
    every = list(worlds(view))
    weights: dict[World, list[float]] = defaultdict(list)
    examples: dict[World, World] = {}
    for world, weight in zip(every, credence(view, every), strict=True):
        guess = tuple(world[token] for token in telling)
        weights[guess].append(weight)
        examples[guess] = world
    outlooks = []
    for world in examples.values():
        state = view.imagine(world)
        state.seen[view.seat] |= sum(1 << token for token in telling)
        outlooks.append(outlook_of(state, shape_of(state)))
    return blend(outlooks, [fsum(each) for each in weights.values()])
