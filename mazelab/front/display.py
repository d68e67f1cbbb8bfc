"""Pictures and widgets. Their libraries are slow to import, so each loads on first use."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from mazelab.errors import MazelabError, brief
from mazelab.front.recording import record
from mazelab.mazes.grid import Pos
from mazelab.mazes.maze import Maze, require_maze, require_route
from mazelab.mazes.routes import shortest_path
from mazelab.scenes.scene import Scene
from mazelab.tracing.trace import Trace

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from mazelab.widgets.prediction import Prediction
    from mazelab.widgets.reveal import Reveal
    from mazelab.widgets.stepper import Stepper
    from mazelab.widgets.walk import Walk


def show(
    thing: object,
    *,
    heat: object = None,
    path: Iterable[Pos] | None = None,
    ax: Axes | None = None,
    title: str = "",
    label: str | None = None,
) -> Axes:
    """Draw a maze, or any grid of numbers, with matplotlib.

    `heat` is a grid of numbers, or a dict of them by position; -1 is a tile with no number.
    `path` is a route to draw on top. `label` names the color bar.
    """
    from mazelab.plots import pictures

    return pictures.show(thing, heat, path, ax, title, label)


def walk(maze: Maze, path: Iterable[Pos] | None = None, *, heat: object = None) -> Walk:
    """Step the player along a route, by default a shortest one. `heat` is as for `show`."""
    from mazelab.widgets.walk import Walk

    require_maze(maze, "walk")
    return Walk(maze, shortest_path(maze) if path is None else require_route(maze, path), heat)


def step(fn: Callable[..., Any] | Trace, /, *args: Any, **kwargs: Any) -> Stepper:
    """Step through `fn(*args, **kwargs)`, or through a trace, forward and back."""
    from mazelab.widgets.stepper import Stepper

    if isinstance(fn, Trace) and (args or kwargs):
        raise MazelabError("A trace has already run, so it takes no arguments: use ml.step(trace).")
    return Stepper(fn if isinstance(fn, Trace) else record(fn, *args, **kwargs))


def predict(trace: Trace, question: str, *, number: int = 1) -> Prediction:
    """Ask a question about a recorded run, and show the answer once the student has given one.

    The questions are "next tile", "resumes", "returned value", "next print", "calls" and "depth".
    Where a run has several moments for a question, `number` picks one.
    """
    from mazelab.widgets.prediction import Prediction

    if not isinstance(trace, Trace):
        raise MazelabError(f"predict needs a trace, not {brief(trace)}: make one with ml.record.")
    return Prediction(trace, question, number)


def reveal(thing: object, label: str = "Show the answer") -> Reveal:
    """Fold a value away until the reader clicks. A function shows as its source."""
    from mazelab.widgets.reveal import Reveal

    return Reveal(thing, label)


def register_pictures() -> None:
    """Under IPython, make a maze or a verdict at the end of a cell show as a picture."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell:
        shell.display_formatter.formatters["image/png"].for_type(Maze, _maze_png)
        bundles = shell.display_formatter.mimebundle_formatter
        bundles.for_type_by_name("mazelab.exercises.verdict", "Verdict", _verdict_bundle)


def _maze_png(maze: Maze) -> tuple[bytes, dict[str, int]]:
    from mazelab.plots.pictures import still

    return still(Scene.of_maze(maze))


def _verdict_bundle(verdict: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    from mazelab.widgets.verdict import verdict_bundle

    return verdict_bundle(verdict)
