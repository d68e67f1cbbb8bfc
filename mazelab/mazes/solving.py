"""Every way of solving a maze, under one name each."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from mazelab import search
from mazelab.mazes import by_hand
from mazelab.mazes.grid import Pos, Route, direction_name, manhattan
from mazelab.mazes.maze import Maze
from mazelab.mazes.watched import WatchedMaze
from mazelab.solution import Solution

NO_ROUTE = "no route leads from the start to a goal"


class Solver(NamedTuple):
    run: Callable[[Maze], Route | None]
    optimal: bool = False
    why_not: str = NO_ROUTE


def search_arguments(
    maze: Maze,
) -> tuple[Pos, Callable[[Pos], list[Pos]], Callable[[Pos], bool], Callable[[Pos], int]]:
    """A maze as the searches see it: start, neighbors, is_goal, estimate."""
    goals = frozenset(maze.goals)
    return (
        maze.start,
        maze.neighbors,
        goals.__contains__,
        lambda pos: min(manhattan(pos, goal) for goal in goals),
    )


SOLVERS = {
    "bfs": Solver(lambda maze: search.bfs(*search_arguments(maze)[:3]), optimal=True),
    "dfs": Solver(lambda maze: search.dfs(*search_arguments(maze)[:3])),
    "bidirectional": Solver(
        lambda maze: search.bidirectional(maze.start, maze.neighbors, maze.goals), optimal=True
    ),
    "greedy": Solver(lambda maze: search.greedy(*search_arguments(maze))),
    "astar": Solver(lambda maze: search.astar(*search_arguments(maze)), optimal=True),
    "wall_follower": Solver(by_hand.wall_follower, why_not="it went in a circle, and gave up"),
    "tremaux": Solver(by_hand.tremaux),
    "dead_end_filling": Solver(by_hand.dead_end_filling),
}


def run_solver(name: str, maze: Maze) -> tuple[Solution, list[Pos]]:
    """The solution, and the tiles in the order that they were explored."""
    solver, watched = SOLVERS[name], WatchedMaze(maze)
    path = solver.run(watched)
    explored = list(watched.explored)
    return Solution(
        name, path, moves_of(path), len(explored), solver.optimal, solver.why_not
    ), explored


def moves_of(route: Route | None) -> list[str] | None:
    return None if route is None else [str(direction_name(*pair)) for pair in pairwise(route)]
