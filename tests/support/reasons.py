"""A reason of each kind, and a check of any reason against the rules and against what the band says."""

import re
from collections import Counter
from functools import cache
from random import Random

from engine.analysis.decisive import decisive_effects, resolved
from engine.analysis.deduction import candidates, worlds
from engine.analysis.endings.suspect import movers_left, suspect
from engine.analysis.turn_order import may_still_move
from engine.bots.advice import Advice
from engine.bots.common_sense import backs, hand_of
from engine.bots.master.comparison import Comparison
from engine.bots.reasons import points, reason_for
from engine.formats.notation import parse_move
from engine.formats.options import NO_AIDS, NO_HIDDEN_EFFECTS
from engine.model.cards import MEDIUM, PROFESSOR
from engine.model.moves import AID
from engine.model.state import Die
from engine.rules import actions, aids
from engine.rules.legality import legal_moves
from engine.rules.row import bet_of
from engine.rules.turns import DECISION_PHASES, apply, pass_turn
from game.words import card_text
from game.words.advice_text import ReasonText
from game.words.ending_text import called
from game.words.i18n import t
from tests.support.engine import RED, dealt, scripted

NAMES = ("Ada", "Bao", "Cy")


def closed(view, reason, deal, plan):
    """The table on a deal, after the bets of the move and the turnings up of a plan."""
    state = points.with_bet(view, reason).imagine(deal)
    for made in plan:
        assert not actions.why_not_turn(state, made.token)
        (aids.flip if made.move.verb == "flip" else actions.interrogate)(state, made.token)
    return state


def chance(view, reason, token, plan=(), where=lambda deal: True):
    deals = [deal for deal in {world[:6]: world for world in worlds(view)}.values() if where(deal)]
    return sum(resolved(closed(view, reason, deal, plan)).murderer == token for deal in deals) / len(deals)


def meets(view, clause, deal):
    if clause.kind == "is":
        return deal[clause.token] == clause.number
    return (deal[clause.token] < view.victim_number) == (clause.kind == "low")


def check_reason(view, advice):
    text = ReasonText(view, advice, NAMES)
    sentence = text.sentence()
    assert len(re.findall(r"\d+", sentence)) <= 1 and len(re.findall("[.。]", sentence)) == 1, sentence
    _concerns_the_move(view, advice, sentence)
    _can_happen(view, advice.reason, text)
    _favours_the_move(view, advice.reason)
    _hopes_for_no_lost_match(view, advice.reason)
    _supposes_nothing_known(view, advice.reason.point)
    _has_the_turns(view, advice)
    _expects_no_rival_to_hurt_itself(view, advice.reason)
    if advice.move.verb == "bet":
        _agrees_with_the_band(view, advice)


def _concerns_the_move(view, advice, sentence):
    """It names the card that the move is made on, or the aid; and what it tells begins with that move."""
    move, (step, point, pictures) = advice.move, advice.reason
    assert step.seat == view.seat and move in (step.move, AID)
    if step.move.args:
        assert step.token == step.move.target(view.row)
        name = t("advice.victim") if step.token == view.victim else called(view, step.token)
        assert re.search(rf"(?<![A-Za-z]){name}(?![a-z])", sentence[1:] if sentence[:2] == "A " else sentence), sentence
    if move == AID and not (isinstance(point, points.Passes) and step.move == AID):
        assert card_text.name(hand_of(view)) in sentence, sentence
    assert isinstance(point, points.BetPoint) == (step.move.verb == "bet")
    if step.move.verb == "bet" and not isinstance(point, points.Closes):
        assert all(picture.token == step.token for picture in pictures)
    if step.move.verb in ("interrogate", "flip"):
        assert all(picture.plan[0] == step for picture in pictures)


