"""The stamp on the murderer, which lands in the verdict and then stays."""

import pygame

from engine.model.events import Verdict
from game.board.animations.resolution import STAMP_LANDS
from game.board.pieces import ORNATE, ornate
from game.board.playback import Playback
from game.board.poses import Pose
from game.ui import art, theme
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.easing import lerp, span
from game.ui.theme import Type
from game.words.i18n import t


def stamp_progress(playback: Playback) -> float:
    """0 before the verdict, and 1 from the moment that it is told."""
    if isinstance(playback.step.event, Verdict):
        return span(playback.progress, STAMP_LANDS - 0.09, STAMP_LANDS)
    return playback.view.murderer is not None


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
