"""The flow of a case: whose view shows, and what the table is waiting for.

    Showing ─┬─ BotThinking ── the bot's move ───────── Showing
             ├─ Choosing ───── the holder's move ────── Showing
             ├─ Passing ────── go_on ─── (Hidden) ───── Showing
             └─ Gathering ──── go_on ─── (Hidden) ───── Resolving ── next_case ── Showing

The way leads through `Hidden` only where people share the screen.
"""

from collections.abc import Callable
from dataclasses import dataclass

from engine.events import Asked, CaseClosed
from engine.moves import Move
from engine.view import Step, index_of
from game.play.bot_turn import BotTurn
from game.play.recap import since_last_turn
from game.play.session import Session


@dataclass(frozen=True)
class Showing:
    """The steps after `start` are played. `bot` is searching meanwhile, if a bot is to move next."""

    start: int
    bot: BotTurn | None
    dealing: bool = False  # the step at `start` is played too


@dataclass(frozen=True)
class BotThinking:
    bot: BotTurn


@dataclass(frozen=True)
class Choosing:
    """The holder is to move."""


@dataclass(frozen=True)
class Passing:
    """Another person is to move, once the holder has finished reading."""

    seat: int


@dataclass(frozen=True)
class Gathering:
    """The case is closed, and its resolution waits for everyone."""


@dataclass(frozen=True)
class Resolving:
    """Everyone is watching the resolution."""


@dataclass(frozen=True)
class Hidden:
    """The hide-screen is up until `seat` lifts it; None means everyone."""

    seat: int | None
    then: Showing | Resolving


FlowState = Showing | BotThinking | Choosing | Passing | Gathering | Resolving | Hidden


class CaseFlow:
    state: FlowState
    steps: list[Step]  # as the holder sees them, and never beyond the close of the case

    def __init__(self, session: Session, start_bot: Callable[[], BotTurn], *, fresh: bool) -> None:
        """A `fresh` match begins with its deal. A saved one is picked up where it was left."""
        self.session = session
        self.own_from: int | None = None  # the step at which the holder's latest move begins
        self._start_bot = start_bot
        if fresh:
            self._deal()
        elif session.resolving:
            self._read_steps()
            self._hide(Resolving())
        elif session.holder is None and session.bot_to_move:
            self._read_steps()
            self._hide(self._showing(len(self.steps) - 1))
        else:
            self._pass_to(session.to_move if session.holder is None else session.holder)

    def shown(self) -> None:
        """The picture has caught up with the steps."""
        if not isinstance(self.state, Showing):
            return
        seat = self.session.to_move
        if self.state.bot:
            self.state = BotThinking(self.state.bot)
        elif seat is not None:
            self.state = Choosing() if seat == self.session.holder else Passing(seat)
        elif self.session.people:
            self.state = Gathering()
        else:
            self._gather()

    def wait(self, seconds: float) -> None:
        if isinstance(self.state, BotThinking) and (move := self.state.bot.wait(seconds)):
            self._apply(move)

    def hurry(self) -> None:
        if isinstance(self.state, BotThinking):
            self.state.bot.hurry()

    def play(self, move: Move) -> None:
        assert isinstance(self.state, Choosing)
        self.own_from = len(self.steps)
        self._apply(move)

    def go_on(self) -> None:
        """The holder lets go of the screen."""
        if isinstance(self.state, Passing):
            self._pass_to(self.state.seat)
        elif isinstance(self.state, Gathering):
            self._gather()

    def uncover(self) -> None:
        if isinstance(self.state, Hidden):
            self.state = self.state.then

    def next_case(self) -> None:
        assert isinstance(self.state, Resolving)
        self.session.next_case()
        self._deal()

    def stop(self) -> None:
        """The table is left, so no search need go on."""
        state = self.state.then if isinstance(self.state, Hidden) else self.state
        if isinstance(state, Showing | BotThinking) and state.bot:
            state.bot.cancel()

    def _deal(self) -> None:
        self.own_from = None
        self._read_steps()
        self.state = self._showing(0, dealing=True)

    def _apply(self, move: Move) -> None:
        last = len(self.steps) - 1
        self.session.play(move)
        self._read_steps()
        self.state = self._showing(last)

    def _pass_to(self, seat: int | None) -> None:
        assert seat is not None
        self.session.hand_to(seat)
        self._read_steps()
        start, self.own_from = len(self.steps) - 1, None
        if seat != self.session.to_move:  # saved between a move and passing the laptop on
            asked = [at for at, (event, _) in enumerate(self.steps) if isinstance(event, Asked) and event.seat == seat]
            self.own_from = asked[-1] + 1 if asked else None
        elif missed := since_last_turn(self.steps, seat):
            start = missed.start
        self._hide(self._showing(start))

    def _gather(self) -> None:
        self.session.hand_to(None)
        self._read_steps()
        self._hide(Resolving())

    def _hide(self, then: Showing | Resolving) -> None:
        self.state = Hidden(self.session.holder, then) if self.session.shared else then

    def _showing(self, start: int, *, dealing: bool = False) -> Showing:
        return Showing(start, self._start_bot() if self.session.bot_to_move else None, dealing)

    def _read_steps(self) -> None:
        self.steps = self.session.steps()
        if self.session.to_move is None:
            del self.steps[index_of(self.steps, CaseClosed) + 1 :]
