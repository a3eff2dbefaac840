import os
import subprocess
import sys
import wave
from array import array
from collections.abc import Iterator
from io import BytesIO
from multiprocessing import active_children
from pathlib import Path
from unittest.mock import Mock

import psutil
import pygame
import pytest

import assets
from game.app.audio import Audio
from tests.support.programs import wait_for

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


def settle(audio: Audio) -> None:
    wait_for(lambda: audio.prepare() or audio.settled, "the trial of the device")


def test_no_device_means_silence_and_is_never_looked_for_in_this_process(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    monkeypatch.setattr(pygame.mixer, "init", init := Mock())
    others, audio = set(active_children()), Audio()
    settle(audio)
    audio.play("deal")
    init.assert_not_called()
    assert set(active_children()) <= others


def test_a_device_that_passes_the_trial_is_played_on(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", "device")
    monkeypatch.chdir(tmp_path)
    others, audio = set(active_children()), Audio()
    settle(audio)
    audio.play("victory")
    assert playing() and set(active_children()) <= others


HUNG_DEVICE = """
import psutil, sys, time
from game.app.audio import Audio

audio = Audio()
audio.play("click")
trial = psutil.Process(audio._trial.pid)
while trial.num_threads() < 3:  # the third is the timer, which is set just before the device is opened
    audio.play("click")
    time.sleep(0.001)
assert not audio.settled
if sys.argv[1] == "closed":
    audio.close()
print(trial.pid)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a named pipe")
@pytest.mark.parametrize("ending", ["closed", "left"])
def test_a_device_that_never_answers_holds_up_neither_play_nor_quitting(tmp_path: Path, ending: str) -> None:
    os.mkfifo(tmp_path / "device")
    hung = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(tmp_path / "device")}
    command = [sys.executable, "-c", HUNG_DEVICE, ending]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], env=hung, capture_output=True, timeout=60, check=True)
    assert not psutil.pid_exists(int(done.stdout.split()[-1]))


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
