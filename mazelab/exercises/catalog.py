"""The built-in exercises, and the way for a teacher to add one."""

import copy
import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from mazelab.errors import MazelabError, brief
from mazelab.exercises import (
    board_parity,
    board_rules,
    board_searches,
    cases,
    corridors,
    counting,
    judging,
    makers,
    numbers,
    routes,
    searches,
    shapes,
    tiles,
)
from mazelab.exercises.answers import ROUTE, TABLE, TILE_SET, kind_of
from mazelab.exercises.checking import SOLVERS
from mazelab.exercises.exercise import Task, like
from mazelab.exercises.maze_mistakes import IN_A_MAZE
from mazelab.mazes.maze import Maze
from mazelab.puzzles.board import Board

OF_MAZES = tiles, judging, shapes, routes, numbers, counting, corridors, makers, searches
TASKS = {
    task.name: task
    for module in (*OF_MAZES, board_rules, board_parity, board_searches)
    for task in vars(module).values()
    if isinstance(task, Task)
}


class Exercise:
    """An exercise of your own, for `ml.check(fn, exercise)`.

    `reference` is a right solution. `cases` is mazes, boards or tuples of arguments; the default is
    mazelab's own mazes. `mistakes` maps a name to (a function that makes that mistake, a message).
    Where several answers are right, `accepts(*arguments, answer)` says whether one is.
    """

    def __init__(
        self,
        reference: Callable[..., Any],
        *,
        cases: Iterable[Maze | Board | tuple[Any, ...]] | None = None,
        mistakes: Mapping[str, tuple[Callable[..., Any], str]] | None = None,
        accepts: Callable[..., bool] | None = None,
    ) -> None:
        self._task = _task(reference, cases, mistakes or {}, accepts)

    def __repr__(self) -> str:
        return f"<Exercise: {self._task.name}({self._task.parameters})>"


def _task(reference: Any, given: Any, mistakes: Mapping[str, Any], accepts: Any) -> Task:
    if not callable(reference):
        raise MazelabError(f"The reference is {brief(reference)}: give a function that is right.")
    inputs = list(cases.mazes() if given is None else given)
    if not inputs:
        raise MazelabError("There are no cases: give some mazes, or leave `cases` out.")
    for name, mistake in mistakes.items():
        if not (isinstance(mistake, tuple) and len(mistake) == 2 and callable(mistake[0])):
            raise MazelabError(f"Mistake {name!r} should be a pair: (a wrong function, a message).")

    def calls(case: Any) -> list[tuple[Any, ...]]:
        return [case if isinstance(case, tuple) else (case,)]

    def solve(*arguments: Any) -> Any:
        try:
            return reference(*copy.deepcopy(arguments))
        except Exception as error:
            raise MazelabError(
                f"The reference fails on {brief(arguments, 80)} with {brief(error)}: "
                "mend it, or choose the `cases` yourself."
            ) from None

    kind = kind_of([solve(*calls(case)[0]) for case in inputs])
    spatial = given is None and kind in (TILE_SET, ROUTE, TABLE) and not accepts
    return Task(
        getattr(reference, "__name__", "exercise"),
        ", ".join(inspect.signature(reference).parameters),
        kind,
        solve,
        [like(name, message, model) for name, (model, message) in mistakes.items()]
        + IN_A_MAZE * spatial,
        inputs=lambda: inputs,
        calls=calls,
        judge=(lambda arguments, answer, _: bool(accepts(*arguments, answer))) if accepts else None,
        may_borrow=SOLVERS,
        shrinks=given is None,
    )
