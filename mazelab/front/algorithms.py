"""The maze algorithms, each behind its guard."""

from functools import wraps
from numbers import Real
from types import MappingProxyType

import numpy as np
from numpy.typing import ArrayLike

from mazelab.budgets import being_recorded
from mazelab.errors import MazelabError, brief, look_up
from mazelab.front import guards
from mazelab.front.boards import solve_board
from mazelab.mazes import analysis, backtracking, flat, flood, generators, routes
from mazelab.mazes.dice import Seed
from mazelab.mazes.generators import walling
from mazelab.mazes.grid import Pos, Route, Table, as_position
from mazelab.mazes.maze import Maze, require_maze
from mazelab.mazes.solving import NO_ROUTE, SOLVERS, moves_of, run_solver
from mazelab.puzzles.board import Board
from mazelab.puzzles.estimates import distances_from_home
from mazelab.puzzles.solving import Estimate
from mazelab.scenes.heat import as_numbers
from mazelab.solution import Solution

GENERATORS = MappingProxyType({make.__name__: guards.generator(make) for make in generators.ALL})

flood_fill = guards.recursive(flood.flood_fill)
number_steps = guards.recursive(flood.number_steps, revisits=True)
find_path = guards.recursive(backtracking.find_path)
count_paths = guards.recursive(guards.metered(backtracking.count_paths))
all_paths = guards.on_maze(backtracking.all_paths)


def generate(rows: int, cols: int, algorithm: str = "backtracker", *, seed: Seed = None) -> Maze:
    """Make a maze with one of `GENERATORS`. The same seed always gives the same maze."""
    return look_up(algorithm, GENERATORS, "algorithm")(rows, cols, seed)


@wraps(walling.braid)
def braid(maze: Maze, share: float = 1.0, *, seed: Seed = None) -> Maze:
    if not (isinstance(share, Real) and 0 <= share <= 1):
        raise MazelabError(f"The share is {brief(share)}: give a number from 0 to 1.")
    return walling.braid(require_maze(maze, "braid"), share, seed=guards.as_seed(seed))


def solve(
    maze_or_board: Maze | Board,
    algorithm: str | None = None,
    *,
    estimate: str | Estimate | None = None,
) -> Solution:
    """Find a solution, by default a shortest one, and count the states explored on the way.

    For a board, `estimate` is one of `ESTIMATES`, by name, or a function of your own.
    """
    if isinstance(maze_or_board, Board):
        return solve_board(maze_or_board, "idastar" if algorithm is None else algorithm, estimate)
    maze, name = require_maze(maze_or_board, "solve"), "bfs" if algorithm is None else algorithm
    if estimate is not None:
        raise MazelabError("Only a board takes an estimate: for a maze, use ml.search.astar.")
    look_up(name, SOLVERS, "algorithm")
    if name == "bfs" and _is_big(maze):
        path, explored = flat.bfs(maze)
        return Solution(name, path, moves_of(path), explored, True, NO_ROUTE)
    return run_solver(name, maze)[0]


def _is_big(maze: Maze) -> bool:
    """Should a kernel do the work? Not if anyone is watching the readable function do it."""
    return maze.walls.size > flat.BIG and type(maze) is Maze and not being_recorded.get()


@wraps(analysis.analyze)
def analyze(maze: Maze) -> analysis.Analysis:
    require_maze(maze, "analyze")
    return flat.analyze(maze) if _is_big(maze) else analysis.analyze(maze)


@wraps(routes.shortest_path)
def shortest_path(maze: Maze) -> Route | None:
    require_maze(maze, "shortest_path")
    return flat.shortest_path(maze) if _is_big(maze) else routes.shortest_path(maze)


@wraps(routes.distances)
def distances(maze: Maze | Board) -> Table:
    if isinstance(maze, Board):
        return distances_from_home(maze)
    require_maze(maze, "distances")
    return flat.distances(maze) if _is_big(maze) else routes.distances(maze)


@wraps(routes.trace_back)
def trace_back(steps: ArrayLike, goal: Pos) -> Route | None:
    table = np.nan_to_num(as_numbers(steps), nan=-1).astype(np.int64)
    row, col = goal = as_position(goal, "The goal")
    rows, cols = table.shape
    if not (0 <= row < rows and 0 <= col < cols):
        raise MazelabError(f"The goal {goal} is outside the {rows}x{cols} table: use maze.goal.")
    route = routes.trace_back(table, goal)
    if route and table[route[0]] > 1:
        raise MazelabError(
            f"Tile {route[0]} holds {table[route[0]]} but no neighbor holds one less: "
            "give a table from number_steps or distances."
        )
    return route
