"""Gives freed memory back to the system. By itself, glibc keeps most of it."""

import ctypes
import gc
import sys
from functools import cache

M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
# Larger than the pictures that are drawn afresh in every frame, to spare those a system call.
OWN_PAGES_FROM_BYTES = 512 * 1024


@cache
def _glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "malloc_trim") else None


def keep_lean() -> None:
    """Large pictures get pages of their own, and threads share one heap."""
    if glibc := _glibc():
        glibc.mallopt(M_MMAP_THRESHOLD, OWN_PAGES_FROM_BYTES)
        glibc.mallopt(M_ARENA_MAX, 1)


def tidy_up() -> None:
    """For between matches, whose scenes hold large pictures in cycles. It takes a frame or so."""
    gc.collect()
    give_back()


def give_back() -> None:
    """The pages that lie unused inside the heap. It takes a few milliseconds."""
    if glibc := _glibc():
        glibc.malloc_trim(0)
