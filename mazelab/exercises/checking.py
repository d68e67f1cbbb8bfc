"""Trying a function on an exercise's cases, and reaching a verdict."""

import dis
import inspect
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import Any

from mazelab import search
from mazelab.budgets import Budget, in_force
from mazelab.exercises import cases
from mazelab.exercises.answers import Unreadable
from mazelab.exercises.exercise import NO_ANSWER, Arguments, Attempt, Evidence, Mistake, Task
from mazelab.exercises.general_mistakes import ANYWHERE, LAST_RESORT, ending, halted
from mazelab.exercises.leftovers import Lasting, lasting_state, put_back
from mazelab.exercises.verdict import Verdict, failed
from mazelab.mazes import generators, solving
from mazelab.mazes.maze import Maze
from mazelab.tracing.running import run
from mazelab.tracing.subject import require_function

SOLVERS = frozenset(
    {"Maze.neighbors", "flood_fill", "number_steps", "distances", "trace_back", "shortest_path"}
    | {*search.__all__, *solving.SOLVERS, "find_path", "all_paths", "count_paths"}
    | {"analyze", *(make.__name__ for make in generators.ALL)}
)
SECOND_CHANCE = 60_000  # Steps for a run that was stopped, but not shown to be endless.
TINY = 8  # Tiles. Nothing right needs a second chance in a maze this small.
MOST_WASTED = 30_000  # Steps in stopped runs, after which no more cases are tried.
MOST_SHRINKING = 25_000


def check(fn: Callable[..., Any], task: Task) -> Verdict:
    function = require_function(fn)
    if _is_stub(function):
        return Verdict(False, "not started", f"Not started yet: write the body of {task.name}.")
    if str(function.__module__).startswith("mazelab."):
        return _borrowed(function.__name__)
    try:
        first = next(iter(task.calls(next(iter(task.inputs())))))
        inspect.signature(fn).bind(*task.passes(first))
    except TypeError:
        message = f"It cannot be called as {task.name}({task.parameters}). Check its `def` line."
        return Verdict(False, "wrong parameters", message)
    state = lasting_state(fn)
    with put_back(state):
        return _Checker(fn, task, state).verdict()


def _is_stub(function: Any) -> bool:
    """Does the body hold nothing but `...`, `pass`, a docstring or `raise NotImplementedError`?"""
    for op in dis.get_instructions(function):
        idle = op.opname in ("RESUME", "NOP", "RETURN_VALUE", "POP_TOP")
        nothing = op.opname.endswith("_CONST") and op.argval in (None, ...)
        if not (idle or nothing):
            return bool(op.argval == "NotImplementedError")
    return True


def _borrowed(name: str) -> Verdict:
    message = f"This hands the work to mazelab's own {name}. The exercise is to write it yourself."
    return Verdict(False, "uses mazelab's solver", message)