def _can_happen(view, reason, text):
    """Just as it is pictured, by seats that may still move, and with every deciding effect named."""
    possible = set(worlds(view))
    for picture in reason.pictures:
        assert picture.deal in possible and {made.seat for made in picture.plan} <= may_still_move(view)
        state = closed(view, reason, picture.deal, picture.plan)
        end = resolved(state)
        assert (tuple(end.row), end.victim, end.murderer, end.fired, end.covered) == picture.ending.final
        assert {*decisive_effects(state)} <= {*picture.ending.effects} and text.caption(picture)


def _favours_the_move(view, reason):
    step, point, (picture, *others) = reason
    token, end = picture.token, picture.ending.final
    wins = end.murderer == token
    left_alone = resolved(closed(view, reason, picture.deal, ()))
    match point:
        case points.Backs(standing="cannot") | points.Resizes(now="cannot") | points.Passes(token=None):
            pass  # they claim no gain
        case points.Backs():
            assert wins and all(risk.ending.final.murderer != token for risk in others)
            if point.needs and point.needs.kind == "fires":
                assert point.needs.number in picture.ending.effects
            elif point.needs:
                assert meets(view, point.needs, picture.deal)
        case points.SetsUp(_, shift) | points.Turns(_, shift):
            rival = isinstance(point, points.Turns) and point.seat not in (None, view.seat)
            assert (wins, left_alone.murderer == token) == (not rival, rival)
            before, after = chance(view, reason, token), chance(view, reason, token, shift.plan)
            assert after < before if rival else after > before
            if rival:
                bets = {other: bet_of(view.imagine(), point.seat, other) for other in view.row}
                worth = [
                    sum(bet * chance(view, reason, other, plan) for other, bet in bets.items() if bet)
                    for plan in ((), shift.plan)
                ]
                assert worth[1] < worth[0]
            assert shift.cause.kind not in ("lengthens", "evens") or shift.cause.turned in end.row
            assert (shift.change in ("clinches", "ruins")) == (after in (0, 1))
            assert (shift.prospect in ("certain", "likely")) == (after > 0.5)
            assert isinstance(point, points.SetsUp) or point.seat is None or bet_of(left_alone, point.seat, token)
        case points.Outbids():
            assert wins and MEDIUM in end.fired
        case points.Paid():
            assert picture.deal[token] == PROFESSOR and PROFESSOR in end.fired
            assert point.points == left_alone.at_once[view.seat] - view.imagine().at_once[view.seat]
        case points.CountsTen():
            assert wins and token == end.victim and picture.won >= 5
        case points.Tells(low, high):
            assert low != high and [one.ending.final.murderer for one in reason.pictures] == [low, high]
            assert picture.deal[step.token] < view.victim_number < others[0].deal[step.token]
        case points.Checks(_, fear):
            feared = chance(view, reason, token, picture.plan, lambda deal: meets(view, fear, deal))
            assert not wins and meets(view, fear, picture.deal) and fear.token == step.token
            assert fear.number is None or fear.number in end.fired
            assert 2 * feared <= chance(view, reason, token, picture.plan)
        case points.Hopes(_, number):
            hoped = chance(view, reason, token, picture.plan, lambda deal: deal[step.token] == number)
            assert wins and picture.deal[step.token] == number and number in end.fired
            assert hoped > chance(view, reason, token, picture.plan)
        case points.Guards():
            turned = step._replace(move=step.move._replace(verb="interrogate"))
            assert wins and resolved(closed(view, reason, picture.deal, (turned,))).murderer != token
        case points.Closes() | points.Passes():
            assert wins and backs(view, token)
        case points.Follows() | points.Resizes() | points.Concedes():
            assert wins


def _hopes_for_no_lost_match(view, reason):
    """A card that wins a rival the match is backed only with a word that it does."""
    point, picture = reason.point, reason.pictures[0]
    end = resolved(closed(view, reason, picture.deal, picture.plan))
    # The Professor's halving, and an aid that raises a die, change who wins.
    if end.murderer != picture.token or PROFESSOR in end.fired or isinstance(point, points.Aids):
        return
    if isinstance(point, points.Concedes):
        assert end.winner == point.seat
    elif not (isinstance(point, points.Resizes) or point == points.Passes(None)):
        assert end.winner in (None, view.seat) or not bet_of(end, end.winner, end.murderer)


