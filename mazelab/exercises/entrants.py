"""Running a solver on one maze or board, whether it is ours or a student's."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mazelab import search
from mazelab.budgets import Budget, in_force
from mazelab.errors import LimitError, MazelabError, look_up
from mazelab.exercises.answers import ROUTE, Unreadable
from mazelab.exercises.routes import joins_up
from mazelab.mazes.grid import Pos
from mazelab.mazes.maze import Maze
from mazelab.mazes.solving import SOLVERS, moves_of, run_solver, search_arguments
from mazelab.mazes.watched import WatchedMaze
from mazelab.puzzles import solving as puzzles
from mazelab.puzzles.board import Board, require_path
from mazelab.puzzles.meter import Meter
from mazelab.scenes.inference import infer_scene
from mazelab.solution import Solution
from mazelab.tracing.running import RECORDING, run
from mazelab.tracing.subject import require_function
from mazelab.tracing.trace import Trace

Entrant = str | tuple[Any, Any] | Callable[..., Any]
RACING = Budget(steps=200_000, depth=1, seconds=10)  # For each of our solvers, on a board.


def enter(entrant: Entrant, maze: Maze, budget: Budget = RECORDING) -> tuple[Solution, list[Pos]]:
    """The solution, and the tiles in the order that they were explored."""
    if not callable(entrant):
        look_up(entrant, SOLVERS, "algorithm")
        return run_solver(str(entrant), maze)
    function = require_function(entrant)
    if function.__module__ == search.__name__ and function.__name__ in SOLVERS:
        return run_solver(function.__name__, maze)
    watched = WatchedMaze(maze)
    trace = run(
        entrant, _arguments(entrant, watched, search_arguments(watched)), {}, in_force(budget)
    )
    explored = [pos for pos in watched.explored if maze.is_open(pos)] or _seen_in(trace, maze)
    path, why_not = None, "it found no route"
    if trace._log.ending:
        why_not = f"it failed. {trace._log.ending.sentence.rstrip('.')}"
    elif trace.result is not None:
        why_not = "its answer is not a legal route"
        with suppress(Unreadable):
            route = ROUTE.read(trace.result)
            if route[:1] == [maze.start] and route[-1] in maze.goals and joins_up(maze, route):
                path = route
    return Solution(
        function.__name__, path, moves_of(path), len(explored), False, why_not
    ), explored


def enter_board(entrant: Entrant, board: Board) -> tuple[Solution, list[Board]]:
    """The solution, and the boards in the order that they were explored."""
    meter = Meter(in_force(RACING), takes_notes=True)
    pair: Any = entrant if isinstance(entrant, tuple) and len(entrant) == 2 else (entrant, None)
    solver, estimate = pair
    function = require_function(solver) if callable(solver) else None
    if function and function.__module__ != search.__name__:
        if not callable(estimate):
            estimate = look_up(estimate or "manhattan", puzzles.ESTIMATES, "estimate")
        solution = _run_on_board(solver, meter.watching(board), estimate, meter)
        path = [board._with(each._tiles) for each in solution.path or []]
        return replace(solution, algorithm=function.__name__, path=path or None), meter.notes or []
    name = function.__name__ if function else solver
    try:
        solution = puzzles.run_solver(name, board, estimate, meter)
    except LimitError:
        solution = Solution(name, None, None, meter.explored, False, "it gave up")
    if estimate is not None:
        solution = replace(solution, algorithm=f"{name}, {getattr(estimate, '__name__', estimate)}")
    return solution, meter.notes or []


def _run_on_board(fn: Any, board: Board, estimate: Any, meter: Meter) -> Solution:
    searching = board, type(board).neighbors, Board.is_solved, estimate
    trace = run(fn, _arguments(fn, board, searching), {}, in_force(RECORDING))
    why_not = "it found no solution"
    if trace._log.ending:
        why_not = f"it failed. {trace._log.ending.sentence.rstrip('.')}"
    elif trace.result is not None:
        why_not = "its answer is not a legal solution"
        with suppress(MazelabError):
            path = require_path(board, trace.result)
            if path[0] == board and path[-1].is_solved():
                return puzzles.solution_of("", path, meter.explored, optimal=False)
    return Solution("", None, None, meter.explored, False, why_not)


def _arguments(fn: Any, thing: Maze | Board, searching: tuple[Any, ...]) -> tuple[Any, ...]:
    with_estimate = [(thing, searching[3])] if isinstance(thing, Board) else []
    for arguments in (thing,), *with_estimate, searching[:3], searching:
        with suppress(TypeError):
            inspect.signature(fn).bind(*arguments)
            return arguments
    raise MazelabError(
        f"Cannot call {require_function(fn).__name__}: it should take the maze or the board, or "
        "(start, neighbors, is_goal) and perhaps estimate."
    )


def _seen_in(trace: Trace, maze: Maze) -> list[Pos]:
    """For code that reads the walls for itself: the tiles where it stood, or that it marked."""
    scene = infer_scene(trace._log)
    layers = [layer for layer in scene.layers if layer.shown] if scene else []
    layer = next((layer for layer in layers if layer.kind == "player"), next(iter(layers), None))
    tiles = (pos for _, (_, pos), value in layer.changes if value is not None) if layer else ()
    return list(dict.fromkeys(filter(maze.is_open, tiles)))
