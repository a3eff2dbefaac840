"""Entering finished matches in the players' records, each once."""

from collections.abc import Generator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce
from typing import NamedTuple, Self

from engine.cards import SEATS
from engine.errors import GameError
from engine.events import BetPlaced, Scored
from game.play.session import Save
from game.play.standing import Standing
from game.saves.match_format import SavedMatch
from game.saves.profile import Person, Profile, Rivalry, people_at
from game.saves.profile_file import ProfileFile
from game.saves.store import MatchFile, MatchStore

GLANCES_A_STEP = 20  # at files that need no replay, which takes about as long as these together


class MatchEntry(NamedTuple):
    """What one match adds to the records."""

    id: str
    winners: tuple[int, ...]
    people: Mapping[int, Person]  # these two by seat, without the seats that changed hands
    rivals: Mapping[int, str]
    faces: tuple[str, ...]
    bets: tuple[int, ...]
    hits: tuple[int, ...]

    @classmethod
    def of(cls, saved: SavedMatch) -> Self:
        match = saved.replay()
        standing = Standing.of(saved, match)
        bets, hits = [0] * len(SEATS), [0] * len(SEATS)
        for event, state, _ in match.history:
            if state.case <= len(standing.casebook):
                if isinstance(event, BetPlaced):
                    bets[event.seat] += 1
                elif isinstance(event, Scored) and event.bet:
                    hits[event.seat] += 1
        whole = set(SEATS) - saved.changed_hands
        everyone = people_at({seat: saved.names[seat] for seat in SEATS if not saved.bots[seat]})
        people = {seat: person for seat, person in everyone.items() if seat in whole}
        rivals = {seat: bot for seat in whole if (bot := saved.bots[seat])}
        return cls(saved.id, standing.winners, people, rivals, saved.faces, tuple(bets), tuple(hits))


def save_and_count(store: MatchStore, file: MatchFile, progress: ProfileFile) -> Save:
    """The match is written first: should the game be killed between the two, `catch_up` finds it."""

    def save(saved: SavedMatch) -> None:
        store.autosave(file, saved)
        count_match(progress, saved)

    return save


def count_match(progress: ProfileFile, saved: SavedMatch) -> None:
    """Not before its winner has been shown, or the records would give that away."""
    if _is_due(saved, progress.profile):
        progress.update(partial(entered, entry=MatchEntry.of(saved)))


def catch_up(store: MatchStore, progress: ProfileFile) -> Generator[bool, None, None]:
    """Counts the finished saves that the records lack, in steps short enough for a frame.

    Each step tells whether any has been found so far. They are written together, also if it is closed half way.
    """
    found: list[MatchEntry] = []
    try:
        for number, path in enumerate(store.paths(), start=1):
            with suppress(GameError):  # the list of matches tells of a damaged one
                glance = SavedMatch.without_moves(path)
                if _is_due(glance, progress.profile) or not glance.started:  # an undated id needs the moves
                    if _is_due(saved := SavedMatch.read(path), progress.profile):
                        found.append(MatchEntry.of(saved))
                    yield bool(found)
            if number % GLANCES_A_STEP == 0:
                yield bool(found)
    finally:
        if found:
            progress.update(partial(reduce, entered, found))


def entered(profile: Profile, entry: MatchEntry) -> Profile:
    if entry.id in profile.counted:
        return profile
    profile = replace(profile, counted=profile.counted | {entry.id})
    if not entry.winners:  # given up, with nobody ahead
        return profile
    for seat, person in entry.people.items():
        record, won = profile.record_of(person), seat in entry.winners
        if entry.id > max(record.results, default=""):
            record = replace(record, person=person, face=entry.faces[seat])
        friends = {other: friend.key for other, friend in entry.people.items() if friend.key != person.key}
        profile = profile.with_record(
            replace(
                record,
                results={**record.results, entry.id: won},
                bets=record.bets + entry.bets[seat],
                hits=record.hits + entry.hits[seat],
                rivals=_after(record.rivals, entry.rivals, won, entry.winners),
                friends=_after(record.friends, friends, won, entry.winners),
            )
        )
    return profile


def _is_due(saved: SavedMatch, profile: Profile) -> bool:
    return saved.finished and saved.id not in profile.counted


def _after(
    rivalries: Mapping[str, Rivalry], opponents: Mapping[int, str], won: bool, winners: tuple[int, ...]
) -> dict[str, Rivalry]:
    """Two of the same rival are one opponent, and two who share a win have not beaten each other."""
    changed = dict(rivalries)
    for opponent in sorted(set(opponents.values())):
        they_won = any(opponents.get(seat) == opponent for seat in winners)
        rivalry = rivalries.get(opponent, Rivalry())
        changed[opponent] = Rivalry(rivalry.played + 1, rivalry.won + (won > they_won), rivalry.lost + (they_won > won))
    return changed
