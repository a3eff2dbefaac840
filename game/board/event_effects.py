"""What an event draws over the row: a rolling die, an effect's picture, flying points, the verdict."""

import math
from collections.abc import Mapping

import pygame

from engine.model import cards
from engine.model import events as e
from game.board.card_images import card_image, face
from game.board.layout import Pose, Stage
from game.board.pieces import ORNATE, draw_die, ornate
from game.board.playback import Playback
from game.board.spotlight import COUNTING, spot_at
from game.ui import art, theme
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.easing import arch, ease_out, lerp, smooth, span, toss
from game.ui.geometry import Box, Point, centred_box
from game.ui.theme import Colour, Gap, Type
from game.words.i18n import t

Poses = Mapping[int, Pose]

GUILT = (235, 60, 70)
STAMP_LANDS = 0.86


def glows(playback: Playback) -> dict[int, Colour]:
    """The cards that the present event is about."""
    event, view = playback.step.event, playback.view
    if view.murderer is not None:
        return (
            {view.murderer: theme.MUTED if view.murderer == view.victim else GUILT}
            if _stamp_progress(playback) == 1
            else {}
        )
    match event:
        case e.WrongSide() | e.PaidOut() | e.Mirrored() | e.EffectFizzled() | e.Covered() | e.TookPlace():
            return {event.token: theme.HIDDEN}
        case e.Snapped():
            return {event.by: theme.HIDDEN}
        case e.TurnedOver():
            return {event.token: theme.BRASS}
        case e.LinedUp(cause="butler" | "entertainer" | "cop"):
            return {event.token: theme.HIDDEN}
    return {}


def draw(canvas: Canvas, stage: Stage, playback: Playback, poses: Poses) -> None:
    event, view, progress = playback.step.event, playback.view, playback.progress
    match event:
        case e.Rolled():
            _roll(canvas, stage, playback, poses, event)
        case e.AidUsed():
            _show_hand(canvas, stage, playback, event)
        case e.HandsChecked():
            for seat in event.males:
                _seal(canvas, "ban", toss(stage.seats[event.seat], stage.seats[seat], smooth(progress), -70), 1)
        case e.SatOut():
            _coins(canvas, stage.centre, stage.seats[event.seat], event.points, progress)
        case e.Photographed():
            for token in event.tokens:
                _flash(canvas, poses[token].box, progress)
        case e.WrongSide():
            _fire(canvas, playback, poses, event)
        case e.LinedUp(cause="butler" | "entertainer" | "cop"):
            number = {"butler": cards.BUTLER, "entertainer": cards.ENTERTAINER, "cop": cards.COP}[event.cause]
            _seal(canvas, f"hidden-{number}", _crown(poses[event.token]), progress * 3)
        case e.PaidOut():
            for seat, points in enumerate(event.points):
                _coins(canvas, poses[event.token].centre, stage.seats[seat], points, progress)
        case e.Snapped():
            _flash(canvas, poses[event.by].box, span(progress, 0, 0.7))
            _viewfinder(canvas, poses[event.token].box, progress)
        case e.Mirrored() if view.victim is not None:
            mirror = centred_box(poses[view.victim].centre, 6, stage.card_height * 1.3)
            canvas.halo(mirror, theme.IVORY, 22, arch(progress))
            canvas.halo(mirror.inflate(-3, 0), (255, 255, 255), 4, arch(progress))
        case e.Verdict() if not (spot_at(playback, playback.index) and progress > COUNTING):
            _count(canvas, playback, poses, event)
        case e.Scored() if view.murderer is not None:
            _coins(canvas, poses[view.murderer].centre, stage.seats[event.seat], event.points, progress)
    if view.murderer is not None and view.murderer != view.victim:
        draw_stamp(canvas, poses[view.murderer], _stamp_progress(playback))


def suicide_is_told(playback: Playback) -> bool:
    return (
        playback.view.murderer is not None
        and playback.view.murderer == playback.view.victim
        and _stamp_progress(playback) == 1
    )


def _crown(pose: Pose) -> Point:
    return pose.x, pose.y + pose.box.h * 0.16


def _seal(canvas: Canvas, icon: str, centre: Point, progress: float) -> None:
    """An effect's emblem, popping up."""
    radius = round(30 * ease_out(min(1, progress)) / 3) * 3
    if radius:
        canvas.disc(centre, radius, theme.HIDDEN)
        canvas.disc(centre, radius - 2.5, theme.INK)
        canvas.icon(icon, centred_box(centre, radius * 1.3), theme.HIDDEN)


def _number(canvas: Canvas, centre: Point, number: int, colour: Colour) -> None:
    canvas.disc(centre, 19, colour)
    canvas.disc(centre, 17, theme.INK)
    canvas.text(str(number), centred_box(centre, 34), theme.PROMPT, colour, "centre")


def _roll(canvas: Canvas, stage: Stage, playback: Playback, poses: Poses, event: e.Rolled) -> None:
    progress, row = playback.progress, playback.view.row
    counts_cards = event.purpose != "salaryman_roll"
    if counts_cards:
        for position, token in enumerate(row, 1):
            hit = position == event.face and progress > 0.9
            _number(
                canvas, poses[token].box.move(0, -Gap.ROOMY).midbottom, position, theme.BRASS if hit else theme.MUTED
            )
    end = poses[row[event.face - 1]].centre if counts_cards else stage.centre
    x, y = toss(stage.seats[event.seat], end, ease_out(progress))
    bounce = abs(math.sin(progress * math.pi * 3)) * 60 * (1 - progress) ** 2
    showing = event.face if progress > 0.7 else int(progress * 14) * 5 % 6 + 1
    canvas.halo(centred_box((x, y + 8), 62), (0, 0, 0), 16, 0.7)
    draw_die(canvas, None, showing, (x, y - bounce), 78, angle=900 * (1 - ease_out(progress)))


