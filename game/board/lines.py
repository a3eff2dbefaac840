"""The two lines under a staged resolution: what is said, and the rule beneath it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import events as e
from engine.cards import MEDIUM
from engine.view import Step
from game.board.beats import is_last_card
from game.board.reel import Reel
from game.ui import theme
from game.words import card_text, voices
from game.words.i18n import sentences, t
from game.words.narration import narrate, side_name


class Lines(NamedTuple):
    said: str
    rule: str = ""
    colour: theme.Colour = theme.MUTED  # of the rule


def lines_of(reel: Reel, first: int, names: Sequence[str]) -> Lines:
    """A paused reel is being studied, so each step then gets its reason in full."""
    if reel.told < reel.index:
        return Lines(t("table.stage.last_card") if is_last_card(reel.step) else "")
    if reel.view.murderer is not None:
        return _verdict(reel, first, names)
    this_card = _since_the_turn(reel.steps[first : reel.index + 1])
    if not this_card:
        return Lines(t("table.stage.begins"), narrate(reel.step, names))
    lines = _about_card(this_card, names)
    return lines._replace(rule=narrate(reel.step, names)) if reel.paused else lines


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
            rule = narrate(fizzled[0], names) if fizzled else t("table.stage.fires", card=name, effect=effect)
            return Lines(voices.firing_line(view, number), rule, theme.HIDDEN)
        case e.WrongSide():
            return Lines(name, t("table.stage.leaves"))
        case e.LinedUp(cause=cause, side=home):
            return Lines(name, t(f"table.stage.{cause}", side=side_name(home)))
    return Lines(name)


def _verdict(reel: Reel, first: int, names: Sequence[str]) -> Lines:
    if reel.settled.murderer is None:
        return Lines(t("table.counting_bets" if MEDIUM in reel.view.fired else "table.counting"))
    verdict = next(step for step in reel.steps[first:] if isinstance(step.event, e.Verdict))
    decisive = isinstance(reel.step.event, e.CaseEnded) and (reel.step.event.tied or reel.step.event.winner is not None)
    colour = theme.MUTED if reel.view.murderer == reel.view.victim else theme.WARNING
    reason = narrate(verdict, names)
    return Lines(
        voices.last_word(verdict.view), sentences(reason, narrate(reel.step, names) if decisive else ""), colour
    )
