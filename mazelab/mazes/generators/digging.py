"""Mazes made by digging from room to room through solid rock."""

from mazelab.mazes.dice import Dice, Seed
from mazelab.mazes.generators.rooms import door, next_rooms, solid_rock
from mazelab.mazes.maze import Maze


def backtracker(rows: int, cols: int, seed: Seed = None) -> Maze:
    """Dig on at random, and back up when there is nowhere to dig."""
    dice = Dice(seed)
    walls = solid_rock(rows, cols)
    walls[1, 1] = False
    trail = [(1, 1)]
    while trail:
        room = trail[-1]
        undug = [r for r in next_rooms(room, walls) if walls[r]]
        if undug:
            chosen = dice.pick(undug)
            walls[door(room, chosen)] = walls[chosen] = False
            trail.append(chosen)
        else:
            trail.pop()
    return Maze(walls)
