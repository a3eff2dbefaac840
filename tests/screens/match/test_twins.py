"""Twins, played through the real scenes, must look and sound the same to the viewer who cannot tell them apart."""

import zlib
from functools import partial
from itertools import islice
from random import Random

import pygame
import pytest

from engine import match as match_module
from engine.model import events as e
from engine.model.cards import SEAT_NAMES, SEATS
from engine.view import EVERY_TOKEN, view_of
from game.board.band.frame import words_panel
from game.board.parts import Band
from game.match import session
from game.screens.match.table import TableScene
from game.screens.match.turn import Turn
from game.screens.match.verdict import VerdictScene
from tests.support.campaign import begun_here
from tests.support.engine import dealt, redeal, replayed, say

# Looks, a lock, the Entertainer, the Photographer and bets, with cards that each seat never sees.
ROW, HANDS = "(4) (8) (9) [5] (1) (7)", "2 3 6"
MOVES = "inspect 2, inspect 1, bet 6 6; aid, aid, lock 2, bet 1 3; aid, bet 3 4, inspect 3"


def twins(viewer, flips=0):
    """Alike for `viewer` until that many cards have been turned in the resolution."""
    match = dealt(ROW, HANDS, MOVES)
    moments = [moment for moment in match.history if isinstance(moment.event, e.CaseClosed | e.TurnedOver)]
    deal = redeal(moments[flips].state, viewer, Random(flips))
    assert deal != match.moves[0]
    return match, replayed(match, [deal, *match.moves[1:]])


class Witness:
    """Everything that one viewer is shown, and every sound, since the whole room hears those."""

    def __init__(self, player, viewer):
        self.player, self.viewer, self.record = player, viewer, []
        player.on_frame = self.note

    def note(self, player):
        self.record.append(tuple(player.sounds))
        player.sounds.clear()
        table = next((scene for scene in player.app.stack.scenes if isinstance(scene, TableScene)), None)
        if table is None or table.flow.viewer in (None, self.viewer):
            controls = [(str(control.id), control.why_not, control.tip) for control in player.controls.values()]
            self.record.append((zlib.crc32(player.surface.get_buffer()), player.texts, controls, player.notice))


def point_everywhere(player):
    """The track's own controls come first, since pointing at a card takes the track away."""
    for id in sorted(player.controls, key=lambda id: not id.startswith("turn.")):
        if id in player.controls:
            player.point(id)
            player.wait(0.15 * id.startswith("card."))  # for its endings


def look_everywhere(player):
    point_everywhere(player)
    player.click("notebook", "log", "log", "what_if")
    player.press(pygame.K_r)
    player.click("go", "playback.step", "playback.skip")
    player.press(pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_F1, pygame.K_F1)
    player.click("uncover", "hint")
    player.wait(0.3)
    player.click("cancel")
    player.resize((1100, 660))
    player.resize((1024, 640))
    player.click("cover", *["peek"] * player.scene.session.one_screen, "uncover")
    player.click("menu", "resume", "menu", "leave", "continue")
    player.take_turn()


def try_everything_in_public(player):
    """Whatever is enabled, previewed or warned of here is seen by all three."""
    if not player.scene.turn.move_input.draft.in_aid:
        point_everywhere(player)
        for key in (pygame.K_r, pygame.K_w, pygame.K_t, pygame.K_q):
            player.press(key)
        player.point("card.4")
        player.wait(0.15)
        player.drag("bet.1", "card.3")
        player.click("notebook", "notebook")
        if "cancel" in player.controls:
            player.click("cancel")


def witness_case(launch, monkeypatch, folder, match, viewer, *, turns=None, reduced_motion=True, **table):
    """`turns` stops it early, once a planted leak has had its chance to show."""
    player = launch(folder, reduced_motion=reduced_motion)
    witness = Witness(player, viewer)
    for _ in islice(play_case(player, monkeypatch, match, viewer, **table), turns):
        pass
    return witness.record


def play_case(player, monkeypatch, match, viewer, bots=(None, None, None), *, thorough=True, seating="pass"):
    """Yields after each move."""

    class Script(dict):
        """A real bot would answer its own cards, which is no leak, so the bots' moves are the match's."""

        def __missing__(self, name):
            return partial(say, match.moves[len(player.saved().moves)])

    monkeypatch.setattr("game.match.bot_turn.RIVALS", Script())
    holder = SEAT_NAMES[bots.index(None)] if bots.count(None) == 1 else None
    player.load(replayed(match, match.moves[:2]), bots=bots, holder=holder, odds=True, hints=True, seating=seating)
    turns = 0
    while player.take_turn():
        if seating == "one_screen" and player.scene.flow.viewer is None:
            try_everything_in_public(player)
            if player.scene.session.to_move == viewer:
                player.click("peek", "uncover")
                player.take_turn()
        if viewer is not None and player.scene.flow.viewer == viewer:
            turns += 1
            player.wait(1)
            if thorough and turns == 2:
                look_everywhere(player)
        player.make(match.moves[len(player.saved().moves)])
        yield
    assert player.saved().replay().moves == match.moves


