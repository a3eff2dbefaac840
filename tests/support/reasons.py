"""A reason of each kind, and a check of any reason against the rules and against play-outs that it has not seen."""

import re
from functools import cache
from random import Random
from statistics import fmean

from engine.analysis.decisive import decisive_effects
from engine.analysis.deduction import worlds
from engine.bots.advice import Advice
from engine.bots.master.comparison import Comparison
from engine.bots.master.playouts import Playouts
from engine.bots.master.race import match_chance
from engine.bots.reasons import OF_THE_OTHER, reason_for
from engine.formats.notation import parse_move
from engine.model.cards import PROFESSOR
from engine.model.events import CaseClosed
from engine.rules.legality import why_illegal
from engine.rules.row import bet_of
from engine.rules.turns import apply
from game.words.advice_text import ReasonText
from game.words.i18n import t
from tests.support.engine import scripted

NAMES = ("Ada", "Bao", "Cy")
FRESH_DEALS = 300
# The shares that each word stands for, with room for the noise of two samples.
SHARES = {"certain": (1, 1), "likely": (0.38, 1), "possible": (0.06, 0.62), "long_shot": (0, 0.25)}


def played(view, deal, moves):
    """The table as the case closes, and after it. Every move must be legal, and the last must end the case."""
    state, closed = view.imagine(deal), []
    state.listener = lambda event, now: isinstance(event, CaseClosed) and closed.append(now.copy())
    for move in moves:
        assert not closed and not why_illegal(state, move)
        apply(state, move)
    return closed[0], state


def worth(view, end):
    gains = [score - seat.score for score, seat in zip(end.scores, view.seats, strict=True)]
    return match_chance(end.scores, view.seat, view.rules.target), 3 * gains[view.seat] - sum(gains)


def claimed(reason, token):
    """What the sentence says of an ending."""
    match reason.kind:
        case "spoils" | "guards" | "fails" | "overturned":
            return lambda end: end.murderer != token
        case "gives":
            return lambda end: end.murderer == token and bet_of(end, reason.seat, token) > 0
        case "paid":
            return lambda end: PROFESSOR in end.fired and end.cards[token] == PROFESSOR
        case "halved":
            return lambda end: PROFESSOR in end.fired and bet_of(end, reason.seat, end.murderer) > 0
        case "rolls":
            return lambda end: end.sitting_out >> reason.seat & 1
    return lambda end: end.murderer == token


def meets(view, clause, cards):
    return clause is None or (cards[clause.token] < view.victim_number) == (clause.kind == "low")


def check_reason(view, advice):
    reason, text = advice.reason, ReasonText(view, advice, NAMES)
    sentence, possible = text.sentence(), set(map(tuple, worlds(view)))
    assert len(re.findall(r"\d+", sentence)) <= 1 and len(re.findall("[.。]", sentence)) == 1, sentence
    of_the_other = reason.kind in OF_THE_OTHER
    told, untold = (reason.other, advice.move) if of_the_other else (advice.move, reason.other)
    for sequel, contrast in zip(reason.sequels, reason.contrasts, strict=True):
        # It can happen, just as it is pictured.
        assert sequel.deal in possible and meets(view, reason.given, sequel.deal)
        assert (sequel.moves[0], contrast[0]) == (told, untold)
        (closed, end), (_, other_end) = played(view, sequel.deal, sequel.moves), played(view, sequel.deal, contrast)
        assert (tuple(end.row), end.victim, end.murderer, end.fired, end.covered) == sequel.ending.final
        assert claimed(reason, sequel.token)(end)
        # It favours the move.
        advised, instead = (other_end, end) if of_the_other else (end, other_end)
        assert reason.kind in ("idle", "plain") or worth(view, advised) > worth(view, instead)
        # An effect that decides it is named, unless the card leaves before that can matter to it.
        for number in decisive_effects(closed) if sequel.ending.fate not in ("leaves", "snapped", "covered") else ():
            assert t(f"band.effect.{number}")[1:] in sentence + text.caption(sequel)
    if reason.kind not in ("tells", "overturned", "rolls"):  # which have no word for how likely they are
        playouts = Playouts(view, Random("afresh"))
        ends = [playouts.follow(told, index).end for index in range(FRESH_DEALS)]
        share = fmean(claimed(reason, reason.token)(end) for end in ends if meets(view, reason.given, end.cards))
        least, most = SHARES[reason.prospect]
        assert least <= share <= most, sentence


