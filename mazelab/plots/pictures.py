"""Whole pictures: `show` for a figure, and PNG stills of a scene."""

import io
import textwrap
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mazelab.errors import MazelabError, brief
from mazelab.files.pictures import BOARD_NOTE
from mazelab.mazes.grid import Route, as_route
from mazelab.mazes.maze import Maze, require_maze
from mazelab.plots.boards import draw_board, draw_graph
from mazelab.plots.palette import COLORS
from mazelab.plots.tiles import Tiles
from mazelab.puzzles.board import Board, require_path
from mazelab.puzzles.estimates import distances_from_home
from mazelab.scenes.boards import board_scene, scene_of
from mazelab.scenes.heat import as_heat, as_numbers
from mazelab.scenes.scene import Scene

Still = tuple[bytes, dict[str, int]]  # A PNG, and the width at which to show it.


def show(thing: Any, heat: Any, path: Any, ax: Axes | None, title: str, label: str | None) -> Axes:
    if isinstance(thing, Board):
        return _show_board(thing, heat, path, ax, title, label)
    if isinstance(thing, np.ndarray | list | tuple) and heat is None:
        heat = as_numbers(thing)
        scene = Scene(heat == -1)
    else:
        scene = Scene.of_maze(require_maze(thing, "show"))
    heat = None if heat is None else as_heat(heat, scene.walls)
    route = None if path is None else np.array(as_route(path), dtype=float)
    ax = _given(ax) or _lay_out(_new_figure(), scene, heat is not None, title)
    tiles = Tiles(ax, scene.walls)
    if heat is not None:
        tiles.heat(heat, label or _guess_label(thing, heat))
    if route is not None:
        tiles.line(route, "route")
    tiles.ends(scene.start, scene.goals)
    return _finished(ax, title)


def _show_board(
    board: Board, heat: Any, path: Any, ax: Axes | None, title: str, label: str | None
) -> Axes:
    scene = board_scene([board], heat)
    blanks = [] if path is None else [each.blank for each in require_path(board, path)]
    if np.array_equal(heat, distances_from_home(board)):
        label = label or "moves from home"
    ax = _given(ax) or _lay_out(_new_figure(), scene, heat is not None, title)
    draw_board(ax, scene, 0, label)
    if blanks:
        rows, cols = np.array(blanks).T
        ax.plot(cols, rows, color=COLORS["route"], linewidth=4, alpha=0.6, label="route")
    return _finished(ax, title)


def show_graph(board: Board, path: list[Board] | None, ax: Axes | None) -> Axes:
    ax = _given(ax) or _new_figure(figsize=(8.6, 4.8), layout="constrained").add_subplot()
    draw_graph(ax, board, path)
    return _finished(ax, "")


def _given(ax: object) -> Axes | None:
    if ax is not None and not isinstance(ax, Axes):
        raise MazelabError(f"ax is {brief(ax)}: give one matplotlib Axes, such as axes[0].")
    return ax


def _new_figure(**options: Any) -> Figure:
    from matplotlib import pyplot  # Importing it picks a backend, which stills do not need.

    return pyplot.figure(**options)


def _finished(ax: Axes, title: str) -> Axes:
    if title:
        ax.set_title(title, parse_math=False)
    # The figure shows by itself. This keeps "<Axes: >" from being printed above it.
    ax._ipython_display_ = _show_nothing  # type: ignore[attr-defined]
    return ax


def still(scene: Scene, step: int = 0, title: str = "") -> Still:
    """A PNG of one step, sharp on a dense screen, and the width at which to show it."""
    return png_of(scene_figure(scene, step, title))


def scene_figure(scene: Scene, step: int, title: str) -> Figure:
    color_bar = any(
        layer.kind == "heat" and layer.shown and layer.at(step) for layer in scene.layers
    )
    title = textwrap.fill(title, 44)
    ax = _lay_out(figure := Figure(dpi=180), scene, color_bar, title)
    draw_scene(ax, scene, step)
    ax.set_title(title, parse_math=False, size=10)
    return figure


