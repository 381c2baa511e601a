"""Returning the memory of unused images and scenes to the operating system."""

import ctypes
import gc
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_MMAP_BYTES, _TRIM_BYTES = 1 << 20, 8 << 20


def tune_allocator() -> None:
    """Have glibc map large surfaces separately. By default they fragment its heap by 30 MB."""
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, _MMAP_BYTES)
    _call_glibc("mallopt", _M_TRIM_THRESHOLD, _TRIM_BYTES)
    _call_glibc("mallopt", _M_ARENA_MAX, 1)  # A heap for each thread would waste memory too.


def collect_garbage(*, thorough: bool) -> None:
    """Free closed scenes, which are reference cycles that hold megabytes of images.

    The collector counts objects and not bytes, so it would be slow to do this by itself. Only a
    `thorough` collection looks at frozen objects too, and it takes as long as several frames.
    """
    if thorough:
        gc.unfreeze()
    gc.collect()
    if thorough:
        gc.freeze()


def trim_heap() -> None:
    """Return the memory of small images, which glibc keeps and cannot reuse for large ones."""
    _call_glibc("malloc_trim", 0)


def _call_glibc(call: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # Other C libraries lack these calls.
            getattr(ctypes.CDLL(None), call)(*arguments)
