"""Sound effects. The game is the same without them, so a machine with no audio device just stays silent."""

import faulthandler
import os
import time
from io import BytesIO

import pygame

import assets
from engine.processes import ChildError, ChildProcess, ProcessLostError

SAMPLE_RATE = 44_100
# The mixer wakes once a buffer even in silence. This is 23 ms: cheap while idle, and too short to hear as lag.
BUFFER_SAMPLES = 1024
VOICES = 16  # Chimes ring on under the next few sounds.
LONGEST_OPENING = 0.5  # seconds. A device that needs more, even once awake, is not worth the pause.
LONGEST_TRIAL = 30


class Audio:
    """Plays assets/sounds/NAME.wav. Nothing is opened or loaded until it is needed.

    Looking for a device that is missing or hung can take many seconds, during which pygame holds up every thread. So
    another process tries first, and sounds are skipped until it has found that the device opens promptly.
    """

    def __init__(self, volume: float = 1.0) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._trial: ChildProcess | None = None
        self._has_device: bool | None = None  # None until that is known
        self.set_volume(volume)

    @property
    def settled(self) -> bool:
        """Whether `prepare` has nothing left to do."""
        return self._has_device is not None or self._volume == 0

    def prepare(self) -> None:
        """A step towards opening the device, which never waits. Called on idle frames, it saves the first sound."""
        if self.settled:
            return
        try:
            # SDL's silent driver has no device to look for.
            verdict = os.environ.get("SDL_AUDIODRIVER") == "dummy" or self._verdict()
        except (ProcessLostError, ChildError):  # however the driver fails, the game can do without it
            verdict = False
        if verdict is not None:
            self.close()
            self._has_device = verdict and _open_mixer()

    def close(self) -> None:
        """Ends a trial that is still under way."""
        if self._trial:
            self._trial.stop()
        self._trial = None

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

    def _verdict(self) -> bool | None:
        if self._trial is None:
            self._trial = ChildProcess()
            self._trial.ask(_opens_promptly)
        return bool(self._trial.answer) if self._trial.has_answered() else None


def _open_mixer() -> bool:
    try:
        pygame.mixer.init(SAMPLE_RATE, buffer=BUFFER_SAMPLES)
    # pygame may have been built without its mixer, and fails to decode a message in the system's own encoding.
    except (pygame.error, NotImplementedError, UnicodeDecodeError):
        return False
    pygame.mixer.set_num_channels(VOICES)
    return True


def _opens_promptly() -> bool:
    """The trial. The first opening may have to wake a sound server, so the second is the one that is timed."""
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SDL would swallow the request to end
    # No Python runs while the driver hangs, so only this timer could end a trial that the game has left behind.
    faulthandler.dump_traceback_later(LONGEST_TRIAL, exit=True, file=os.open(os.devnull, os.O_WRONLY))
    if not _open_mixer():
        return False
    pygame.mixer.quit()
    start = time.monotonic()
    prompt = _open_mixer() and time.monotonic() - start <= LONGEST_OPENING
    pygame.mixer.quit()
    faulthandler.cancel_dump_traceback_later()
    return prompt
