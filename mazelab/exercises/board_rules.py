"""Exercises on the rules of the sliding puzzle."""

from functools import cache
from itertools import pairwise

from mazelab.exercises.answers import BOARDS, MOVES, TILES
from mazelab.exercises.exercise import Arguments, Attempt, Mistake, Task, like, when_answered
from mazelab.mazes.dice import Dice
from mazelab.puzzles.board import Board
from mazelab.puzzles.notation import in_rows
from mazelab.puzzles.shuffling import scramble

OPPOSITE = {"up": "down", "right": "left", "down": "up", "left": "right"}
SHAPES = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (3, 4), (4, 3), (4, 4), (3, 5), (5, 4)]


@cache
def boards() -> tuple[Board, ...]:
    """Each shape with the blank in many places, as often impossible as possible."""
    dice, found = Dice("boards"), []
    for rows, cols in SHAPES:
        solved = Board.solved(rows, cols)
        found += [solved, *solved.neighbors()]
        for blank in range(0, rows * cols, 1 + rows * cols // 13):
            loose = list(range(1, rows * cols))
            tiles = [dice.take(loose) for _ in range(len(loose))]
            found.append(Board(in_rows([*tiles[:blank], 0, *tiles[blank:]], cols)))
    return tuple(dict.fromkeys(found))


def _moves_in_a_list(board: Board) -> list[str]:
    """Any move whose tile is somewhere in the flat list, whatever row that is in."""
    blank, cols = board.tiles.index(0), board.shape[1]
    places = {"up": blank + cols, "right": blank - 1, "down": blank - cols, "left": blank + 1}
    return [move for move, place in places.items() if -1 <= place < len(board.tiles)]


def _offers_a_wrap(attempt: Attempt) -> bool:
    extra = set(attempt.answer) - set(attempt.expected)
    in_list = _moves_in_a_list(attempt.board)
    return bool(extra) and extra <= {"left", "right"} & set(in_list) <= set(attempt.answer)


def _transposed(board: Board) -> Board:
    return Board(zip(*board.rows, strict=True))


BLANKS_WAY = (
    "moves the blank's way",
    'It takes a move to say where the blank goes. A move says where the tile goes: "up" lifts the '
    "tile that is below the blank.",
)

SIDEWAYS = {"left": "right", "right": "left"}
LEFT_FOR_RIGHT = (
    "left and right swapped",
    'A move says where the tile goes: "left" moves the tile that is to the right of the blank.',
)

LEGAL_MOVES = Task(
    "legal_moves",
    "board",
    MOVES,
    Board.moves,
    [
        like(*BLANKS_WAY, lambda board: [OPPOSITE[move] for move in board.moves()]),
        like(*LEFT_FOR_RIGHT, lambda board: [SIDEWAYS.get(m, m) for m in board.moves()]),
        like(
            "edge off by one",
            "It offers a move when the blank is in the last row or column, and no tile lies beyond "
            "it. What is the number of the last row?",
            lambda board: {"up", "left", *board.moves()},
        ),
        like(
            "row and column swapped",
            "It mixes up the row and the column of the blank. A position is (row, col).",
            lambda board: _transposed(board).moves(),
        ),
        Mistake(
            "wraps across rows",
            "It lets a tile slide off one end of a row and on to the next row. In a flat list "
            "those two places are side by side, but on the board they are not.",
            when_answered(_offers_a_wrap),
            lambda e: all(a.answered and _offers_a_wrap(a) for a in e.failures),
        ),
        Mistake(
            "stops at one move",
            "It leaves out a move when the opposite move is possible too. Are the tests joined by "
            "`elif`, so that only one of them can succeed?",
            fits=lambda e: all(a.ok == (len(a.expected) == 2) and a.answered for a in e.attempts),
        ),
        Mistake(
            "assumes a square",
            "It is right on square boards only. Is the row compared with the number of rows, and "
            "the column with the number of columns?",
            fits=lambda e: e.fails_only(lambda a: a.board.shape[0] != a.board.shape[1]),
        ),
    ],
    inputs=boards,
    shrinks=False,
    also_forbids=frozenset({"Board.moves", "Board.neighbors", "Board.slide"}),
)


def _swaps_the_other_way(attempt: Attempt) -> bool:
    """Has the blank gone the way that is named? Off the board, anything may happen."""
    board, move = attempt.arguments
    if OPPOSITE[move] not in board.moves():
        return True
    return bool(attempt.answer == list(board.slide(OPPOSITE[move]).tiles))


def _changes_its_argument(attempts: list[Attempt]) -> tuple[Mistake, Attempt] | None:
    message = (
        "Its answer is right, but it also changes the list that it was given. A search needs the "
        "old board again, to try the next move. How can you leave that list alone?"
    )
    for attempt in attempts:
        given = next(iter(attempt.log.calls[0].arguments().values()))
        if given.at(len(attempt.trace)) != given.first:
            return Mistake("changes the board", message), attempt
    return None


SLIDE = Task(
    "slide",
    "tiles, cols, move",
    TILES,
    lambda board, move: board.slide(move).tiles,
    [
        Mistake(
            *BLANKS_WAY,
            when_answered(lambda a: OPPOSITE[a.arguments[1]] in a.board.moves()),
            lambda evidence: all(map(_swaps_the_other_way, evidence.attempts)),
        ),
        Mistake(
            *LEFT_FOR_RIGHT,
            fits=lambda e: all(
                _swaps_the_other_way(a) if a.arguments[1] in SIDEWAYS else a.ok for a in e.attempts
            ),
        ),
        Mistake(
            "loses a tile",
            "One number is now on the board twice, and another is gone. In a swap, is the first "
            "value written over before it has been moved?",
            when_answered(lambda attempt: len(set(attempt.answer)) == len(attempt.expected) - 1),
        ),
    ],
    inputs=lambda: boards()[::2],
    calls=lambda board: [(board, move) for move in board.moves()],
    passes=lambda arguments: (list(arguments[0].tiles), arguments[0].shape[1], arguments[1]),
    judge_all=_changes_its_argument,
    shrinks=False,
    also_forbids=frozenset({"Board.slide"}),
)


def _wander(board: Board, moves: int) -> list[Board]:
    path = [board]
    for _ in range(moves):
        path.append(next(n for n in path[-1].neighbors() if n not in path[-2:]))
    return path


def joins_up(board: Board, path: list[Board] | None) -> bool:
    return bool(path and path[0] == board and all(b in a.neighbors() for a, b in pairwise(path)))


def _undoes(path: list[Board]) -> bool:
    return any(a == b for a, b in zip(path, path[2:], strict=False))


def _never_varies(attempts: list[Attempt]) -> tuple[Mistake, Attempt] | None:
    same = [attempt for attempt in attempts if attempt.arguments == attempts[-1].arguments]
    if any(attempt.answer != same[0].answer for attempt in same):
        return None
    message = "It makes the same moves every time. Where does chance come in?"
    return Mistake("not random", message), same[0]


def _is_shuffle(arguments: Arguments, path: list[Board] | None, _: object) -> bool:
    board, moves = arguments
    return bool(path and joins_up(board, path) and len(path) == moves + 1 and not _undoes(path))


SHUFFLE = Task(
    "shuffle",
    "board, moves",
    BOARDS,
    _wander,
    [
        Mistake(
            "first board missing",
            "The list should begin with the board that it was given, before any move.",
            when_answered(lambda a: a.answer is not None and a.answer[:1] != [a.board]),
        ),
        Mistake(
            "does not move on",
            "Two boards in a row in its list are not one move apart. Is each move made from the "
            "newest board?",
            when_answered(lambda a: a.answer and not joins_up(a.board, a.answer)),
        ),
        Mistake(
            "undoes a move",
            "A move takes back the move before it. Which board in the list would that lead to?",
            when_answered(lambda a: a.answer and _undoes(a.answer)),
        ),
        Mistake(
            "forbids too much",
            "It runs out of moves. A shuffle may come back to an old board by going round a loop. "
            "Only undoing the last move is forbidden.",
            fits=lambda e: all(a.trace.error and a.arguments[1] == 14 for a in e.failures),
        ),
        Mistake(
            "wrong number of moves",
            "The list should hold the first board, and then one more for each move.",
            when_answered(lambda a: a.answer and len(a.answer) != a.arguments[1] + 1),
        ),
    ],
    inputs=lambda: [
        *((Board.solved(*shape), moves) for shape in SHAPES[:6] for moves in (1, 2, 3, 6)),
        *[(Board.solved(2, 2), 14), (Board.solved(3, 3), 0)],
        *[(scramble(Board.solved(4, 4), 5, seed=0), 25)] * 4,
    ],
    calls=lambda arguments: [arguments],
    judge=_is_shuffle,
    judge_all=_never_varies,
    shrinks=False,
    also_forbids=frozenset({"scramble"}),
)
