"""The flow of a case: whose view shows, and what the table is waiting for.

    Showing ─┬─ BotThinking ── the bot's move ─────────────── Showing
             ├─ Choosing ───── a move, or a peek ── (Hidden) ─ Showing
             ├─ Lingering ──── go_on ────────────── (Hidden) ─ Showing
             ├─ Hidden ─────── uncover ─────────────────────── Showing
             └─ Resolving ──── next_case ───────────────────── Showing

Among several people, a private view is only ever reached through `Hidden`, and is given up as soon as its holder has
nothing more to do or read there. Whatever was done meanwhile is then shown to everyone.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from engine.events import CaseClosed
from engine.moves import Move
from engine.view import Step, index_of
from game.play.bot_turn import BotTurn
from game.play.session import Session
from game.play.turns import last_turn, next_person, shows_a_secret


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
    """A person is to move: on their own view, or on one screen perhaps on the public one."""


@dataclass(frozen=True)
class Lingering:
    """The holder has no move to make, and lets go of their view when they are ready."""


@dataclass(frozen=True)
class Resolving:
    """Everyone is watching the resolution."""


@dataclass(frozen=True)
class Hidden:
    """The hide-screen is up until `seat` lifts it; None means everyone. It plays the public steps after `start`."""

    seat: int | None
    why: Literal["pass", "peek", "gather"]
    start: int
    then: Showing | Resolving


FlowState = Showing | BotThinking | Choosing | Lingering | Resolving | Hidden


class CaseFlow:
    state: FlowState
    steps: list[Step]  # as the holder sees them, and never beyond the close of the case

    def __init__(self, session: Session, start_bot: Callable[[], BotTurn], *, fresh: bool) -> None:
        """A `fresh` match begins with its deal. A saved one is picked up where it was left."""
        self.session = session
        self._start_bot = start_bot
        self._seen_by_all = 0  # the latest step that has been shown in public
        self._table = self._seats()
        if fresh:
            self._deal()
        else:
            self._pick_up()

    @property
    def next_person(self) -> int | None:
        return next_person(self.steps[-1].view, self.session.people)

    @property
    def outdated(self) -> bool:
        """The players have changed who sits where, or how."""
        return self._table != self._seats()

    def refresh(self) -> None:
        if self.outdated:
            self.stop()
            self._table = self._seats()
            self.session.hand_to(self.session.only_person)
            self._pick_up()

    def shown(self) -> None:
        """The picture has caught up with the steps."""
        session = self.session
        if not isinstance(self.state, Showing):
            return
        if session.holder is None:
            self._seen_by_all = self._last
        if self.state.bot:
            self.state = BotThinking(self.state.bot)
        elif session.resolving:
            self.state = Resolving()
        elif session.holder is not None:
            self.state = Choosing() if session.holder == session.to_move else Lingering()
        elif session.one_screen:
            self.state = Choosing()
        else:
            self._hand_over()

    def wait(self, seconds: float) -> None:
        if isinstance(self.state, BotThinking) and (move := self.state.bot.wait(seconds)):
            self.state = self._showing(self._apply(move))

    def hurry(self) -> None:
        if isinstance(self.state, BotThinking):
            self.state.bot.hurry()

    def play(self, move: Move) -> None:
        assert isinstance(self.state, Choosing)
        session, mover = self.session, self.session.to_move
        before = self._apply(move)
        learned = any(shows_a_secret(step.event) for step in self.steps[before + 1 :])
        if learned and session.holder is None:
            self._hide(mover, "peek", then_from=before)
        elif not learned and session.holder is not None and (session.one_screen or self._must_let_go):
            self._let_go()
        else:
            self.state = self._showing(before)

    def peek(self) -> None:
        if isinstance(self.state, Choosing) and self.session.holder is None:
            self._hide(self.session.to_move, "peek")

    @property
    def may_decline(self) -> bool:
        """Whether the hide-screen is up for a peek that has nothing new to show."""
        state = self.state
        return isinstance(state, Hidden) and state.why == "peek" and state.then == Showing(self._last, None)

    def decline(self) -> None:
        if self.may_decline:
            self._let_go()

    def go_on(self) -> None:
        """The holder has finished reading, or peeking."""
        if isinstance(self.state, Lingering) or (isinstance(self.state, Choosing) and self.session.one_screen):
            self._let_go()

    def uncover(self) -> None:
        if isinstance(self.state, Hidden):
            self.state = self.state.then

    def next_case(self) -> None:
        assert isinstance(self.state, Resolving)
        self._table = self._seats()
        self.session.next_case()
        self._deal()

    def stop(self) -> None:
        """The table is left, so no search need go on."""
        state = self.state.then if isinstance(self.state, Hidden) else self.state
        if isinstance(state, Showing | BotThinking) and state.bot:
            state.bot.cancel()

    def _deal(self) -> None:
        self._read_steps()
        self._seen_by_all = 0
        self.state = self._showing(0, dealing=True)

    def _pick_up(self) -> None:
        session = self.session
        self._read_steps()
        self._seen_by_all = last_turn(self.steps) or self._last
        if session.resolving:
            self._gather(Resolving() if session.watched else self._showing(self._seen_by_all))
        elif not session.shared:
            self._give_to(session.only_person)
            self.state = self._showing(self._last)
        elif session.holder is not None:
            self._hide(session.holder, "peek" if session.one_screen else "pass")
        else:
            self._let_go()

    def _let_go(self) -> None:
        session = self.session
        if not (session.one_screen or session.bot_to_move or session.to_move is None):
            self._hand_over()
            return
        self._give_to(None)
        if not session.resolving:
            self.state = self._showing(self._seen_by_all)
        else:
            self._gather(self._showing(self._seen_by_all) if session.shared else Resolving())

    def _hand_over(self) -> None:
        self._hide(self.session.to_move, "pass")

    def _gather(self, then: Showing | Resolving) -> None:
        """Those who were looking away are called back first."""
        passing = self.session.shared and not self.session.one_screen
        self.state = Hidden(None, "gather", self._last, then) if passing else then

    def _hide(self, seat: int | None, why: Literal["pass", "peek"], then_from: int | None = None) -> None:
        self._give_to(seat)
        self.state = Hidden(seat, why, self._seen_by_all, self._showing(self._last if then_from is None else then_from))
        self._seen_by_all = self._last

    def _showing(self, start: int, *, dealing: bool = False) -> Showing:
        bot_is_due = self.session.bot_to_move and not self._must_let_go
        return Showing(start, self._start_bot() if bot_is_due else None, dealing)

    @property
    def _must_let_go(self) -> bool:
        """Whether the holder's view is in somebody's way. Bots may play on it if the holder is the next person."""
        session = self.session
        if session.holder is None or not session.shared:
            return False
        return session.holder != (session.to_move if session.one_screen else self.next_person)

    def _apply(self, move: Move) -> int:
        """Returns the step before the move's first."""
        before = self._last
        self.session.play(move)
        self._read_steps()
        return before

    def _give_to(self, seat: int | None) -> None:
        self.session.hand_to(seat)
        self._read_steps()

    def _read_steps(self) -> None:
        self.steps = self.session.steps()
        if self.session.to_move is None:
            del self.steps[index_of(self.steps, CaseClosed) + 1 :]

    @property
    def _last(self) -> int:
        return len(self.steps) - 1

    def _seats(self) -> object:
        return self.session.bots, self.session.one_screen
