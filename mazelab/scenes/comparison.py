"""An expected answer beside a student's."""

from typing import Any, NamedTuple

from mazelab.mazes.grid import Pos
from mazelab.mazes.maze import Maze
from mazelab.puzzles.board import Board


class Panel(NamedTuple):
    title: str
    maze: Maze | Board
    kind: str  # How to draw the value: "tiles", "route", "table", "walls", or "" for not at all.
    value: Any
    wrong: list[Pos]
    focus: list[Pos]  # The tile that the question was about, if there was one.


Comparison = list[Panel]
