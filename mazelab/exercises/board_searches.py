"""Exercises on solving a board in the fewest moves."""

from collections.abc import Callable
from functools import cache
from typing import Any

from mazelab import search
from mazelab.exercises import cases, symptoms
from mazelab.exercises.answers import BOARDS, NUMBER
from mazelab.exercises.board_rules import boards, joins_up
from mazelab.exercises.exercise import Arguments, Attempt, Evidence, Mistake, Task, like
from mazelab.mazes.grid import Pos
from mazelab.puzzles.board import Board
from mazelab.puzzles.estimates import manhattan, misplaced
from mazelab.puzzles.shuffling import scramble


def _summed(board: Board, cost: Callable[[int, int], int], shift: int = 1) -> int:
    """Add up a cost of the rows and columns from each tile to its home, `shift` places back."""
    cols = board.shape[1]
    pairs: list[tuple[Pos, Pos]] = [
        (divmod(place, cols), divmod(tile - shift, cols))
        for place, tile in enumerate(board.tiles)
        if tile
    ]
    return sum(cost(at[0] - home[0], at[1] - home[1]) for at, home in pairs)


def _both(down: int, across: int) -> int:
    return abs(down) + abs(across)


def _plus_blank(home: Callable[[int, int], Pos]) -> Callable[[Board], int]:
    def model(board: Board) -> int:
        row, col = home(*board.shape)
        return manhattan(board) + _both(board.blank[0] - row, board.blank[1] - col)

    return model


BLANK_COUNTED = (
    "blank in the estimate",
    "It adds a distance for the blank. But the blank moves for free whenever a tile does, so the "
    "total can be more than the moves that are left.",
)

MANHATTAN = Task(
    "manhattan",
    "board",
    NUMBER,
    manhattan,
    [
        like(*BLANK_COUNTED, _plus_blank(lambda rows, cols: (rows - 1, cols - 1))),
        like(*BLANK_COUNTED, _plus_blank(lambda rows, cols: (-1, cols - 1))),
        like(*BLANK_COUNTED, _plus_blank(lambda rows, cols: (0, 0))),
        like(
            "home off by one",
            "It looks for each tile's home one place too late. At which index does tile 1 belong?",
            lambda board: _summed(board, _both, shift=0),
        ),
        like(
            "signs cancel",
            "A difference of rows or of columns can be negative, and then it takes moves away.",
            lambda board: _summed(board, lambda down, across: down + across),
        ),
        like(
            "counts misplaced tiles",
            "It counts the tiles that are not at home, and not how far each has to go.",
            misplaced,
        ),
        Mistake(
            "height for width",
            "It is right on square boards only. To turn an index into a row and a column, do you "
            "divide by the number of rows, or of columns?",
            fits=lambda e: e.fails_only(lambda a: a.board.shape[0] != a.board.shape[1]),
        ),
    ],
    inputs=boards,
    shrinks=False,
    also_forbids=frozenset({"manhattan", "distances_from_home", "linear_conflict"}),
)


@cache
def _shortest(board: Board) -> list[Board]:
    return search.idastar(board, Board.neighbors, Board.is_solved, manhattan) or []


def _fewest(board: Board) -> int:
    return len(_shortest(board)) - 1


def _easy_boards() -> list[Board]:
    solved = [Board.solved(*shape) for shape in [(2, 2), (2, 3), (3, 2), (3, 3)]]
    return [
        *dict.fromkeys(
            scramble(board, moves, seed=seed, never_undo=True)
            for moves in (1, 2, 3, 4, 0)
            for board in solved
            for seed in (0, 1)
        )
    ]


def _solves(board: Board, path: list[Board] | None, most: int) -> bool:
    return bool(path and joins_up(board, path) and path[-1].is_solved() and len(path) <= most + 1)


def _judge_within(arguments: Arguments, path: Any, expected: Any) -> bool:
    return path is None if expected is None else _solves(arguments[0], path, arguments[1])


def _acts_as_if(change: int) -> Callable[[Evidence], bool]:
    def right(attempt: Attempt) -> bool:
        board, bound = attempt.board, attempt.arguments[1] + change
        expected = _fewest(board) <= bound or None
        return attempt.answered and _judge_within((board, bound), attempt.answer, expected)

    return lambda evidence: all(right(a) for a in evidence.attempts if not a.board.is_solved())


def _never_forgets(attempt: Attempt) -> bool:
    """Does it keep a collection of boards that only ever grows?"""
    return any(
        not any(edit.removed for edit in box.edits) and len(box.edits) >= 3
        for box in symptoms.marks(attempt.log)
    )


def _on_path(test: Callable[[Board, list[Board]], bool]) -> Callable[[Attempt], bool]:
    return lambda a: a.answered and bool(a.answer) and test(a.board, a.answer)