def witness_resolution(launch, folder, match, flips):
    player = launch(folder, reduced_motion=False)
    witness = Witness(player, None)
    player.load(match)
    assert not player.take_turn()
    playback = player.scene.board.playback
    turns = [index for index, step in enumerate(playback.steps) if isinstance(step.event, e.TurnedOver)]
    while playback.index < turns[flips]:
        seen = list(witness.record)
        player.wait(0.05)
    assert isinstance(player.scene, VerdictScene)
    return seen


@pytest.fixture
def both(launch, monkeypatch, tmp_path):
    def run(viewer, **options):
        pairs = enumerate(twins(viewer))
        return [witness_case(launch, monkeypatch, tmp_path / str(n), match, viewer, **options) for n, match in pairs]

    return run


@pytest.mark.parametrize("viewer", SEATS)
def test_among_three_people(both, viewer):
    one, other = both(viewer, reduced_motion=viewer != 2)
    assert all(words in str(one) for words in ("Your hand", "Rulebook", "Guess", "Pass the laptop", "Back to the game"))
    assert one == other


@pytest.mark.parametrize("viewer", [None, 1])
def test_on_one_screen(both, viewer):
    one, other = both(viewer, seating="one_screen")
    assert all(
        words in str(one) for words in ("Ada's cards", "Peek first", "look away", "What would clear", "it goes far")
    )
    assert one == other


@pytest.mark.parametrize(
    ("viewer", "bots"), [(0, (None, "master", "rookie")), (2, (None, "master", None)), (None, ("master",) * 3)]
)
def test_with_bots(both, viewer, bots):
    one, other = both(viewer, bots=bots, thorough=False, reduced_motion=viewer is not None)
    assert len(one) > 60
    assert "Now, where are my glasses?" in str(one)
    assert one == other


@pytest.mark.parametrize("flips", range(5))
def test_the_resolution_up_to_each_flip(launch, tmp_path, flips):
    pairs = enumerate(twins(None, flips) if flips < 4 else last_flip_twins())
    one, other = (witness_resolution(launch, tmp_path / str(n), match, flips) for n, match in pairs)
    assert one == other


def last_flip_twins():
    """The last card can only trade places with a hand that was never shown."""
    moves = "inspect 2, inspect 1, bet 6 6; bet 3 4, bet 1 1, bet 1 3; bet 2 1, inspect 2, inspect 3"
    return dealt("(4) (3) (2) [5] (6) (7)", "1 8 9", moves), dealt("(9) (3) (2) [5] (6) (7)", "1 8 4", moves)


def leak_in_the_view(monkeypatch):
    monkeypatch.setattr(match_module, "view_of", partial(view_of, reveal=EVERY_TOKEN))


def leak_in_one_pixel_of_the_hide_screen(monkeypatch):
    draw = TableScene.draw

    def leaky(self, canvas):
        draw(self, canvas)
        canvas.fill(pygame.FRect(0, 0, 1, 1), (hash(tuple(self.session._match.state.cards)) % 251,) * 3)

    monkeypatch.setattr(TableScene, "draw", leaky)


def leak_in_a_sound(monkeypatch):
    play = TableScene.play

    def leaky(self, move):
        self.feedback.play(str(self.session._match.state.cards))
        play(self, move)

    monkeypatch.setattr(TableScene, "play", leaky)


@pytest.mark.parametrize("plant", [leak_in_the_view, leak_in_one_pixel_of_the_hide_screen, leak_in_a_sound])
def test_a_planted_leak_is_caught(both, monkeypatch, plant):
    plant(monkeypatch)
    one, other = both(0, turns=1)
    assert one != other


def test_a_warning_that_reads_the_movers_hand_is_caught_on_one_screen(both, monkeypatch):
    def leaky(self):
        return Band(lambda: [words_panel("", str(self._session._match.state.cards))])

    monkeypatch.setattr(Turn, "band", leaky)
    one, other = both(None, seating="one_screen", turns=1)
    assert one != other


def test_reloading_never_rolls_again_or_takes_back_a_look(launch, monkeypatch):
    player = launch(reduced_motion=False)
    player.load(dealt("(3) (6) (9) [5] (1) (8)", "7 2 4", "inspect 2, inspect 1"))
    player.play("aid")
    moves = player.saved().moves
    for seed in range(4):
        player = launch(seed=seed)
        monkeypatch.setattr(session, "new_rng", Random)
        player.click("continue")
        assert player.saved().moves == moves
    assert moves[-1].startswith("roll")
    assert player.saved().replay().view(0).cards[1].number == 6


@pytest.mark.parametrize("played", [5, None], ids=["open", "closed"])
def test_the_case_files_and_the_records_tell_nothing_of_a_case_that_is_given_up(launch, tmp_path, played):
    def witness(folder, match):
        player = launch(folder)
        player.app.progress.update(lambda profile: profile.with_party(["Ada", "Bo", "Cy"]))
        player.load(replayed(match, match.moves[:played]), watched=0, **begun_here(player, "finale"))
        seen = Witness(player, None)
        player.press(pygame.K_ESCAPE)
        player.click("end", "yes", "next", "skip", "close", "more", "records")
        player.wait(0.5)
        return seen.record, player.app.progress.profile.changed(counted=None)  # an id is a checksum of the moves

    one, other = (witness(tmp_path / str(n), match) for n, match in enumerate(twins(None)))
    assert "Nobody wins this time" in str(one)
    assert one == other
