"""A chapter as it is being played: who sits where, which part comes next, and its bookmark."""

from dataclasses import dataclass
from datetime import UTC, datetime

from engine.model.cards import SEAT_NAMES, SEATS
from game.app import to
from game.app.scene import Host
from game.match.table import Table
from game.progress.chapters import Chapter, Passage
from game.storage.match_format import start_id_of
from game.storage.profile import Bookmark
from game.storage.settings import FACES, LADDER, Bot, Face, Settings
from game.words.names import name_key


def faces_of(names: tuple[str, ...], settings: Settings) -> tuple[Face, Face, Face]:
    """Someone who has played under their name keeps that face. The others get ones that nobody has."""
    known = [settings.known_faces.get(name_key(name)) for name in (*names, "", "")[: len(SEATS)]]
    spare = (face for face in dict.fromkeys((*settings.faces, *FACES)) if face not in known)
    red, yellow, blue = (face or next(spare) for face in known)
    return red, yellow, blue


def open_map(host: Host) -> None:
    host.nav.home()
    host.nav.go(to.Campaign())


@dataclass(frozen=True)
class ActiveChapter:
    host: Host
    chapter: Chapter

    @property
    def party(self) -> tuple[str, ...]:
        return self.host.progress.profile.party or ("",)

    @property
    def earned(self) -> frozenset[str]:
        return self.host.progress.profile.stars.get(self.chapter.name, frozenset())

    def table(self, people: int | None = None) -> Table:
        """The party, or its first few, with rivals in the empty seats."""
        names, settings = self.party[:people], self.host.prefs.settings
        rivals = self.chapter.rivals[: len(SEATS) - len(names)]
        bots: list[Bot | None] = [*(None for _ in names), *sorted(rivals, key=LADDER.index)]
        return Table(
            (*names, "", "")[: len(SEATS)],
            (bots[0], bots[1], bots[2]),
            settings.odds,
            settings.hints,
            settings.seating,
            faces_of(names, settings),
            settings.endings,
        )

    def mark(self, bookmark: Bookmark) -> None:
        self.host.progress.update(lambda profile: profile.with_bookmark(self.chapter.name, bookmark))

    def go_to(self, part: Passage) -> None:
        self.mark(Bookmark(part))
        self.resume()

    def resume(self) -> None:
        self.host.nav.home()
        self.host.nav.go(to.CaseFile(self.chapter.name))

    def go_on(self, after: Passage) -> None:
        parts = self.chapter.parts
        self.go_to(parts[parts.index(after) + 1])

    def begin_match(self) -> None:
        name, started = self.chapter.name, datetime.now(UTC)
        self.host.progress.update(
            lambda profile: profile.with_bookmark(name, Bookmark("match")).with_begun(name, start_id_of(started))
        )
        details = {**self.table()._asdict(), "chapter": name, "started": started}
        if self.chapter.opener is not None:
            details["starter"] = SEAT_NAMES[self.chapter.opener]
        self.host.nav.go(to.NewMatch(self.chapter.match_rules, details))