ONE_VISITED_SET = Mistake(
    "global visited set",
    "It never goes to a board that it has met before. But it may have met that board the long way "
    "round, with too few moves left. Which boards is it safe to skip?",
    _never_forgets,
    lambda e: sum(a.ok for a in e.attempts) >= 3 and all(map(_never_forgets, e.failures[:8])),
)
OF_A_PATH = [
    Mistake(
        "empty path",
        "For a solved board it gives an empty list. A path holds both of its ends, so even a path "
        "of no moves has one board in it.",
        lambda attempt: attempt.answer == [],
        lambda evidence: any(a.answer == [] and a.board.is_solved() for a in evidence.failures),
    ),
    Mistake(
        "reversed route",
        "Its list runs from the solved board to the start. It should run the other way.",
        _on_path(lambda board, path: len(path) > 1 and _solves(board, path[::-1], len(path))),
    ),
    Mistake(
        "first board missing",
        "The list should begin with the board that it was given.",
        _on_path(lambda board, path: path[0] in board.neighbors()),
    ),
    Mistake(
        "dead ends left in",
        "Its list holds boards that led nowhere. What should be undone when a move fails?",
        _on_path(lambda board, path: path[0] == board and not joins_up(board, path)),
    ),
]
SEARCHES = frozenset({"solve"})

# In each of these, the long way round a loop of 12 moves reaches a board of the solution first.
LOOPS = ["_ 4 2/5 1 3", "5 4 2/1 _ 3", "_ 4/2 1/3 5", "4 1/2 _/3 5"]
LOOPS_DESPITE_AN_ESTIMATE = ["2 5 3/4 1 _", "3 2/4 1/5 _"]

SOLVE_WITHIN = Task(
    "solve_within",
    "board, bound",
    BOARDS,
    lambda board, bound: _shortest(board) if _fewest(board) <= bound else None,
    [
        Mistake(
            "bound off by one",
            "It misses a solution that uses every move that it may. When the moves have run out, "
            "does it still look at whether the board is solved?",
            fits=_acts_as_if(-1),
        ),
        Mistake(
            "bound off by one",
            "It makes one move more than it may. What should happen when no moves are left?",
            fits=_acts_as_if(1),
        ),
        *OF_A_PATH,
        ONE_VISITED_SET,
        Mistake(
            "gives up after one neighbor",
            "It gives up as soon as one move has failed. The other moves deserve a try too.",
            lambda attempt: attempt.answer is None,
            lambda e: all(symptoms.never_branches(a.log) for a in e.failures if a.arguments[1] > 0),
        ),
    ],
    inputs=lambda: [*_easy_boards(), *map(Board.parse, LOOPS)],
    calls=lambda board: [
        (board, bound)
        for bound in range(_fewest(board) - 1, _fewest(board) + 2)
        if 0 <= bound <= 5 or bound == _fewest(board)
    ],
    judge=_judge_within,
    size=lambda arguments: 10 + 4 * arguments[1],
    shrinks=False,
    also_forbids=SEARCHES,
)

# Its estimate is exact, so a guided search goes straight there. A blind one has no hope.
STRAIGHT = Board.parse("2 3 4 8/1 6 11 7/5 10 14 12/9 _ 13 15")


def _ignores_the_estimate(attempts: list[Attempt]) -> tuple[Mistake, Attempt] | None:
    if any(attempt.board == STRAIGHT for attempt in attempts):
        return None
    message = (
        "Its solutions are shortest, but it is far too slow on a harder board. Does it turn back "
        "as soon as the estimate says that the moves left are too few?"
    )
    return Mistake("estimate not used", message), max(attempts, key=lambda a: len(a.trace))


IDASTAR = Task(
    "idastar",
    "board, estimate",
    BOARDS,
    _shortest,
    [
        *OF_A_PATH,
        ONE_VISITED_SET,
        Mistake(
            "bound never raised",
            "It finds a solution only when the first bound is enough. What should happen when a "
            "search within the bound fails?",
            lambda attempt: attempt.answer is None,
            lambda e: all(a.ok == (manhattan(a.board) == _fewest(a.board)) for a in e.attempts),
        ),
        Mistake(
            "not the shortest",
            "Its solution works, but there is a shorter one. Does the bound begin low enough, and "
            "rise slowly enough, and do the moves so far count against it?",
            _on_path(lambda board, path: _solves(board, path, len(path))),
        ),
    ],
    inputs=lambda: [
        *_easy_boards(),
        STRAIGHT,
        *map(Board.parse, ["2 _ 4/1 5 3", "3 1/_ 4/2 5", *LOOPS_DESPITE_AN_ESTIMATE]),
    ],
    passes=lambda arguments: (arguments[0], manhattan),
    judge=lambda arguments, path, shortest: _solves(arguments[0], path, len(shortest) - 1),
    judge_all=_ignores_the_estimate,
    size=lambda given: cases.SMALL + 1 if given[0] == STRAIGHT else 10 + 4 * _fewest(given[0]),
    shrinks=False,
    also_forbids=SEARCHES,
)
