"""The one place that holds the true match. Scenes get only one viewer's steps of it."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from random import Random, SystemRandom
from typing import Self

from engine.match import Match
from engine.model.cards import SEAT_NAMES, SEATS, Seat, seat_named
from engine.model.events import CaseClosed, Dealt, Verdict
from engine.model.moves import Move, random_deal
from engine.model.rule_set import Rules
from engine.rules.turns import ROLL_PHASES
from engine.view import Step, View
from game.match.results.standing import Standing
from game.match.table import Table, notes_of
from game.match.turns import shows_a_secret
from game.storage.match_format import HELP, SEAT_KEYS, HelpChange, SavedMatch, SeatChange, TakenBack
from game.words.names import legible, seat_name, shown_names

STEPS_KEPT = 400  # a case through every viewer's eyes

Save = Callable[[SavedMatch], None]
Count = Callable[[Standing], None]
Dealer = Callable[[Match, Random], Sequence[Move]]  # the deal, and the roll for the victim


def new_rng() -> Random:
    return SystemRandom()


class Session:
    """Every change is saved before anything of it is shown, so quitting never re-rolls a die or takes back a look."""

    def __init__(
        self,
        saved: SavedMatch,
        save: Save,
        rng: Random | None = None,
        dealer: Dealer | None = None,
        count: Count | None = None,
    ) -> None:
        """`count` is given the result once, just after the save in which it is first announced.

        Without a `dealer`, the cards are shuffled.
        """
        self._saved, self._save, self._dealer, self._count = saved, save, dealer, count
        self._rng = rng or new_rng()
        self._replay()
        self._read_table()
        self.rules = self._match.state.match_rules
        # The seat that has a view to let go of: one person among rivals, or whoever has a secret to read.
        self.holder = None if saved.holder is None else seat_named(saved.holder)
        if self.holder not in self.people:
            self.holder = self.only_person if self.to_move is not None and not saved.table_changes else None
        self._reseated = False  # the people have changed, and nobody has uncovered since
        self.chapter = saved.chapter
        self.watched = saved.watched
        self.finished = saved.finished
        if not self._match.moves:
            self.next_case()
        elif self._match.state.phase in ROLL_PHASES:
            self._commit()
        else:
            self._count_once()

    def _replay(self) -> None:
        self._match = self._saved.replay()
        self._step = lru_cache(maxsize=STEPS_KEPT)(self._match.step)

    def _read_table(self) -> None:
        saved = self._saved
        self.typed_names = saved.names
        self.bots, self.odds, self.hints = saved.bots, saved.odds, saved.hints
        self.seating, self.endings = saved.seating, saved.endings
        self.people = [seat for seat in SEATS if saved.bots[seat] is None]

    @classmethod
    def begin(
        cls, rules: Rules, save: Save, dealer: Dealer | None = None, count: Count | None = None, **details: object
    ) -> Self:
        """The starter is drawn at random, unless `details` name one."""
        rng = new_rng()
        saved = SavedMatch.of(Match(rng.choice(SEATS), rules), **{"started": datetime.now(UTC), **details})
        return cls(saved, save, rng, dealer, count)

    @property
    def names(self) -> tuple[str, ...]:
        return shown_names(self.typed_names, self.bots)

    @property
    def portraits(self) -> tuple[str, ...]:
        return self._saved.portraits

    @property
    def ended_early(self) -> bool:
        return self._saved.ended_early

    @property
    def table(self) -> Table:
        return Table(self.typed_names, self.bots, self.odds, self.hints, self.seating, self._saved.faces, self.endings)

    @property
    def to_move(self) -> Seat | None:
        return self._match.to_move

    @property
    def bot_to_move(self) -> bool:
        return self.to_move is not None and self.to_move not in self.people

    @property
    def shared(self) -> bool:
        """Whether there are people who must not see each other's cards."""
        return len(self.people) > 1

    @property
    def one_screen(self) -> bool:
        """Whether they all watch the public view, and see their own only in a peek."""
        return self.shared and self.seating == "one_screen"

    @property
    def only_person(self) -> Seat | None:
        """The seat of the one person at a table of bots."""
        return self.people[0] if len(self.people) == 1 else None

    def bot_question(self) -> tuple[str, View, Random]:
        """All that the bot to move is given: its own view, and a generator that can tell nothing of the next deal."""
        seat = self._match.state.seat
        return str(self.bots[seat]), self._match.view(seat), Random(self._rng.getrandbits(64))

    @property
    def resolving(self) -> bool:
        """Whether the case is closed, and nobody still holds their own view of it."""
        return self.to_move is None and self.holder is None

    @property
    def announced(self) -> bool:
        """Whether the table has seen this case's verdict. From then on the case counts."""
        moments = self._match.history[self._case_start :][: self.watched + 1]
        return any(isinstance(moment.event, Verdict) for moment in moments)

    @property
    def over(self) -> bool:
        """Whether the match has a result that the table has seen."""
        return self.ended_early or (self._match.state.winner is not None and (self.announced or self.finished))

    def steps(self, viewer: Seat | None) -> list[Step]:
        """This case so far. Its resolution is for the public view alone, once it is `resolving`."""
        history, steps = self._match.history, []
        for index in range(self._case_start, len(history)):
            steps.append(self._step(index, viewer))
            if isinstance(history[index].event, CaseClosed) and not (viewer is None and self.resolving):
                break
        return steps

    @property
    def _case_start(self) -> int:
        history = self._match.history
        return next(index for index in reversed(range(len(history))) if isinstance(history[index].event, Dealt))

    @property
    def _step_now(self) -> int:
        """The latest step of this case that the table has reached."""
        return len(self.steps(None)) - 1 if self.to_move is not None else self.watched

    def standing(self) -> Standing:
        return Standing.of(self._saved, self._match)

    def notes(self) -> list[tuple[int, str, tuple[str, ...]]]:
        """What was changed at the table in this case, as `notes_of` tells it."""
        notes = notes_of(self._saved, self._match.state.case)
        last = len(self.steps(None)) - 1 if notes else 0
        return [(min(step, last), words, names) for step, words, names in notes]

    @property
    def just_taken_back(self) -> Seat | None:
        """The seat that has taken back a move, until another is made."""
        note = self._saved.taken_back[-1] if self._saved.taken_back else None
        is_now = note and (note.case, note.step) == (self._match.state.case, self._step_now)
        return seat_named(note.seat) if note and is_now else None

    @property
    def may_change_table(self) -> bool:
        """Not once a result is decided and until it is announced, nor when the match is over: it would change hands."""
        return not self.over and (self.to_move is not None or self.announced)

    def change_table(self, table: Table) -> None:
        """Whatever could give a seat an advantage is noted for all."""
        assert self.may_change_table
        case, step, people = self._match.state.case, self._step_now, self.people
        changes = list(self._saved.table_changes)
        for seat, name, bot in zip(SEATS, self.typed_names, self.bots, strict=True):
            renamed = (legible(name) or seat_name(seat)) != (legible(table.names[seat]) or seat_name(seat))
            if table.bots[seat] != bot or (renamed and not bot):
                changes.append(SeatChange(case=case, step=step, seat=SEAT_KEYS[seat], old_name=name, old_bot=bot))
        for kind in HELP:
            if (on := getattr(table, kind)) != getattr(self, kind):
                changes.append(HelpChange(case=case, step=step, help=kind, on=on))
        self._saved = self._saved.model_copy(update={**table._asdict(), "table_changes": tuple(changes)})
        self._read_table()
        if self.people != people:
            self.holder, self._reseated = None, True
        self._commit()

    def play(self, move: Move) -> None:
        mover, before = self.to_move, len(self._match.history)
        self._match.play(move)
        if self.shared:
            learned = any(shows_a_secret(moment.event) for moment in self._match.history[before:])
            self.holder = mover if learned and mover in self.people else None
        self._commit()

    def take_back(self) -> None:
        """The latest move, which must have revealed nothing. It is noted for all."""
        self._saved = self._saved.model_copy(update={"moves": self._saved.moves[:-1]})
        self._replay()
        state = self._match.state
        note = TakenBack(case=state.case, step=self._step_now, seat=SEAT_KEYS[state.seat])
        changes = tuple(  # none may be left at a step that is still to come
            change.model_copy(update={"step": min(change.step, note.step)}) if change.case == note.case else change
            for change in self._saved.table_changes
        )
        taken_back = (*self._saved.taken_back, note)
        self._saved = self._saved.model_copy(update={"taken_back": taken_back, "table_changes": changes})
        self._commit()

    def next_case(self) -> None:
        self.holder, self.watched = None if self._reseated else self.only_person, 0
        *first, last = self._dealer(self._match, self._rng) if self._dealer else [random_deal(self._rng)]
        for move in first:
            self._match.play(move)
        self.play(last)

    def hand_to(self, seat: Seat | None) -> None:
        self.holder = seat
        self._reseated &= seat is None
        self._commit()

    def mark_watched(self, index: int) -> None:
        """Stepping back does not unsee anything."""
        if index > self.watched:
            self.watched = index
            self._commit()

    def finish(self) -> None:
        """The winner's screen has been shown, so there is nothing left to continue."""
        if not self.finished:  # looking at an old result does not make it the latest match
            self.finished = True
            self._commit()

    def end_early(self) -> None:
        """On the scores of `standing`. The record keeps every move, even of a case that will not count."""
        self._saved = self._saved.model_copy(update={"ended_early": self.standing().winner is None})
        self._commit()

    def _roll(self) -> None:
        self._match.roll_if_due(self._rng)

    def _commit(self) -> None:
        self._roll()
        holder = None if self.holder is None else SEAT_NAMES[self.holder]
        progress = {"holder": holder, "watched": self.watched, "finished": self.finished}
        # This runs inside a frame, so moves that the rules have just accepted are not parsed and checked again.
        moves = self._saved.moves + [str(move) for move in self._match.moves[len(self._saved.moves) :]]
        self._saved = self._saved.model_copy(update={"moves": moves, **progress})
        self._save(self._saved)
        self._count_once()

    def _count_once(self) -> None:
        if self._count and self.over:
            count, self._count = self._count, None
            count(self.standing())
