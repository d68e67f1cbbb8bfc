"""The result of a check, as plain data."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import numpy as np

from mazelab.errors import brief
from mazelab.exercises import symptoms
from mazelab.exercises.answers import BOARDS, TILE_SET, TILES
from mazelab.exercises.exercise import Attempt, Task
from mazelab.mazes.grid import Pos
from mazelab.mazes.maze import Maze
from mazelab.puzzles.board import Board, move_between
from mazelab.puzzles.notation import in_rows
from mazelab.scenes.comparison import Comparison, Panel
from mazelab.scenes.inference import infer_scene
from mazelab.tracing.trace import Log, Trace


def _first_edit(log: Log) -> int:
    return min(box.edits[0].step for box in symptoms.marks(log))


MOMENTS: dict[str | None, Callable[[Log], int | None]] = {
    "dropped return value": symptoms.dropped_return,
    "pops the wrong end": symptoms.takes_newest,
    "overwrites a parent": symptoms.overwrites,
    "overwrites a number": symptoms.overwrites,
    "state left from an earlier call": lambda log: 1,
    "changes the board": _first_edit,
    "aliased rows": _first_edit,
}


@dataclass(frozen=True, repr=False)
class Verdict:
    ok: bool
    mistake: str | None
    message: str
    case: Maze | Board | None = None
    trace: Trace | None = field(default=None, compare=False)
    _comparison: Comparison | None = field(default=None, compare=False)
    _moment: int = field(default=0, compare=False)

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        if self.ok or self.mistake == "not started":
            return f"<Verdict: {self.message}>"
        return f"<Verdict: {self.mistake or 'not right yet'}. {self.message}>"


def failed(task: Task, attempt: Attempt, mistake: str | None, explanation: str) -> Verdict:
    """Say what happened on the failing case, and then why, if that is known."""
    names = [name.strip() for name in task.parameters.split(",")]
    words = [
        name
        if isinstance(value, Maze | Board | np.ndarray) or callable(value)
        else brief(value, 70)
        for name, value in zip(names, task.passes(attempt.arguments), strict=False)
    ]
    call = f"{task.name}({', '.join(words)})"
    if attempt.log.ending:
        facts = f"Here, {call} gives no answer. {_ending(attempt)}"
    elif attempt.ok or (task.kind.name == "walls" and attempt.answered):
        facts = f"The picture shows one try of {call}."
    else:
        given = (
            _written(task, attempt.answer) if attempt.answered else brief(attempt.trace.result, 70)
        )
        right = (
            ""
            if task.kind.name == "walls"
            else f" A right answer is {_written(task, attempt.expected)}."
        )
        facts = f"Here, {call} gives {given}.{right}"
    case = attempt.arguments[0] if isinstance(attempt.maze, Maze | Board) else None
    if task.kind.name == "walls" and attempt.answered and not np.all(attempt.answer):
        case = Maze(attempt.answer)
    wrong = _wrong_tiles(task, attempt)
    return Verdict(
        False,
        mistake,
        f"{explanation} {facts}".strip(),
        case,
        attempt.trace,
        _compare(task, attempt, wrong),
        _moment(attempt, mistake, wrong),
    )


def _written(task: Task, answer: Any) -> str:
    if task.kind is BOARDS and answer:
        moves = [move_between(*pair) or "a jump" for pair in pairwise(answer)]
        told = f" ({', '.join(moves[:8])}{', …' * (len(moves) > 8)})" if moves else ""
        return f"{len(answer)} board{'s' * (len(answer) != 1)}{told}"
    text = brief(answer, 70)  # A set is kept as a sorted list.
    return text.replace("[", "{").replace("]", "}") if task.kind is TILE_SET and answer else text


def _ending(attempt: Attempt) -> str:
    ending = attempt.log.ending
    assert ending
    if ending.kind in ("too deep", "too long"):  # The recorder's advice is for large inputs.
        return f"It was stopped after {len(attempt.trace):,} steps."
    return ending.sentence


def _wrong_tiles(task: Task, attempt: Attempt) -> list[Pos]:
    answer, expected = attempt.answer, attempt.expected
    if not attempt.answered or attempt.ok:
        return []
    if task.wrong_tiles:
        return task.wrong_tiles(attempt.arguments, answer)
    if task.kind.name == "tiles":
        return sorted(set(answer) ^ set(expected))
    if task.kind.name == "table" and np.shape(answer) == np.shape(expected):
        return [(r, c) for r, c in np.argwhere(np.array(answer) != np.array(expected)).tolist()]
    if task.kind.name == "route" and answer and isinstance(attempt.maze, Maze):
        bad = [
            b
            for a, b in pairwise(answer)
            if b not in attempt.maze.neighbors(a) or answer.count(b) > 1
        ]
        ends = [answer[i] for i in (0, -1) if not expected or answer[i] != expected[i]]
        return sorted({*bad, *ends} or set(answer) - set(expected))
    return []


def _compare(task: Task, attempt: Attempt, wrong: list[Pos]) -> Comparison | None:
    if isinstance(attempt.maze, Board):
        return _compare_boards(task, attempt)
    kind, focus = task.kind.name, [v for v in attempt.arguments[1:2] if type(v) is tuple]
    if kind != "walls" and not (attempt.arguments and isinstance(attempt.maze, Maze)):
        return None
    maze = Maze(attempt.expected) if kind == "walls" else attempt.maze
    given = [v for v in attempt.arguments[1:] if isinstance(v, list) and v and type(v[0]) is tuple]

    def panel(title: str, value: Any, marked: list[Pos]) -> Panel:
        if kind == "value" or value is None:
            return Panel(
                f"{title}: {brief(value, 24)}",
                maze,
                "route" if given else "",
                next(iter(given), None),
                [],
                focus,
            )
        return Panel(title, maze, kind, value, marked, focus)

    if attempt.ok:  # The fault is in its answers together, and not in this one.
        return [panel("One of yours", attempt.answer, [])]
    several = task.judge is not None
    right = panel("One right answer" if several else "Expected", attempt.expected, [])
    if not attempt.answered:
        return [right, Panel("Yours: no answer to draw", maze, "", None, [], focus)]
    return [right, panel("Yours", attempt.answer, wrong)]


def _compare_boards(task: Task, attempt: Attempt) -> Comparison:
    """The boards in the question, and for an answer that is a board, that too."""
    given = [value for value in attempt.arguments if isinstance(value, Board)]
    shown = dict(zip(["The board", "The other"], given, strict=False))
    if task.kind is TILES:
        for title, tiles in ("Expected", attempt.expected), ("Yours", attempt.answer):
            if isinstance(tiles, list) and sorted(tiles) == sorted(attempt.expected):
                shown[title] = Board(in_rows(tiles, attempt.board.shape[1]))
    return [Panel(title, board, "", None, [], []) for title, board in shown.items()]


def _moment(attempt: Attempt, mistake: str | None, wrong: list[Pos]) -> int:
    """The step at which to open the replay."""
    log, last = attempt.log, len(attempt.trace) - 1
    if mistake in MOMENTS and (step := MOMENTS[mistake](log)) is not None:
        return min(step, last)
    if log.ending:
        return log.ending.step
    scene = infer_scene(log) if wrong else None
    layers = [layer for layer in scene.layers if layer.shown] if scene else []
    # When was a wrong tile last written to? Failing that, when did the player last pass it by?
    written = {
        pos: step
        for layer in layers
        if layer.kind not in ("player", "thread")
        for step, (_, pos), value in layer.changes
        if (value is not None or layer.kind == "walls") and pos in wrong
    }
    passed = [
        step
        for layer in layers
        if layer.kind == "player"
        for step, (_, (row, col)), value in layer.changes
        if value and any(abs(row - r) + abs(col - c) == 1 for r, c in wrong)
    ]
    return min(written.values(), default=max(passed, default=last))
