"""The mazes that functions are tried on: traps drawn on purpose, and seeded random ones."""

from collections.abc import Iterator
from functools import cache
from math import prod
from typing import Any

import numpy as np

from mazelab.mazes.analysis import analyze
from mazelab.mazes.dice import Dice
from mazelab.mazes.generators.digging import backtracker
from mazelab.mazes.maze import Maze
from mazelab.puzzles.board import Board

# Each of these is also tried turned and mirrored, so that no order of neighbors is lucky.
TRAPS = [
    "SG",
    "S.G",
    "SG.",  # Floor beyond the goal.
    "S#G",
    ".SG",  # A dead end first.
    "S#/#G",  # Only a diagonal step would do.
    "SG/..",  # A long way round, and a short one.
    "S.#G",
    "..S/.#./..G",
    "S../..#/.#G",  # A loop, and no route.
    "S../.#./##G",
    "S.../.#.G/....",  # Two ways that differ by two moves.
    "#G.#/##.#/..../.##./..S.",  # A search that trusts its first way to a tile goes wrong.
]
# These are tried as they are and with rows and columns exchanged.
LARGER_TRAPS = [
    "S./.G",
    ".../.S./..G",
    "S../.../..G",
    "S.../..../...G",
    ".#./#S#/.#G",  # A start with no way out.
    "#.#.#/.S..G/#.#.#",
    "S.#./#..#/.#.G",
    "..../.##./.S#G",  # The way leads away from the goal first.
    "...#./.#.../S.#.G",
    "S..../.###./.#G../.###./.....",  # Following a wall goes round forever.
    "...../.###./S..#G/##.#./##...",
    "....../.####./S..#.G/##...#",
    ".....#/.###../.#...G/S..###/#.....",
    "#.....#/..###../S#...#G/...#.#./##.#.#./##.#...",
    ".......G/.######./S.#...#./#...#...",  # Heading straight for the goal takes longer.
    "##...##/##.#.##/S..#.#G/.##..../....###",  # So does a guess that is only a little too high.
    "##...###/##.#.###/S..#..#G/##.##.../##....##",  # And ranks that multiply, or weigh too much.
    "S##...##/.#..#.##/...##.##/##.##.G./##..###./###.....",
    "....../.####./.#..G./.#.###/.....S",
]
WALLED = ["SG", "S#G", "G.S", "S./.G", ".G/S.", "S../.#./G..", ".S./#.#/.G.", "G#./..S/.#."]
SMALL = 30  # Tiles. Right code is expected to finish a maze of this size within the budget.


def _turned(maze: Maze) -> Iterator[Maze]:
    tiles = np.array([list(row) for row in str(maze).splitlines()])
    for view in tiles, tiles.T, tiles[::-1, ::-1], tiles.T[::-1, ::-1]:
        yield Maze.parse("\n".join(map("".join, view)))


def _walled(text: str) -> Maze:
    rows = [f"#{row}#" for row in text.split("/")]
    return Maze.parse("/".join(["#" * len(rows[0]), *rows, "#" * len(rows[0])]))


def _scattered(count: int, shapes: list[tuple[int, int]], most_loops: int) -> Iterator[Maze]:
    dice = Dice("cases")
    while count:
        rows, cols = dice.pick(shapes)
        walls = [[dice.pick([0, 0, 0, 1]) for _ in range(cols)] for _ in range(rows)]
        floor = [(row, col) for row in range(rows) for col in range(cols) if not walls[row][col]]
        start = dice.pick(floor)
        maze = Maze(walls, start, dice.pick([pos for pos in floor if pos != start]))
        if analyze(maze).loops <= most_loops:  # Trying every route must stay quick.
            count -= 1
            yield maze


def _winding() -> Iterator[Maze]:
    """Long routes, which defeat a fixed number of rounds and a guess at the longest route."""
    walls = backtracker(9, 13, seed=3).walls.copy()
    walls[4, 5] = walls[3, 6] = False
    yield Maze(walls, (7, 11), (1, 1))
    snake = np.zeros((15, 14), dtype=bool)
    snake[1::4, :-1] = snake[3::4, 1:] = True
    yield Maze(snake, (14, 13), (0, 0))


def size(maze: Maze) -> tuple[int, int]:
    return maze.walls.size, int((~maze.walls).sum())


def tiles_in(arguments: tuple[Any, ...]) -> int:
    if arguments and isinstance(arguments[0], Maze | Board):
        return prod(arguments[0].shape)
    is_size = len(arguments) == 2 and all(type(number) is int for number in arguments)
    return prod(arguments) if is_size else SMALL


@cache
def mazes() -> tuple[Maze, ...]:
    """Small ones first. A start that is also the goal comes last: it is rarely the real trouble."""
    found = [turned for text in TRAPS for turned in _turned(Maze.parse(text))]
    found += [turned for text in LARGER_TRAPS for turned in list(_turned(Maze.parse(text)))[:2]]
    found += [*map(_walled, WALLED), *_winding()]
    found += _scattered(14, [(3, 3), (3, 4), (4, 3), (4, 4), (4, 5), (5, 4), (5, 5)], most_loops=3)
    found += _scattered(8, [(6, 7), (7, 6), (5, 9), (8, 7)], most_loops=9)
    return (*sorted(dict.fromkeys(found), key=size), Maze.parse("&."), _walled(".&/.."))


def smaller(maze: Maze) -> Iterator[Maze]:
    """The maze with one row or one column cut out, or one more wall."""
    tiles = np.array([list(row) for row in str(maze).splitlines()])
    cuts = [np.delete(tiles, i, axis) for axis in (0, 1) for i in range(tiles.shape[axis])]
    for pos in np.argwhere(tiles == ".") if tiles.size <= SMALL else ():
        cuts.append(tiles.copy())
        cuts[-1][tuple(pos)] = "#"
    for cut in cuts:
        if set(tiles.flat) - set("#.") <= set(cut.flat):
            yield Maze.parse("\n".join(map("".join, cut)) + "\n")
