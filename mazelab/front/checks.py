"""Checking a student's function."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mazelab.errors import look_up

if TYPE_CHECKING:
    from mazelab.exercises.catalog import Exercise
    from mazelab.exercises.verdict import Verdict


def check(fn: Callable[..., Any], exercise: str | Exercise | None = None) -> Verdict:
    """Try `fn` on many small mazes or boards. If it is wrong, show the smallest that says why.

    `exercise` is the name of one, or an `Exercise`. The default is the function's own name.
    """
    from mazelab.exercises import checking
    from mazelab.exercises.catalog import TASKS, Exercise
    from mazelab.tracing.subject import require_function

    if isinstance(exercise, Exercise):
        return checking.check(fn, exercise._task)
    function = require_function(fn)
    # A lambda has no name of its own, only the variable that it was given to.
    names = [function.__name__, *(name for name in TASKS if function.__globals__.get(name) is fn)]
    name = names[-1] if exercise is None else exercise
    return checking.check(fn, look_up(name, TASKS, "exercise"))
