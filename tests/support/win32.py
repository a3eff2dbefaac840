"""The Windows desktop. It is the user's own, so a caller presses keys only while the game is in front."""

import ctypes
from contextlib import contextmanager
from ctypes import wintypes

VIRTUAL_KEYS = {"Return": 0x0D, "alt": 0x12, "F1": 0x70, "F4": 0x73}  # a letter or a digit has its own code
KEY_UP, WM_NULL = 2, 0


@contextmanager
def open_desktop(folder, environment):
    yield Desktop(environment | {"SDL_VIDEODRIVER": "windows"})


class Desktop:
    def __init__(self, environment):
        self.environment = environment
        self._user32 = ctypes.WinDLL("user32")

    def has_focus(self, pid):
        owner = wintypes.DWORD()
        self._user32.GetWindowThreadProcessId(self._user32.GetForegroundWindow(), ctypes.byref(owner))
        return owner.value == pid

    def is_idle(self, pid):
        """It answers a message within a tenth of a second."""
        return bool(self._user32.SendMessageTimeoutW(self._user32.GetForegroundWindow(), WM_NULL, 0, 0, 0, 100, None))

    def press(self, keys):
        held = [VIRTUAL_KEYS.get(name) or ord(name.upper()) for name in keys.split("+")]
        for flags, order in ((0, held), (KEY_UP, held[::-1])):
            for key in order:
                self._user32.keybd_event(key, self._user32.MapVirtualKeyW(key, 0), flags, 0)
