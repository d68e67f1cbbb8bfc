"""Mistakes that can be made in any exercise, and those that can be made in any maze."""

from collections.abc import Callable, Sequence
from itertools import combinations

import numpy as np

from mazelab.exercises import symptoms
from mazelab.exercises.exercise import Attempt, Evidence, Mistake
from mazelab.mazes.grid import DIRECTION_NAMES, DIRECTIONS, Pos, beside
from mazelab.mazes.maze import Maze
from mazelab.scenes.positions import bare_position
from mazelab.tracing.trace import Call
from mazelab.tracing.values import Box, Thing

DIAGONALS = ((-1, -1), (-1, 1), (1, 1), (1, -1))


def ending(attempt: Attempt) -> str | None:
    return attempt.log.ending.kind if attempt.log.ending else None


def halted(attempt: Attempt) -> bool:
    return ending(attempt) not in (None, "error")


def _recurses_forever(attempt: Attempt) -> bool:
    return halted(attempt) and attempt.log.frames[-1].depth > 40


def _gives_none(attempt: Attempt) -> bool:
    return not attempt.trace.error and attempt.trace.result is None


def _always_gives_none(evidence: Evidence) -> bool:
    return all(map(_gives_none, evidence.ordinary))


def _drops_a_return(attempt: Attempt) -> bool:
    lost = _gives_none(attempt) or "NoneType" in str(attempt.trace.error)
    return lost and symptoms.dropped_return(attempt.log) is not None


def _uses_another_maze(evidence: Evidence) -> str | None:
    for attempt in evidence.failures[:3]:
        for name, timeline in attempt.log.globals.items():
            held = timeline[-1][1]
            if (
                isinstance(held, Thing)
                and isinstance(held.value, Maze)
                and held.value != attempt.maze
            ):
                return name
    return None


def _makes_no_progress(attempt: Attempt) -> bool:
    call = attempt.log.frames[-1]
    return _recurses_forever(attempt) and call.caller is not None and _same_place(call, call.caller)


def _same_place(first: Call, second: Call) -> bool:
    places = [
        [value for value in call.arguments().values() if isinstance(value, tuple)]
        or list(call.arguments().values())
        for call in (first, second)
    ]
    return places[0] == places[1]


def _marks_too_late(evidence: Evidence) -> bool:
    """It marks nothing on the way down, though it does mark a tile that has no neighbors."""
    endless = [attempt for attempt in evidence.failures if _recurses_forever(attempt)]
    if not endless or any(symptoms.marks(attempt.log) for attempt in endless):
        return False
    finished = (attempt for attempt in evidence.attempts if not halted(attempt))
    return any(_marks_something(attempt) for attempt in finished)


def _marks_something(attempt: Attempt) -> bool:
    return any(edit.added for box in symptoms.marks(attempt.log) for edit in box.edits)


def _forgets_between_calls(attempt: Attempt) -> bool:
    sets = [box for box in symptoms.boxes(attempt.log) if box.form == "set"]
    return _recurses_forever(attempt) and len(sets) > 20 and not any(len(b.first) > 1 for b in sets)


def _passes_a_list(attempt: Attempt) -> bool:
    if "unhashable type: 'list'" in str(attempt.trace.error):
        return any(bare_position(box, 0) for box in symptoms.boxes(attempt.log))
    held = attempt.log.frames[-1].arguments().values()
    lists = [value for value in held if isinstance(value, Box) and value.form == "list"]
    return _recurses_forever(attempt) and any(bare_position(box, 0) for box in lists)


def _base_case_gives_none(attempt: Attempt) -> bool:
    calls = symptoms.recursive_calls(attempt.log)
    last = calls[-1] if calls else None
    return "NoneType" in str(attempt.trace.error) and bool(
        last and last.outcome == "return" and last.value is None
    )


def _goes_round(attempt: Attempt) -> bool:
    if _recurses_forever(attempt):
        return ending(attempt) == "repeats"
    return halted(attempt) and symptoms.waits_again_and_again(attempt.log)


