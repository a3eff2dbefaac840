"""The app as it is launched, with slow art made on a thread, ends up showing what it shows without one."""

import time

import pygame

from game import routes
from game.shell import renderer
from game.ui import cache, painter
from tests.support import tour
from tests.support.campaign import open_at
from tests.support.engine import dealt


def settle(player):
    """Until the painter, and the work done ahead, have been quiet for a while."""
    deadline, quiet = time.monotonic() + 120, 0
    while quiet < 3:
        assert time.monotonic() < deadline
        quiet = 0 if player.tick() or painter.busy() else quiet + 1
        time.sleep(0.002 * painter.busy())
    return player.pixels()


def test_no_draft_or_stand_in_is_left_on_screen(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(renderer, "REHEARSAL_SECONDS", 0)  # the work after a resize is broken off again and again

    def pictures(name, **options):
        (tmp_path / name).mkdir()
        player = launch(tmp_path / name, **options)
        player.load(dealt(tour.ROW, tour.HANDS, tour.OPENING))  # before any art is ready
        player.take_turn()
        yield settle(player)
        for size in ((1300, 700), (1100, 800)):
            player.resize(size)
            while player.app.renderer.drawn_size != size:
                player.tick(0.05)
        yield settle(player)
        open_at(player, "photographer", "card")
        player.click("chapters")
        yield settle(player)

    at_once, later = list(pictures("at once")), list(pictures("later", chores=routes.prepare))
    assert len(set(at_once)) == 3
    assert [one == other for one, other in zip(at_once, later, strict=True)] == [True] * 3


def test_a_picture_that_is_still_being_drawn_is_saved_before_the_game_ends(launch, tmp_path):
    player = launch(chores=routes.prepare)
    player.click("more", "sandbox", "notation", "picture")
    launch()
    (path,) = (tmp_path / "exports").iterdir()
    assert pygame.image.load(path).size == (1600, 1200)


def test_a_screen_that_fades_in_is_black_at_once_and_takes_keys_while_its_pictures_are_made(launch, monkeypatch):
    monkeypatch.setattr(renderer, "REHEARSAL_SECONDS", 0)
    player = launch(chores=routes.prepare, reduced_motion=False)
    settle(player)
    title = player.scene
    player.click("new")
    window = player.app.window.surface
    for _ in range(3):
        assert pygame.transform.average_color(window)[:3] == (0, 0, 0) and not player.tick(0.05)
    player.press(pygame.K_ESCAPE)
    assert player.scene is title
    player.wait(1)
    player.click("new")
    while not player.tick(0.05):
        pass
    made = cache.rendered()
    player.wait(0.3)
    assert cache.rendered() == made and player.app.stack.fade == 0 and "start" in player.controls
