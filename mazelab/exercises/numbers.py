"""Exercises that number the tiles, or count routes."""

from collections.abc import Callable

import numpy as np

from mazelab.exercises import symptoms
from mazelab.exercises.answers import NUMBER, TABLE
from mazelab.exercises.exercise import (
    Arguments,
    Attempt,
    Evidence,
    Mistake,
    Task,
    like,
    when_answered,
)
from mazelab.exercises.general_mistakes import IN_A_MAZE, IN_A_SEARCH
from mazelab.exercises.routes import WRONG_END
from mazelab.exercises.tiles import GIVES_UP, gives_up, has_a_fork
from mazelab.mazes.flood import number_steps
from mazelab.mazes.grid import Pos, Table
from mazelab.mazes.maze import Maze
from mazelab.mazes.routes import distances
from mazelab.scenes.inference import infer_scene
from mazelab.scenes.scene import Layer


def _shifted(table: Table, by: int) -> Table:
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
            lambda maze: _shifted(distances(maze), 1),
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
            lambda maze: _shifted(number_steps(maze), -1),
        ),
        like(*WRONG_WAY, lambda maze: number_steps(_backward(maze))),
        like(
            "goes past the goal",
            "It goes on numbering from the goal. In this table, the numbers stop there.",
            lambda maze: _shifted(distances(maze), 1),
        ),
        *NUMBERING,
    ],
)


def _count_shortest(maze: Maze, steps: Table, pos: Pos) -> int:
    if pos == maze.start:
        return 1
    earlier = [tile for tile in maze.neighbors(pos) if 0 < steps[tile] == steps[pos] - 1]
    return sum(_count_shortest(maze, steps, tile) for tile in earlier)


def _numbered_tiles(maze: Maze) -> list[Arguments]:
    steps = _shifted(distances(maze), 1)
    farthest = divmod(int(steps.argmax()), maze.shape[1])
    tiles = dict.fromkeys([maze.goal, farthest, maze.start])
    return [(maze, steps, pos) for pos in tiles if 0 < steps[pos] < 30]


FINDS_ONE = (
    "stops at the first route",
    "It never counts more than one route. After it has found one, does it go on to look for more?",
)

COUNT_SHORTEST = Task(
    "count_shortest",
    "maze, steps, pos",
    NUMBER,
    _count_shortest,
    [
        like(
            "wrong base case",
            "It always gives 0. Staying on the start is a route too: how many does that make?",
            lambda *_: 0,
        ),
        like(*FINDS_ONE, lambda *_: 1),
        like(
            "counts moves",
            "It gives the length of a route, and not the number of routes.",
            lambda maze, steps, pos: steps[pos] - 1,
        ),
        *IN_A_MAZE[:2],
    ],
    calls=_numbered_tiles,
)


def _count_paths(maze: Maze, pos: Pos | None = None, used: frozenset[Pos] | None = None) -> int:
    pos = pos or maze.start
    used = frozenset({pos}) if used is None else used
    if pos == maze.goal:
        return 1
    return sum(_count_paths(maze, n, used | {n}) for n in maze.neighbors(pos) if n not in used)


def _counts_too_few(evidence: Evidence) -> bool:
    return all(a.answered and 0 < a.answer < a.expected for a in evidence.failures)


def _marked_tiles(attempt: Attempt) -> Layer | None:
    """The one set, list or grid in which the search marks its tiles."""
    scene = infer_scene(attempt.log)
    layers = (
        [each for each in scene.layers if each.kind not in ("player", "thread", "marker")]
        if scene
        else []
    )
    return (
        layers[0]
        if layers and all(layer.kind in ("visited", "route", "frontier") for layer in layers)
        else None
    )


def _marks_goal_for_good(attempt: Attempt) -> bool:
    """Is the goal still marked when the start no longer is?"""
    layer, maze = _marked_tiles(attempt), attempt.maze
    left = {pos: step for step, (_, pos), value in layer.changes if value is None} if layer else {}
    return bool(
        layer
        and maze.start in left
        and any(pos == maze.goal for _, pos in layer.at(left[maze.start]))
    )


def _never_unmarks(attempt: Attempt) -> bool:
    layer = _marked_tiles(attempt)
    if layer is None or len({step for step, _, value in layer.changes if value is None}) > 1:
        return False
    return not symptoms.undoes(attempt.log)


COUNT_PATHS = Task(
    "count_paths",
    "maze",
    NUMBER,
    _count_paths,
    [
        *IN_A_SEARCH,
        *IN_A_MAZE,
        like(
            "counts only the shortest",
            "It counts only the shortest routes. The longer ones count too.",
            lambda maze: _count_shortest(maze, _shifted(distances(maze), 1), maze.goal),
        ),
        like(
            "start not marked",
            "It counts routes that pass through the start a second time. Is the start marked, as "
            "the other tiles are?",
            lambda maze: _count_paths(maze, maze.start, frozenset()),
        ),
        like(
            "nothing counted",
            "It always gives 0. Is a route counted when it reaches the goal, and does that count "
            "get back to the first call?",
            lambda maze: 0,
        ),
        Mistake(
            "no undo at the goal",
            "The goal is marked when the first route reaches it, and stays marked, so no other "
            "route can end there. Does every way out of the call undo its mark?",
            _marks_goal_for_good,
            _counts_too_few,
        ),
        Mistake(
            "no undo",
            "A tile stays marked after the search has backed out of it, so no other route can use "
            "it. What should be undone on the way back?",
            _never_unmarks,
            lambda e: _counts_too_few(e) and all(map(_never_unmarks, e.failures[:10])),
        ),
        Mistake(*GIVES_UP, when_answered(lambda attempt: attempt.answer == 0), gives_up),
        like(*FINDS_ONE, lambda maze: min(1, _count_paths(maze))),
    ],
)
