"""Painting only what changed gives the same pixels as painting everything."""

from random import Random

import pygame
import pytest

from game.ui import art, theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.layers import repaint
from tests.support import tour

ALWAYS = (tour.menus, tour.aids, tour.campaign)


def painted_whole(layers, like):
    surface = pygame.Surface(like.size, 0, like)
    surface.fill((255, 0, 255))
    repaint(surface, layers, None)
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize(
    "leg", [pytest.param(leg, id=leg.__name__, marks=() if leg in ALWAYS else pytest.mark.soak) for leg in tour.LEGS]
)
def test_no_frame_of_the_tour_keeps_anything_of_the_one_before(launch, leg):
    player, stale = launch(thorough=True, size=(1100, 700), reduced_motion=False), set()

    def compare(player):
        window = player.app.window.surface
        if pygame.image.tobytes(window, "RGB") != painted_whole(player.canvas.frame, window):
            stale.add(type(player.scene).__name__)

    player.on_frame = compare
    leg(player)
    assert not stale


def test_every_kind_of_layer_may_come_go_double_and_change_places(launch):
    launch()
    rng, surface, shown = Random(1), art.opaque((300, 200)), None

    def random_layers():
        canvas = Canvas(surface, 1.3, frame=[])
        box = Box(rng.uniform(-20, 220), rng.uniform(-20, 140), rng.uniform(2, 70), rng.uniform(2, 50))
        colour, width = rng.choice(theme.SEAT_COLOURS), rng.uniform(1, 6)
        rng.choice(
            [
                lambda: canvas.fill(box, colour, rng.choice([0, 9])),
                lambda: canvas.outline(box, colour, width, rng.choice([0, 9]), beneath=[box.move(9, 9)]),
                lambda: canvas.line(box.bottomleft, box.topright, colour, width),
                lambda: canvas.polygon([box.midtop, box.bottomright, box.midleft], colour),
                lambda: canvas.disc(box.center, box.h, colour, rng.choice([0, width])),
                lambda: canvas.halo(box, colour, opacity=rng.choice([0.5, 1])),
                lambda: canvas.plate(box),
                lambda: canvas.text("Who?", box),
                lambda: canvas.dim(0.1),
            ]
        )()
        return canvas.frame

    ground = Canvas(surface, frame=[])
    ground.backdrop("table")
    layers = []
    for _ in range(1500):
        if len(layers) > 12:
            taken = layers.pop(rng.randrange(len(layers)))
            new = rng.choice([[], [], [taken], [taken, taken]])
        else:
            new = random_layers()
        for layer in new:
            layers.insert(rng.randint(0, len(layers)), layer)
        repaint(surface, ground.frame + layers, shown)
        shown = ground.frame + layers
        assert pygame.image.tobytes(surface, "RGB") == painted_whole(shown, surface)


def test_pointing_at_a_button_paints_little_and_an_uncovered_window_is_painted_whole(launch):
    player = launch(thorough=True)
    window, stain = player.app.window.surface, (255, 0, 255, 255)
    before = player.pixels()
    window.set_at((900, 500), stain)
    player.point("new")
    assert player.pixels() != before and window.get_at((900, 500)) == stain
    player.post(pygame.WINDOWEXPOSED)
    player.tick()
    assert window.get_at((900, 500)) != stain
