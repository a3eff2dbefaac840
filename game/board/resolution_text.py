"""The two lines under a staged resolution: what is said, and the rule beneath it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.model import events as e
from engine.model.cards import MEDIUM
from engine.view import Step
from game.board.animations.resolution import COUNTING_ENDS
from game.board.playback import Playback
from game.ui import theme
from game.words import card_text, voices
from game.words.i18n import t
from game.words.narration import narrate, side_name
from game.words.stakes import stakes_line


class Lines(NamedTuple):
    said: str
    rule: str = ""
    colour: theme.Colour = theme.MUTED  # of the rule


def lines_of(playback: Playback, first: int, names: Sequence[str], said: voices.Said = None) -> Lines:
    """A paused playback is being studied, so each step then gets its reason in full."""
    if playback.told < playback.index:
        return Lines(t("resolution.stage.drumroll") if playback.index == playback.drumroll else "")
    if playback.excerpt and playback.index < playback.excerpt.start:
        return Lines(t("resolution.why.rewound"))
    if playback.index < first:
        return Lines(t("resolution.why.round", round=playback.view.round), narrate(playback.step, names))
    if playback.view.murderer is not None:
        return _verdict(playback, first, names, said)
    this_card = _since_the_turn(playback.steps[first : playback.index + 1])
    if not this_card:
        return Lines(t("resolution.stage.begins"), narrate(playback.step, names))
    lines = _about_card(this_card, names, said)
    if playback.paused:
        return lines._replace(rule=stakes_line(playback.step, names) or narrate(playback.step, names))
    return lines


def standing_line(step: Step, names: Sequence[str]) -> str:
    """Empty unless the case has won the match, or left it tied."""
    event = step.event
    return narrate(step, names) if isinstance(event, e.CaseEnded) and (event.tied or event.winner is not None) else ""


def _since_the_turn(steps: Sequence[Step]) -> Sequence[Step]:
    """From the latest card's turning over."""
    turns = [index for index, step in enumerate(steps) if isinstance(step.event, e.TurnedOver)]
    return steps[turns[-1] :] if turns else ()


def _about_card(steps: Sequence[Step], names: Sequence[str], said: voices.Said) -> Lines:
    turned = steps[0].event
    assert isinstance(turned, e.TurnedOver)
    name = card_text.numbered(turned.number)
    # What the card has brought about stays in words until there is something newer to say.
    latest = next(filter(None, (_consequence(step, names) for step in reversed(steps))), "")
    match steps[1].event if steps[1:] else None:
        case e.WrongSide(number=number, fires=True):
            view = steps[1].view
            effect = card_text.effect("hidden", number, view.rules).short
            rule = latest or t("resolution.stage.fires", card=name, effect=effect)
            return Lines(voices.firing_line(view, number, said), rule, theme.HIDDEN)
        case e.WrongSide():
            return Lines(name, latest or t("resolution.stage.leaves"))
        case e.LinedUp(cause=cause, side=home):
            return Lines(name, t(f"resolution.stage.{cause}", side=side_name(home)))
    return Lines(name)


def _consequence(step: Step, names: Sequence[str]) -> str:
    told = isinstance(step.event, e.Covered | e.TookPlace | e.PaidOut | e.Snapped | e.EffectFizzled)
    brought_back = isinstance(step.event, e.LinedUp) and step.event.cause == "butler"
    return stakes_line(step, names) or (narrate(step, names) if told or brought_back else "")


def _verdict(playback: Playback, first: int, names: Sequence[str], said: voices.Said) -> Lines:
    if playback.settled.murderer is None and playback.progress <= COUNTING_ENDS:
        return Lines(t("resolution.counting_bets" if MEDIUM in playback.view.fired else "resolution.counting"))
    verdict = next(step for step in playback.steps[first:] if isinstance(step.event, e.Verdict))
    colour = theme.MUTED if playback.view.murderer == playback.view.victim else theme.WARNING
    words = "" if playback.settled.murderer is None else voices.last_word(verdict.view, said)
    return Lines(words, narrate(verdict, names), colour)
