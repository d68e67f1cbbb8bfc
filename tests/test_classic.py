import numpy as np
from support import WORKED_EXAMPLE, room

import mazelab as ml

MAZE = ml.Maze.parse(WORKED_EXAMPLE)
TABLE = """\
 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1
 -1  1  2  3 -1  9 10 11 -1 13 -1
 -1 -1 -1  4 -1  8 -1 -1 -1 12 -1
 -1  7  6  5  6  7  8  9 10 11 -1
 -1  8 -1  6 -1 -1 -1 -1 -1 -1 -1
 -1  9 -1  7  8  9 10 11 -1 21 -1
 -1 10 -1  8 -1 -1 -1 -1 -1 20 -1
 -1 11 -1  9 -1 15 16 17 18 19 -1
 -1 -1 -1 10 -1 14 -1 18 -1 20 -1
 -1 13 12 11 12 13 -1 19 -1 21 -1
 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1"""
ROUTE = [
    *[(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (4, 3), (5, 3), (6, 3), (7, 3), (8, 3), (9, 3)],
    *[(9, 4), (9, 5), (8, 5), (7, 5), (7, 6), (7, 7), (7, 8), (7, 9), (8, 9), (9, 9)],
]


def test_worked_example():
    steps = ml.number_steps(MAZE)
    assert ml.classic.maze_picture(MAZE) == WORKED_EXAMPLE
    assert ml.classic.number_table(steps) == TABLE
    assert ml.trace_back(steps, MAZE.goal) == ROUTE


def test_route_table():
    rows = ml.classic.route_table(MAZE, ROUTE).splitlines()
    assert rows[1] == "■ 1 2 3■■■■■■■"
    assert rows[9] == "■■■111213■■■21■"
    assert ml.classic.route_table(room(1, 2), None) == "■■"


def test_the_player_covers_the_ends():
    frames = list(ml.classic.player_frames(MAZE, ROUTE))
    assert frames[0] == WORKED_EXAMPLE.replace("Ｓ", "Ｐ")
    assert frames[-1] == WORKED_EXAMPLE.replace("Ｇ", "Ｐ")
    assert [divmod(frame.index("Ｐ"), 12) for frame in frames] == ROUTE


def test_long_numbers_stay_apart():
    corridor = room(1, 120)
    steps = ml.number_steps(corridor)
    for text in (
        ml.classic.number_table(steps),
        ml.classic.route_table(corridor, ml.shortest_path(corridor)),
    ):
        assert np.array_equal([int(word) for word in text.split()], range(1, 121))
