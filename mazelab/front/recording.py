"""Recording a function."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mazelab.budgets import in_force
from mazelab.mazes import generators

if TYPE_CHECKING:
    from mazelab.tracing.trace import Trace

# When one of our algorithms is the subject, these modules are followed. Their helpers are not.
TEXTBOOK = (
    "mazelab.search",
    *(f"mazelab.mazes.{module}" for module in ("backtracking", "by_hand", "flood", "routes")),
    *(f"mazelab.puzzles.{module}" for module in ("by_rows", "estimates", "shuffling")),
    *{make.__module__ for make in generators.ALL},
)


def record(fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Trace:
    """Run `fn` on copies of the arguments, and keep every step.

    An exception, or a run that will not stop, is not raised: it ends the trace, as `.error`.
    """
    from mazelab.tracing.running import RECORDING, run

    return run(fn, args, kwargs, in_force(RECORDING), TEXTBOOK)
