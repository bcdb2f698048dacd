"""Handing the memory of large pictures back to the system."""

import ctypes
import gc
import sys
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def return_large_blocks() -> None:
    """Left to itself, glibc keeps freed blocks of up to 32 MB, for each thread apart."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            tune = ctypes.CDLL(None).mallopt
            tune(_MMAP_THRESHOLD, 1_000_000)
            tune(_TRIM_THRESHOLD, 4_000_000)
            tune(_ARENA_MAX, 1)


def tidy() -> None:
    """After a game's widgets have gone: their pictures wait on the collector, then on glibc."""
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
