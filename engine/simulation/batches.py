"""A process that plays the batches of matches that it is sent."""

import os
import signal
import sys
import time
from multiprocessing import get_context, parent_process, resource_tracker
from threading import Thread
from typing import TYPE_CHECKING, Any

from engine.simulation.plan import Plan
from engine.simulation.play import play_match
from engine.simulation.tally import Tally

if TYPE_CHECKING:
    if sys.platform == "win32":
        from multiprocessing.connection import PipeConnection as Connection
    else:
        from multiprocessing.connection import Connection


class BatchProcess:
    """Send its `pipe` a range of match indices. The answer is their tally, and the seconds that they took."""

    def __init__(self, plan: Plan, kind: type[Tally]) -> None:
        context = get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, plan, kind), daemon=True)
        with far_end:  # closed on this side, so that the worker's death ends the pipe
            self._process.start()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def shield_from_interrupts() -> None:
    """Ctrl+C reaches a terminal's every process. Workers started by this thread ignore it even while they load."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # starting it would lift the mask
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _serve(pipe: "Connection[Any, Any]", plan: Plan, kind: type[Tally]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_parent, daemon=True).start()
    try:
        while True:
            batch = pipe.recv()
            tally, start = kind(), time.perf_counter()
            for index in batch:
                play_match(plan, index, tally)
            pipe.send((tally, time.perf_counter() - start))
    except (EOFError, ConnectionError):
        return  # the parent has gone


def _die_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
