"""Finds the case that the rules show: seeded legal moves under the kit's own rules, until one makes a good lesson."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from engine.analysis.decisive import resolved
from engine.match import Match
from engine.model import cards
from engine.model import events as e
from engine.model.cards import FACES, HAND_TOKENS, LEFT, RIGHT, ROW_TOKENS, SEATS, Card, Seat, Token, home_side
from engine.model.moves import AID, Move, random_deal, random_roll
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.rules.legality import why_illegal
from engine.rules.turns import is_closing
from engine.view import WHOLE_ROW, Step, view_of
from game.words.card_text import EffectKind
from game.workshop.kit.playing_time import usual_rounds

# The easiest to follow come first. The aids that are left out only give or deny a look, which no ending shows.
HIDDEN_EFFECTS = (
    *(cards.PHOTOGRAPHER, cards.SALARYMAN, cards.STUDENT, cards.ASSISTANT, cards.COP),
    *(cards.ENTERTAINER, cards.MEDIUM, cards.BUTLER, cards.PROFESSOR),
)
AIDS = (cards.COP, cards.PROFESSOR, cards.MEDIUM, cards.STUDENT, cards.ASSISTANT, cards.SALARYMAN)
TRIES = 2000  # for one effect
ROUNDS_FOR_A_LOOK = 3
MOST_PICTURES = 6
MOST_DICE_ON_A_CARD = 2  # a third would not fit under it
_PICTURED = e.LinedUp | e.Removed | e.Snapped | e.Covered | e.TookPlace | e.Mirrored | e.Verdict


class Effect(NamedTuple):
    kind: EffectKind
    number: Card


class WorkedCase(NamedTuple):
    match: Match
    effect: Effect | None  # what decided it; with none, the cards that left the longer side did
    otherwise: State | None  # the ending without that effect

    @property
    def foreseen_by(self) -> Seat | None:
        """The seat that scores most, if it had inspected the card whose hidden effect decides."""
        end = self.match.state
        looks = (event for event, _, _ in self.match.history if isinstance(event, e.Inspected))
        seats = (look.seat for look in looks if self.effect == ("hidden", end.cards[look.token]))
        return next((seat for seat in seats if seat in _leaders(end)), None)

    @property
    def steps(self) -> list[Step]:
        """Seen through the backs of the cards, and without the markers, which would hide the numbers."""
        steps = [Step(event, view_of(state, None, reveal=WHOLE_ROW)) for event, state, _ in self.match.history]
        return [
            Step(event, replace(view, cards=tuple(replace(card, markers=()) for card in view.cards)))
            for event, view in steps
        ]


@lru_cache(maxsize=16)
def worked_case(rules: Rules) -> WorkedCase:
    """If the match grows, it is a case in which everyone has joined."""
    rules = replace(rules, growing=0)
    effects = [Effect("hidden", number) for number in HIDDEN_EFFECTS if rules.fires(number)]
    effects += [Effect("aid", number) for number in AIDS if rules.has_aid(number)]
    return next(case for effect in (*effects, None) for case in _lessons(rules, effect))


def _lessons(rules: Rules, effect: Effect | None) -> Iterator[WorkedCase]:
    """At best the effect changes who scores most, and that seat had seen its card. A few rules allow only less."""
    rng, second_best, third_best = Random(0), None, None
    for _ in range(TRIES):
        match = _dealt(rules, effect, rng)
        before_aid = _play(match, effect, rng)
        if match.state.phase not in ("deal", "over") or not _is_tidy(match):
            continue
        closed = next(state for event, state, _ in match.history if isinstance(event, e.CaseClosed))
        if effect is None:
            if _longer_side(closed) == -_longer_side(match.state):
                yield WorkedCase(match, None, None)
        elif effect.kind == "hidden" or before_aid:
            otherwise = resolved(before_aid or closed, rules.without_hidden(effect.number))
            if not _tells(effect, match.state, otherwise):
                continue
            case = WorkedCase(match, effect, otherwise)
            if set(_leaders(match.state)).isdisjoint(_leaders(otherwise)):
                if effect.kind == "aid" or case.foreseen_by is not None or usual_rounds(rules) < ROUNDS_FOR_A_LOOK:
                    yield case
                second_best = second_best or case
            third_best = third_best or case
    yield from filter(None, (second_best, third_best))


def _dealt(rules: Rules, effect: Effect | None, rng: Random) -> Match:
    """With the effect's card where it can act, and just enough cards on the wrong side."""
    last_seat = cards.seat_before(SEATS[(1 - usual_rounds(rules)) % len(SEATS)])
    while True:
        deal, roll = random_deal(rng), random_roll(rng)
        numbers, victim = [Card(number) for number in deal.args], roll.slot
        wrong = [
            numbers[token]
            for token in ROW_TOKENS
            if token != victim and home_side(numbers[token], numbers[victim]) != (LEFT if token < victim else RIGHT)
        ]
        if effect is None:
            suits = len(wrong) == 2
        elif effect.kind == "aid":
            suits = len(wrong) == 1 and numbers[HAND_TOKENS[last_seat]] == effect.number
        else:
            needs_another = effect.number in (cards.BUTLER, cards.ENTERTAINER, cards.COP)
            suits = effect.number in wrong and len(wrong) == 1 + needs_another
            suits = suits and (effect.number != cards.ENTERTAINER or any(number in cards.MALE for number in wrong))
        if suits and 0 < victim < max(ROW_TOKENS):
            match = Match(SEATS[0], rules)
            match.play(deal)
            match.play(roll)
            return match


