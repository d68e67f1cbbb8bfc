"""Mazes made one row of rooms at a time, from the top."""

from mazelab.mazes.dice import Dice, Seed
from mazelab.mazes.generators.rooms import solid_rock
from mazelab.mazes.maze import Maze


def binary_tree(rows: int, cols: int, seed: Seed = None) -> Maze:
    """From each room, open the door above or the door to the right."""
    dice = Dice(seed)
    walls = solid_rock(rows, cols)
    for row in range(1, rows, 2):
        for col in range(1, cols, 2):
            walls[row, col] = False
            doors = []
            if row > 1:
                doors.append((row - 1, col))
            if col < cols - 2:
                doors.append((row, col + 1))
            if doors:  # The top right room has neither.
                walls[dice.pick(doors)] = False
    return Maze(walls)
