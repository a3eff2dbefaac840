"""Gives the memory of large pictures and fonts back to the system when they are freed."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from malloc.h
LARGE = 500_000  # bytes


def keep_large_blocks_apart() -> None:
    """Once glibc has freed one backdrop, it puts all blocks up to that size in its heap, which they leave in holes."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, LARGE)
        mallopt(_M_TRIM_THRESHOLD, LARGE)
