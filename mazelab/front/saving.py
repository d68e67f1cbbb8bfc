"""Saving a thing in the form that the file's name asks for."""

from collections import deque
from typing import TYPE_CHECKING, Any

import numpy as np

from mazelab.errors import MazelabError, brief
from mazelab.files.disk import FilePath, as_path, write_whole
from mazelab.front.progress import showing_progress
from mazelab.mazes.grid import Route
from mazelab.mazes.maze import Maze
from mazelab.mazes.writing import write_grid
from mazelab.puzzles.board import Board, has_usual_goal

if TYPE_CHECKING:
    from mazelab.widgets.player import Player

MOST_FRAMES = 120


def save(thing: "Maze | Board | Player", path: FilePath) -> None:
    """Write a maze or a board as .txt, .csv, .png, .svg or .pdf. The first three load back equal.

    Write a walk, a stepper or a race as .gif, or as an .html page that steps by itself.
    If it fails, an old file of that name stays whole.
    """
    is_value = isinstance(thing, Maze | Board)
    if not is_value and not hasattr(thing, "_moments"):
        raise MazelabError(
            f"Cannot save {brief(thing)}: give a maze, a board, a walk, a stepper or a race first."
        )
    file = as_path(path)
    write_whole(file, (content_of if is_value else _played)(thing, file.suffix.lower()))


def _played(player: Any, ending: str) -> bytes:
    from mazelab.plots.films import gif_of
    from mazelab.widgets.page import page_of

    if ending in (".html", ".htm"):
        return page_of(player)
    if ending != ".gif":
        raise MazelabError(f"Cannot save this as {ending!r}: end the name with .gif or .html.")
    moments = player._moments()
    picks = np.linspace(0, len(moments) - 1, min(len(moments), MOST_FRAMES)).round().astype(int)
    waiting = deque(moments[i] for i in picks)
    with showing_progress("save", lambda: f"{len(waiting)} frames to go"):
        return gif_of(player._figure(waiting.popleft()) for _ in picks)


def content_of(thing: Maze | Board, ending: str, route: Route | None = None) -> bytes:
    if ending in ("", ".txt", ".maze"):
        return f"{text_of(thing, route)}\n".encode()
    if ending in (".csv", ".tsv"):
        return (
            f"{_table(thing, route).replace(',', ',' if ending == '.csv' else chr(9))}\n".encode()
        )
    if ending == ".png" and isinstance(thing, Maze) and not route:
        from mazelab.files.pictures import write_picture

        return write_picture(thing)
    if ending in (".png", ".svg", ".pdf"):
        from mazelab.plots.pictures import picture_file

        return picture_file(thing, route, ending[1:])
    raise MazelabError(
        f"Cannot save as {ending}: end the name with .txt, .csv, .png, .svg or .pdf."
    )


def text_of(thing: Maze | Board, route: Route | None) -> str:
    if isinstance(thing, Board):
        return str(thing)
    return write_grid(thing.walls, thing.start, thing.goals, route or ())


def _table(thing: Maze | Board, route: Route | None) -> str:
    if isinstance(thing, Maze):
        digits = text_of(thing, route).translate(str.maketrans("#.", "10"))
        return "\n".join(",".join(row) for row in digits.split("\n"))
    rows = "\n".join(",".join(map(str, row)) for row in thing.rows)
    return (
        rows if has_usual_goal(thing) else f"{rows}\ngoal\n{_table(Board(thing.goal.rows), None)}"
    )
