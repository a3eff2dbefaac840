import wave
from array import array
from collections.abc import Iterator
from io import BytesIO
from unittest.mock import Mock

import pygame
import pytest

import assets
from game.app.audio import Audio

SOUNDS = [
    *("click", "deny", "deal", "flip", "slide", "roll", "die", "cube", "lock"),
    *("aid", "effect", "flash", "tick", "verdict", "points", "victory", "cover", "correct"),
]


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def playing() -> pygame.mixer.Sound:
    return pygame.mixer.Channel(0).get_sound()


def test_the_mixer_opens_at_the_first_audible_sound() -> None:
    audio = Audio()
    audio.set_volume(0)
    audio.play("victory")
    audio.set_volume(0.5)
    assert pygame.mixer.get_init() is None
    audio.play("victory")
    assert playing().get_volume() == 0.5


@pytest.mark.parametrize(("volume", "heard"), [(0, 0), (0.25, 0.25), (-1, 0), (7, 1)])
def test_volume_reaches_a_sound_that_is_playing(volume: float, heard: float) -> None:
    audio = Audio()
    audio.play("victory")
    audio.set_volume(volume)
    assert playing().get_volume() == heard


def test_each_sound_is_loaded_once_and_on_demand(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(assets, "read", read := Mock(wraps=assets.read))
    audio = Audio()
    audio.play("click")
    audio.play("click")
    read.assert_called_once_with("sounds/click.wav")


def test_no_device_means_silence_until_one_appears(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    monkeypatch.setattr(pygame.mixer, "init", init := Mock(wraps=pygame.mixer.init))
    audio = Audio()
    audio.prepare()
    audio.play("deal")
    assert (init.call_count, pygame.mixer.get_init()) == (1, None)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    audio.update(10)
    audio.play("deal")
    assert pygame.mixer.get_busy()


@pytest.mark.parametrize("state", ["muted", "minimised", "idle"])
def test_the_device_is_given_back_and_taken_again(launch, state):
    player = launch(preload=lambda canvas: iter(()))
    player.click("new")
    assert pygame.mixer.get_init()
    if state == "muted":
        player.press(pygame.K_F4)
    elif state == "minimised":
        player.post(pygame.WINDOWMINIMIZED)
    player.wait(61 if state == "idle" else 0.2)
    if state != "idle":
        player.click("people.2")
    assert pygame.mixer.get_init() is None
    if state == "muted":
        player.press(pygame.K_F4)
    player.post(pygame.WINDOWRESTORED)
    player.click("back")
    assert pygame.mixer.get_init()


def test_more_sounds_than_voices_is_no_error() -> None:
    audio = Audio()
    for name in SOUNDS * 2:
        audio.play(name)
    assert pygame.mixer.get_busy()


@pytest.mark.parametrize("name", SOUNDS)
def test_sounds_are_short_and_neither_click_nor_clip(name: str) -> None:
    with wave.open(BytesIO(assets.read(f"sounds/{name}.wav"))) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        samples = array("h", file.readframes(file.getnframes()))
    assert len(samples) <= 3 * 44_100
    assert samples[0] == samples[-1] == 0
    assert 2_000 < max(map(abs, samples)) <= 2**14
