"""Correcting a name in the records, merging it with another, or removing it.

The matches stay counted, so `catch_up` does not enter them again under the old name.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from engine.errors import GameError
from game.progress.evening import key_of
from game.storage.evening import Evening, EveningMatch
from game.storage.match_format import SavedMatch
from game.storage.profile import PlayerRecord, Profile, Rivalry
from game.storage.settings import Settings
from game.storage.store import MatchStore
from game.words.names import name_key


def have_met(one: PlayerRecord, other: PlayerRecord) -> bool:
    """Two who were in one match are two people, and merging them would count that match twice."""
    return not one.results.keys().isdisjoint(other.results)


def renamed(profile: Profile, old: str, name: str) -> Profile:
    """Gives `name` all that the key `old` has. An empty name removes it."""
    new, players = key_of(name), {}
    keys = {old: new}
    for key, record in profile.players.items():
        friends = _summed((keys.get(friend, friend), rivalry) for friend, rivalry in record.friends.items())
        players[key] = record.changed(friends={friend: rivalry for friend, rivalry in friends.items() if friend})
    # The record that already has the name comes first, and keeps its face.
    same = [players.pop(key) for own in (new, old) for key in list(players) if players[key].person.key == own]
    if new and same:
        players[new] = reduce(_merged, same).changed(name=name, seat=None)
    party = _in_names(profile.party, old, name)
    return profile.changed(players=players, party=party, evening=renamed_in_evening(profile.evening, old, name))


def renamed_settings(settings: Settings, record: PlayerRecord, name: str) -> dict[str, object]:
    """The changes to setup's seats and to the remembered faces."""
    faces = dict(settings.known_faces)
    face = record.face if record.seat else faces.pop(name_key(record.name), record.face)
    if name and face:
        faces.setdefault(name_key(name), face)
    return {"names": _in_names(settings.names, record.person.key, name), "known_faces": faces}


def rename_in_unfinished(store: MatchStore, old: str, name: str) -> None:
    """Otherwise finishing such a match would bring the old name back. Finished ones stay as they were played."""
    for path in store.all_unfinished() if store.saved else ():
        with suppress(GameError, OSError):  # the list of matches tells of a damaged one
            saved = SavedMatch.read(path)
            if (names := _in_names(saved.names, old, name)) != saved.names:
                store.save(path, saved.model_copy(update={"names": names}))


def _in_names(names: Sequence[str], old: str, name: str) -> tuple[str, ...]:
    """Where both names have a seat, the old one's is left without a name."""
    taken = key_of(name) != old and key_of(name) in map(key_of, names)
    return tuple(("" if taken else name) if key_of(each) == old else each for each in names)


def renamed_in_evening(evening: Evening, old: str, name: str) -> Evening:
    keys = {old: key_of(name)}

    def in_match(match: EveningMatch) -> EveningMatch:
        red, yellow, blue = (keys.get(key, key) for key in match.people)
        waiting = dict.fromkeys(keys.get(key, key) for key in match.sat_out)
        sat_out = tuple(key for key in waiting if key not in ("", red, yellow, blue))
        return replace(match, people=(red, yellow, blue), sat_out=sat_out)

    friends = tuple(filter(None, _in_names(evening.friends, old, name)))
    return replace(evening, matches=tuple(map(in_match, evening.matches)), friends=friends)


def _merged(kept: PlayerRecord, other: PlayerRecord) -> PlayerRecord:
    stars = {chapter: goals.union(kept.stars.get(chapter, ())) for chapter, goals in other.stars.items()}
    return kept.changed(
        face=kept.face or other.face,
        stars={**kept.stars, **stars},
        results={**other.results, **kept.results},
        bets=kept.bets + other.bets,
        hits=kept.hits + other.hits,
        rivals=_summed([*kept.rivals.items(), *other.rivals.items()]),
        friends=_summed([*kept.friends.items(), *other.friends.items()]),
    )


def _summed(rivalries: Iterable[tuple[str, Rivalry]]) -> Mapping[str, Rivalry]:
    sums: dict[str, Rivalry] = {}
    for key, more in rivalries:
        so_far = sums.get(key, Rivalry())
        sums[key] = Rivalry(so_far.played + more.played, so_far.won + more.won, so_far.lost + more.lost)
    return sums
