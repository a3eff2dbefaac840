"""The two lines under a staged resolution: what is said, and the rule beneath it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.model import events as e
from engine.model.cards import MEDIUM
from engine.view import Step
from game.board.animations.resolution import is_last_card
from game.board.playback import Playback
from game.ui import theme
from game.words import card_text, voices
from game.words.i18n import sentences, t
from game.words.narration import narrate, side_name


class Lines(NamedTuple):
    said: str
    rule: str = ""
    colour: theme.Colour = theme.MUTED  # of the rule


def lines_of(playback: Playback, first: int, names: Sequence[str]) -> Lines:
    """A paused playback is being studied, so each step then gets its reason in full."""
    if playback.told < playback.index:
        return Lines(t("resolution.stage.last_card") if is_last_card(playback.step) else "")
    if playback.view.murderer is not None:
        return _verdict(playback, first, names)
    this_card = _since_the_turn(playback.steps[first : playback.index + 1])
    if not this_card:
        return Lines(t("resolution.stage.begins"), narrate(playback.step, names))
    lines = _about_card(this_card, names)
    return lines._replace(rule=narrate(playback.step, names)) if playback.paused else lines


def _since_the_turn(steps: Sequence[Step]) -> Sequence[Step]:
    """From the latest card's turning over."""
    turns = [index for index, step in enumerate(steps) if isinstance(step.event, e.TurnedOver)]
    return steps[turns[-1] :] if turns else ()


def _about_card(steps: Sequence[Step], names: Sequence[str]) -> Lines:
    turned = steps[0].event
    assert isinstance(turned, e.TurnedOver)
    name = card_text.numbered(turned.number)
    match steps[1].event if steps[1:] else None:
        case e.WrongSide(number=number, fires=True):
            view, fizzled = steps[1].view, [step for step in steps if isinstance(step.event, e.EffectFizzled)]
            effect = card_text.effect("hidden", number, view.rules).short
            rule = narrate(fizzled[0], names) if fizzled else t("resolution.stage.fires", card=name, effect=effect)
            return Lines(voices.firing_line(view, number), rule, theme.HIDDEN)
        case e.WrongSide():
            return Lines(name, t("resolution.stage.leaves"))
        case e.LinedUp(cause=cause, side=home):
            return Lines(name, t(f"resolution.stage.{cause}", side=side_name(home)))
    return Lines(name)


def _verdict(playback: Playback, first: int, names: Sequence[str]) -> Lines:
    if playback.settled.murderer is None:
        return Lines(t("resolution.counting_bets" if MEDIUM in playback.view.fired else "resolution.counting"))
    verdict = next(step for step in playback.steps[first:] if isinstance(step.event, e.Verdict))
    decisive = isinstance(playback.step.event, e.CaseEnded) and (
        playback.step.event.tied or playback.step.event.winner is not None
    )
    colour = theme.MUTED if playback.view.murderer == playback.view.victim else theme.WARNING
    reason = narrate(verdict, names)
    return Lines(
        voices.last_word(verdict.view), sentences(reason, narrate(playback.step, names) if decisive else ""), colour
    )
