"""Exercises on the shape of a whole maze: its separate rooms, and its loops."""

import numpy as np

from mazelab.exercises import cases, symptoms
from mazelab.exercises.answers import NUMBER, TRUTH
from mazelab.exercises.exercise import (
    Attempt,
    Mistake,
    Task,
    like,
)
from mazelab.exercises.general_mistakes import IN_A_SEARCH
from mazelab.exercises.maze_mistakes import IN_A_MAZE
from mazelab.mazes.analysis import analyze, region, regions
from mazelab.mazes.maze import Maze, floor_tiles


def _room_sizes(maze: Maze) -> list[int]:
    return [len(tiles) for tiles in regions(maze)]


COUNT_ROOMS = Task(
    "count_rooms",
    "maze",
    NUMBER,
    lambda maze: len(_room_sizes(maze)),
    [
        *IN_A_SEARCH,
        like(
            "counts every tile",
            "It counts each floor tile as a room. Once a room is filled, how will it know that "
            "the other tiles of that room are counted already?",
            lambda maze: len(floor_tiles(maze)),
        ),
        like(
            "only the start's room",
            "It always finds one room. Does it look for dry tiles in the whole maze?",
            lambda maze: 1,
        ),
        like(
            "one too few",
            "It is always one short. The room with the start in it is a room too.",
            lambda maze: len(_room_sizes(maze)) - 1,
        ),
        Mistake(
            "starts in a wall",
            "It goes wrong only where there are walls. Can it start a fill on a tile that is a "
            "wall?",
            lambda attempt: attempt.maze.walls.any(),
            lambda evidence: (
                evidence.fails_only(lambda attempt: attempt.maze.walls.any())
                and any(_marks_a_wall(attempt) for attempt in evidence.failures[:5])
            ),
        ),
        *IN_A_MAZE,
    ],
)


def _marks_a_wall(attempt: Attempt) -> bool:
    sets = [box for box in symptoms.marks(attempt.log) if box.form == "set"]
    walls = {(row, col) for row, col in np.argwhere(attempt.maze.walls).tolist()}
    return any(tile in walls for box in sets for tile, _ in symptoms.contents(box))


BIGGEST_ROOM = Task(
    "biggest_room",
    "maze",
    NUMBER,
    lambda maze: max(_room_sizes(maze)),
    [
        *IN_A_SEARCH,
        like(
            "adds the rooms together",
            "It gives the number of floor tiles in all the rooms. Does the count begin again for "
            "each room?",
            lambda maze: sum(_room_sizes(maze)),
        ),
        like(
            "only the start's room",
            "It measures the room that the start is in, but another may be bigger.",
            lambda maze: len(set(region(maze, maze.start))),
        ),
        like(
            "keeps the last room",
            "It gives the size of the last room that it finds, which may not be the biggest.",
            lambda maze: _room_sizes(maze)[-1],
        ),
        like(
            "one too few",
            "It is always one short. Does the first tile of a room get counted?",
            lambda maze: max(_room_sizes(maze)) - 1,
        ),
        *IN_A_MAZE,
    ],
)


def _passages(maze: Maze) -> int:
    return sum(len(maze.neighbors(pos)) for pos in floor_tiles(maze)) // 2


def _spare_passages(maze: Maze) -> int:
    return _passages(maze) - len(floor_tiles(maze)) + 1


IS_PERFECT = Task(
    "is_perfect",
    "maze",
    TRUTH,
    lambda maze: analyze(maze).is_perfect,
    [
        *IN_A_SEARCH,
        like(
            "misses loops",
            "It checks that every tile can be reached, but not that there is only one way to each.",
            lambda maze: analyze(maze).regions == 1,
        ),
        Mistake(
            "misses sealed rooms",
            "It says True for a maze with floor that cannot be reached from the start.",
            fits=lambda e: all(
                a.answer is True and analyze(a.maze).regions > 1 for a in e.failures
            ),
        ),
        like(
            "never says True",
            "It finds fault with every maze. A passage joins two tiles: is it counted from both of "
            "its ends, or taken for a loop when seen from the far end?",
            lambda maze: False,
        ),
    ],
    inputs=lambda: [*cases.mazes(), Maze.parse("S.#./.G##")],  # A loop, and one sealed room.
    may_borrow=frozenset({"Maze.neighbors", "flood_fill"}),
)

COUNT_LOOPS = Task(
    "count_loops",
    "maze",
    NUMBER,
    lambda maze: analyze(maze).loops,
    [
        *IN_A_SEARCH,
        like(
            "misses sealed rooms",
            "It is right only where all the floor is joined up. How many passages does each "
            "separate area need?",
            _spare_passages,
        ),
        like(
            "passages counted twice",
            "It counts each passage from both of its ends.",
            lambda maze: analyze(maze).loops + _passages(maze),
        ),
    ],
    may_borrow=frozenset({"Maze.neighbors", "flood_fill"}),
)
