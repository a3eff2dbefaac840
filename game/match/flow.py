"""The flow of a case: whose view shows, and what the table is waiting for.

    Showing ─┬─ BotThinking ── the bot's move ──── Showing
             ├─ Choosing ───── a move ──────────── Showing, or Calling
             ├─ Looking ────── go_on ───────────── Showing, Calling or Hidden
             ├─ Hidden ─────── uncover ─────────── Showing, in private
             ├─ Calling ────── show_all ────────── Showing, or Resolving
             └─ Resolving ──── next_case ───────── Showing

Among several people the viewer is whoever has lifted the `Cover`, which can be done only from `Hidden`. It closes
again at the end of every turn, before anything is shown to all, and on every `interrupt`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from engine.model.cards import Seat
from engine.model.events import CaseClosed
from engine.model.moves import Move
from engine.view import Step, index_of
from game.match.bot_turn import BotTurn
from game.match.cover import Cover
from game.match.session import Session
from game.match.turns import in_mid_turn, last_secret, last_turn, shows_a_secret, shows_to_all


@dataclass(frozen=True)
class Showing:
    """The steps after `start` are played."""

    start: int
    dealing: bool = False  # the step at `start` is played too


@dataclass(frozen=True)
class BotThinking:
    """Its move is made once it is found, and has been waited for."""


@dataclass(frozen=True)
class Choosing:
    """A person is to move: on their own view, or on the public one (on one screen, and for the Cop's flips)."""


@dataclass(frozen=True)
class Looking:
    """The viewer has no move to make, and lets go of their view when they are ready."""


@dataclass(frozen=True)
class Hidden:
    """The hide-screen: the public view, until `seat` uncovers its own."""

    seat: Seat
    why: Literal["pass", "new_round", "still", "secret", "peek"]

    @property
    def others_watching(self) -> bool:
        """Whether the others have yet to look away. Otherwise the laptop is being passed."""
        return self.why in ("peek", "secret")


@dataclass(frozen=True)
class Calling:
    """The steps after `start`, or the resolution, wait until those who looked away have been called back."""

    start: int


@dataclass(frozen=True)
class Resolving:
    """Everyone is watching the resolution."""


FlowState = Showing | BotThinking | Choosing | Looking | Hidden | Calling | Resolving


class CaseFlow:
    state: FlowState
    cover: Cover
    _may_take_back: Seat | None
    steps: list[Step]  # as the viewer sees them, and never beyond the close of the case

    def __init__(self, session: Session, start_bot: Callable[[], BotTurn], *, fresh: bool) -> None:
        """A `fresh` match begins with its deal. A saved one is picked up where it was left."""
        self.session = session
        self._start_bot = start_bot
        self._bot: BotTurn | None = None  # searching from the moment that it is to move
        self._begin(dealing=fresh)

    @property
    def viewer(self) -> Seat | None:
        """None for the public view."""
        return self.cover.lifted_by if self.session.shared else self.session.holder

    @property
    def private(self) -> bool:
        """Whether somebody at the table must not see the screen."""
        return self.session.shared and self.viewer is not None

    # Time

    def shown(self) -> None:
        """The picture has caught up with the steps."""
        if not isinstance(self.state, Showing):
            return
        if self.viewer is None:
            self._seen_by_all = self._last
            if self.session.resolving and self._may_take_back is None:
                self.session.mark_watched(self._last)  # or continuing the match would play its last turn again
            self._enter(self._next_in_public())
        elif self._bot and not self.private:
            self.state = BotThinking()
        else:
            self.state = Choosing() if self._viewer_may_move else Looking()

    def wait(self, seconds: float) -> None:
        if isinstance(self.state, BotThinking) and self._bot and (move := self._bot.wait(seconds)):
            self.state = Showing(self._apply(move))

    def hurry(self) -> None:
        if isinstance(self.state, BotThinking) and self._bot:
            self._bot.hurry()

    # Moves

    def play(self, move: Move) -> None:
        assert isinstance(self.state, Choosing)
        session, mover = self.session, self.session.to_move
        before = self._apply(move)
        events = [step.event for step in self.steps[before + 1 :]]
        for_all, secret = any(map(shows_to_all, events)), any(map(shows_a_secret, events))
        if session.shared and not (for_all or secret):
            self._may_take_back = mover
        if not session.shared or (self.private and not for_all and (secret or in_mid_turn(self.steps))):
            self.state = Showing(before)
        else:
            self._go_public()

    @property
    def may_take_back(self) -> Seat | None:
        """The seat whose move can still be taken back: it revealed nothing, and the next seat has not looked."""
        return self._may_take_back if self.viewer is None else None

    def take_back(self) -> None:
        if self.may_take_back is not None:
            self.stop()
            self._may_take_back = None
            self.session.take_back()
            self._read_steps()
            self._seen_by_all = min(self._seen_by_all, self._last)
            self._go_public()

    def next_case(self) -> None:
        assert isinstance(self.state, Resolving)
        self.session.next_case()
        self._begin(dealing=True)

    # Covering and uncovering

    def may_peek(self, seat: Seat) -> bool:
        return self.session.shared and self.viewer is None and seat in self.session.people

    def peek(self, seat: Seat) -> None:
        """Asks the others to look away. It shows nothing yet."""
        if self.may_peek(seat):
            self._others_away, self.cover.asks_first = True, False
            self._enter(Hidden(seat, "secret" if seat == self.session.holder else "peek"))

    def uncover(self) -> None:
        if not self.cover.lift():
            return
        session, seat = self.session, self.cover.lifted_by
        if not session.shared:
            session.hand_to(seat)
        if seat == session.to_move:
            self._may_take_back = None
        self._others_away = True
        self._read_steps()
        secret = last_secret(self.steps, seat) if seat == session.holder else None
        self.state = Showing(self._last if secret is None else secret - 1)

    def go_on(self) -> None:
        """The viewer has finished looking, or after all will not look."""
        seat, session = self.viewer, self.session
        self.cover.asks_first |= self.private and seat not in (session.holder, session.to_move)
        if seat is not None and seat == session.holder:
            session.hand_to(None)
        self._go_public()

    def cover_up(self) -> None:
        """The viewer covers their cards. A mover who holds the laptop finds their own hide-screen."""
        if self.viewer == self.session.to_move and not (self.session.one_screen or isinstance(self.state, Looking)):
            self.interrupt()
        else:
            self.cover.asks_first = self.viewer != self.session.to_move
            self.go_on()

    def interrupt(self) -> None:
        """Anything else has happened. Whoever was looking finds their own hide-screen, and not the next seat's."""
        seat = self.viewer
        if self.private and seat is not None:
            self._go_public()
            if isinstance(self.state, Hidden) and self.state.seat == seat and seat != self.session.holder:
                self._enter(Hidden(seat, "still"))
            else:
                self.peek(seat)
        elif isinstance(self.state, Hidden):
            self._enter(self.state)

    def show_all(self) -> None:
        if isinstance(self.state, Calling):
            self._others_away = False
            if self.session.resolving:
                self._gathered, self._may_take_back = True, None
            self._go_public()

    def refresh(self) -> None:
        """Starts afresh if the players have changed who sits where, or how."""
        if self._table != self._seats() and not isinstance(self.state, Resolving):
            self._begin(dealing=False)

    def stop(self) -> None:
        """No search need go on."""
        if self._bot:
            self._bot.cancel()
        self._bot = None

    def _begin(self, *, dealing: bool) -> None:
        session = self.session
        self.stop()
        self.cover = Cover()
        self._table = self._seats()
        self._may_take_back = None
        self._others_away = session.shared and session.to_move is None
        self._gathered = not session.shared
        self._read_steps()
        has_read = session.shared and last_secret(self.steps, session.holder) is None
        session.hand_to(None if has_read else session.holder)  # saving also makes it the match last played
        unwatched = session.resolving and not session.watched
        self._seen_by_all = 0 if dealing else last_turn(self.steps) if unwatched else self._last
        if dealing or self.viewer is not None:
            self.state = Showing(self._seen_by_all, dealing)
        else:
            self._go_public()

    def _go_public(self) -> None:
        self.cover.close()
        self._read_steps()
        if not self.session.shared:
            self._seen_by_all = self._last
        self._enter(self._next_in_public())

    def _next_in_public(self) -> FlowState:
        session, unseen = self.session, self.steps[self._seen_by_all + 1 :]
        if session.shared and self._others_away and self._worth_calling_back(unseen):
            return Calling(self._seen_by_all)
        if unseen:
            return Showing(self._seen_by_all)
        if session.holder is not None:
            return Hidden(session.holder, "secret")
        if session.to_move is None:
            return Resolving() if self._gathered else Calling(self._last)
        if session.only_person is not None:  # others sat at the table a moment ago
            return Hidden(session.only_person, "pass")
        if session.bot_to_move:
            return BotThinking()
        if session.one_screen or self.steps[-1].view.phase == "cop":  # each flip is shown to all anyway
            self._others_away = False
            return Choosing()
        if self.cover.asks_first:  # somebody else has the laptop
            return Hidden(session.to_move, "pass")
        if in_mid_turn(self.steps) or session.just_taken_back is not None:
            return Hidden(session.to_move, "still")
        turn = last_turn(self.steps)
        moved_last = turn and self.steps[turn].view.seat == session.to_move
        return Hidden(session.to_move, "new_round" if moved_last else "pass")

    def _worth_calling_back(self, unseen: list[Step]) -> bool:
        """A die or a marker stays on the table, so while the laptop is passed it need not wait for anyone."""
        session = self.session
        if any(shows_to_all(step.event) for step in unseen):
            return True
        return session.holder is None and (session.one_screen if unseen else session.to_move not in session.people)

    @property
    def _viewer_may_move(self) -> bool:
        """Not while the last move has yet to be shown to all, or its secret to be read and let go."""
        session = self.session
        if self.viewer != session.to_move or not session.shared:
            return self.viewer == session.to_move
        if any(shows_to_all(step.event) for step in self.steps[self._seen_by_all + 1 :]):
            return False
        return session.holder is None or (session.holder == self.viewer and in_mid_turn(self.steps))

    def _enter(self, state: FlowState) -> None:
        if isinstance(state, Hidden):
            self.cover.close(state.seat, others_watching=state.others_watching)
        else:
            self.cover.close()
        self.state = state

    def _apply(self, move: Move) -> int:
        """Returns the step before the move's first."""
        before = self._last
        self._bot = self._may_take_back = None
        self.session.play(move)
        self._read_steps()
        return before

    def _read_steps(self) -> None:
        self.steps = self.session.steps(self.viewer)
        if self.session.to_move is None:
            del self.steps[index_of(self.steps, CaseClosed) + 1 :]
        elif self.session.bot_to_move:
            self._bot = self._bot or self._start_bot()

    @property
    def _last(self) -> int:
        return len(self.steps) - 1

    def _seats(self) -> object:
        return self.session.bots, self.session.one_screen
