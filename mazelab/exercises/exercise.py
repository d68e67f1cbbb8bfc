"""What an exercise is, and what is learned from trying a function on it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mazelab.exercises import cases
from mazelab.exercises.answers import Kind
from mazelab.mazes.grid import Pos
from mazelab.mazes.maze import Maze
from mazelab.puzzles.board import Board
from mazelab.tracing.trace import Log, Trace

Arguments = tuple[Any, ...]
NO_ANSWER: Any = object()  # The function failed, or returned the wrong kind of thing.


@dataclass(eq=False)
class Attempt:
    """One call of the student's function."""

    arguments: Arguments
    trace: Trace
    expected: Any
    answer: Any
    ok: bool

    @property
    def maze(self) -> Maze:
        return self.arguments[0] if self.arguments else None  # type: ignore[return-value]

    @property
    def board(self) -> Board:
        board: Board = self.arguments[0]
        return board

    @property
    def log(self) -> Log:
        return self.trace._log

    @property
    def answered(self) -> bool:
        return self.answer is not NO_ANSWER


@dataclass
class Evidence:
    """Every attempt. A cause must account for the passes as well as the failures."""

    task: "Task"
    attempts: list[Attempt]

    @cached_property
    def failures(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if not attempt.ok]

    @cached_property
    def ordinary(self) -> list[Attempt]:
        """Leave out a start that is the goal, which trips code in ways of its own."""
        return [
            attempt
            for attempt in self.attempts
            if not isinstance(attempt.maze, Maze) or attempt.maze.start != attempt.maze.goal
        ]

    def behaves_like(self, model: Callable[..., Any]) -> bool:
        """Does the function give what a known wrong one gives, on every case?"""
        return any(not attempt.ok for attempt in self.ordinary) and all(
            attempt.answered and attempt.answer == self.task.kind.read(model(*attempt.arguments))
            for attempt in self.ordinary
        )

    def would_be_right_in(self, change: Callable[[Maze], Maze]) -> bool:
        """Would every answer be right, if the mazes were changed in this way?"""
        changed = ((a, (change(a.maze), *a.arguments[1:])) for a in self.ordinary)
        return any(not attempt.ok for attempt in self.ordinary) and all(
            attempt.answered and self.task.accepts(args, attempt.answer, self.task.expect(args))
            for attempt, args in changed
        )

    def fails_only(self, where: Callable[[Attempt], object]) -> bool:
        """Does it fail often on one sort of case, and pass a fair number of all the others?"""
        inside = [attempt.ok for attempt in self.ordinary if where(attempt)]
        outside = [attempt.ok for attempt in self.ordinary if not where(attempt)]
        return len(outside) >= 5 and all(outside) and inside.count(False) > len(inside) / 5


@dataclass(frozen=True)
class Mistake:
    """`shows` looks at one failed attempt. `fits` looks at them all, and may return a detail.

    With no `fits`, the mistake must show in at least half of the failures.
    """

    name: str
    message: str
    shows: Callable[[Attempt], object] = lambda attempt: True
    fits: Callable[[Evidence], object] | None = None


def like(name: str, message: str, model: Callable[..., Any]) -> Mistake:
    """The mistake of giving the same answers as `model`."""
    return Mistake(name, message, fits=lambda evidence: evidence.behaves_like(model))


def when_answered(test: Callable[[Attempt], object]) -> Callable[[Attempt], object]:
    return lambda attempt: attempt.answered and test(attempt)


@dataclass(frozen=True, eq=False)
class Task:
    name: str
    parameters: str
    kind: Kind
    reference: Callable[..., Any]
    mistakes: Sequence[Mistake] = ()
    # What to try it on: the mazes (or sizes), and the calls to make for each of them.
    inputs: Callable[[], Iterable[Any]] = cases.mazes
    calls: Callable[[Any], Iterable[Arguments]] = lambda maze: [(maze,)]
    # What the function is handed for a call, where that is not the maze itself.
    passes: Callable[[Arguments], Arguments] = lambda arguments: arguments
    # Where several answers are right: (arguments, answer, the reference's answer) -> is it right?
    judge: Callable[[Arguments, Any, Any], bool] | None = None
    # A fault that no single answer has, such as never varying. Gives the attempt that shows it.
    judge_all: Callable[[list[Attempt]], tuple[Mistake, Attempt] | None] = lambda attempts: None
    wrong_tiles: Callable[[Arguments, Any], list[Pos]] | None = None
    may_borrow: frozenset[str] = frozenset({"Maze.neighbors"})
    also_forbids: frozenset[str] = frozenset()  # Beside mazelab's solvers.
    size: Callable[[Arguments], int] = cases.tiles_in  # Sets the budget for a call.
    shrinks: bool = True  # Would any smaller maze also be a fair case?

    def expect(self, arguments: Arguments) -> Any:
        return self.kind.read(self.reference(*arguments))

    def accepts(self, arguments: Arguments, answer: Any, expected: Any) -> bool:
        if self.judge:
            return self.judge(arguments, answer, expected)
        return bool(answer == expected)