class _Checker:
    def __init__(self, fn: Callable[..., Any], task: Task, state: list[Lasting]) -> None:
        self.fn, self.task, self.state = fn, task, state
        self.shrinking = 0  # Steps spent on it so far.

    def attempt(self, arguments: Arguments, steps: int | None = None) -> Attempt:
        tiles = self.task.size(arguments)
        steps = steps or min(4_000 + 60 * tiles**2, 25_000)
        getattr(self.fn, "cache_clear", lambda: None)()
        in_a_maze = any(isinstance(value, Maze) for value in arguments)
        budget = Budget(steps, depth=(100 if in_a_maze else 1_000) + 4 * tiles, seconds=10)
        trace = run(self.fn, self.task.passes(arguments), {}, in_force(budget))
        expected, answer = self.task.expect(arguments), NO_ANSWER
        if not trace.error:
            with suppress(Unreadable):
                answer = self.task.kind.read(trace.result)
        ok = answer is not NO_ANSWER and self.task.accepts(arguments, answer, expected)
        return Attempt(arguments, trace, expected, answer, ok)

    def borrowed(self, attempt: Attempt) -> str | None:
        forbidden = SOLVERS - self.task.may_borrow | self.task.also_forbids
        return next((name for name in attempt.log.borrowed if name in forbidden), None)

    def gather(self) -> Evidence:
        calls = [call for case in self.task.inputs() for call in self.task.calls(case)]
        attempts: list[Attempt] = []
        wasted, too_large = 0, float("inf")
        for arguments in [calls[0], *calls]:  # The first one twice: a second call must work too.
            if self.task.size(arguments) >= too_large:
                continue
            attempt = self.attempt(arguments)
            if ending(attempt) == "too long":
                if attempts and self.task.size(arguments) > cases.SMALL:
                    too_large = self.task.size(arguments)  # Slow is not wrong.
                    continue
                if all(earlier.ok for earlier in attempts) and self.task.size(arguments) > TINY:
                    attempt = self.attempt(arguments, SECOND_CHANCE)
            attempts.append(attempt)
            wasted += _effort(attempt) if halted(attempt) else 0
            if wasted > MOST_WASTED or self.borrowed(attempt):
                break
        return Evidence(self.task, attempts)

    def verdict(self) -> Verdict:
        evidence = self.gather()
        if used := self.borrowed(evidence.attempts[-1]):
            return _borrowed(used)
        if not evidence.failures:
            if found := self.task.judge_all(evidence.attempts):
                return failed(self.task, found[1], found[0].name, found[0].message)
            tried = len(evidence.attempts) - 1
            return Verdict(True, None, f"{self.task.name} is right on all {tried} cases.")
        for helper in {call.function: None for call in evidence.failures[-1].log.calls}:
            if _is_stub(helper.code):
                message = f"Not started yet: it calls {helper.name}, which has no body."
                return Verdict(False, "not started", message)
        if (leftover := self.leftover(evidence)) is not None:
            return leftover
        mistake, detail, showing = _diagnose(evidence)
        shown = min(
            (self.shrink(a, mistake) for a in showing), key=lambda a: self.task.size(a.arguments)
        )
        if mistake is None:
            return failed(self.task, shown, None, "")
        message = mistake.message.replace("{detail}", str(detail)).replace(
            "{kind}", self.task.kind.description
        )
        return failed(self.task, shown, mistake.name, message)

    def leftover(self, evidence: Evidence) -> Verdict | None:
        """Empty what the function keeps between calls, and see whether that makes a difference."""
        failures = [attempt for attempt in evidence.failures if not halted(attempt)]
        failures = failures[:: len(failures) // 8 + 1]
        changed = [variable for variable in self.state if variable.changed]
        # A set that filled up in the student's own trials may not change any further.
        others = [
            variable for variable in self.state if variable not in changed and variable.holds_tiles
        ]
        for suspects in [changed, *([*changed, other] for other in others[:3])]:
            if not suspects or not failures:
                continue
            fresh = []
            for attempt in failures:
                for variable in suspects:
                    variable.empty()
                fresh.append(self.attempt(attempt.arguments))
            for variable in suspects:
                variable.restore()
            differs = any(
                a.answered and a.answer != b.answer for a, b in zip(fresh, failures, strict=True)
            )
            mended = all(a.ok for a in fresh) and len({str(a.answer) for a in fresh}) > 1
            if mended or (differs and suspects is changed):
                message = (
                    f"`{suspects[-1].name}` still holds what an earlier call left in it. A default "
                    "value, or a variable outside the function, is made only once, and every call "
                    "shares it. How can each run begin afresh?"
                )
                return failed(self.task, failures[0], "state left from an earlier call", message)
        return None

    def shrink(self, attempt: Attempt, mistake: Mistake | None) -> Attempt:
        """Cut rows and columns from the maze, and fill it in, while it fails in the same way."""
        while self.task.shrinks and attempt.maze.walls.size > 4 and self.shrinking < MOST_SHRINKING:
            calls = (call for maze in cases.smaller(attempt.maze) for call in self.task.calls(maze))
            for arguments in calls:
                trial = self.attempt(arguments)
                self.shrinking += _effort(trial) + 100
                same = not trial.ok and _symptom(trial) == _symptom(attempt)
                if same and (mistake is None or mistake.shows(trial)):
                    attempt = trial
                    break
                if self.shrinking > MOST_SHRINKING:
                    return attempt
            else:
                break
        return attempt


def _diagnose(evidence: Evidence) -> tuple[Mistake | None, object, list[Attempt]]:
    """The first mistake that fits, its detail, and the first few failures that show it."""
    failures = evidence.failures
    for mistake in [*ANYWHERE, *evidence.task.mistakes, *LAST_RESORT]:
        detail = mistake.fits(evidence) if mistake.fits else True
        sample = failures[:: len(failures) // 30 + 1]
        if not detail or not (
            mistake.fits or 2 * sum(bool(mistake.shows(a)) for a in sample) >= len(sample)
        ):
            continue
        if showing := list(islice(filter(mistake.shows, failures), 3)):
            return mistake, detail, showing
    return None, None, failures[:3]


def _effort(attempt: Attempt) -> int:
    """In steps. A run that was stopped for the size of its values took more than its steps say."""
    return max(len(attempt.trace), 15_000 * (ending(attempt) == "too long"))


def _symptom(attempt: Attempt) -> tuple[object, ...]:
    return (
        type(attempt.trace.error),
        attempt.answered,
        attempt.expected is None,
        attempt.answer is None,
    )
