"""Exercises that count routes."""

from mazelab.exercises import symptoms
from mazelab.exercises.answers import NUMBER
from mazelab.exercises.exercise import (
    Arguments,
    Attempt,
    Evidence,
    Mistake,
    Task,
    like,
    when_answered,
)
from mazelab.exercises.general_mistakes import IN_A_SEARCH
from mazelab.exercises.maze_mistakes import IN_A_MAZE
from mazelab.exercises.numbers import shifted
from mazelab.exercises.tiles import GIVES_UP, gives_up
from mazelab.mazes.grid import Pos, Table
from mazelab.mazes.maze import Maze
from mazelab.mazes.routes import distances
from mazelab.scenes.inference import infer_scene
from mazelab.scenes.scene import Layer


def _count_shortest(maze: Maze, steps: Table, pos: Pos) -> int:
    if pos == maze.start:
        return 1
    earlier = [tile for tile in maze.neighbors(pos) if 0 < steps[tile] == steps[pos] - 1]
    return sum(_count_shortest(maze, steps, tile) for tile in earlier)


def _numbered_tiles(maze: Maze) -> list[Arguments]:
    steps = shifted(distances(maze), 1)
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
            lambda maze: _count_shortest(maze, shifted(distances(maze), 1), maze.goal),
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
