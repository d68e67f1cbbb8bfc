"""The limits in force, which keep a runaway function from freezing the kernel."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from typing import NamedTuple

from mazelab.errors import MazelabError, brief


class Budget(NamedTuple):
    steps: int
    depth: int
    seconds: float
    megabytes: float = float("inf")


_changes: ContextVar[tuple[float | None, ...]] = ContextVar("limits", default=(None,) * 4)
being_recorded = ContextVar("being_recorded", default=False)  # One of our own algorithms is.


@contextmanager
def limits(
    *,
    steps: int | None = None,
    depth: int | None = None,
    seconds: float | None = None,
    megabytes: float | None = None,
) -> Iterator[None]:
    """Raise or lower the budgets inside a `with` block. Those not named stay as they are."""
    asked = (steps, depth, seconds, megabytes)
    for name, value in zip(Budget._fields, asked, strict=True):
        if value is not None and not (isinstance(value, Real) and 0 < value < 1e18):
            raise MazelabError(f"{name}={brief(value)} is no limit: give a number above 0.")
    token = _changes.set(
        tuple(new or old for new, old in zip(asked, _changes.get(), strict=True)),
    )
    try:
        yield
    finally:
        _changes.reset(token)


def in_force(default: Budget) -> Budget:
    """Apply any surrounding `limits` to the default budget for one kind of work."""
    steps, depth, *rest = (new or old for new, old in zip(_changes.get(), default, strict=True))
    return Budget(int(steps), int(depth), *rest)


@contextmanager
def room_to_recurse(extra: int) -> Iterator[None]:
    """Lift Python's recursion limit by `extra`, and always put it back."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(before + extra)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """While a great many small objects are made that all stay alive, collecting wastes time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
