"""Starting other programs, and waiting on them."""

import os
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil

PATIENCE = 120  # seconds; only a failure ever waits this long


def bare_environment():
    """Nothing in it leads to the checkout, or to the Python that runs the tests."""
    return {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))}


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def is_alive(process):
    # In a container, nothing may ever collect an orphan that has ended.
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            process.kill()
