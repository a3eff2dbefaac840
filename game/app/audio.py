"""Sound effects. The game is the same without them, so a machine with no audio device just stays silent."""

from io import BytesIO

import pygame

import assets

SAMPLE_RATE = 44_100
# The mixer wakes once a buffer even in silence. This is 23 ms: cheap while idle, and too short to hear as lag.
BUFFER_SAMPLES = 1024
CHANNELS = 16  # a chime is still ringing when the next few sounds start
IDLE_SECONDS = 60  # of silence, after which the device is given back
RETRY_SECONDS = 10  # between looks for a device, since a look that fails can be slow


class Audio:
    """Plays assets/sounds/NAME.wav. An open device keeps a computer awake, so it is held only while it is of use."""

    def __init__(self, volume: float = 1.0) -> None:
        self.minimised = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._open = self._prepared = False
        self._silent_for = self._retry_in = 0.0
        self.set_volume(volume)

    @property
    def _audible(self) -> bool:
        return self._volume > 0 and not self.minimised

    def prepare(self) -> None:
        """The loop calls this on idle frames, so that the first sound does not wait for the device."""
        if not self._prepared:
            self._prepared = True
            self._open_device()

    def play(self, name: str) -> None:
        if not self._open_device():
            return
        self._silent_for = 0
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(file=BytesIO(assets.read(f"sounds/{name}.wav")))
            self._sounds[name].set_volume(self._volume)
        self._sounds[name].play()

    def update(self, seconds: float) -> None:
        self._silent_for += seconds
        self._retry_in -= seconds
        if self._open and (self._silent_for > IDLE_SECONDS or not self._audible):
            self._open = False
            self._sounds.clear()
            pygame.mixer.quit()

    def set_volume(self, volume: float) -> None:
        """From 0 (silent) to 1. Applies to sounds that are already playing too."""
        self._volume = min(1.0, max(0.0, volume))
        for sound in self._sounds.values():
            sound.set_volume(self._volume)

    def _open_device(self) -> bool:
        """Returns whether a sound would be heard."""
        if self._audible and not self._open and self._retry_in <= 0:
            self._open = _open_mixer()
            self._retry_in = 0 if self._open else RETRY_SECONDS
        return self._audible and self._open


def _open_mixer() -> bool:
    try:
        pygame.mixer.init(SAMPLE_RATE, buffer=BUFFER_SAMPLES)
    # No device; a pygame built without its mixer; or no device, with the system's message not in UTF-8.
    except (pygame.error, NotImplementedError, UnicodeDecodeError):
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    return True