def picture_file(thing: Maze | Board, route: Route | None, form: str) -> bytes:
    """The content of a PNG, SVG or PDF file."""
    scene = scene_of(thing)
    ax = _lay_out(Figure(dpi=180), scene, color_bar=False, title="")
    show(thing, None, route, ax, "", None)
    file = io.BytesIO()
    notes = {BOARD_NOTE: str(thing)} if isinstance(thing, Board) and form == "png" else None
    ax.figure.savefig(file, format=form, dpi=ax.figure.dpi, metadata=notes)  # type: ignore[union-attr]
    return file.getvalue()


def depth_still(depths: list[int], title: str) -> Still:
    """The still for a run with no maze in it."""
    figure = Figure((6, 2.2), dpi=180, layout="constrained")
    ax = figure.add_subplot()
    ax.plot(depths, color=COLORS["thread"], drawstyle="steps-post")
    ax.set(xlabel="step", ylabel="calls on the stack", ylim=(0, None))
    ax.locator_params(integer=True)
    ax.set_title(title, parse_math=False, size=10)
    return png_of(figure)


def png_of(figure: Figure) -> Still:
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=figure.dpi, metadata={"Software": None})
    return png.getvalue(), {"width": round(figure.get_figwidth() * 90)}


def draw_scene(ax: Axes, scene: Scene, step: int) -> None:
    if scene.is_puzzle:
        draw_board(ax, scene, step)
        return
    tiles = Tiles(ax, scene.walls)
    for layer in scene.layers:
        marks = layer.at(step) if layer.shown else {}
        places = {pos: value for (_, pos), value in marks.items() if tiles.has(pos)}
        if not marks:
            continue
        if layer.kind == "heat":
            tiles.heat(as_heat(places, np.zeros_like(scene.walls)), layer.name, layer.span())
        elif layer.kind in ("walls", "visited") and not layer.second:
            tiles.fill(places, "wall" if layer.kind == "walls" else "visited")
        elif layer.kind in ("visited", "frontier", "marker"):
            tiles.outline(places, "frontier" if layer.kind == "frontier" else "ink")
        elif layer.kind == "arrows":
            tiles.arrows(marks)
        elif layer.kind == "player":
            tiles.players([pos for _, pos in marks])
        else:
            points = np.array([(*mark, (np.nan, np.nan)) for mark in marks])
            tiles.line(points.reshape(-1, 2), layer.kind)
    tiles.ends(scene.start, scene.goals, aside=bool(scene.layers))


def _lay_out(figure: Figure, scene: Scene, color_bar: bool, title: str) -> Axes:
    """Size a figure around a maze: small mazes get big tiles, and big mazes a bigger figure."""
    rows, cols = scene.walls.shape
    tile = min(
        0.65 if scene.is_puzzle else 0.55,
        float(np.interp(rows, [11, 21, 101, 501], [3.9, 5.2, 5.6, 7])) / rows,
        7.6 / cols,
    )
    pad = max(0, 1.2 - rows * tile) / 2 if color_bar else 0
    lines = title.splitlines()
    spare = max(0, max(map(len, lines), default=0) * 0.085 - cols * tile - 0.4) / 2
    left, right = (0.2 if scene.is_puzzle else 0.5) + spare, max(0.2 + spare, 1.3 * color_bar)
    top, bottom = (0.12 if scene.is_puzzle else 0.3) + 0.1 * bool(lines) + 0.2 * len(lines), 0.12
    width, height = left + cols * tile + right, top + rows * tile + bottom + 2 * pad
    figure.set_size_inches(round(width, 1), round(height, 1))
    # Every tile of a big maze needs a pixel of its own.
    figure.set_dpi(min(400, max(figure.dpi, round(1.2 / tile))))
    box = left / width, (bottom + pad) / height, cols * tile / width, rows * tile / height
    return figure.add_axes(box)


def _guess_label(thing: object, heat: Any) -> str:
    if isinstance(thing, Maze) and np.count_nonzero(heat == heat[thing.start]) == 1:
        return {0: "moves from S", 1: "step number"}.get(heat[thing.start], "value")
    return "value"


def _show_nothing() -> None:
    pass
