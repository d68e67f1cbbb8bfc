"""The ways to make a maze. Each takes an odd size of 5 or more, and a seed."""

from collections.abc import Callable

from mazelab.mazes.generators.by_rows import binary_tree
from mazelab.mazes.generators.digging import backtracker
from mazelab.mazes.generators.poles import perfect_pole_toppling, pole_toppling
from mazelab.mazes.maze import Maze

ALL: tuple[Callable[..., Maze], ...] = (
    backtracker,
    binary_tree,
    perfect_pole_toppling,
    pole_toppling,
)
