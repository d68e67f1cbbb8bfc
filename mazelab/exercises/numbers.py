"""Exercises that number the tiles."""

from collections.abc import Callable

import numpy as np

from mazelab.exercises import symptoms
from mazelab.exercises.answers import TABLE
from mazelab.exercises.exercise import (
    Attempt,
    Evidence,
    Mistake,
    Task,
    like,
)
from mazelab.exercises.general_mistakes import IN_A_SEARCH
from mazelab.exercises.maze_mistakes import IN_A_MAZE
from mazelab.exercises.routes import WRONG_END
from mazelab.exercises.tiles import GIVES_UP, gives_up, has_a_fork
from mazelab.mazes.flood import number_steps
from mazelab.mazes.grid import Pos, Table
from mazelab.mazes.maze import Maze
from mazelab.mazes.routes import distances


def shifted(table: Table, by: int) -> Table:
    return np.where(table < 0, -1, table + by)


def _backward(maze: Maze) -> Maze:
    return Maze(maze.walls, maze.goal, maze.start)


def _on_cells(
    test: Callable[[list[tuple[Pos, int | None, int]]], object],
) -> Callable[[Attempt], object]:
    """Test the tiles whose numbers are wrong, as (position, answer, expected)."""

    def shows(attempt: Attempt) -> object:
        if not attempt.answered or np.shape(attempt.answer) != attempt.maze.shape:
            return False
        return test(
            [
                ((row, col), got, attempt.expected[row][col])
                for row, cells in enumerate(attempt.answer)
                for col, got in enumerate(cells)
                if got != attempt.expected[row][col]
            ]
        )

    return shows


_too_large = _on_cells(
    lambda wrong: all(got is not None and got > right >= 0 for _, got, right in wrong)
)
_too_few = _on_cells(lambda wrong: all(got == -1 for _, got, _ in wrong))


def _only_wrong_on(attempt: Attempt, tile: Pos) -> object:
    return _on_cells(lambda wrong: [pos for pos, _, _ in wrong] == [tile])(attempt)


def _wrong_only_with_loops(evidence: Evidence) -> bool:
    return all(_has_a_loop(attempt.maze) for attempt in evidence.failures)


def _has_a_loop(maze: Maze) -> bool:
    reached = [(row, col) for row, col in np.argwhere(distances(maze) >= 0).tolist()]
    return sum(len(maze.neighbors(pos)) for pos in reached) >= 2 * len(reached)


NUMBERING = [
    *IN_A_SEARCH,
    Mistake(
        "no number is not -1",
        "Its numbers are right, but walls and tiles that were never reached should all hold -1.",
        _on_cells(lambda wrong: all(right == -1 for _, _, right in wrong)),
        lambda e: (
            all(
                _on_cells(lambda wrong: all(right == -1 for _, _, right in wrong))(a)
                for a in e.failures
            )
            and len(
                {
                    got
                    for a in e.failures
                    for row, rights in zip(a.answer, a.expected, strict=True)
                    for got, right in zip(row, rights, strict=True)
                    if got != right
                }
            )
            <= 2
        ),
    ),
    *IN_A_MAZE,
    Mistake(
        "start has the wrong number",
        "Every number is right except the one on the start. Is the start given its number at the "
        "outset, and can a neighbor write over it?",
        lambda attempt: _only_wrong_on(attempt, attempt.maze.start),
    ),
    Mistake(
        "goal has no number",
        "Every number is right, but the goal never gets one. Does it stop there before or after it "
        "writes?",
        lambda attempt: _too_few(attempt) and _only_wrong_on(attempt, attempt.maze.goal),
    ),
    Mistake(
        "counts visits, not moves",
        "Its numbers go up by one for each tile that it handles, even where two tiles are equally "
        "far away. What should a tile's number be worked out from?",
        _too_large,
        lambda e: (
            all(map(_too_large, e.failures))
            and e.fails_only(has_a_fork)
            and not _wrong_only_with_loops(e)
        ),
    ),
    Mistake(*WRONG_END, lambda attempt: _too_large(attempt) and symptoms.takes_newest(attempt.log)),
    Mistake(
        "overwrites a number",
        "A tile that has a number is later given a larger one. Which of the two should it keep?",
        lambda attempt: _too_large(attempt) and symptoms.overwrites(attempt.log),
    ),
    Mistake(
        "improvement not passed on",
        "It does lower a tile's number when it finds a shorter way, but the tiles beyond keep "
        "their old numbers. What should follow an improvement?",
        lambda attempt: _too_large(attempt) and symptoms.improves(attempt.log),
        _wrong_only_with_loops,
    ),
    Mistake(
        "never improves a number",
        "A tile keeps the first number that it gets, even when a shorter way reaches it later. "
        "The first way that recursion finds is not always the shortest.",
        lambda attempt: _too_large(attempt) and symptoms.recursive_calls(attempt.log),
        _wrong_only_with_loops,
    ),
    Mistake(
        "writes no numbers",
        "It turns back at once, and numbers nothing. What does its test make of -1, which means "
        "that a tile has no number yet?",
        fits=lambda e: e.behaves_like(lambda maze: np.full(maze.shape, -1)),
    ),
    Mistake(
        *GIVES_UP,
        lambda attempt: attempt.answered,
        lambda e: gives_up(e) and any(map(_too_few, e.failures)),
    ),
]

WRONG_WAY = (
    "counts from the wrong end",
    "Its numbers begin at the goal. They should begin at the start.",
)

DISTANCES = Task(
    "distances",
    "maze",
    TABLE,
    distances,
    [
        like(
            "counts tiles as moves",
            "Every number is one too large. How many moves does it take to get from the start to "
            "the start?",
            lambda maze: shifted(distances(maze), 1),
        ),
        like(*WRONG_WAY, lambda maze: distances(_backward(maze))),
        Mistake(
            "stops at the goal",
            "It stops when it reaches the goal, so the tiles that are farther away get no number.",
            _too_few,
            lambda e: all(_too_few(a) and _right_up_to_the_goal(a) for a in e.failures),
        ),
        *NUMBERING,
    ],
)


def _right_up_to_the_goal(attempt: Attempt) -> bool:
    answer, expected = np.array(attempt.answer), np.array(attempt.expected)
    goal = expected[attempt.maze.goal]
    return bool(
        goal >= 0
        and (expected[answer != expected] >= goal).all()
        and answer[attempt.maze.goal] == goal
    )


NUMBER_STEPS = Task(
    "number_steps",
    "maze",
    TABLE,
    number_steps,
    [
        like(
            "counts from 0",
            "Every number is one too small. In this table, the start is number 1.",
            lambda maze: shifted(number_steps(maze), -1),
        ),
        like(*WRONG_WAY, lambda maze: number_steps(_backward(maze))),
        like(
            "goes past the goal",
            "It goes on numbering from the goal. In this table, the numbers stop there.",
            lambda maze: shifted(distances(maze), 1),
        ),
        *NUMBERING,
    ],
)