# By the kind of reason: a first case so far, a move, and a worse one.
EXAMPLES = {
    "backs": ("8 6 3 2 9 1 5 7 4", 3, "inspect 6, inspect 6, inspect 4, bet 6 6, bet 1 2, bet 5 6, bet 4 3, inspect 1",
              "bet 6 6", "bet 3 6"),
    "follows": ("3 2 4 5 6 9 1 7 8", 3, "bet 1 1, inspect 1, inspect 5, bet 5 6", "bet 5 6", "bet 3 6"),
    "raises": ("8 9 4 5 6 2 1 7 3", 1, "inspect 6, bet 5 6, inspect 2, bet 2 6, bet 1 6, interrogate 2, bet 6 4",
               "bet 5 4", "bet 5 1"),
    "paid": ("8 6 3 2 9 1 5 7 4", 3, "bet 5 4, bet 4 4, inspect 4, bet 6 6, inspect 4, aid, flip 6, flip 5, bet 2 6",
             "bet 3 4", "bet 1 4"),
    "helps": ("7 9 1 3 5 4 2 6 8", 3, "bet 4 4, inspect 6, inspect 4, inspect 6, bet 5 6, bet 6 6, interrogate 1, "
              "bet 5 6", "interrogate 5", "inspect 3"),
    "spoils": ("4 3 8 5 9 1 7 6 2", 3, "bet 5 4, bet 4 4, inspect 1, bet 5 2, bet 1 6, bet 3 4, bet 1 2, bet 1 6",
               "interrogate 1", "interrogate 6"),
    "later": ("4 1 5 6 8 2 7 3 9", 6, "inspect 1, bet 1 6", "aid", "bet 6 6"),
    "tells": ("4 3 8 5 9 1 7 6 2", 3, "bet 5 4, bet 4 4, inspect 4, bet 1 6, aid, flip 1, flip 3",
              "inspect 3", "interrogate 3"),
    "rolls": ("3 5 6 7 1 9 4 8 2", 4, "bet 6 4, bet 5 4, interrogate 6, bet 1 4, bet 2 6, interrogate 1, bet 2 6, "
              "interrogate 2", "aid", "inspect 3"),
    "idle": ("9 6 5 1 2 8 7 3 4", 4, "bet 5 4, bet 6 4, inspect 2, bet 5 6, aid, flip 6, flip 3, bet 5 6, "
             "interrogate 4, interrogate 3", "interrogate 4", "inspect 4"),
    "plain": ("1 3 2 8 9 4 5 6 7", 4, "interrogate 1, interrogate 2, interrogate 5, interrogate 5, inspect 4, bet 1 6, "
              "bet 2 4, bet 1 1", "interrogate 4", "bet 4 6"),
    "overturned": ("4 8 5 6 9 3 7 2 1", 1, "inspect 5, interrogate 5", "inspect 2", "bet 5 6"),
    "fails": ("4 6 9 2 8 1 7 3 5", 5, "bet 6 2, bet 2 6, bet 4 4, bet 3 3, bet 5 3, interrogate 1",
              "bet 3 4", "bet 6 4"),
    "guards": ("1 7 4 5 9 2 8 3 6", 6, "bet 5 4, bet 2 6, interrogate 2, bet 2 6, inspect 4, interrogate 2, bet 1 4",
               "aid", "bet 1 4"),
    "halved": ("9 6 2 5 8 3 4 1 7", 2, "bet 2 4, bet 2 6, aid, flip 1, flip 3, bet 2 6, bet 3 6, inspect 3, bet 3 4",
               "interrogate 3", "bet 5 4"),
    "gives": ("7 9 1 3 5 4 2 6 8", 3, "bet 4 4, bet 5 4, inspect 4, bet 6 6, interrogate 6", "inspect 2", "bet 1 6"),
}  # fmt: skip


@cache
def example(kind):
    """A match, and advice of this kind for the seat that is to move."""
    deal, victim, moves, move, other = EXAMPLES[kind]
    match, move = scripted(f"deal {deal}, roll {victim}, {moves}"), parse_move(move)
    comparison = Comparison(match.view(match.to_move), Random(0))
    return match, Advice(move, reason_for(comparison, move, [parse_move(other)], made=kind == "fails"))
