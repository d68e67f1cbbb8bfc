"""Compiling a kernel with numba, if that is installed."""

import os
from collections.abc import Callable
from typing import Any

Kernel = Callable[..., Any]
_ready: dict[Kernel, Kernel | None] = {}


def compiled(kernel: Kernel, *, worth_waiting: bool = True) -> Kernel | None:
    """The compiled kernel, or None. Loading one takes about half a second, the first time."""
    if os.environ.get("MAZELAB_PLAIN"):
        return None
    if kernel not in _ready and worth_waiting:
        _ready[kernel] = _compile(kernel)
    return _ready.get(kernel)


def _compile(kernel: Kernel) -> Kernel | None:
    try:
        from numba import njit
    except ImportError:  # It is not installed, or is too old for this numpy.
        return None
    fast: Kernel
    try:
        fast = njit(kernel, cache=True)
    except RuntimeError:  # There is nowhere to write the cache.
        fast = njit(kernel)
    return fast
