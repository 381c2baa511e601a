"""Giving back the memory of a scene that is over."""

import ctypes
import gc
import sys
from contextlib import suppress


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
    if sys.platform == "linux":  # glibc keeps what is freed, and other C libraries lack the call
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
