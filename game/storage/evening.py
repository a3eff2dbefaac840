"""The matches of one sitting, and the friends who take turns in them. People are named by `Person.key`."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import compress
from typing import Annotated

from pydantic import AwareDatetime, Field

from game.storage.settings import Bot, Bots, Name

MOST_FRIENDS = 8
LONGEST_BREAK = timedelta(hours=8)  # longer than a dinner, and shorter than a night


@dataclass(frozen=True)
class EveningMatch:
    id: str
    people: tuple[str, str, str]  # by seat; empty for a rival, or for someone removed from the records
    bots: Bots
    won: tuple[bool, bool, bool]
    sat_out: tuple[str, ...] = ()

    @property
    def played(self) -> frozenset[str]:
        return frozenset(filter(None, self.people))


@dataclass(frozen=True)
class Evening:
    matches: tuple[EveningMatch, ...] = ()
    # Everyone in the lobby, seated or not. Empty unless they are more than the seats.
    friends: Annotated[tuple[Name, ...], Field(max_length=MOST_FRIENDS)] = ()
    last: AwareDatetime | None = None  # when either of those last changed

    def at(self, now: datetime) -> "Evening":
        """A new one, after a long break."""
        return self if self.last and abs(now - self.last) <= LONGEST_BREAK else Evening()

    def tonight(self) -> "Evening":
        return self.at(datetime.now(UTC))

    def wins(self, person: str = "", bot: Bot | None = None) -> int:
        """Of the rival, if one is given. As in the records, two of the same rival are one."""
        if bot:
            return sum(bot in compress(match.bots, match.won) for match in self.matches)
        return sum(person in compress(match.people, match.won) for match in self.matches if person)

    def tally_after(self, match_id: str) -> tuple[int, ...]:
        """By seat, the wins of that match's players once it was over. Empty if it is not of this evening."""
        for count, match in enumerate(self.matches, 1):
            if match.id == match_id:
                return tuple(map(Evening(self.matches[:count]).wins, match.people, match.bots))
        return ()

    def with_match(self, match: EveningMatch, now: datetime) -> "Evening":
        return replace(self, matches=(*self.matches, match), last=now)