def _has_the_turns(view, advice):
    """Even if everyone else hurries to close the case."""
    step, point, _ = advice.reason
    plan = point.shift.plan if isinstance(point, points.SetsUp | points.Turns) else ()
    needed = Counter(made.seat for made in plan if made != step)
    bets_later = isinstance(point, points.Turns) and point.seat is None
    needed[view.seat] += bets_later or isinstance(point, points.Tells | points.Checks | points.Hopes)
    if not needed.total():
        return
    state = view.imagine()
    for move in dict.fromkeys([advice.move, step.move]):
        apply(state, move)
    while state.phase in DECISION_PHASES:
        # The rest of the Cop's aid is a turn for a second card, and for nothing else.
        needed[state.seat] -= state.phase != "cop" or len(plan) > 1
        bets = [move for move in legal_moves(state) if move.verb == "bet" and state.seat != view.seat]
        if bets:
            apply(state, max(bets, key=lambda bet: bet.amount))
        elif state.extra_actions > 1:
            state.extra_actions -= 1
        else:
            pass_turn(state)
        if max(needed.values()) <= 0:
            return
    raise AssertionError(f"too few turns for {point}")


def _expects_no_rival_to_hurt_itself(view, reason):
    if isinstance(reason.point, points.SetsUp) and (made := reason.point.shift.plan[0]).seat != view.seat:
        bets = {token: bet for token in view.row if (bet := bet_of(view.imagine(), made.seat, token))}
        before, after = (
            sum(bet * chance(view, reason, token, plan) for token, bet in bets.items()) for plan in ((), (made,))
        )
        assert made.token not in bets and after >= before - 1e-9


def _supposes_nothing_known(view, point):
    shift = getattr(point, "shift", None)
    for clause in (getattr(point, "needs", None), getattr(point, "fear", None), shift and shift.cause.given):
        if clause and clause.token is not None:
            numbers = candidates(view).get(clause.token, ())
            assert len({meets(view, clause, {clause.token: number}) for number in numbers}) == 2


def _agrees_with_the_band(view, advice):
    """On the card's chance, and on an interrogation that is sure to stop it."""
    step, point, _ = advice.reason
    die = Die(view.seat, step.move.amount)
    band = suspect(view, step.token)
    if isinstance(point, points.Backs):
        worded = {"settled": "certain"}.get(point.standing, point.standing)
        assert band.prospect == (worded if worded in ("certain", "likely", "long_shot", "cannot") else "possible")
        stop = suspect(view, step.token, die).stop
        backers = {die.seat for die in view.cards[step.token].dice}
        spoilers = movers_left(view, step.token, die) - {view.seat} - backers
        if (
            spoilers
            and band.prospect in ("certain", "likely")
            and stop
            and stop.turned is not None
            and not stop.clauses
        ):
            assert point.stopper
        assert not point.stopper or (spoilers and point.stopper.seat in (None, *spoilers))
    elif isinstance(point, points.Paid | points.Closes):
        assert band.prospect not in ("certain", "likely")
    elif not isinstance(point, points.Concedes):
        assert band.prospect == point.now


