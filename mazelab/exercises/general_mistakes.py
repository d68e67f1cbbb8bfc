"""Mistakes that can be made in any exercise, or in any search."""

import re
from collections.abc import Callable

from mazelab.exercises import symptoms
from mazelab.exercises.exercise import Attempt, Evidence, Mistake
from mazelab.mazes.grid import Pos
from mazelab.mazes.maze import Maze
from mazelab.puzzles.board import Board
from mazelab.scenes.positions import bare_position
from mazelab.tracing.trace import Call
from mazelab.tracing.values import Box, Thing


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
                and isinstance(held.value, Maze | Board)
                and type(held.value) is type(attempt.maze)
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


def _calls_its_original(evidence: Evidence) -> str | None:
    """Does a function hand the next place to another, recursive one, and never to itself?"""
    for call in (call for attempt in evidence.failures[:5] for call in attempt.log.calls[:20]):
        if caller := call.caller:
            here, there = _where(caller), _where(call)
            recurses = [c.function.name in c.function.code.co_names for c in (caller, call)]
            if here and there and here != there and recurses == [False, True]:
                return f"`{caller.function.name}` calls `{call.function.name}`"
    return None


def _where(call: Call) -> object:
    held = (v.value if isinstance(v, Thing) else v for v in call.arguments().values())
    return next((v for v in held if isinstance(v, Board) or type(v) is tuple), None)


def _fails_with(pattern: str) -> Callable[[Attempt], object]:
    return lambda attempt: attempt.trace.error and re.search(pattern, str(attempt.trace.error))


ANYWHERE = [
    Mistake(
        "calls the wrong function",
        "{detail} for the next place, and never calls itself. If you began with a copy, did you "
        "change the name in the inner call too?",
        fits=_calls_its_original,
    ),
    Mistake(
        "list indexed by a position",
        "A list of rows takes one index at a time: `grid[row][col]`. Only an array, such as "
        "`maze.walls`, can take both at once.",
        shows=_fails_with("list indices must be .* not tuple"),
    ),
    Mistake(
        "position in two parts",
        "A position is one argument, so it needs brackets of its own: `maze.is_open((row, col))`.",
        shows=_fails_with(r"Maze\.\w+\(\) takes 2 positional arguments but 3"),
    ),
    Mistake(
        "uses another maze",
        "It looks at `{detail}`, from elsewhere in the notebook, and not only at the one "
        "that it was given. Does each helper get it as an argument?",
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
        "An inner call returns a value, but the call that made it does not pass it on, so the "
        "value is lost. What does each call do with the answer that it gets back? (A method such "
        "as `append` gives None.)",
        shows=_drops_a_return,
    ),
    Mistake(
        "returns nothing",
        "It returns None for every case. Step through it: is the answer ever found, and does it "
        "then get all the way to the last `return`? (Methods that change a list, such as `append` "
        "and `reverse`, give None.)",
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
        "It goes back and forth between the same tiles forever. It does mark tiles, but it has "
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
        "function that repeats, when does it turn back, and is that test the right way round?",
        shows=_goes_round,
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
