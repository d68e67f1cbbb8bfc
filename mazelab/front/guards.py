"""The checks that run before an algorithm, so that the algorithm itself needs none."""

from collections.abc import Callable
from functools import wraps
from itertools import islice
from numbers import Integral
from typing import TypeVar

from mazelab.budgets import Budget, being_recorded, in_force, room_to_recurse
from mazelab.errors import LimitError, MazelabError, brief
from mazelab.mazes.analysis import region
from mazelab.mazes.dice import Seed
from mazelab.mazes.maze import Maze, require_maze

T = TypeVar("T")

RECURSION = Budget(steps=2_000_000, depth=50_000, seconds=float("inf"))  # A step is a call.
MOST_TILES = 25_000_000


def on_maze(algorithm: Callable[[Maze], T]) -> Callable[[Maze], T]:
    @wraps(algorithm)
    def guarded(maze: Maze) -> T:
        return algorithm(require_maze(maze, algorithm.__name__))

    return guarded


def recursive(algorithm: Callable[[Maze], T], *, revisits: bool) -> Callable[[Maze], T]:
    """Refuse a maze that is too much for a recursive function. Otherwise, make room for it."""
    name = algorithm.__name__

    @wraps(algorithm)
    def guarded(maze: Maze) -> T:
        depth = _check_size(require_maze(maze, name), name, revisits)
        with room_to_recurse(depth):
            try:
                return algorithm(maze)
            except KeyboardInterrupt:
                pass  # IPython would take minutes to format a traceback this deep.
        raise KeyboardInterrupt

    return guarded


def _check_size(maze: Maze, name: str, revisits: bool) -> int:
    """Give the deepest that the recursion can go: one call for each tile in reach."""
    if being_recorded.get():
        return 0  # The recorder has limits of its own, and can show the run up to them.
    budget = in_force(RECURSION)
    mend = "use ml.distances, which needs no recursion"
    tiles = list(islice(region(maze, maze.start), budget.depth + 1))
    if len(tiles) > budget.depth:
        raise LimitError(f"{name} could go over {budget.depth:,} calls deep in this maze: {mend}.")
    calls = len(tiles)
    if revisits:
        # Each loop is one more chance to find a shorter way, and to number the tiles again.
        loops = sum(len(maze.neighbors(pos)) for pos in tiles) // 2 - len(tiles) + 1
        calls *= 2 * (loops + 1)
    if calls > budget.steps:
        raise LimitError(f"{name} could take about {calls:,} calls in this maze: {mend}.")
    return len(tiles)


def generator(algorithm: Callable[..., Maze]) -> Callable[..., Maze]:
    @wraps(algorithm)
    def guarded(rows: int, cols: int, seed: Seed = None) -> Maze:
        for name, size in ("rows", rows), ("cols", cols):
            if not isinstance(size, Integral) or size < 5 or size % 2 == 0:
                raise MazelabError(
                    f"{name} is {brief(size)}, but walls and rooms take turns: "
                    "use an odd whole number, 5 or more."
                )
        if int(rows) * int(cols) > MOST_TILES:
            raise LimitError(f"{rows}x{cols} is over {MOST_TILES:,} tiles: make a smaller maze.")
        return algorithm(int(rows), int(cols), as_seed(seed))

    return guarded


def as_seed(seed: object) -> Seed:
    if isinstance(seed, Integral):
        return int(seed)
    if seed is None or isinstance(seed, str):
        return seed
    raise MazelabError(f"The seed is {brief(seed)}: use a whole number or a string.")
