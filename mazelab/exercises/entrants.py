"""Running a solver on one maze, whether it is ours or a student's."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from mazelab import search
from mazelab.budgets import Budget, in_force
from mazelab.errors import MazelabError, look_up
from mazelab.exercises.answers import ROUTE, Unreadable
from mazelab.exercises.routes import joins_up
from mazelab.mazes.grid import Pos
from mazelab.mazes.maze import Maze
from mazelab.mazes.solving import SOLVERS, Solution, run_solver, search_arguments
from mazelab.mazes.watched import WatchedMaze
from mazelab.scenes.inference import infer_scene
from mazelab.tracing.running import RECORDING, run
from mazelab.tracing.subject import require_function
from mazelab.tracing.trace import Trace

Entrant = str | Callable[..., Any]


def enter(entrant: Entrant, maze: Maze, budget: Budget = RECORDING) -> tuple[Solution, list[Pos]]:
    """The solution, and the tiles in the order that they were explored."""
    if not callable(entrant):
        look_up(entrant, SOLVERS, "algorithm")
        return run_solver(entrant, maze)
    function = require_function(entrant)
    if function.__module__ == search.__name__:
        return run_solver(function.__name__, maze)
    watched = WatchedMaze(maze)
    trace = run(entrant, _arguments(entrant, function.__name__, watched), {}, in_force(budget))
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
    return Solution(function.__name__, path, len(explored), False, why_not), explored


def _arguments(fn: Callable[..., Any], name: str, maze: Maze) -> tuple[Any, ...]:
    for arguments in (maze,), search_arguments(maze)[:3], search_arguments(maze):
        with suppress(TypeError):
            inspect.signature(fn).bind(*arguments)
            return arguments
    raise MazelabError(
        f"Cannot call {name}: it should take (maze), or (start, neighbors, is_goal) "
        "and perhaps estimate."
    )


def _seen_in(trace: Trace, maze: Maze) -> list[Pos]:
    """For code that reads the walls for itself: the tiles where it stood, or that it marked."""
    scene = infer_scene(trace._log)
    layers = [layer for layer in scene.layers if layer.shown] if scene else []
    layer = next((layer for layer in layers if layer.kind == "player"), next(iter(layers), None))
    tiles = (pos for _, (_, pos), value in layer.changes if value is not None) if layer else ()
    return list(dict.fromkeys(filter(maze.is_open, tiles)))
