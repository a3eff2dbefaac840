"""The one place that holds the true match. Scenes get only the holder's view of it."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from random import Random, SystemRandom
from typing import Self

from engine.cards import SEAT_NAMES, SEATS
from engine.events import CaseClosed, Dealt
from engine.match import Match
from engine.moves import Move, random_deal
from engine.rule_set import Rules
from engine.rules.turns import ROLL_PHASES
from engine.view import Step, View
from game.play.standing import Standing
from game.play.table import Table, notes_of
from game.saves.match_format import SEAT_KEYS, HelpChange, SavedMatch, SeatChange
from game.words.names import legible, seat_name, shown_names

STEPS_KEPT = 400  # a case through every viewer's eyes

Save = Callable[[SavedMatch], None]


def new_rng() -> Random:
    return SystemRandom()


class Session:
    """Every change is saved before anything of it is shown, so quitting never re-rolls a die or takes back a look."""

    def __init__(
        self, saved: SavedMatch, save: Save, rng: Random | None = None, first_deal: Move | None = None
    ) -> None:
        self._match = saved.replay()
        self._step = lru_cache(maxsize=STEPS_KEPT)(self._match.step)
        self._saved = saved
        self._save = save
        self._rng = rng or new_rng()
        self._read_table()
        self.rules = self._match.state.rules
        self.holder = None if saved.holder is None else SEAT_NAMES.index(saved.holder)
        if self.holder is not None and self.holder not in self.people:  # a bot has taken that seat since
            self.holder = self.only_person
        self.chapter = saved.chapter
        self.watched = saved.watched
        self.finished = saved.finished
        if not self._match.moves:
            self.next_case(first_deal)
        elif self._match.state.phase in ROLL_PHASES:
            self._commit()

    def _read_table(self) -> None:
        saved = self._saved
        self.typed_names = saved.names
        self.bots, self.odds, self.hints = saved.bots, saved.odds, saved.hints
        self.seating = saved.seating
        self.people = [seat for seat in SEATS if saved.bots[seat] is None]

    @classmethod
    def begin(cls, rules: Rules, save: Save, first_deal: Move | None = None, **details: object) -> Self:
        """The starter is drawn at random, unless `details` name one."""
        rng = new_rng()
        saved = SavedMatch.of(Match(rng.choice(SEATS), rules), started=datetime.now(UTC), **details)
        return cls(saved, save, rng, first_deal)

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
        return Table(self.typed_names, self.bots, self.odds, self.hints, self.seating, self._saved.faces)

    @property
    def to_move(self) -> int | None:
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
    def only_person(self) -> int | None:
        """The seat of the one person at a table of bots."""
        return self.people[0] if len(self.people) == 1 else None

    def bot_question(self) -> tuple[str, View, Random]:
        """All that the bot to move is given: its own view, and a generator that can tell nothing of the next deal."""
        seat = self._match.state.seat
        return str(self.bots[seat]), self._match.view(seat), Random(self._rng.getrandbits(64))

    @property
    def resolving(self) -> bool:
        """Whether everyone has gathered for the resolution."""
        return self.to_move is None and self.holder is None

    def steps(self) -> list[Step]:
        """This case so far, as the holder sees it. The resolution is held back until everyone has gathered."""
        return self._steps(self.holder, resolution=self.holder is None)

    def public_steps(self) -> list[Step]:
        """This case so far as everyone sees it, without its resolution."""
        return self._steps(None, resolution=False)

    def shared_steps(self) -> list[Step]:
        """This case so far as everyone sees it, with its resolution once they have gathered."""
        return self._steps(None, resolution=self.holder is None)

    def _steps(self, viewer: int | None, *, resolution: bool) -> list[Step]:
        history = self._match.history
        start = next(index for index in reversed(range(len(history))) if isinstance(history[index].event, Dealt))
        steps = []
        for index in range(start, len(history)):
            steps.append(self._step(index, viewer))
            if not resolution and isinstance(history[index].event, CaseClosed):
                break
        return steps

    def standing(self) -> Standing:
        return Standing.of(self._saved, self._match)

    def notes(self) -> list[tuple[int, str]]:
        """What was changed at the table in this case: the index of the step that each came after, and its sentence."""
        notes = notes_of(self._saved, self._match.state.case)
        last = len(self.steps()) - 1 if notes else 0
        return [(min(step, last), words) for step, words in notes]

    def setup(self) -> dict[str, object]:
        """What a rematch keeps, besides the rules."""
        return {**self.table._asdict(), "earlier_wins": self.standing().tally}

    def change_table(self, table: Table) -> None:
        """Whatever could give a seat an advantage is noted for all."""
        case, step = self._match.state.case, len(self.public_steps()) - 1
        changes = list(self._saved.table_changes)
        if self.to_move is None:  # stepping back through the resolution must not put the notes out of order
            step = max(step, self.watched, *(change.step for change in changes if change.case == case))
        for seat, (name, bot) in enumerate(zip(self.typed_names, self.bots, strict=True)):
            renamed = (legible(name) or seat_name(seat)) != (legible(table.names[seat]) or seat_name(seat))
            if table.bots[seat] != bot or (renamed and not bot):
                changes.append(SeatChange(case=case, step=step, seat=SEAT_KEYS[seat], old_name=name, old_bot=bot))
        if table.odds != self.odds:
            changes.append(HelpChange(case=case, step=step, help="odds", on=table.odds))
        if table.hints != self.hints:
            changes.append(HelpChange(case=case, step=step, help="hints", on=table.hints))
        self._saved = self._saved.model_copy(update={**table._asdict(), "table_changes": tuple(changes)})
        self._read_table()
        if self.holder not in self.people:
            self.holder = None  # and not the person who is left, whose cards would show unasked
        self._commit()

    def play(self, move: Move) -> None:
        self._match.play(move)
        self._commit()

    def next_case(self, deal: Move | None = None) -> None:
        self.holder, self.watched = self.only_person, 0
        self.play(deal or random_deal(self._rng))

    def hand_to(self, seat: int | None) -> None:
        self.holder = seat
        self._commit()

    def mark_watched(self, index: int) -> None:
        self.watched = index
        self._commit()

    def finish(self) -> None:
        if not self.finished:  # looking at an old result does not make it the latest match
            self.finished = True
            self._commit()

    def end_early(self) -> None:
        """On the scores of `standing`. The record keeps every move, even of a case that will not count."""
        self._saved = self._saved.model_copy(update={"ended_early": self.standing().winner is None})
        self.finished = True
        self._commit()

    def _commit(self) -> None:
        self._match.roll_if_due(self._rng)
        holder = None if self.holder is None else SEAT_NAMES[self.holder]
        progress = {"holder": holder, "watched": self.watched, "finished": self.finished}
        # This runs inside a frame, so moves that the rules have just accepted are not parsed and checked again.
        moves = self._saved.moves + [str(move) for move in self._match.moves[len(self._saved.moves) :]]
        self._saved = self._saved.model_copy(update={"moves": moves, **progress})
        self._save(self._saved)
