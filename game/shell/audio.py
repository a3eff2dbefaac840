"""Sound effects. The game is the same without them, so a machine with no audio device just stays silent."""

from functools import cached_property
from io import BytesIO

import pygame

import assets

SAMPLE_RATE = 44_100
# The mixer wakes once a buffer even in silence. This is 23 ms: cheap while idle, and too short to hear as lag.
BUFFER_SAMPLES = 1024
VOICES = 16  # Chimes ring on under the next few sounds.


class Audio:
    """Plays assets/sounds/NAME.wav. Nothing is opened or loaded until it is first heard."""

    def __init__(self, volume: float = 1.0) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self.set_volume(volume)

    def play(self, name: str) -> None:
        if self._volume == 0 or not self._has_device:
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(file=BytesIO(assets.read(f"sounds/{name}.wav")))
            self._sounds[name].set_volume(self._volume)
        self._sounds[name].play()

    def set_volume(self, volume: float) -> None:
        """From 0 (silent) to 1. Applies to sounds that are already playing too."""
        self._volume = min(1.0, max(0.0, volume))
        for sound in self._sounds.values():
            sound.set_volume(self._volume)

    @cached_property
    def _has_device(self) -> bool:
        """Opens the mixer, once: looking for a device that is not there can stall a frame."""
        try:
            pygame.mixer.init(SAMPLE_RATE, buffer=BUFFER_SAMPLES)
        except (pygame.error, NotImplementedError):  # The latter when pygame was built without its mixer.
            return False
        pygame.mixer.set_num_channels(VOICES)
        return True
