"""Rooms are the tiles whose row and column are both odd. A door is the tile between two rooms."""

import numpy as np

from mazelab.mazes.grid import DIRECTIONS, Pos, Walls, beside


def solid_rock(rows: int, cols: int) -> Walls:
    return np.ones((rows, cols), dtype=bool)


def empty_hall(rows: int, cols: int) -> Walls:
    """An outer wall with nothing inside it."""
    walls = solid_rock(rows, cols)
    walls[1:-1, 1:-1] = False
    return walls


def next_rooms(room: Pos, walls: Walls) -> list[Pos]:
    """The rooms one door away."""
    rows, cols = walls.shape
    around = [beside(room, direction, 2) for direction in DIRECTIONS]
    return [(row, col) for row, col in around if 0 < row < rows and 0 < col < cols]


def door(room: Pos, other: Pos) -> Pos:
    return (room[0] + other[0]) // 2, (room[1] + other[1]) // 2
