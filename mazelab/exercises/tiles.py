"""Exercises whose answer is some tiles."""

from collections.abc import Iterator

import numpy as np

from mazelab.exercises import cases, symptoms
from mazelab.exercises.answers import TILE_LIST, TILE_SET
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
from mazelab.mazes.analysis import region
from mazelab.mazes.flood import number_steps
from mazelab.mazes.grid import DIRECTIONS, Pos, beside
from mazelab.mazes.maze import Maze, floor_tiles


def _each_tile(maze: Maze) -> Iterator[Arguments]:
    return ((maze, pos) for pos in floor_tiles(maze))


def _small_grids() -> list[Maze]:
    """One maze for each pattern of walls, as the start and the goal make no difference."""
    small = [maze for maze in cases.mazes() if maze.walls.size <= 25 and maze.start != maze.goal]
    return list({(maze.shape, maze.walls.tobytes()): maze for maze in small}.values())


def _extra(attempt: Attempt) -> set[Pos]:
    return set(attempt.answer) - set(attempt.expected)


def _only_extra_walls(attempt: Attempt) -> bool:
    return bool(_extra(attempt)) and not any(map(attempt.maze.is_open, _extra(attempt)))


def gives_up(evidence: Evidence) -> bool:
    """Does it follow only one way out of each tile?"""
    recursive = [a for a in evidence.attempts if symptoms.recursive_calls(a.log)]
    if len(recursive) > 20:
        return all(symptoms.never_branches(attempt.log) for attempt in recursive)
    often = len(evidence.failures) > len(evidence.attempts) / 4
    return often and evidence.fails_only(has_a_fork)


def has_a_fork(attempt: Attempt) -> bool:
    maze = attempt.maze
    return any(
        len(maze.neighbors(pos)) > 1 + (pos != maze.start) for pos in region(maze, maze.start)
    )


GIVES_UP = (
    "gives up after one neighbor",
    "At a fork it tries one way, and never comes back to try the others. What makes it leave its "
    "loop over the neighbors so soon?",
)

NEIGHBORS = Task(
    "neighbors",
    "maze, pos",
    TILE_LIST,
    lambda maze, pos: maze.neighbors(pos),
    [
        *IN_A_MAZE,
        Mistake(
            "includes the tile itself",
            "It gives the tile itself as one of its neighbors. A neighbor is one move away.",
            when_answered(lambda attempt: attempt.arguments[1] in attempt.answer),
        ),
        like(
            "walls and floor swapped",
            "It gives the walls beside the tile, and not the floor. In `maze.walls`, True is a "
            "wall.",
            lambda maze, pos: [
                t for t in Maze(np.zeros(maze.shape)).neighbors(pos) if maze.walls[t]
            ],
        ),
        like(
            "ignores walls",
            "It gives all four sides, even those that are walls or outside the grid.",
            lambda maze, pos: [beside(pos, way) for way in DIRECTIONS],
        ),
        Mistake(
            "stops at the first neighbor",
            "It gives one neighbor at most, even where there are more. Does it go on to look at "
            "the other sides, once it has found one?",
            when_answered(lambda attempt: len(attempt.answer) == 1 and not _extra(attempt)),
            lambda evidence: all(len(a.answer) <= 1 for a in evidence.attempts if a.answered),
        ),
    ],
    inputs=_small_grids,
    calls=_each_tile,
    may_borrow=frozenset(),
)


def _tiles_with(maze: Maze, exits: set[int], walls_too: bool = False) -> list[Pos]:
    tiles = list(np.ndindex(maze.shape)) if walls_too else floor_tiles(maze)
    return [(row, col) for row, col in tiles if len(maze.neighbors((row, col))) in exits]


DEAD_ENDS = Task(
    "dead_ends",
    "maze",
    TILE_LIST,
    lambda maze: _tiles_with(maze, {1}),
    [
        like(
            "includes walls",
            "Some of its dead ends are walls. A wall can have one floor tile beside it too.",
            lambda maze: _tiles_with(maze, {1}, walls_too=True),
        ),
        like(
            "counts tiles with no way out",
            "It includes a tile with no neighbors at all. A dead end has exactly one.",
            lambda maze: _tiles_with(maze, {0, 1}),
        ),
        like(
            "leaves out the ends",
            "It leaves out the start and the goal. They count too, if they have one neighbor.",
            lambda maze: set(_tiles_with(maze, {1})) - {maze.start, maze.goal},
        ),
        *IN_A_MAZE,
    ],
)

FLOOD_FILL = Task(
    "flood_fill",
    "maze",
    TILE_SET,
    lambda maze: set(region(maze, maze.start)),
    [
        *IN_A_SEARCH,
        *IN_A_MAZE,
        like(
            "stops at the goal",
            "It does not go on from the goal. Water does not know about goals: it wets every tile "
            "that it can reach.",
            lambda maze: np.argwhere(number_steps(maze) > 0),
        ),
        like(
            "goes only one step",
            "It wets the neighbors of the start, and stops. Those tiles have neighbors too.",
            lambda maze: [maze.start, *maze.neighbors(maze.start)],
        ),
        like(
            "wrong start",
            "It spreads from the goal. The water is poured on `maze.start`.",
            lambda maze: set(region(maze, maze.goal)),
        ),
        Mistake(
            "start left out",
            "It leaves out the start, where the water is poured. Which line would mark that tile?",
            when_answered(lambda a: set(a.answer) ^ set(a.expected) == {a.maze.start}),
        ),
        Mistake(
            "includes walls",
            "It marks tiles that are not floor. Which comes first: the mark, or the test for a "
            "wall?",
            when_answered(_only_extra_walls),
        ),
        like(
            "includes sealed rooms",
            "It gives every floor tile, even those that cannot be reached from the start.",
            floor_tiles,
        ),
        Mistake(
            "dropped return value",
            "The inner calls find tiles and return them, but those tiles are not in the answer. "
            "What does each call do with the set that it gets back?",
            lambda attempt: any(
                call.value is not None for call in symptoms.recursive_calls(attempt.log)
            ),
            lambda evidence: evidence.behaves_like(lambda maze: [maze.start]),
        ),
        like(
            "never leaves the start",
            "It gives only the start. Either no neighbor is ever entered, or what is found there "
            "is not kept. Step through it to see which.",
            lambda maze: [maze.start],
        ),
        Mistake(*GIVES_UP, when_answered(lambda attempt: not _extra(attempt)), gives_up),
    ],
)
