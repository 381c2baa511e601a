"""Giving back the memory of pictures and scenes that are done with."""

import ctypes
import gc
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE, _SPARE = 1 << 20, 8 << 20


def tune_allocator() -> None:
    """Left to itself, glibc puts whole windows in its heap, which ends up 30 MB of holes."""
    _tell_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)
    _tell_glibc("mallopt", _M_TRIM_THRESHOLD, _SPARE)


def sweep() -> None:
    """A table is a knot of references that holds megabytes of pictures, and few objects.

    The collector counts objects, so it would be in no hurry. This is for a program that keeps
    what is long-lived frozen, as the window's loop does; any other is left alone.
    """
    if not gc.get_freeze_count():
        return
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    _tell_glibc("malloc_trim", 0)  # or it keeps what was freed


def _tell_glibc(call: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # other C libraries lack these calls
            getattr(ctypes.CDLL(None), call)(*arguments)
