"""A scene is a grid with layers on it. Each layer is stored as the changes made to it."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from mazelab.mazes.grid import Pos, Route, Walls
from mazelab.mazes.maze import Maze

# In the order that they are drawn, bottom first.
Kind = Literal[
    "walls",
    "visited",
    "heat",
    "frontier",
    "marker",
    "arrows",
    "plan",
    "route",
    "thread",
    "player",
    "board",
]

# A mark is (from, to): a line between two tiles, or a single tile named twice.
Mark = tuple[Pos, Pos]
Change = tuple[int, Mark, float | None]  # (step, mark, value). A value of None takes the mark away.


@dataclass(eq=False)
class Layer:
    name: str
    kind: Kind
    changes: list[Change] = field(default_factory=list)  # In order of step.
    shown: bool = True
    second: bool = False  # Drawn differently, since another of its kind is on show with it.
    symbols: list[str] = field(default_factory=list)  # If any, each value is an index into these.

    def at(self, step: int) -> dict[Mark, float]:
        """The marks that are on the layer at a step, with their values."""
        latest = {mark: value for when, mark, value in self.changes if when <= step}
        return {mark: value for mark, value in latest.items() if value is not None}

    def span(self) -> tuple[float, float]:
        """The lowest and highest value that the layer ever holds."""
        values = [value for _, _, value in self.changes if value is not None]
        return min(values, default=0), max(values, default=0)

    @classmethod
    def of_route(cls, name: str, route: Route | None, step: int = 0) -> Self:
        """A route that appears whole at one step."""
        return cls(name, "route", [(step, link, 1) for link in pairwise(route or [])])

    @classmethod
    def of_heat(cls, name: str, heat: NDArray[np.float64]) -> Self:
        """A heatmap that never changes. NaN is a tile with no number."""
        tiles = [(row, col) for row, col in np.argwhere(~np.isnan(heat)).tolist()]
        return cls(name, "heat", [(0, (pos, pos), float(heat[pos])) for pos in tiles])


@dataclass
class Scene:
    walls: Walls
    start: Pos | None = None
    goals: tuple[Pos, ...] = ()
    layers: list[Layer] = field(default_factory=list)
    length: int = 1  # The number of steps.
    is_puzzle: bool = False  # Then a "board" layer says which tile is on each place.

    @classmethod
    def of_maze(cls, maze: Maze) -> Self:
        return cls(maze.walls, maze.start, maze.goals)
