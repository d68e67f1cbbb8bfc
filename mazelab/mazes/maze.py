"""The maze itself: a grid of walls and floor, with a start and one or more goals."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from mazelab.errors import MazelabError, brief
from mazelab.mazes.grid import (
    Pos,
    Route,
    Walls,
    as_grid,
    as_position,
    as_positions,
    as_route,
    direction_name,
)
from mazelab.mazes.reading import read_text
from mazelab.mazes.reading.options import Options
from mazelab.mazes.writing import write_grid


class Maze:
    """A maze that never changes. `walls` is rows of True (or 1) for wall, False (or 0) for floor.

    The start and the goal default to the first and last floor tiles. `goal` may be several.

    >>> maze = Maze.parse("S.#/#.G")
    >>> maze.shape, maze.start, maze.goal
    ((2, 3), (0, 0), (1, 2))
    >>> maze.neighbors((0, 1))
    [(1, 1), (0, 0)]
    """

    __slots__ = ("_goals", "_shape", "_start", "_tiles")

    def __init__(
        self, walls: ArrayLike, start: Pos | None = None, goal: Pos | Iterable[Pos] | None = None
    ) -> None:
        grid = _as_walls(walls)
        self._shape: Pos = grid.shape
        self._tiles = grid.tobytes()  # One byte a tile, row by row. Bytes cannot be changed.
        if start is None:
            start = divmod(self._tiles.index(0), self._shape[1])
        if goal is None:
            goal = divmod(self._tiles.rindex(0), self._shape[1])
        self._start = self._floor_tile(start, "The start")
        self._goals = tuple(
            sorted({self._floor_tile(pos, "The goal") for pos in as_positions(goal, "The goal")})
        )

    @classmethod
    def parse(
        cls,
        text: str,
        *,
        wall: Any = None,
        floor: Any = None,
        start: Any = None,
        goal: Any = None,
        skip: int | None = None,
    ) -> Self:
        """Read a typed maze: `#` is wall, `.` or a space is floor, `S` and `G` are the ends.

        It also reads every other text that `ml.load` does, and has the same options.
        """
        return cls(*read_text(text, Options(wall, floor, start, goal, skip)))

    @property
    def walls(self) -> Walls:
        """A read-only array, True for a wall. Take `.copy()` to get one that you can change."""
        return np.frombuffer(self._tiles, dtype=bool).reshape(self._shape)

    @property
    def shape(self) -> Pos:
        """The size in tiles: (rows, cols)."""
        return self._shape

    @property
    def start(self) -> Pos:
        return self._start

    @property
    def goals(self) -> tuple[Pos, ...]:
        """Every goal, in reading order."""
        return self._goals

    @property
    def goal(self) -> Pos:
        """The first of the goals."""
        return self._goals[0]

    def is_open(self, pos: Pos) -> bool:
        """Is this a floor tile? Outside the grid there is no floor."""
        return self._is_floor(*as_position(pos, "The tile"))

    def neighbors(self, pos: Pos) -> list[Pos]:
        """The floor tiles that share a side with `pos`: up, right, down, left."""
        row, col = as_position(pos, "The tile")
        sides = (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)
        return [side for side in sides if self._is_floor(*side)]

    def _is_floor(self, row: int, col: int) -> bool:
        rows, cols = self._shape
        return 0 <= row < rows and 0 <= col < cols and not self._tiles[row * cols + col]

    def _floor_tile(self, value: object, what: str) -> Pos:
        row, col = pos = as_position(value, what)
        rows, cols = self._shape
        if not (0 <= row < rows and 0 <= col < cols):
            raise MazelabError(
                f"{what} {pos} is outside the maze: "
                f"use a row from 0 to {rows - 1} and a column from 0 to {cols - 1}."
            )
        if not self._is_floor(row, col):
            raise MazelabError(f"{what} {pos} is in a wall: choose a floor tile.")
        return pos

    def _identity(self) -> tuple[object, ...]:
        return self._shape, self._tiles, self._start, self._goals

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.walls, self._start, self._goals)

    def __str__(self) -> str:
        return write_grid(self.walls, self._start, self._goals)

    def __repr__(self) -> str:
        goals = f"goal {self.goal}" if len(self._goals) == 1 else f"{len(self._goals)} goals"
        return f"<Maze: {self._shape[0]}x{self._shape[1]}, start {self._start}, {goals}>"


def floor_tiles(maze: Maze) -> list[Pos]:
    """In reading order."""
    return [(row, col) for row, col in np.argwhere(~maze.walls).tolist()]


def require_maze(value: object, user: str) -> Maze:
    """Give back `value` if it is a Maze, and otherwise say how to make one."""
    if not isinstance(value, Maze):
        if hasattr(value, "tiles"):
            raise MazelabError(f"{user} does not work on a puzzle's board: give it a Maze.")
        maker = "ml.Maze.parse(text)" if isinstance(value, str) else "ml.Maze(walls)"
        raise MazelabError(f"{user} needs a Maze, not {brief(value)}: make one with {maker}.")
    return value


def require_route(maze: Maze, path: object) -> Route:
    """Give back `path` as a route if a player can walk it, and otherwise say where it fails."""
    route = as_route(path)
    for move, pos in enumerate(route):
        maze._floor_tile(pos, f"After move {move}, the route's tile" if move else "The first tile")
        if move and not direction_name(route[move - 1], pos):
            raise MazelabError(
                f"Move {move} of the route jumps from {route[move - 1]} to {pos}: "
                "each move must go one tile up, right, down or left."
            )
    return route


def _as_walls(rows: Any) -> Walls:
    if isinstance(rows, str):
        raise MazelabError("Maze takes rows of 0 and 1: for typed text, use Maze.parse(text).")
    grid = as_grid(rows, "the walls")
    if grid.dtype != bool and (odd := np.argwhere((grid != 0) & (grid != 1))).size:
        row, col = odd[0]
        raise MazelabError(
            f"Tile ({row}, {col}) holds {grid[row, col]}: use 1 for a wall and 0 for floor."
        )
    if grid.all():
        raise MazelabError("Every tile is a wall: a maze needs at least one floor tile.")
    return grid.astype(bool)
