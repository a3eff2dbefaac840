"""What each effect earns. It is taken away at the moment when it acts, and the case is played on from there.

It has decided the case if some seat's points then come out otherwise.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Final, Literal, NamedTuple

from engine.analysis.decisive import resolved
from engine.formats.notation import parse_move
from engine.match import Match
from engine.model import cards
from engine.model.cards import CARDS, HAND_TOKENS, Card, Seat
from engine.model.events import CaseClosed, CaseEnded, Event
from engine.model.moves import AID, DONE, Move
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.rules.aids import photographed
from engine.rules.legality import moves_of
from engine.rules.turns import apply, pass_turn
from engine.simulation.counts import MatchCounter


class Effect(NamedTuple):
    kind: Literal["hidden", "aid"]
    card: Card

    @property
    def figure(self) -> str:
        return f"{self.kind}_decides.{self.card}"

    def is_in(self, rules: Rules) -> bool:
        return rules.fires(self.card) if self.kind == "hidden" else rules.has_aid(self.card)


EFFECTS: Final = (*(Effect("hidden", card) for card in CARDS), *(Effect("aid", card) for card in CARDS))


class Example(NamedTuple):
    """A case that an effect decided. Of two, the lesser is the plainer to watch."""

    same_scorers: bool  # only their points differ
    fired: int
    moves: tuple[str, ...]
    opener: Seat
    case: int
    points: tuple[int, ...]
    points_without: tuple[int, ...]

    def replay(self, rules: Rules) -> Match:
        """As a match of this one case. `rules` are those of the whole match. Raises `GameError`."""
        match = Match(self.opener, rules.in_case(self.case))
        for move in self.moves:
            match.play(parse_move(move))
        return match


class Judge(MatchCounter):
    """Also counts the effects that decide each case, and keeps those cases."""

    def __init__(self) -> None:
        super().__init__()
        self.examples: list[tuple[Effect, Example]] = []
        self._moves: list[str] = []
        self._endings: list[tuple[Effect, State]] = []  # of this case, each without one effect

    def before(self, state: State, move: Move, play_on: Callable[[State], State]) -> None:
        self._moves.append(str(move))
        if ordinary := as_ordinary(state, move):
            self._endings.append((Effect("aid", state.cards[HAND_TOKENS[state.seat]]), play_on(ordinary)))

    def __call__(self, event: Event, state: State) -> None:
        if isinstance(event, CaseClosed):
            rules = {Effect("hidden", card): state.rules.without_hidden(card) for card in resolved(state).fired}
            rules[Effect("aid", cards.PROFESSOR)] = replace(state.rules, aid_off=frozenset(CARDS))  # his alone acts now
            self._endings += [(effect, resolved(state, without)) for effect, without in rules.items()]
        elif isinstance(event, CaseEnded):
            points, moves = self.gains(state), tuple(self._moves)
            changed = {effect: self.gains(end) for effect, end in self._endings if self.gains(end) != points}
            self.counts.update(["judged_cases", *(effect.figure for effect in changed)])
            for effect, without in changed.items():
                same = list(map(bool, points)) == list(map(bool, without))
                example = Example(same, len(state.fired), moves, state.opener, state.case, points, without)
                self.examples.append((effect, example))
            self._moves, self._endings = [], []
        super().__call__(event, state)


def as_ordinary(state: State, move: Move) -> State | None:
    """If with this move an aid does what no ordinary action could, the table after a turn that did no more than one.

    The hand card is shown all the same, since a switched-off aid shows it too.
    """
    card, instead = state.cards[HAND_TOKENS[state.seat]], None
    if move == AID:
        if card not in (cards.ENTERTAINER, cards.PHOTOGRAPHER) or not state.rules.has_aid(card):
            return None
        if card == cards.PHOTOGRAPHER:
            new = [token for token in photographed(state) if not state.seen[state.seat] >> token & 1]
            instead = next((look for look in moves_of(state, "inspect") if look.target(state.row) in new), None)
            if len(new) == bool(instead):
                return None
    elif state.phase == "cop" and state.steps_left == 2 and move != DONE:
        instead = Move("interrogate", move.args)
    elif not (
        (state.phase == "student" and state.steps_left == 2 and move != DONE)  # her second bet
        or state.extra_actions == 1  # the Assistant's second action
        or state.phase in ("butler", "salaryman_roll", "medium_roll")
    ):
        return None
    other = state.copy()
    other.aid_uses[state.seat] += move == AID
    other.phase, other.steps_left = "action", 0
    if instead:
        apply(other, instead)
    else:
        pass_turn(other)
    return other
