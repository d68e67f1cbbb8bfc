"""Positions and directions on a grid of tiles."""

from collections.abc import Iterable
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.errors import MazelabError, TooLarge, brief

Pos = tuple[int, int]  # (row, col), counted from the top left
Route = list[Pos]
Walls = NDArray[np.bool_]
Table = NDArray[np.int64]

MOST_TILES = 25_000_000

UP, RIGHT, DOWN, LEFT = DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))
DIRECTION_NAMES = dict(zip(DIRECTIONS, ("up", "right", "down", "left"), strict=True))


def beside(pos: Pos, direction: Pos, distance: int = 1) -> Pos:
    """The position `distance` tiles from `pos` in a direction."""
    return pos[0] + direction[0] * distance, pos[1] + direction[1] * distance


def direction_name(pos: Pos, next_pos: Pos) -> str | None:
    """Name the move between two positions, or give None if they do not share a side."""
    return DIRECTION_NAMES.get((next_pos[0] - pos[0], next_pos[1] - pos[1]))


def as_position(value: Any, what: str) -> Pos:
    """Turn any pair of whole numbers into a tuple of plain ints."""
    try:
        row, col = value
        return index(row), index(col)
    except (TypeError, ValueError):
        raise MazelabError(
            f"{what} is {brief(value)}: give a position, two whole numbers such as (1, 3)."
        ) from None


def as_positions(value: Any, what: str) -> list[Pos]:
    """One position, or a collection of them."""
    items = list(value) if isinstance(value, Iterable) else []
    several = items if items and isinstance(items[0], Iterable) else [value]
    return [as_position(pos, what) for pos in several]


def check_size(rows: int, cols: int) -> None:
    if rows * cols > MOST_TILES:
        raise TooLarge(f"This is over {MOST_TILES:,} tiles: use a smaller maze.")


def as_route(path: Any) -> Route:
    """Turn any series of pairs into a list of positions."""
    try:
        tiles = list(path)
    except TypeError:
        tiles = []
    if not tiles:
        raise MazelabError(
            f"The route is {brief(path)}: give a list of positions such as [(1, 1), (1, 2)]."
        )
    return [as_position(pos, f"Item {i} of the route") for i, pos in enumerate(tiles)]


def as_grid(rows: Any, what: str) -> NDArray[Any]:
    """Turn rows of numbers into an array with two dimensions."""
    try:
        grid = np.asarray(rows)
    except ValueError:
        raise MazelabError(f"The rows of {what} differ in length: make them equal.") from None
    if grid.ndim != 2 or grid.size == 0 or grid.dtype.kind not in "biuf":
        raise MazelabError(
            f"{brief(rows)} cannot be {what}: give rows of numbers, such as [[1, 0], [0, 0]]."
        )
    return grid


def manhattan(pos: Pos, other: Pos) -> int:
    """The moves between two tiles, if no wall were in the way."""
    return abs(pos[0] - other[0]) + abs(pos[1] - other[1])
