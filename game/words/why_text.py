"""Why a case ended as it did, in at most three lines."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.analysis.why import DecidingMove, Instead, Link, Sighting, Why
from engine.model import events as e
from engine.model.cards import LEFT, RIGHT, Card
from game.words.card_text import by_name, letter, mention
from game.words.i18n import about, listed, sentences, t
from game.words.narration import side_name

MOST_LINES = 3
MOST_A_LINE = 2  # effects


class WhyLine(NamedTuple):
    icon: str
    words: str


def why_lines(why: Why, names: Sequence[str]) -> list[WhyLine]:
    """The effects that shaped the row; how that made the murderer; the move that decided it; who had seen what."""
    effects, remark = _effects(why), _remark(why, names)
    lines = [*effects, WhyLine("skull", _plain(why))]
    # An effect that decided the case outweighs the move. Beside any other, there is room for the move or a remark.
    worth_a_remark = why.upset or any(sighting.seats for sighting in why.sightings)
    if why.move and not why.effects and not (effects and worth_a_remark):
        lines.append(_move(why.move, why, names))
    lines += remark
    told = {link.number for link in why.chain} | {why.upset and why.upset.number}
    if len(lines) < MOST_LINES and (gone := [number for number in why.wrong_side if number not in told]):
        words = _say("wrong_side", card=listed(map(by_name, gone)), count=len(gone))
        lines.insert(len(effects), WhyLine("cross", words))
    return lines[:MOST_LINES]


def _remark(why: Why, names: Sequence[str]) -> list[WhyLine]:
    """On the bets or the looks, if there is anything to say."""
    if why.upset and not (why.upset.fate == "early" and why.move and why.move.number == why.upset.number):
        token, number, fate = why.upset
        backed = _say("joint_most" if why.tied_most else "most")
        upset = _say(fate, backed=backed, letter=letter(token), card=mention(number))
        seen = _seen(why, names, why.sightings[:1]) if why.sightings and why.sightings[0].seats else ""
        return [WhyLine("bet", sentences(upset, seen))]
    looked = any(sighting.seats for sighting in why.sightings)
    if why.sightings and (looked or why.effects or not why.verdict.suicide):
        return [WhyLine("eye", _seen(why, names, why.sightings))]
    return []


def _say(key: str, /, **values: object) -> str:
    return about(f"resolution.why.{key}", **values)


def _instead(instead: Instead, named: Card) -> str:
    """`named` is the card that the sentence has just spoken of."""
    key = "suicide" if instead.suicide else "itself" if instead.murderer == named else "murder"
    return _say(f"instead.{key}", card=mention(instead.murderer))


def _effects(why: Why) -> list[WhyLine]:
    """In the order of firing. More than two take a second line."""
    # That a card which left would have done it takes another effect to explain.
    if why.effects and len(why.chain) == 1 and why.effects[0].instead.murderer != why.effects[0].number:
        only = why.effects[0]
        if only.forestalled:
            instead = _say("instead.effect", card=by_name(only.forestalled))
        else:
            instead = _instead(only.instead, only.number)
        words = _say("one_effect", card=_told(why.chain), instead=instead)
        return [WhyLine(f"hidden-{only.number}", words)]
    if len(why.chain) > 2 * MOST_A_LINE:
        names = listed(by_name(link.number) for link in why.chain)
        return [WhyLine(f"hidden-{why.chain[0].number}", _say("many_effects", card=names))]
    parts = {"effects": why.chain[:MOST_A_LINE], "more_effects": why.chain[MOST_A_LINE:]}
    return [WhyLine(f"hidden-{links[0].number}", _say(key, card=_told(links))) for key, links in parts.items() if links]


def _told(links: Sequence[Link]) -> str:
    told = (_say(f"effect.{number}", other=target and by_name(target)) for number, target in links)
    return t("resolution.why.gap").join(told)


def _move(move: DecidingMove, why: Why, names: Sequence[str]) -> WhyLine:
    values: dict[str, object] = {
        "name": names[move.seat],
        "card": mention(move.number),
        "instead": _instead(move.instead, move.number),
    }
    match move.event:
        case e.BetPlaced(bet=bet):
            return WhyLine("bet", _say("move.bet", bet=bet, **values))
        case e.DiceRaised():
            return WhyLine("aid-8", _say("move.raised", **values))
        case e.Flipped():
            return WhyLine("aid-7", _say("move.flipped", **values))
    cleared = move.instead == Instead(move.number, suicide=False)
    return WhyLine("interrogate", _say("move.cleared" if cleared else "move.interrogated", **values))


def _plain(why: Why) -> str:
    verdict = why.verdict
    if verdict.bets is not None:
        highest, tied = ("victims_bets", "tied_victim") if verdict.suicide else ("bets", "tied_bets")
        key = tied if why.tied_bets else highest
    elif verdict.suicide:
        key = "even" if verdict.left else "alone"
    elif why.stayed_put:
        key = "stayed"
    else:
        key = "landed" if why.landed_outside else "end"
    return _say(
        f"plain.{key}",
        card=mention(verdict.number),
        other=why.landed_outside and mention(why.landed_outside),
        side=side_name(LEFT if verdict.left > verdict.right else RIGHT),
        longer=max(verdict.left, verdict.right),
        shorter=min(verdict.left, verdict.right),
        bets=verdict.bets,
    )


def _seen(why: Why, names: Sequence[str], sightings: Sequence[Sighting]) -> str:
    def called(sighting: Sighting) -> str:
        guilty = sighting.number == why.verdict.number and not why.verdict.suicide
        return _say("seen.murderer", letter=letter(why.verdict.token)) if guilty else mention(sighting.number)

    def told(sighting: Sighting, suffix: str = "", other: str = "") -> str:
        key = "by" if sighting.seats else "face_up" if sighting.face_up else "nobody"
        lookers = listed(names[seat] for seat in sighting.seats) if sighting.seats else ""
        return _say(f"seen.{key}{suffix}", names=lookers, card=called(sighting), other=other)

    first, *others = sightings
    if others and first.seats == others[0].seats and (first.seats or not first.face_up):
        return told(first, "_both", called(others[0]))
    return sentences(*map(told, sightings))