# By the kind of point: a first case so far, a move, and any weaker one that was made.
EXAMPLES = {
    points.SetsUp: ("8 5 3 6 2 4 9 1 7", 2, "inspect 6, inspect 6, inspect 5, bet 2 6", "aid"),
    points.Backs: ("5 2 1 9 8 6 4 3 7", 5, "inspect 1, aid, interrogate 1, bet 2 5, bet 2 6, interrogate 3", "bet 3 6"),
    points.Passes: (
        "8 5 6 3 4 7 2 9 1", 3,
        "interrogate 2, bet 6 4, aid, bet 6 5, bet 2 5, interrogate 6, interrogate 2, bet 2 6",
        "inspect 4",
    ),
    points.Checks: ("3 4 7 5 1 9 2 8 6", 3, "bet 2 1, inspect 1, inspect 1, inspect 2", "inspect 1"),
    points.Turns: (
        "5 8 6 1 4 7 9 3 2", 1,
        "inspect 6, inspect 6, inspect 5, bet 6 6, bet 6 6, bet 6 6, bet 5 4, bet 1 4",
        "aid",
    ),
    points.Aids: (
        "8 4 2 5 9 7 1 6 3", 2,
        "inspect 6, bet 6 4, inspect 6, bet 6 6, bet 6 6, bet 5 6, interrogate 6",
        "aid",
    ),
    points.Resizes: (
        "6 3 8 4 7 1 5 2 9", 6,
        "bet 1 4, inspect 1, aid, bet 5 5, bet 2 5, interrogate 2, bet 5 6, bet 5 6",
        "bet 6 4", "bet 6 1",
    ),
    points.Tells: ("2 6 1 5 7 3 4 8 9", 4, "bet 4 6, bet 1 6", "inspect 1"),
    points.Hopes: ("7 2 8 6 3 1 5 9 4", 5, "inspect 1, inspect 1, inspect 4", "inspect 6"),
    points.Outbids: ("4 6 3 7 1 9 2 8 5", 4, "inspect 1, interrogate 2, bet 2 4, bet 6 6", "bet 1 6"),
    points.Closes: ("5 8 6 1 4 7 9 3 2", 1, "inspect 6, inspect 6, inspect 5, bet 6 6, bet 6 6, bet 6 6", "bet 3 4"),
    points.Guards: ("9 4 8 7 5 6 3 2 1", 2, "inspect 6, inspect 6, inspect 5, bet 6 6, bet 6 6, bet 6 6", "aid"),
    points.Paid: (
        "4 8 3 7 5 1 6 2 9", 4,
        "interrogate 1, inspect 2, inspect 2, bet 4 6, aid, bet 4 6, bet 6 4, bet 6 4",
        "bet 5 6",
    ),
    points.CountsTen: ("1 2 7 3 4 6 5 8 9", 3, "aid, bet 6 6, bet 1 6, bet 6 4", "bet 3 4"),
    points.Follows: ("3 2 4 5 6 9 1 7 8", 3, "bet 1 1, inspect 1, inspect 5, bet 5 6", "bet 5 6"),
    points.Concedes: ("1 9 4 5 7 6 3 8 2", 4, "inspect 1, inspect 1, bet 4 6, inspect 2", "bet 4 4"),
}  # fmt: skip


@cache
def example(kind):
    """A match, and advice of this kind for the seat that is to move."""
    deal, victim, moves, move, *made = EXAMPLES[kind]
    match, move = scripted(f"deal {deal}, roll {victim}, {moves}"), parse_move(move)
    if kind is points.Concedes:
        match.state.scores = [4, 8, 15]
    comparison = Comparison(match.view(match.to_move), Random(0))
    return match, Advice(move, reason_for(comparison, move, *map(parse_move, made)))


def explained(view, move):
    """The words for any move, once its reason has been checked."""
    advice = Advice(move, reason_for(Comparison(view, Random(0)), move))
    check_reason(view, advice)
    return ReasonText(view, advice, NAMES)


def text_of(row, hands, moves, move, options=(NO_HIDDEN_EFFECTS, NO_AIDS)):
    match = dealt(row, hands, moves, options=options)
    return explained(match.view(match.to_move), parse_move(move))


def told(row, hands, moves, move, options=()):
    return text_of(row, hands, moves, move, options).sentence()


def sentence_after(moves, move, starter):
    return explained(scripted(moves, starter=starter).view(RED), parse_move(move)).sentence()
