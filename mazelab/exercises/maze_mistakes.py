"""Mistakes about moving on a grid, which can be made in any exercise that has a maze."""

from collections.abc import Callable, Sequence
from itertools import combinations

import numpy as np

from mazelab.exercises import symptoms
from mazelab.exercises.exercise import Attempt, Evidence, Mistake
from mazelab.mazes.grid import DIRECTION_NAMES, DIRECTIONS, Pos, beside
from mazelab.mazes.maze import Maze

DIAGONALS = ((-1, -1), (-1, 1), (1, 1), (1, -1))


class _OddMoves(Maze):
    """A maze as it seems to code that has the moves wrong."""

    moves: Sequence[Pos] = DIRECTIONS
    wraps = False

    def neighbors(self, pos: Pos) -> list[Pos]:
        around = [beside(pos, move) for move in self.moves]
        if self.wraps:
            around = [(r + self.shape[0] * (r < 0), c + self.shape[1] * (c < 0)) for r, c in around]
        return [tile for tile in around if self.is_open(tile)]


def _moving(moves: Sequence[Pos], wraps: bool = False) -> Callable[[Maze], Maze]:
    def change(maze: Maze) -> Maze:
        odd = _OddMoves(maze.walls, maze.start, maze.goals)
        odd.moves, odd.wraps = moves, wraps
        return odd

    return change


def _missing_directions(evidence: Evidence) -> str | None:
    for kept in [*combinations(DIRECTIONS, 3), *combinations(DIRECTIONS, 2)]:
        if evidence.would_be_right_in(_moving(kept)):
            return " or ".join(name for way, name in DIRECTION_NAMES.items() if way not in kept)
    return None


def _steps_diagonally(evidence: Evidence) -> bool:
    slips = [
        (*kept, way) for n in (3, 4) for kept in combinations(DIRECTIONS, n) for way in DIAGONALS
    ]
    models = [DIRECTIONS + DIAGONALS, (*DIRECTIONS, *DIAGONALS, (0, 0)), DIAGONALS, *slips]
    return any(evidence.would_be_right_in(_moving(moves)) for moves in models)


def _has_open_edge(attempt: Attempt) -> bool:
    walls = attempt.maze.walls
    return not (walls[[0, -1]].all() and walls[:, [0, -1]].all())


def tiles_in(attempt: Attempt) -> list[Pos]:
    """The positions in the answer, if it is made of positions."""
    answer = attempt.answer
    return answer if isinstance(answer, list) and all(type(pos) is tuple for pos in answer) else []


def _goes_negative(attempt: Attempt) -> bool:
    """Looking at row -1 is normal. Giving it as an answer, or going on from there, is not."""
    rows, cols = attempt.maze.shape
    if tiles := tiles_in(attempt):
        wrapped = [(r % rows, c % cols) for r, c in tiles if min(r, c) < 0]
        return bool(wrapped) and all(map(attempt.maze.is_open, wrapped))
    return any(min(pos) < -1 for pos in symptoms.positions(attempt.log))


def _negative_index(evidence: Evidence) -> bool:
    if evidence.would_be_right_in(_moving(DIRECTIONS, wraps=True)):
        return True
    return evidence.fails_only(_has_open_edge) and any(map(_goes_negative, evidence.failures[:20]))


def _is_lopsided(attempt: Attempt) -> bool:
    """Would the case change if its rows and columns were exchanged?"""
    maze = attempt.maze
    tiles = [value for value in attempt.arguments[1:] if type(value) is tuple] or [maze.start]
    return not np.array_equal(maze.walls, maze.walls.T) or any(row != col for row, col in tiles)


def _swaps_rows_and_columns(evidence: Evidence) -> bool:
    if evidence.fails_only(lambda attempt: attempt.maze.shape[0] != attempt.maze.shape[1]):
        return True
    odd = [a for a in evidence.failures if not all(map(a.maze.is_open, tiles_in(a)))]
    odd += [a for a in evidence.failures if isinstance(a.trace.error, IndexError)]
    odd += [a for a in evidence.failures if a.answered and _is_transposed(a)]
    return len(odd) > len(evidence.failures) / 4 and evidence.fails_only(_is_lopsided)


def _is_transposed(attempt: Attempt) -> bool:
    answer, expected = attempt.answer, attempt.expected
    if not isinstance(answer, list) or not isinstance(expected, list):
        return False
    if tiles := tiles_in(attempt):
        return sorted(pos[::-1] for pos in tiles) == sorted(expected) != sorted(tiles)
    return answer == [list(row) for row in zip(*expected, strict=True)]


IN_A_MAZE = [
    Mistake(
        "direction missing",
        "It never moves {detail}. Does it try all four sides of a tile?",
        fits=_missing_directions,
    ),
    Mistake(
        "diagonal step",
        "It steps to a tile that only touches at a corner. A move changes the row or the column, "
        "and never both.",
        fits=_steps_diagonally,
    ),
    Mistake(
        "negative index",
        "It steps off the top or the left of the maze. Index -1 gives no error in Python: it means "
        "the last row or column. What stops a row or a column from going below 0?",
        fits=_negative_index,
    ),
    Mistake(
        "row and column swapped",
        "It mixes up rows and columns: it is right only where the two look alike. A position is "
        "(row, col), and `maze.shape` is (rows, cols).",
        fits=_swaps_rows_and_columns,
    ),
    Mistake(
        "ignores walls",
        "It treats walls as if they were floor. Where does it ask whether a tile is a wall?",
        fits=lambda e: e.would_be_right_in(lambda m: Maze(np.zeros(m.shape), m.start, m.goals)),
    ),
    Mistake(
        "outside the grid",
        "It looks up a tile that is outside the grid. Not every maze has a wall around it. Is each "
        "position checked before it is used?",
        shows=lambda attempt: isinstance(attempt.trace.error, IndexError),
        fits=lambda evidence: evidence.fails_only(_has_open_edge),
    ),
    Mistake(
        "wrong at the edge",
        "It is right when a wall goes all around the maze, but not when there is floor on the "
        "edge. Which are the first and the last row and column that it allows?",
        shows=lambda attempt: attempt.answered,
        fits=lambda evidence: (
            evidence.fails_only(_has_open_edge)
            and len(evidence.failures) > len(evidence.attempts) / 2
        ),
    ),
]
