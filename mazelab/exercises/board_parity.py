"""Exercises on which boards are possible."""

from itertools import combinations, pairwise
from math import comb

from mazelab.exercises.answers import NUMBER, TRUTH
from mazelab.exercises.board_rules import boards
from mazelab.exercises.exercise import Mistake, Task, like
from mazelab.exercises.general_mistakes import halted
from mazelab.puzzles import parity
from mazelab.puzzles.board import Board


def _with_blank(board: Board, blank: int = 0) -> int:
    tiles = [tile or blank for tile in board.tiles]
    return sum(a > b for a, b in combinations(tiles, 2))


COUNTS_BLANK = ("counts the blank", "It counts pairs with the blank in them. The blank is no tile.")

INVERSIONS = Task(
    "inversions",
    "board",
    NUMBER,
    Board.inversions,
    [
        like(*COUNTS_BLANK, _with_blank),
        like(
            "only next-door pairs",
            "It compares each tile with the next one only. A pair can be any distance apart.",
            lambda board: sum(a > b for a, b in pairwise(filter(None, board.tiles))),
        ),
        like(
            "counts every pair",
            "It gives the same count for every board of a size. Is each tile compared only with "
            "those that come after it?",
            lambda board: comb(len(board.tiles) - 1, 2),
        ),
        like(
            "returns too soon",
            "It counts only the pairs of the first tile. Is `return` inside a loop?",
            lambda board: next(filter(None, board.tiles)) - 1,
        ),
        like(
            "counts pairs in order",
            "It counts the pairs that are in the right order, and not those in the wrong order.",
            lambda board: parity.inversions(board.tiles[::-1]),
        ),
    ],
    inputs=boards,
    shrinks=False,
    also_forbids=frozenset({"Board.inversions"}),
)


def _invariant(board: Board) -> int:
    return parity.invariant(board.tiles, board.shape[1])


def _solvable_by(board: Board, count: int) -> bool:
    return (count + _invariant(board) - board.inversions()) % 2 == 0


def _row_rule(board: Board, *, applies: bool, row: int) -> bool:
    return (board.inversions() + row * applies) % 2 == 0


IGNORES_ROW = (
    "ignores the blank's row",
    "It goes by the inversions alone, which is right only when the width is odd. On this board, "
    "what does one move up or down do to the inversions?",
)
FROM_THE_TOP = (
    "counts rows from the top",
    "Where the width is even, its answer is the opposite of the truth for some heights. Which "
    "row is the blank in on the solved board? Count from there.",
)
SEARCHES = Mistake(
    "searches",
    "It tries moves, and on all but the smallest boards that takes far too long. What can you "
    "count instead?",
    lambda attempt: halted(attempt) and "Board._movers" in attempt.log.borrowed,
)
ASKS_THE_BOARD = frozenset({"Board.is_solvable", "Board.explain", "solve", "family"})

IS_SOLVABLE = Task(
    "is_solvable",
    "board",
    TRUTH,
    Board.is_solvable,
    [
        SEARCHES,
        like(*COUNTS_BLANK, lambda board: _solvable_by(board, _with_blank(board))),
        like(*COUNTS_BLANK, lambda board: _with_blank(board) % 2 == 0),
        like(*COUNTS_BLANK, lambda b: _solvable_by(b, _with_blank(b, len(b.tiles)))),
        like(*IGNORES_ROW, lambda board: board.inversions() % 2 == 0),
        like(*FROM_THE_TOP, lambda b: _row_rule(b, applies=b.shape[1] % 2 == 0, row=b.blank[0])),
        like(
            *FROM_THE_TOP, lambda b: _row_rule(b, applies=b.shape[1] % 2 == 0, row=b.blank[0] + 1)
        ),
        like(
            "row count off by one",
            "It is wrong on every board of even width, even a solved one. How many rows from home "
            "is the blank of a solved board?",
            lambda board: board.is_solvable() == (board.shape[1] % 2 == 1),
        ),
        like(
            "height for width",
            "It chooses its rule by the number of rows. A tile that moves up or down jumps over "
            "some others. Which side of the board says how many?",
            lambda b: _row_rule(b, applies=b.shape[0] % 2 == 0, row=b.shape[0] - 1 - b.blank[0]),
        ),
        like(
            "always counts the blank's row",
            "It adds the blank's row for every width. When the width is odd, does a move up or "
            "down change the inversions from odd to even?",
            lambda b: _row_rule(b, applies=True, row=b.shape[0] - 1 - b.blank[0]),
        ),
    ],
    inputs=boards,
    shrinks=False,
    also_forbids=ASKS_THE_BOARD,
)

CAN_REACH = Task(
    "can_reach",
    "board, other",
    TRUTH,
    lambda board, other: Board(board.rows, other).is_solvable(),
    [
        SEARCHES,
        like(
            "compares the counts",
            "It says no to boards that can reach each other. A move may change the count itself. "
            "What is it about the count that cannot change?",
            lambda board, other: _invariant(board) == _invariant(other),
        ),
        like(
            "both must be solvable",
            "It says no whenever a board cannot be solved. But an impossible board can still "
            "reach many others. Which ones?",
            lambda board, other: board.is_solvable() and other.is_solvable(),
        ),
        like(*IGNORES_ROW, lambda board, other: board.inversions() % 2 == other.inversions() % 2),
    ],
    inputs=lambda: [(a, b) for a, b in pairwise(boards()) if a.shape == b.shape],
    calls=lambda arguments: [arguments],
    shrinks=False,
    also_forbids=ASKS_THE_BOARD,
)