def _play(match: Match, effect: Effect | None, rng: Random) -> State | None:
    """An aid that is to decide is used on the case's last turn, and the table just before it is returned."""
    state, before_aid = match.state, None
    aid = effect.number if effect and effect.kind == "aid" else None
    while match.to_move is not None and state.round <= usual_rounds(state.rules):
        last_turn = state.round == usual_rounds(state.rules) and cards.seat_after(state.seat) == state.starter
        if aid and last_turn and is_closing(state) and not before_aid:
            before_aid = state.copy()
            match.play(AID)
            match.roll_if_due(rng)
        elif move := next((move for move in _ideas(state, aid, rng) if not why_illegal(state, move)), None):
            match.play(move)
        else:
            break
    return before_aid


def _ideas(state: State, aid: Card | None, rng: Random) -> list[Move]:
    """What a newcomer might do: look first, then bet on a card that they know, or else follow a rival."""
    places = rng.sample(range(1, len(state.row) + 1), len(state.row))
    if state.phase == "cop":
        return [Move("flip", (place,)) for place in places]
    seat = state.seat
    hopes = [place for place in places if _is_hopeful(state, state.row[place - 1])]
    hopes.sort(key=lambda place: not state.seen[seat] >> state.row[place - 1] & 1)
    own_aid = aid if state.cards[HAND_TOKENS[seat]] == aid else None
    if own_aid == cards.PROFESSOR:
        hopes.sort(key=lambda place: state.row[place - 1] != state.victim)
    looks = [Move("inspect", (place,)) for place in places]
    if _is_time_to_bet(state, own_aid):
        wish = rng.choice((*FACES[1:], *[max(FACES)] * len(FACES)))
        bets = [Move("bet", (place, min(wish, state.rules.bet_cap - state.staked[seat]))) for place in hopes]
        return bets if state.extra_actions else bets + looks
    # The cards on the wrong side are left for the resolution.
    turns = [Move("interrogate", (place,)) for place in places if not _is_wrong(state, state.row[place - 1])]
    nothing_turned = state.down.bit_count() == len(ROW_TOKENS) - 1
    ideas = turns + looks if nothing_turned and rng.random() < 0.5 else looks + turns
    return ideas + [Move("bet", (place, 1)) for place in hopes]


def _is_time_to_bet(state: State, own_aid: Card | None) -> bool:
    rounds_left = usual_rounds(state.rules) - state.round + 1
    bets_needed = math.ceil(state.rules.bet_cap / max(FACES))
    if own_aid in (cards.STUDENT, cards.ASSISTANT):  # two dice are kept for the last turn
        return rounds_left <= min(2, bets_needed)
    return rounds_left <= bets_needed + bool(own_aid)


def _is_wrong(state: State, token: Token) -> bool:
    side = LEFT if state.row.index(token) < state.row.index(state.victim) else RIGHT
    return bool(state.down >> token & 1) and side != home_side(state.cards[token], state.cards[state.victim])


def _is_hopeful(state: State, token: Token) -> bool:
    """Nobody backs a card that they have seen to be on the wrong side."""
    seen = state.seen[state.seat] >> token & 1
    return len(state.dice[token]) < MOST_DICE_ON_A_CARD and not (seen and _is_wrong(state, token))


def _is_tidy(match: Match) -> bool:
    """Somebody's bets closed it, somebody scores most, and its resolution has few pictures."""
    events = [moment.event for moment in match.history]
    at, closed = next((at, event) for at, event in enumerate(events) if isinstance(event, e.CaseClosed))
    end = match.state
    pictures = sum(isinstance(event, _PICTURED) for event in events[at:])
    return bool(closed.spent and end.dice[end.murderer]) and len(_leaders(end)) == 1 and pictures <= MOST_PICTURES


def _tells(effect: Effect, end: State, otherwise: State) -> bool:
    """No other effect fired, and this one changed the points, and the murderer too if it is one that can."""
    hidden = effect.kind == "hidden"
    if end.fired != (effect.number,) * hidden or end.scores == otherwise.scores:
        return False
    moves_cards = effect.number != cards.PROFESSOR if hidden else effect.number == cards.COP
    return not moves_cards or (otherwise.murderer != end.murderer and end.murderer != end.victim)


def _leaders(end: State) -> list[int]:
    return [seat for seat, points in enumerate(end.scores) if points == max(end.scores)]


def _longer_side(state: State) -> int:
    left = state.row.index(state.victim)
    right = len(state.row) - 1 - left
    return 0 if left == right else LEFT if left > right else RIGHT
