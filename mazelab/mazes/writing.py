"""Writing a maze as a grid of characters."""

from collections.abc import Iterable

import numpy as np

from mazelab.mazes.grid import Pos, Walls


def write_grid(walls: Walls, start: Pos, goals: tuple[Pos, ...], route: Iterable[Pos] = ()) -> str:
    tiles = np.where(walls, np.uint8(ord("#")), np.uint8(ord(".")))
    for pos in route:
        tiles[pos] = ord("*")
    for goal in goals:
        tiles[goal] = ord("G")
    tiles[start] = ord("&" if start in goals else "S")
    return "\n".join(row.tobytes().decode() for row in tiles)
