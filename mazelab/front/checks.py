"""Checking a student's function."""

from collections.abc import Callable
from typing import Any

from mazelab.errors import look_up
from mazelab.exercises import checking
from mazelab.exercises.catalog import TASKS, Exercise
from mazelab.exercises.verdict import Verdict
from mazelab.tracing.subject import require_function


def check(fn: Callable[..., Any], exercise: str | Exercise | None = None) -> Verdict:
    """Try `fn` on many small mazes or boards. If it is wrong, show the smallest that says why.

    `exercise` is the name of one, or an `Exercise`. The default is the function's own name.
    """
    if isinstance(exercise, Exercise):
        return checking.check(fn, exercise._task)
    function = require_function(fn)
    # A lambda has no name of its own, only the variable that it was given to.
    names = [function.__name__, *(name for name in TASKS if function.__globals__.get(name) is fn)]
    name = names[-1] if exercise is None else exercise
    return checking.check(fn, look_up(name, TASKS, "exercise"))