def _show_hand(canvas: Canvas, stage: Stage, playback: Playback, event: e.AidUsed) -> None:
    amount, height = ease_out(playback.progress), min(290, stage.box.h - 10)
    centre = toss(stage.seats[event.seat], stage.box.center, amount)
    image = card_image(canvas, face(event.number, playback.view.rules), height)
    canvas.halo(centred_box(centre, image.width / canvas.scale, height), theme.AID, 26, span(amount, 0.85, 1))
    canvas.blit(pygame.transform.smoothscale_by(image, lerp(0.2, 1, amount)) if amount < 1 else image, centre)


def _fire(canvas: Canvas, playback: Playback, poses: Poses, event: e.WrongSide) -> None:
    progress, pose = playback.progress, poses[event.token]
    if not event.fires:
        _seal(canvas, "cross", _crown(pose), progress * 2)
        return
    face_down = [poses[token] for token in playback.view.row if not playback.view.cards[token].face_up]
    if event.number == cards.ENTERTAINER:
        for index in range(7):
            angle, reach = index * math.tau / 7 + progress * 2, 30 + 70 * ease_out(progress)
            spot = (pose.x + math.cos(angle) * reach, pose.y + math.sin(angle) * reach)
            canvas.icon("star", centred_box(spot, 24), theme.BRASS, arch(progress))
    elif event.number == cards.COP:
        for index, other in enumerate(face_down):
            siren = (255, 70, 70) if (index + int(progress * 2.9)) % 2 else (70, 130, 255)
            canvas.halo(other.box.inflate(-30, -30), siren, 24, 0.55 * arch(progress))
    elif event.number == cards.MEDIUM:
        for wave in range(3):
            if 0 < (spread := span(progress, wave * 0.18, 0.62 + wave * 0.18)) < 1:
                canvas.disc(_crown(pose), 34 + 110 * spread, theme.mix(theme.HIDDEN, theme.GROOVE, spread), 2.5)
    if playback.pace != "staged":  # there the card is large enough to show its own
        _seal(canvas, f"hidden-{event.number}", _crown(pose), progress * 2)


def _flash(canvas: Canvas, box: Box, progress: float) -> None:
    canvas.halo(centred_box(box.center, 150, 190), (255, 250, 235), 60, 1 - span(progress, 0.05, 0.5))


def _viewfinder(canvas: Canvas, box: Box, progress: float) -> None:
    if progress > 0.5:
        return
    frame = box.inflate([lerp(70, 14, ease_out(span(progress, 0, 0.3)))] * 2)
    for x, across in ((frame.left, 26), (frame.right, -26)):
        for y, down in ((frame.top, 26), (frame.bottom, -26)):
            canvas.line((x, y), (x + across, y), theme.IVORY, 3)
            canvas.line((x, y), (x, y + down), theme.IVORY, 3)


def _coins(canvas: Canvas, start: Point, end: Point, count: int, progress: float) -> None:
    for index in range(count):
        delay = 0.35 * index / count
        if 0 < (flown := span(progress, delay, delay + 0.6)) < 1:
            x, y = toss(start, end, smooth(flown), 30)
            canvas.picture("pieces/coin", centred_box((x + (index % 3 - 1) * 34 * arch(flown), y), 32))


def _count(canvas: Canvas, playback: Playback, poses: Poses, event: e.Verdict) -> None:
    """Distances outwards from the victim on both sides; or, for the Medium, each card's total of bets."""
    view = playback.view
    longest = max(event.left, event.right, 1)
    for index, token in enumerate(view.row):
        distance = abs(index - event.left)
        shown = distance if event.bets is None else sum(die.bet for die in view.cards[token].dice)
        if (distance or event.bets is not None) and playback.progress > 0.1 + 0.4 * (distance - 1) / longest:
            guilty = token == event.token and playback.progress > STAMP_LANDS
            box = poses[token].box
            _number(
                canvas,
                (box.centerx, box.top + (22 if token == view.victim else 8)),
                shown,
                theme.WARNING if guilty else theme.IVORY,
            )


def _stamp_progress(playback: Playback) -> float:
    return span(playback.progress, STAMP_LANDS - 0.09, STAMP_LANDS) if isinstance(playback.step.event, e.Verdict) else 1


def draw_stamp(canvas: Canvas, pose: Pose, progress: float) -> None:
    if progress:
        image = _stamp_image(t("common.murderer"), ornate(canvas, "stamp"), canvas.pixels(ORNATE["stamp"]))
        zoom = lerp(2.4, 1, progress**2) * pose.height * 0.7 / ORNATE["stamp"]
        size = (round(image.width * zoom), round(image.height * zoom))
        image = art.fitted(image, size) if progress == 1 else pygame.transform.smoothscale(image, size)
        canvas.blit(image, (pose.x, pose.y + pose.height * 0.12), progress)


@cached
def _stamp_image(word: str, blank: pygame.Surface, width: int) -> pygame.Surface:
    surface = art.fitted(blank, (width, width)).copy()
    label = Canvas(surface, width / 300)
    label.text(word.upper(), label.area.inflate(-56, -30), Type("serif", 58), theme.CRIMSON, "centre")
    return pygame.transform.rotozoom(surface, 11, 1)
