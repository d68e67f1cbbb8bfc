"""Drawing an expected answer beside a student's, with a cross on each difference."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mazelab.plots.boards import draw_board
from mazelab.plots.pictures import Still, png_of
from mazelab.plots.tiles import Tiles
from mazelab.puzzles.board import Board
from mazelab.scenes.boards import board_scene
from mazelab.scenes.comparison import Comparison, Panel


def comparison_still(panels: Comparison) -> Still:
    rows, cols = panels[0].maze.shape
    tile = min(0.5, 3.4 / (cols + 2), 3 / (rows + 2))
    width, height = max(2.6, (cols + 2) * tile), (rows + 1.6) * tile + 0.55
    figure = Figure((len(panels) * width, height), dpi=180)
    tables = [np.array(p.value, dtype=float) for p in panels if p.kind == "table"]
    highest = max((np.nanmax(table, initial=1) for table in tables), default=1)
    for i, panel in enumerate(panels):
        left = (i + 0.5) * width - cols * tile / 2
        box = (
            left / (len(panels) * width),
            0.9 * tile / height,
            cols * tile / (len(panels) * width),
            rows * tile / height,
        )
        _draw(figure.add_axes(box), panel, float(highest))
        title = panel.title + "  (✕ marks a difference)" * bool(panel.wrong)
        figure.text(
            (i + 0.5) / len(panels), 1 - 0.2 / height, title, ha="center", size=10, parse_math=False
        )
    return png_of(figure)


def _draw(ax: Axes, panel: Panel, highest: float) -> None:
    maze, value = panel.maze, panel.value
    if isinstance(maze, Board):
        draw_board(ax, board_scene([maze]), 0)
        return
    walls = np.array(value, dtype=bool) if panel.kind == "walls" else maze.walls
    if panel.kind == "table" and np.shape(value) != maze.shape:
        walls = np.zeros(np.shape(value), dtype=bool)
    tiles = Tiles(ax, walls)
    if panel.kind == "tiles":
        tiles.fill([pos for pos in value if tiles.has(pos)], "visited")
    elif panel.kind == "route" and value:
        order = np.full(maze.shape, np.nan)
        for move, pos in enumerate(value):
            if tiles.has(pos) and not walls[pos]:
                order[pos] = move
        tiles.heat(order, None)
        tiles.line(np.clip(np.array(value, dtype=float), -1, maze.shape), "route")
    elif panel.kind == "table":
        numbers = np.array(value, dtype=float)
        tiles.heat(np.where(numbers == -1, np.nan, numbers), None, (0, highest))
    tiles.players(panel.focus)
    tiles.crosses(panel.wrong)
    if panel.kind != "walls" and walls.shape == maze.shape:
        tiles.ends(maze.start, maze.goals, aside=True)
