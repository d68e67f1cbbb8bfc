"""Pictures and widgets. Their libraries are slow to import, so each loads on first use."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from mazelab.errors import LimitError, MazelabError, brief
from mazelab.front.algorithms import GENERATORS, generate, shortest_path, solve
from mazelab.front.guards import as_seed
from mazelab.front.recording import record
from mazelab.mazes.dice import Seed
from mazelab.mazes.maze import Maze, require_maze, require_route
from mazelab.puzzles.board import Board, require_board, require_path

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from mazelab.exercises.entrants import Entrant
    from mazelab.tracing.trace import Trace
    from mazelab.widgets.editor import Editor
    from mazelab.widgets.game import GameWidget
    from mazelab.widgets.prediction import Prediction
    from mazelab.widgets.race import Race
    from mazelab.widgets.reveal import Reveal
    from mazelab.widgets.stepper import Stepper
    from mazelab.widgets.walk import BoardWalk, Walk


def show(
    thing: object,
    *,
    heat: object = None,
    path: Iterable[Any] | None = None,
    ax: Axes | None = None,
    title: str = "",
    label: str | None = None,
) -> Axes:
    """Draw a maze, a board, or any grid of numbers, with matplotlib.

    `heat` is a grid of numbers, or a dict of them by position; -1 is a tile with no number.
    `path` is a route to draw on top. `label` names the color bar.
    """
    from mazelab.plots import pictures

    return pictures.show(thing, heat, path, ax, title, label)


def show_graph(board: Board, *, path: Iterable[Any] | None = None, ax: Axes | None = None) -> Axes:
    """Draw every board in reach of a small one as a dot, and every move as a line."""
    from mazelab.plots import pictures

    if len(require_board(board, "show_graph").tiles) > 6:
        raise LimitError("This puzzle has too many boards to draw: use a 2x3 or a 2x2.")
    return pictures.show_graph(board, None if path is None else require_path(board, path), ax)


def walk(
    maze_or_board: Maze | Board, path: Iterable[Any] | None = None, *, heat: object = None
) -> Walk | BoardWalk:
    """Step the player along a route, or a board along a solution: by default a shortest one.

    `heat` is as for `show`. For a board it may be a function, such as `ml.distances`.
    """
    from mazelab.widgets.walk import BoardWalk, Walk

    if isinstance(board := maze_or_board, Board):
        boards = solve(board).path if path is None else require_path(board, path)
        return BoardWalk(boards or [board], heat)
    maze = require_maze(maze_or_board, "walk")
    return Walk(maze, shortest_path(maze) if path is None else require_route(maze, path), heat)


def step(fn: Callable[..., Any] | Trace, /, *args: Any, **kwargs: Any) -> Stepper:
    """Step through `fn(*args, **kwargs)`, or through a trace, forward and back."""
    from mazelab.tracing.trace import Trace
    from mazelab.widgets.stepper import Stepper

    if isinstance(fn, Trace) and (args or kwargs):
        raise MazelabError("A trace has already run, so it takes no arguments: use ml.step(trace).")
    return Stepper(fn if isinstance(fn, Trace) else record(fn, *args, **kwargs))


def predict(trace: Trace, question: str, *, number: int = 1) -> Prediction:
    """Ask a question about a recorded run, and show the answer once the student has given one.

    The questions are "next tile", "resumes", "returned value", "next print", "calls" and "depth".
    Where a run has several moments for a question, `number` picks one.
    """
    from mazelab.tracing.trace import Trace
    from mazelab.widgets.prediction import Prediction

    if not isinstance(trace, Trace):
        raise MazelabError(f"predict needs a trace, not {brief(trace)}: make one with ml.record.")
    return Prediction(trace, question, number)


def race(maze_or_board: Maze | Board, algorithms: Iterable[Entrant]) -> Race:
    """Run solvers side by side. Each is a name that `solve` knows, or a function of your own.

    For a board, a pair such as ("astar", "manhattan") also chooses the estimate.
    """
    from mazelab.widgets.race import Race

    entrants = _several(algorithms)
    if not 1 <= len(entrants) <= 12:
        raise MazelabError("A race takes 1 to 12 algorithms: give a list such as ['bfs', 'astar'].")
    if isinstance(maze_or_board, Board):
        return Race(maze_or_board, entrants)
    return Race(_watchable(maze_or_board, "race"), entrants)


def edit(maze: Maze, *, against: Entrant | None = None, shortest: bool = True) -> Editor:
    """Draw on a maze. The result is the editor's `.maze`.

    With `against`, the task is to defeat that solver: to make it miss a route, or, unless
    `shortest` is False, to make it take a longer one than it needs.
    """
    from mazelab.widgets.editor import Editor

    return Editor(_watchable(maze, "edit"), against, shortest)


def play(
    maze_or_board: Maze | Board | None = None,
    *,
    seed: Seed = None,
    practice: bool = False,
    hard: bool = False,
) -> GameWidget:
    """Play a maze or a board, or with neither, open the maze game's menu.

    The result has the game's `.moves`, `.path` and `.state`. With `practice`, walls only block.
    With `hard`, only the tiles nearby can be seen.
    """
    from mazelab.games.maze_game import MazeGame
    from mazelab.games.puzzle_game import PuzzleGame
    from mazelab.widgets.game import GameWidget

    game: MazeGame | PuzzleGame
    if isinstance(maze_or_board, Board):
        game = PuzzleGame(maze_or_board, as_seed(seed))
    else:
        maze = None if maze_or_board is None else require_maze(maze_or_board, "play")
        game = MazeGame(maze, as_seed(seed))
        game.choose("difficulty", "hard" if hard else "easy")
        game.choose("practice", "on" if practice else "off")
    if maze_or_board is not None:
        game.start()
    return GameWidget(game)


def _watchable(maze: Maze, user: str) -> Maze:
    if max(require_maze(maze, user).shape) > 101:
        raise LimitError(f"This maze is too big for {user} to show: use 101x101 tiles or fewer.")
    return maze


def _several(things: Any) -> list[Any]:
    return (
        list(things) if isinstance(things, Iterable) and not isinstance(things, str) else [things]
    )


def gallery(
    algorithms: Iterable[str] | None = None,
    rows: int = 21,
    cols: int = 21,
    *,
    mazes: int = 1,
    seed: int = 0,
) -> Figure:
    """A maze from each generator. With more `mazes` than one, a heatmap of each one's bias."""
    from mazelab.plots import gallery

    names = list(GENERATORS) if algorithms is None else _several(algorithms)
    if not names or type(mazes) is not int or mazes < 1 or type(seed) is not int:
        raise MazelabError("gallery needs some algorithms, 1 or more mazes, and a whole seed.")
    seeds = range(seed, seed + mazes)
    return gallery.gallery(
        {name: [generate(rows, cols, name, seed=s) for s in seeds] for name in names}
    )


def reveal(thing: object, label: str = "Show the answer") -> Reveal:
    """Fold a value away until the reader clicks. A function shows as its source."""
    from mazelab.widgets.reveal import Reveal

    return Reveal(thing, label)


def register_pictures() -> None:
    """Under IPython, make a maze, a board or a verdict at the end of a cell show as a picture."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell:
        for kind in Maze, Board:
            shell.display_formatter.formatters["image/png"].for_type(kind, _png)
        bundles = shell.display_formatter.mimebundle_formatter
        bundles.for_type_by_name("mazelab.exercises.verdict", "Verdict", _verdict_bundle)


def _png(thing: Maze | Board) -> tuple[bytes, dict[str, int]]:
    from mazelab.plots.pictures import still
    from mazelab.scenes.boards import scene_of

    return still(scene_of(thing))


def _verdict_bundle(verdict: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    from mazelab.widgets.verdict import verdict_bundle

    return verdict_bundle(verdict)
