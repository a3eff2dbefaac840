"""The animations of the resolution. When it is staged, what only lines up is quick and the time goes to effects."""

from functools import partial
from typing import assert_never

from engine.model import events as e
from engine.model.cards import SEATS, Token
from game.board.animations.animation import FLIP, INSTANT, Animation, Frame, Timing
from game.board.animations.shapes import draw_coins, draw_emblem, draw_flash, draw_light, draw_number, emblem_place
from game.board.animations.signatures import GLASS, draw_pages, draw_signature
from game.ui import theme
from game.ui.easing import arch, ease_out, lerp, span
from game.ui.geometry import centred_box

IMPACT = 0.2  # the progress at which a card that fires comes down
BURIED = 0.4  # and at which the Student comes down on the victim
# The progress of the verdict at which a staged murderer is brought forward, and at which the stamp lands.
COUNTING_ENDS, STAMP_LANDS = 0.55, 0.86

_SLIDE, _POINTS, _FLASH = ((0, "slide"),), ((0.6, "points"),), ((0.25, "flash"),)
_FIRES, _BURIES = ((IMPACT, "thud"), (IMPACT, "effect")), ((0, "slide"), (BURIED, "thud"))


def animate(event: e.ResolutionEvent) -> Animation:
    match event:
        case e.TurnedOver(token):
            return Animation(FLIP, Timing(0.5, ((0.3, "flip"),), 0.15, reveal=0.6), glow=(token, theme.BRASS))
        case e.WrongSide(token):
            staged = Timing(1.5, _FIRES, 0.6) if event.fires else Timing(0.35, ((0, "deny"),), 0.6)
            return _effect(token, Animation(Timing(1.2, _FIRES, 0.3), staged, partial(_draw_wrong_side, event)))
        case e.Covered(token):
            return _effect(token, Animation(Timing(1.1, _BURIES), Timing(1.1, _BURIES, 0.4), _draw_burial))
        case e.TookPlace(token):
            return _effect(token, Animation(Timing(1.1, _SLIDE), Timing(0.8, _SLIDE, 0.4)))
        case e.PaidOut(token):
            return _effect(token, Animation(Timing(1.1, _POINTS), Timing(0.9, _POINTS), partial(_draw_payout, event)))
        case e.Snapped(by=token):
            draw = partial(_draw_snapshot, event)
            return _effect(token, Animation(Timing(1.3, _FLASH), Timing(1.1, _FLASH, 0.4), draw, cards_wait=0.45))
        case e.Mirrored(token):
            return _effect(token, Animation(Timing(1.1, _SLIDE), Timing(0.9, _SLIDE), _draw_mirror, cards_cross=True))
        case e.EffectFizzled(token):
            return _effect(token, Animation(Timing(0.4), Timing(0.4, rest=0.7)))
        case e.Removed():
            return Animation(Timing(0.7, _SLIDE, -0.9), Timing(0.45, _SLIDE))
        case e.Verdict():
            return Animation(
                Timing(2.6, ((0.1, "tick"), (0.3, "tick"), (0.5, "tick"), (0.85, "verdict")), 0.8),
                Timing(1.7, ((0.1, "tick"), (0.25, "tick"), (0.4, "tick"), (0.85, "verdict")), 2.2),
                partial(_draw_count, event),
            )
        case e.Scored():
            if not event.points:
                return Animation(Timing(0.1, rest=-1.2))
            return Animation(Timing(1.0, _POINTS, -1.2), Timing(0.65, _POINTS), partial(_draw_winnings, event))
        case e.CaseEnded():
            return Animation(INSTANT)
    assert_never(event)


def _effect(token: Token, animation: Animation) -> Animation:
    """The card whose hidden effect it is glows."""
    return animation._replace(glow=(token, theme.HIDDEN))


def _draw_wrong_side(event: e.WrongSide, frame: Frame) -> None:
    canvas, _, poses, _, progress, staged = frame
    pose = poses[event.token]
    if not event.fires:
        draw_emblem(canvas, "cross", emblem_place(pose), progress * 2)
        return
    landed = span(progress, IMPACT, 1)
    if 0 < (spread := span(landed, 0, 0.3)) < 1:
        canvas.outline(pose.box.inflate([110 * ease_out(spread)] * 2), theme.HIDDEN, 9 * (1 - spread), 14 + 30 * spread)
    draw_signature(canvas, event.number, pose, landed)
    if not staged:  # there the card is large enough to show its own
        draw_emblem(canvas, f"hidden-{event.number}", emblem_place(pose), progress * 2)


def _draw_burial(frame: Frame) -> None:
    assert frame.view.victim is not None
    draw_pages(frame.canvas, frame.poses[frame.view.victim], span(frame.progress, BURIED, 1))


def _draw_payout(event: e.PaidOut, frame: Frame) -> None:
    for seat, points in zip(SEATS, event.points, strict=True):
        draw_coins(frame, frame.poses[event.token].centre, seat, points)


def _draw_snapshot(event: e.Snapped, frame: Frame) -> None:
    """A viewfinder closes on the card that goes, and the flash takes it."""
    canvas, progress = frame.canvas, frame.progress
    draw_flash(canvas, frame.poses[event.token], span(progress, 0.25, 0.75))
    if progress > 0.45:
        return
    box = frame.poses[event.token].box.inflate([lerp(70, 14, ease_out(span(progress, 0, 0.3)))] * 2)
    for x, across in ((box.left, 26), (box.right, -26)):
        for y, down in ((box.top, 26), (box.bottom, -26)):
            canvas.line((x, y), (x + across, y), theme.IVORY, 3)
            canvas.line((x, y), (x, y + down), theme.IVORY, 3)


def _draw_mirror(frame: Frame) -> None:
    assert frame.view.victim is not None
    mirror = centred_box(frame.poses[frame.view.victim].centre, 6, frame.stage.card_height * 1.3)
    draw_light(frame.canvas, "glow", mirror.center, mirror.h, GLASS, 0.6 * arch(frame.progress))
    frame.canvas.halo(mirror, GLASS, 22, arch(frame.progress))
    frame.canvas.halo(mirror.inflate(-3, 0), (255, 255, 255), 4, arch(frame.progress))


def _draw_count(event: e.Verdict, frame: Frame) -> None:
    """Distances outwards from the victim on both sides; or, for the Medium, each card's total of bets."""
    canvas, _, poses, view, progress, staged = frame
    if staged and not event.suicide and progress > COUNTING_ENDS:
        return
    longest = max(event.left, event.right, 1)
    for index, token in enumerate(view.row):
        distance, box = abs(index - event.left), poses[token].box
        shown = distance if event.bets is None else view.cards[token].bets
        if (distance or event.bets is not None) and progress > 0.1 + 0.4 * (distance - 1) / longest:
            colour = theme.WARNING if token == event.token and progress > STAMP_LANDS else theme.IVORY
            draw_number(canvas, (box.centerx, box.top + (22 if token == view.victim else 8)), shown, colour)


def _draw_winnings(event: e.Scored, frame: Frame) -> None:
    assert frame.view.murderer is not None
    draw_coins(frame, frame.poses[frame.view.murderer].centre, event.seat, event.points)
