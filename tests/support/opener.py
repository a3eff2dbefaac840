"""A stand-in for the system's opener of folders, so that no test opens a real one."""

import os
import time


class Opener:
    def __init__(self, folder, monkeypatch):
        self.folder, self._log = folder, folder / "opened"
        monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
        monkeypatch.setattr(os, "startfile", lambda path: self._log.write_text(f"{path}\n", "utf-8"), raising=False)
        notes = 'printf "%s\\n%s" "$1" "${LD_LIBRARY_PATH-unset}"'
        for name in ("xdg-open", "open"):
            (self.folder / name).write_text(f"#!/bin/sh\n{notes} > '{self._log}'\n", "utf-8")
            (self.folder / name).chmod(0o755)

    def opened(self):
        """Waits for it to be run; returns the folder, and the library path that it was given."""
        deadline = time.monotonic() + 30
        while not (self._log.exists() and (notes := self._log.read_text("utf-8"))):
            assert time.monotonic() < deadline, "the opener was never run"
            time.sleep(0.01)
        return tuple(notes.split("\n"))
