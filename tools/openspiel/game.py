"""One case as an OpenSpiel game. Its parameters are the opener and the scores so far, so cases chain into a match."""

from collections.abc import Callable
from typing import Any, Final

import pyspiel

from engine.analysis.deduction import hand_choices, unknown_tokens
from engine.model.cards import CARDS, FACES, HAND_TOKENS, NO_TOKEN, SEAT_NAMES, SEATS, Card, Seat, Token
from engine.model.moves import Move
from engine.model.state import State
from engine.rules.legality import legal_moves
from engine.rules.turns import DECISION_PHASES, apply
from engine.view import view_of
from tools.openspiel.actions import ACTIONS, MOVES
from tools.openspiel.returns import chances

NAME: Final = "python_detective_game"

_CHANCE: Final = int(pyspiel.PlayerId.CHANCE)
_TERMINAL: Final = int(pyspiel.PlayerId.TERMINAL)
_DEFAULTS: Final = {"opener": 0, **dict.fromkeys(SEAT_NAMES, 0)}
_WORDS: Final = [f"{move};" for move in MOVES]
_TYPE: Final = pyspiel.GameType(
    short_name=NAME,
    long_name="Detective Game, one case",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.CONSTANT_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=len(SEATS),
    min_num_players=len(SEATS),
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
    parameter_specification=_DEFAULTS,
)
_INFO: Final = pyspiel.GameInfo(
    num_distinct_actions=len(MOVES),
    max_chance_outcomes=len(CARDS),
    num_players=len(SEATS),
    min_utility=0.0,
    max_utility=1.0,
    utility_sum=1.0,
    max_game_length=60,  # 14 rounds of three turns, and the aids' steps
)


class CaseGame(pyspiel.Game):
    def __init__(self, params: dict[str, int] | None = None) -> None:
        super().__init__(_TYPE, _INFO, _DEFAULTS | (params or {}))

    def new_initial_state(self) -> "CaseState":
        params = self.get_parameters()
        table = State(Seat(params["opener"]))
        table.scores = [params[name] for name in SEAT_NAMES]
        return CaseState(self, table)

    def max_chance_nodes_in_history(self) -> int:
        return len(CARDS) + 3  # the victim's roll, the Salaryman's and the Medium's

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        return _Observer()


class CaseState(pyspiel.State):
    """A chance action is a card's number or a die's face, less one. The deal takes nine, by token."""

    def __init__(self, game: CaseGame, table: State, story: str = "") -> None:
        super().__init__(game)
        self.table = table
        self._story = story  # every move after the deal; all of them are public
        self._dealt: tuple[Card, ...] = ()
        self._unknown: dict[Seat, tuple[list[Token], list[tuple[tuple[Card, ...], list[Card]]]]] = {}

    def current_player(self) -> int:
        if self.table.phase in DECISION_PHASES:
            return self.table.seat
        return _TERMINAL if self.is_terminal() else _CHANCE

    def is_terminal(self) -> bool:
        return self.table.murderer != NO_TOKEN

    def returns(self) -> list[float]:
        return chances(self.table) if self.is_terminal() else [0.0] * len(SEATS)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers = [card for card in CARDS if card not in self._dealt] if self.table.phase == "deal" else FACES
        return [(number - 1, 1 / len(numbers)) for number in numbers]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted([ACTIONS[move] for move in legal_moves(self.table)])

    def _apply_action(self, action: int) -> None:
        table = self.table
        self._unknown.clear()
        if table.phase in DECISION_PHASES:
            self._story += _WORDS[action]
            apply(table, MOVES[action])
        elif table.phase == "deal":
            self._dealt += (CARDS[action],)
            if len(self._dealt) == len(CARDS):
                apply(table, Move("deal", self._dealt))
                self._dealt = ()
        else:
            self._story += f"roll {action + 1};"
            apply(table, Move("roll", (action + 1,)))

    def _action_to_string(self, player: int, action: int) -> str:
        return f"chance {action + 1}" if player == _CHANCE else str(MOVES[action])

    def information_state_string(self, player: int | None = None) -> str:
        """The moves, the cards that the seat has seen, and whom the Entertainer barred.

        The moves fix when each card was seen, so this is perfect recall. It skips `view_of` for speed; a test holds
        the two together.
        """
        table = self.table
        seat = table.seat if player is None else player
        if not table.row:
            return f"{seat} dealt {len(self._dealt)}"
        known = table.seen[seat] | ~table.down & 0b111111
        for other in SEATS:
            if table.aid_uses[other]:
                known |= 1 << HAND_TOKENS[other]
        cards = "".join(["?123456789"[number * (known >> token & 1)] for token, number in enumerate(table.cards)])
        return f"{seat} {cards} {table.banned} {self._story}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "CaseState":
        """A state that the seat cannot tell from this one, each equally likely. Its `history()` starts empty."""
        # A search samples one state many times, so what the view leaves open is worked out once.
        seat = Seat(player)
        if seat not in self._unknown:
            view = view_of(self.table, seat)
            unseen = view.unseen
            splits = [(hands, [card for card in unseen if card not in hands]) for hands in hand_choices(view, unseen)]
            self._unknown[seat] = unknown_tokens(view), splits
        tokens, splits = self._unknown[seat]
        hands, rest = splits[int(sampler() * len(splits))]
        pool = rest.copy()
        row = [pool.pop(int(sampler() * len(pool))) for _ in rest]
        table = self.table.copy()
        for token, number in zip(tokens, (*row, *hands), strict=True):
            table.cards[token] = number
        return CaseState(self.get_game(), table, self._story)

    def __str__(self) -> str:
        return f"{self.table.cards if self.table.row else list(self._dealt)} {self._story}"


class _Observer:
    """How OpenSpiel's C++ side asks for the information state."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: CaseState, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: CaseState, player: int) -> str:
        return state.information_state_string(player)


pyspiel.register_game(_TYPE, CaseGame)
