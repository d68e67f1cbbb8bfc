"""Learn recursion and search with mazes. The names in `__all__` are the public ones.

>>> import mazelab as ml
>>> maze = ml.generate(11, 11, "binary_tree", seed=1)
>>> ml.analyze(maze).is_perfect
True
"""

from mazelab.budgets import limits
from mazelab.errors import FormatError, LimitError, MazelabError
from mazelab.files import load, save
from mazelab.front import display as _display
from mazelab.front.algorithms import (
    GENERATORS,
    analyze,
    distances,
    flood_fill,
    generate,
    number_steps,
    shortest_path,
    trace_back,
)
from mazelab.front.display import reveal, show, step, walk
from mazelab.front.recording import record
from mazelab.mazes import classic
from mazelab.mazes.maze import Maze

__all__ = [
    "GENERATORS",
    "FormatError",
    "LimitError",
    "Maze",
    "MazelabError",
    "analyze",
    "classic",
    "distances",
    "flood_fill",
    "generate",
    "limits",
    "load",
    "number_steps",
    "record",
    "reveal",
    "save",
    "shortest_path",
    "show",
    "step",
    "trace_back",
    "walk",
]

_display.register_pictures()
