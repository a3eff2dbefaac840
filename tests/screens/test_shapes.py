"""Walks every screen at each usual shape of window, and watches what is rasterised and what is read."""

import re
from pathlib import Path

import pygame
import pytest

from game.app.loop import FrameState
from game.screens.menus.title import TitleScene
from game.ui import art, cache, text
from game.words import card_text
from tests.support import tour
from tests.support.engine import dealt, random_match, replayed
from tests.support.legibility import faults
from tests.support.opened_files import watch_drawing

SHAPES = {"16:10": (1280, 800), "smallest": (800, 500), "3:2": (1200, 800), "4:3": (1024, 768), "21:9": (1512, 648)}


class Rasterisations:
    """Of pictures, backdrops and fonts."""

    def __init__(self, monkeypatch):
        self.count, backdrop = 0, art.backdrop

        def counted(*arguments):
            self.count += 1
            return backdrop(*arguments)

        monkeypatch.setattr(art, "backdrop", counted)

    def total(self):
        return self.count + cache.rendered() + text._open_font.cache_info().misses


@pytest.mark.parametrize("shape", SHAPES)
def test_drawing_is_legible_opens_only_the_assets_and_rasterises_nothing_twice(launch, monkeypatch, shape):
    # No room to spare, as on the largest screens: only what the frame itself needs is sure to be kept.
    monkeypatch.setattr(cache, "WINDOWFULS", 0.3)
    opened = watch_drawing(monkeypatch)
    player = launch(
        thorough=True, size=SHAPES[shape], language={"3:2": "zh", "21:9": "zh", "4:3": "zh-Hant"}.get(shape, "en")
    )
    made, found, last = Rasterisations(monkeypatch), set(), [None]

    def redraw(player):
        if last[0] == (last_frame := (player.scene, player.texts)):
            return
        last[0] = last_frame
        found.update(faults(player))
        if player.app._state is not FrameState.CURRENT:  # the mouse is now over something else
            player.app.renderer.show()
        before = made.total()
        player.app.renderer.show()
        if made.total() != before:
            found.add(f"{type(player.scene).__name__} rasterised again")

    player.on_frame = redraw
    for leg in tour.LEGS:
        leg(player)
    assert not found
    assert opened == []


def test_a_planted_read_is_noticed(launch, monkeypatch):
    opened = watch_drawing(monkeypatch)
    monkeypatch.setattr(TitleScene, "draw", lambda scene, canvas: Path(__file__).read_bytes())
    launch()
    assert Path(__file__) in opened


def test_a_frame_that_needs_more_than_the_whole_cache_keeps_it(launch, monkeypatch):
    monkeypatch.setattr(cache, "WINDOWFULS", 0)
    monkeypatch.setattr(cache, "SPARE_WINDOWFULS", 0)
    player = launch(thorough=True, size=(1920, 1200))
    player.click("more", "rulebook", "page.card.8")
    player.wait(0.2)
    before = cache.rendered()
    player.post(pygame.WINDOWEXPOSED)
    assert player.tick() and cache.rendered() == before


def test_a_burst_of_events_costs_one_redraw(launch, monkeypatch):
    def cost(presses):
        player = launch(thorough=True)
        player.click("more", "rulebook")
        if presses == 1:
            player.click("page.card.2")
        cache.reset(player.app.window.surface.size)
        before = cache.rendered()
        for _ in range(presses):
            player.post(pygame.MOUSEWHEEL, y=1)
            player.post(pygame.KEYDOWN, key=pygame.K_PAGEDOWN, mod=0)
            player.post(pygame.KEYUP, key=pygame.K_PAGEDOWN, mod=0)
        player.post(pygame.WINDOWLEAVE)
        player.tick()
        return player.scene.page, cache.rendered() - before

    (page, burst), (same_page, single) = cost(8), cost(1)
    assert page == same_page == "card.3"
    assert burst <= single


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_cards_fill_a_quarter_of_the_window_and_a_turn_at_rest_says_little(launch, report, language):
    """The names on cards count, and bare figures do not. In Chinese, a word is two characters."""
    player, shares, counts = launch(size=(1366, 768), language=language), [], []

    def measure(player):
        turn, canvas = getattr(player.scene, "turn", None), player.canvas
        if turn and not (turn.move_input.draft.begun or player.scene.drawers.open or player.scene.controls.pointed):
            view = player.scene.board.playback.view
            cards = [canvas.rect(player.controls[f"card.{token}"].box) for token in view.row]
            shares.append(sum(card.w * card.h for card in cards) / (1366 * 768))
            known = [number for number in view.numbers[:6] if number] + [view.seats[view.seat].hand or 0]
            printed = [card_text.name(number) for number in known if number]
            said = [*player.texts, *printed]
            counts.append((sum(map(count_words, said)), said))

    take_turn = player.take_turn

    def take_turn_and_rest(**options):
        found = take_turn(**options)
        player.post(pygame.WINDOWLEAVE)
        player.wait(0.2)
        measure(player)
        return found

    player.take_turn = take_turn_and_rest
    for leg in (tour.aids, tour.one_screen, tour.bots, tour.try_again):
        leg(player)
    for odds in (False, True):
        player.load(dealt(tour.ROW, tour.HANDS), odds=odds)
        player.play(f"{tour.OPENING}, {tour.ENDING}")
    for seed in range(4):  # every turn of some random cases, where aids and looks pile up
        match = random_match(seed, cases=1)
        for made in range(2, len(match.moves)):
            if (then := replayed(match, match.moves[:made])).to_move is not None:
                player.load(then, odds=True)
                player.take_turn()
    most, said = max(counts)
    report(f"At 1366×768 ({language}): the row covers {min(shares):.1%}; a turn at rest shows at most {most:.0f} words")
    assert len(counts) > 15
    assert min(shares) >= 0.25
    assert most <= 60, said


def count_words(text):
    return len(re.findall(r"[A-Za-z][A-Za-z']*", text)) + len(re.findall("[一-鿿]", text)) / 2