ANYWHERE = [
    Mistake(
        "uses another maze",
        "It looks at `{detail}`, a maze from elsewhere in the notebook, and not only at the maze "
        "that it was given. Does each helper get the maze as an argument?",
        fits=_uses_another_maze,
    ),
    Mistake(
        "position is a list",
        "It passes a position as a list, and a list is never equal to a tuple: [0, 1] is not (0, "
        "1). Write positions with round brackets.",
        shows=_passes_a_list,
    ),
    Mistake(
        "prints instead of returning",
        "It prints, but it returns None. Printing shows a value to you. Only `return` gives it to "
        "the code that called.",
        shows=lambda attempt: _gives_none(attempt) and attempt.trace.printed,
        fits=lambda e: (
            _always_gives_none(e) or all(_gives_none(a) and a.trace.printed for a in e.failures)
        ),
    ),
    Mistake(
        "dropped return value",
        "An inner call returns a value, but the call that made it then returns None, so the value "
        "is lost. What does each call do with the answer that it gets back? (A method such as "
        "`append` gives None.)",
        shows=_drops_a_return,
    ),
    Mistake(
        "returns nothing",
        "It returns None for every case. Does it reach a `return` with a value? Take care: methods "
        "that change a list, such as `append` and `reverse`, themselves give None.",
        fits=_always_gives_none,
    ),
    Mistake(
        "base case returns nothing",
        "The innermost call returns None, and the call that waits for it cannot use that. What is "
        "the answer in the base case?",
        shows=_base_case_gives_none,
    ),
    Mistake(
        "aliased rows",
        "The rows of its grid are all one and the same list, so a change to one tile shows in "
        "every row. How was the grid made?",
        shows=lambda attempt: symptoms.shared_rows(attempt.log),
    ),
    Mistake(
        "no progress",
        "It calls itself for the very same place, so it gets no nearer to the end. What should be "
        "different in the next call?",
        shows=_makes_no_progress,
    ),
]

IN_A_SEARCH = [
    Mistake(
        "marked too late",
        "It goes back and forth between the same tiles for ever. It does mark tiles, but it has "
        "marked none yet when it comes back to the first. When does a tile get its mark?",
        shows=_recurses_forever,
        fits=_marks_too_late,
    ),
    Mistake(
        "new memory in every call",
        "Each call starts with a new, empty set, so no call knows where the others have been, and "
        "it never stops. How could all the calls share one?",
        shows=_forgets_between_calls,
    ),
    Mistake(
        "no visited check",
        "It keeps going back to tiles where it has been already, so it never stops. In the "
        "function that repeats, what keeps it from entering a tile a second time?",
        shows=_goes_round,
    ),
]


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


def _assumes(end: str, where: Callable[[Maze], Pos]) -> Callable[[Evidence], bool]:
    def fits(evidence: Evidence) -> bool:
        if not all(isinstance(attempt.maze, Maze) for attempt in evidence.attempts):
            return False
        most = len(evidence.failures) > len(evidence.attempts) / 3
        return most and evidence.fails_only(lambda a: getattr(a.maze, end) != where(a.maze))

    return fits


LAST_RESORT = [
    Mistake(
        "assumes where the start is",
        "It is right only when the start is in the top left corner. `maze.start` can be anywhere.",
        fits=_assumes("start", lambda maze: (0, 0)),
    ),
    Mistake(
        "assumes where the goal is",
        "It is right only when the goal is in the bottom right corner. `maze.goal` can be "
        "anywhere.",
        fits=_assumes("goal", lambda maze: (maze.shape[0] - 1, maze.shape[1] - 1)),
    ),
    Mistake(
        "start is the goal",
        "It is right unless the start is the goal itself. What should happen when there is no need "
        "to move at all?",
        fits=lambda evidence: all(attempt.ok for attempt in evidence.ordinary),
    ),
    Mistake(
        "no base case",
        "It calls itself again and again, and nothing makes it stop. For which place is the answer "
        "known without another call, and is that tested first?",
        shows=lambda attempt: _recurses_forever(attempt) and ending(attempt) != "repeats",
    ),
    Mistake(
        "never stops",
        "It does not stop, even on a case as small as this. Step through it, and watch for the "
        "moment when it starts to repeat itself.",
        shows=halted,
    ),
    Mistake(
        "wrong kind of answer",
        "It should return {kind}.",
        shows=lambda attempt: not attempt.answered and not attempt.trace.error,
    ),
]
