"""The animations of the resolution. When it is staged, what only lines up is quick and the time goes to effects."""

import math
from functools import partial
from typing import assert_never

from engine.model import cards
from engine.model import events as e
from engine.model.cards import SEATS, Token
from engine.view import Step
from game.board.animations.animation import FLIP, INSTANT, Animation, Frame, Timing
from game.board.animations.shapes import draw_coins, draw_emblem, draw_flash, draw_number, emblem_place
from game.ui import theme
from game.ui.easing import arch, ease_out, lerp, span
from game.ui.geometry import centred_box

LAST_CARD = Timing(1.5, ((0, "slide"), (0.3, "tick"), (0.5, "tick"), (0.7, "flip")), 0.15, reveal=0.82)
# The progress of the verdict at which a staged murderer is brought forward, and at which the stamp lands.
COUNTING_ENDS, STAMP_LANDS = 0.55, 0.86

_SLIDE, _POINTS, _FLASH, _EFFECT = ((0, "slide"),), ((0.6, "points"),), ((0, "flash"),), ((0, "effect"),)


def animate(event: e.ResolutionEvent) -> Animation:
    match event:
        case e.TurnedOver(token):
            return Animation(FLIP, Timing(0.5, ((0.3, "flip"),), 0.15, reveal=0.6), glow=(token, theme.BRASS))
        case e.WrongSide(token):
            staged = Timing(0.35, _EFFECT, 1.9) if event.fires else Timing(0.35, ((0, "deny"),), 0.6)
            return _effect(token, Animation(Timing(0.9, _EFFECT, 0.6), staged, partial(_draw_wrong_side, event)))
        case e.Covered(token) | e.TookPlace(token):
            return _effect(token, Animation(Timing(1.1, _SLIDE), Timing(0.8, _SLIDE)))
        case e.PaidOut(token):
            return _effect(token, Animation(Timing(1.1, _POINTS), Timing(0.9, _POINTS), partial(_draw_payout, event)))
        case e.Snapped(by=token):
            draw = partial(_draw_snapshot, event)
            return _effect(token, Animation(Timing(1.3, _FLASH), Timing(1.1, _FLASH), draw, cards_wait=0.45))
        case e.Mirrored(token):
            return _effect(token, Animation(Timing(1.1, _SLIDE), Timing(0.9, _SLIDE), _draw_mirror, cards_cross=True))
        case e.EffectFizzled(token):
            return _effect(token, Animation(Timing(0.4), Timing(0.4, rest=0.7)))
        case e.Removed():
            return Animation(Timing(0.7, _SLIDE, -0.9), Timing(0.45, _SLIDE))
        case e.Verdict():
            return Animation(
                Timing(2.6, ((0.1, "tick"), (0.3, "tick"), (0.5, "tick"), (0.85, "verdict")), 0.8),
                Timing(2.0, ((0.1, "tick"), (0.25, "tick"), (0.4, "tick"), (0.85, "verdict")), 2.2),
                partial(_draw_count, event),
            )
        case e.Scored():
            if not event.points:
                return Animation(Timing(0.1, rest=-1.2))
            return Animation(Timing(1.0, _POINTS, -1.2), Timing(0.65, _POINTS), partial(_draw_winnings, event))
        case e.CaseEnded():
            return Animation(INSTANT)
    assert_never(event)


def is_last_card(step: Step) -> bool:
    return isinstance(step.event, e.TurnedOver) and all(card.face_up for card in step.view.cards)


def _effect(token: Token, animation: Animation) -> Animation:
    """The card whose hidden effect it is glows."""
    return animation._replace(glow=(token, theme.HIDDEN))


def _draw_wrong_side(event: e.WrongSide, frame: Frame) -> None:
    canvas, _, poses, view, progress, staged = frame
    pose = poses[event.token]
    if not event.fires:
        draw_emblem(canvas, "cross", emblem_place(pose), progress * 2)
        return
    if event.number == cards.ENTERTAINER:
        for index in range(7):
            angle, reach = index * math.tau / 7 + progress * 2, 30 + 70 * ease_out(progress)
            spot = (pose.x + math.cos(angle) * reach, pose.y + math.sin(angle) * reach)
            canvas.icon("star", centred_box(spot, 24), theme.BRASS, arch(progress))
    elif event.number == cards.COP:
        for index, other in enumerate(poses[token] for token in view.row if not view.cards[token].face_up):
            siren = (255, 70, 70) if (index + int(progress * 2.9)) % 2 else (70, 130, 255)
            canvas.halo(other.box.inflate(-30, -30), siren, 24, 0.55 * arch(progress))
    elif event.number == cards.MEDIUM:
        for wave in range(3):
            if 0 < (spread := span(progress, wave * 0.18, 0.62 + wave * 0.18)) < 1:
                canvas.disc(emblem_place(pose), 34 + 110 * spread, theme.mix(theme.HIDDEN, theme.GROOVE, spread), 2.5)
    if not staged:  # there the card is large enough to show its own
        draw_emblem(canvas, f"hidden-{event.number}", emblem_place(pose), progress * 2)


def _draw_payout(event: e.PaidOut, frame: Frame) -> None:
    for seat, points in zip(SEATS, event.points, strict=True):
        draw_coins(frame, frame.poses[event.token].centre, seat, points)


def _draw_snapshot(event: e.Snapped, frame: Frame) -> None:
    """A flash at the Photographer, and a viewfinder closing on the card that goes."""
    canvas, progress = frame.canvas, frame.progress
    draw_flash(canvas, frame.poses[event.by], span(progress, 0, 0.7))
    if progress > 0.5:
        return
    box = frame.poses[event.token].box.inflate([lerp(70, 14, ease_out(span(progress, 0, 0.3)))] * 2)
    for x, across in ((box.left, 26), (box.right, -26)):
        for y, down in ((box.top, 26), (box.bottom, -26)):
            canvas.line((x, y), (x + across, y), theme.IVORY, 3)
            canvas.line((x, y), (x, y + down), theme.IVORY, 3)


def _draw_mirror(frame: Frame) -> None:
    assert frame.view.victim is not None
    mirror = centred_box(frame.poses[frame.view.victim].centre, 6, frame.stage.card_height * 1.3)
    frame.canvas.halo(mirror, theme.IVORY, 22, arch(frame.progress))
    frame.canvas.halo(mirror.inflate(-3, 0), (255, 255, 255), 4, arch(frame.progress))


def _draw_count(event: e.Verdict, frame: Frame) -> None:
    """Distances outwards from the victim on both sides; or, for the Medium, each card's total of bets."""
    canvas, _, poses, view, progress, staged = frame
    if staged and not event.suicide and progress > COUNTING_ENDS:
        return
    longest = max(event.left, event.right, 1)
    for index, token in enumerate(view.row):
        distance, box = abs(index - event.left), poses[token].box
        shown = distance if event.bets is None else sum(die.bet for die in view.cards[token].dice)
        if (distance or event.bets is not None) and progress > 0.1 + 0.4 * (distance - 1) / longest:
            colour = theme.WARNING if token == event.token and progress > STAMP_LANDS else theme.IVORY
            draw_number(canvas, (box.centerx, box.top + (22 if token == view.victim else 8)), shown, colour)


def _draw_winnings(event: e.Scored, frame: Frame) -> None:
    assert frame.view.murderer is not None
    draw_coins(frame, frame.poses[frame.view.murderer].centre, event.seat, event.points)
