"""The checks that run before an algorithm, so that the algorithm itself needs none."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial, wraps
from itertools import islice
from numbers import Integral
from typing import TypeVar

from mazelab.budgets import Budget, being_recorded, in_force, no_garbage_collection, room_to_recurse
from mazelab.errors import LimitError, MazelabError, brief
from mazelab.front.progress import showing_digging
from mazelab.mazes.analysis import region
from mazelab.mazes.dice import Seed
from mazelab.mazes.generators.digging import recursive_backtracker
from mazelab.mazes.generators.walks import aldous_broder, wilson
from mazelab.mazes.grid import MOST_TILES
from mazelab.mazes.maze import Maze, require_maze
from mazelab.mazes.watched import WatchedMaze

T = TypeVar("T")

RECURSION = Budget(steps=2_000_000, depth=50_000, seconds=float("inf"))  # A step is a call.


def on_maze(algorithm: Callable[[Maze], T]) -> Callable[[Maze], T]:
    @wraps(algorithm)
    def guarded(maze: Maze) -> T:
        return algorithm(require_maze(maze, algorithm.__name__))

    return guarded


def recursive(algorithm: Callable[[Maze], T], *, revisits: bool = False) -> Callable[[Maze], T]:
    """Refuse a maze that is too much for a recursive function. Otherwise, make room for it."""
    name = algorithm.__name__

    @wraps(algorithm)
    def guarded(maze: Maze) -> T:
        depth = _check_size(require_maze(maze, name), name, revisits)
        return deeply(depth, lambda: algorithm(maze))

    return guarded


def deeply(depth: int, action: Callable[[], T]) -> T:
    with room_to_recurse(depth):
        try:
            return action()
        except (KeyboardInterrupt, LimitError) as error:
            stop = type(error)(*error.args)  # IPython would take minutes over so deep a traceback.
    raise stop


def metered(algorithm: Callable[[Maze], T]) -> Callable[[Maze], T]:
    """For work that nothing short of doing it can foretell: stop when the budget is spent."""

    @wraps(algorithm)
    def guarded(maze: Maze) -> T:
        steps = in_force(RECURSION).steps
        refusal = (
            f"{algorithm.__name__} gave up after {steps:,} steps, as there are too many routes: "
            "try a maze with fewer loops, or raise ml.limits(steps=...)."
        )
        return algorithm(maze if being_recorded.get() else WatchedMaze(maze, steps, refusal))

    return guarded


def _check_size(maze: Maze, name: str, revisits: bool) -> int:
    """Give the deepest that the recursion can go: one call for each tile in reach."""
    if being_recorded.get():
        return 0  # The recorder has limits of its own, and can show the run up to them.
    budget = in_force(RECURSION)
    mend = "use ml.distances or ml.solve, which need no recursion"
    maze = Maze(maze.walls, maze.start)  # If the maze is being watched, this is not its business.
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
        make = partial(algorithm, int(rows), int(cols), as_seed(seed))
        rooms = int(rows) // 2 * (int(cols) // 2)
        if being_recorded.get():
            return make()
        if algorithm is recursive_backtracker:
            if rooms > (depth := in_force(RECURSION).depth):
                raise LimitError(
                    f"recursive_backtracker could go over {depth:,} calls deep at this size: "
                    "use backtracker, which makes the same mazes."
                )
            return deeply(rooms, make)
        may_be_slow = algorithm in (wilson, aldous_broder) and rooms > 400
        with (
            showing_digging(algorithm.__name__, rooms) if may_be_slow else nullcontext(),
            no_garbage_collection(),
        ):
            return make()

    return guarded


def as_seed(seed: object) -> Seed:
    if isinstance(seed, Integral):
        return int(seed)
    if seed is None or isinstance(seed, str):
        return seed
    raise MazelabError(f"The seed is {brief(seed)}: use a whole number or a string.")
