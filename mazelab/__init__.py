"""Learn recursion and search with mazes and sliding puzzles. `__all__` lists the public names.

>>> import mazelab as ml
>>> maze = ml.generate(11, 11, "binary_tree", seed=1)
>>> ml.analyze(maze).is_perfect
True
"""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from mazelab import search
from mazelab.budgets import limits
from mazelab.errors import FormatError, LimitError, MazelabError
from mazelab.files.loading import load
from mazelab.front import display as _display
from mazelab.front.algorithms import (
    GENERATORS,
    all_paths,
    analyze,
    braid,
    count_paths,
    distances,
    find_path,
    flood_fill,
    generate,
    number_steps,
    shortest_path,
    solve,
    trace_back,
)
from mazelab.front.boards import ESTIMATES, random_board, scramble
from mazelab.front.checks import check
from mazelab.front.display import (
    edit,
    gallery,
    play,
    predict,
    race,
    reveal,
    show,
    show_graph,
    step,
    walk,
)
from mazelab.front.recording import record
from mazelab.front.saving import save
from mazelab.mazes import classic
from mazelab.mazes.maze import Maze
from mazelab.puzzles.board import Board

if _TYPE_CHECKING:
    from mazelab.exercises.catalog import Exercise

__all__ = [
    "ESTIMATES",
    "GENERATORS",
    "Board",
    "Exercise",
    "FormatError",
    "LimitError",
    "Maze",
    "MazelabError",
    "all_paths",
    "analyze",
    "braid",
    "check",
    "classic",
    "count_paths",
    "distances",
    "edit",
    "find_path",
    "flood_fill",
    "gallery",
    "generate",
    "limits",
    "load",
    "number_steps",
    "play",
    "predict",
    "race",
    "random_board",
    "record",
    "reveal",
    "save",
    "scramble",
    "search",
    "shortest_path",
    "show",
    "show_graph",
    "solve",
    "step",
    "trace_back",
    "walk",
]

_display.register_pictures()


def __getattr__(name: str) -> "type[Exercise]":
    """The exercises take longer to import than all the rest, so they wait until they are wanted."""
    if name != "Exercise":
        raise AttributeError(f"module 'mazelab' has no attribute {name!r}", name=name)
    from mazelab.exercises.catalog import Exercise

    return Exercise
