"""A virtual X11 desktop of a test's own."""

import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import psutil

from tests.support.programs import PATIENCE, running, wait_for

MISSING = [program for program in ("Xvfb", "xdotool", "openbox") if not shutil.which(program)]

# The window manager is there to ask the window to close, as its close button would.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
<applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"""


@contextmanager
def open_desktop(folder, environment):
    (folder / "openbox.xml").write_text(OPENBOX)
    with ExitStack() as stack:
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
        server = stack.enter_context(running(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        environment = environment | {
            "DISPLAY": f":{number}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "LC_ALL": "C.UTF-8",
            "HOME": str(folder),  # where Openbox runs its start-up command, and keeps its log
        }
        manager = ["openbox", "--sm-disable", "--config-file", folder / "openbox.xml", "--startup", "touch managed"]
        stack.enter_context(running(manager, env=environment, cwd=folder, stderr=subprocess.DEVNULL))
        wait_for((folder / "managed").exists, "the window manager")
        yield Desktop(environment)


class Desktop:
    def __init__(self, environment):
        self.environment = environment

    def _xdotool(self, *arguments):
        command = ["xdotool", *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE).stdout

    def has_focus(self, pid):
        return self._xdotool("getactivewindow", "getwindowpid").strip() == str(pid)

    def is_idle(self, pid):
        return psutil.Process(pid).status() == psutil.STATUS_SLEEPING

    def press(self, keys):
        self._xdotool("key", keys)
