"""Reading the values that people pass as a heatmap."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazelab.errors import MazelabError
from mazelab.mazes.grid import Walls, as_grid, as_position


def as_heat(heat: Any, walls: Walls) -> NDArray[np.float64]:
    """Turn a grid, or a dict keyed by position, into an array with NaN on the blank tiles."""
    rows, cols = walls.shape
    if isinstance(heat, Mapping):
        grid = np.full((rows, cols), np.nan)
        for key, value in heat.items():
            row, col = as_position(key, "A key of heat")
            if not (0 <= row < rows and 0 <= col < cols):
                raise MazelabError(f"heat has ({row}, {col}), outside the maze: remove it.")
            grid[row, col] = as_numbers([[value]])[0, 0]
    else:
        grid = as_numbers(heat)
    if grid.shape != walls.shape:
        raise MazelabError(
            f"heat is {grid.shape[0]}x{grid.shape[1]} but the maze is {rows}x{cols}: "
            "give one number for each tile."
        )
    grid[walls | (grid == -1)] = np.nan
    return grid


def as_numbers(rows: Any) -> NDArray[np.float64]:
    """Turn rows of numbers into a new array. None and infinity become NaN."""
    if isinstance(rows, list | tuple) and all(isinstance(row, list | tuple) for row in rows):
        rows = [[np.nan if value is None else value for value in row] for row in rows]
    grid = as_grid(rows, "a heatmap").astype(float)
    grid[np.isinf(grid)] = np.nan
    return grid
