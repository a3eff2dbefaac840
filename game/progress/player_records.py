"""Entering a match's result in the profile, once: the players' records, a chapter's stars, and the evening."""

from collections.abc import Generator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial, reduce
from typing import NamedTuple, Self

from engine.errors import GameError
from engine.model.cards import SEATS, Seat
from engine.model.events import BetPlaced, Scored
from game.match.results.standing import Standing
from game.progress.evening import key_of
from game.progress.stars import GOALS_OF, stars_of
from game.storage.evening import EveningMatch
from game.storage.match_format import SavedMatch
from game.storage.profile import Person, Profile, Rivalry, people_at
from game.storage.profile_file import ProfileFile
from game.storage.settings import Bots
from game.storage.store import MatchStore

FILES_A_STEP = 10  # that need no replay, which takes about as long as these together


class MatchEntry(NamedTuple):
    """What one match adds to the records."""

    id: str
    start_id: str
    winners: tuple[Seat, ...]
    people: Mapping[Seat, Person]  # these two as the table sat at the end, which is how every screen names them
    rivals: Mapping[Seat, str]
    faces: tuple[str, ...]
    bets: tuple[int, ...]
    hits: tuple[int, ...]
    chapter: str
    stars: Mapping[Seat, frozenset[str]]

    @classmethod
    def of(cls, standing: Standing) -> Self:
        saved = standing.saved
        bets, hits = [0] * len(SEATS), [0] * len(SEATS)
        for event, state, _ in saved.replay().history:
            if state.case <= len(standing.casebook):
                if isinstance(event, BetPlaced):
                    bets[event.seat] += 1
                elif isinstance(event, Scored) and event.bet:
                    hits[event.seat] += 1
        people = people_at({seat: saved.names[seat] for seat in SEATS if not saved.bots[seat]})
        return cls(
            id=saved.id,
            start_id=saved.start_id,
            winners=standing.winners,
            people=people,
            rivals={seat: bot for seat in SEATS if (bot := saved.bots[seat])},
            faces=saved.faces,
            bets=tuple(bets),
            hits=tuple(hits),
            chapter=saved.chapter,
            stars={seat: stars_of(standing, seat) for seat in people if saved.chapter in GOALS_OF},
        )


def count_match(progress: ProfileFile, standing: Standing) -> None:
    """The match has been written first. Should the game be killed in between, Continue or `catch_up` counts it."""
    saved = standing.saved
    if _is_counted(saved, progress.profile):
        return
    if saved.chapter or saved.finished or not standing.casebook:  # the story's, an old result, or given up at once
        progress.update(partial(entered, entry=MatchEntry.of(standing)))
    else:
        progress.update(
            partial(_entered_tonight, entry=MatchEntry.of(standing), bots=saved.bots, now=datetime.now(UTC))
        )


def catch_up(store: MatchStore, progress: ProfileFile) -> Generator[bool, None, None]:
    """Counts the results that the records lack, in steps short enough for a frame.

    Each step tells whether any has been found so far. They are written together, also if it is closed half way.
    """
    found: list[MatchEntry] = []
    try:
        for number, path in enumerate(store.paths(), start=1):
            with suppress(GameError):  # the list of matches tells of a damaged one
                if not _is_counted(saved := SavedMatch.read(path), progress.profile):
                    if (standing := Standing.of(saved)).over:
                        found.append(MatchEntry.of(standing))
                    yield bool(found)
            if number % FILES_A_STEP == 0:
                yield bool(found)
    finally:
        if found:
            progress.update(partial(reduce, entered, found))


def entered(profile: Profile, entry: MatchEntry) -> Profile:
    if entry.id in profile.counted:
        return profile
    profile = profile.with_counted(entry.id)
    if profile.began(entry.chapter, entry.start_id):
        for seat, stars in entry.stars.items():
            profile = profile.with_stars(entry.chapter, stars, [entry.people[seat]])
        profile = profile.with_begun(entry.chapter, entry.start_id).with_finished(entry.chapter)
    if not entry.winners:  # given up, with nobody ahead
        return profile
    for seat, person in entry.people.items():
        record, won = profile.record_of(person), seat in entry.winners
        if entry.id > max(record.results, default=""):
            record = record.changed(name=person.name, seat=person.seat, face=entry.faces[seat])
        friends = {other: friend.key for other, friend in entry.people.items() if friend.key != person.key}
        profile = profile.with_record(
            record.changed(
                results={**record.results, entry.id: won},
                bets=record.bets + entry.bets[seat],
                hits=record.hits + entry.hits[seat],
                rivals=_after(record.rivals, entry.rivals, won, entry.winners),
                friends=_after(record.friends, friends, won, entry.winners),
            )
        )
    return profile


def _entered_tonight(profile: Profile, entry: MatchEntry, bots: Bots, now: datetime) -> Profile:
    if entry.id in profile.counted:
        return profile
    evening = profile.evening.at(now)
    people = [entry.people[seat].key if seat in entry.people else "" for seat in SEATS]
    won = [seat in entry.winners for seat in SEATS]
    sat_out = tuple(key for key in map(key_of, evening.friends) if key not in people)
    match = EveningMatch(entry.id, (people[0], people[1], people[2]), bots, (won[0], won[1], won[2]), sat_out)
    return entered(profile, entry).changed(evening=evening.with_match(match, now))


def _is_counted(saved: SavedMatch, profile: Profile) -> bool:
    """Earlier releases counted a match by its start alone."""
    return not profile.counted.isdisjoint([saved.id, saved.start_id])


def _after(
    rivalries: Mapping[str, Rivalry], opponents: Mapping[Seat, str], won: bool, winners: tuple[Seat, ...]
) -> dict[str, Rivalry]:
    """Two of the same rival are one opponent, and two who share a win have not beaten each other."""
    changed = dict(rivalries)
    for opponent in sorted(set(opponents.values())):
        they_won = any(opponents.get(seat) == opponent for seat in winners)
        rivalry = rivalries.get(opponent, Rivalry())
        changed[opponent] = Rivalry(rivalry.played + 1, rivalry.won + (won > they_won), rivalry.lost + (they_won > won))
    return changed
