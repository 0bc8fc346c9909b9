"""Keeps the worker's memory down where the C library is glibc. Elsewhere it does nothing.

CTranslate2 reallocates its whole attention cache for each token, which leaves the heap full of holes.
"""

import ctypes

M_ARENA_MAX = -8

_library = ctypes.CDLL(None)
_is_glibc = hasattr(_library, "malloc_trim")


def share_between_threads() -> None:
    """Lets the threads that start after this call reuse each other's freed memory."""
    if _is_glibc:
        _library.mallopt(M_ARENA_MAX, 1)


def give_back() -> None:
    if _is_glibc:
        _library.malloc_trim(0)
