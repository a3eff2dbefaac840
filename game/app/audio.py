"""Sound effects. The game is the same without them, so a machine with no audio device just stays silent."""

from io import BytesIO

import pygame

import assets

SAMPLE_RATE = 44_100
# The mixer wakes once a buffer even in silence. This is 23 ms: cheap while idle, and too short to hear as lag.
BUFFER_SAMPLES = 1024
CHANNELS = 16  # a chime is still ringing when the next few sounds start


class Audio:
    """Plays assets/sounds/NAME.wav. Nothing is opened or loaded until it is needed."""

    def __init__(self, volume: float = 1.0) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._has_device: bool | None = None  # None until it has been tried
        self.set_volume(volume)

    def prepare(self) -> None:
        """Opens the device, once. The loop calls this on idle frames, so that the first sound does not wait for it."""
        if self._has_device is None and self._volume > 0:
            self._has_device = _open_mixer()

    def play(self, name: str) -> None:
        self.prepare()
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


def _open_mixer() -> bool:
    try:
        pygame.mixer.init(SAMPLE_RATE, buffer=BUFFER_SAMPLES)
    # No device; a pygame built without its mixer; or no device, with the system's message not in UTF-8.
    except (pygame.error, NotImplementedError, UnicodeDecodeError):
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    return True
