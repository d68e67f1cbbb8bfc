"""The ways to make a maze. Each takes an odd size of 5 or more, and a seed."""

from collections.abc import Callable

from mazelab.mazes.generators import by_rows, digging, poles, walks, walling
from mazelab.mazes.maze import Maze

ALL: tuple[Callable[..., Maze], ...] = (
    digging.backtracker,
    digging.recursive_backtracker,
    digging.hunt_and_kill,
    digging.growing_tree,
    digging.prim,
    walling.kruskal,
    walling.division,
    by_rows.binary_tree,
    by_rows.sidewinder,
    by_rows.eller,
    walks.wilson,
    walks.aldous_broder,
    poles.perfect_pole_toppling,
    poles.pole_toppling,
)
