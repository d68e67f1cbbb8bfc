"""Drawing a puzzle's board, and the graph of all the boards in reach of one."""

from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection
from matplotlib.colors import Normalize
from matplotlib.patches import FancyBboxPatch, Rectangle
from matplotlib.ticker import MaxNLocator

from mazelab.plots.palette import COLORS, DARK_HEAT, HEAT
from mazelab.plots.tiles import tile_points
from mazelab.puzzles.board import Board
from mazelab.puzzles.shuffling import rings
from mazelab.scenes.scene import Scene


def draw_board(ax: Axes, scene: Scene, step: int, label: str | None = None) -> None:
    rows, cols = scene.walls.shape
    size = tile_points(ax, rows, cols)
    shown = {layer.kind: layer for layer in scene.layers if layer.shown}
    heat = shown["heat"].at(step) if "heat" in shown else {}
    low, high = shown["heat"].span() if heat else (0, 1)
    scale = Normalize(low, max(high, low + 1e-9))
    ax.set(xlim=(-0.58, cols - 0.42), ylim=(rows - 0.42, -0.58), aspect="equal")
    ax.set_axis_off()
    ax.add_patch(Rectangle((-0.58, -0.58), cols + 0.16, rows + 0.16, color=COLORS["wall"]))
    for mark, tile in shown["board"].at(step).items():
        row, col = mark[1]
        if tile == 0:
            continue
        share = float(scale(heat[mark])) if mark in heat else None
        paint = COLORS["floor"] if share is None else HEAT(share)
        ink = COLORS["paper" if share is not None and share < DARK_HEAT else "ink"]
        corner = col - 0.37, row - 0.37
        ax.add_patch(FancyBboxPatch(corner, 0.74, 0.74, "round,pad=0.08", color=paint))
        text: dict[str, Any] = {"color": ink, "ha": "center", "va": "center_baseline"}
        ax.text(col, row, f"{tile:.0f}", size=size * 0.4, weight="bold", **text)
        if share is not None and size > 28:
            ax.text(col + 0.27, row + 0.3, f"{heat[mark]:.3g}", size=size * 0.2, **text)
    if heat:
        bar = ax.inset_axes((1.04, 0, 11 / (cols * size), 1))
        ticks = MaxNLocator("auto", integer=all(value % 1 == 0 for value in heat.values()))
        color_bar = ax.figure.colorbar(ScalarMappable(scale, HEAT), cax=bar, ticks=ticks)
        color_bar.set_label(label or shown["heat"].name, parse_math=False)


def draw_graph(ax: Axes, board: Board, path: list[Board] | None) -> None:
    """A dot for each board, in columns by distance, and a line for each move."""
    columns = [[board._with(tiles) for tiles in ring] for ring in rings(board)]
    spot: dict[Board, tuple[float, float]] = {}
    for sweep in range(9):  # Each dot drifts toward its neighbors, which untangles the lines.
        for moves, column in list(enumerate(columns))[:: -1 if sweep % 2 else 1]:
            near = {b: [spot[n][1] for n in b.neighbors() if n in spot] or [0] for b in column}
            column.sort(key={b: sum(ys) / len(ys) for b, ys in near.items()}.__getitem__)
            spot |= {b: (moves, i - (len(column) - 1) / 2) for i, b in enumerate(column)}
    links = [(spot[b], spot[n]) for b in spot for n in b.neighbors() if b < n]
    ax.add_collection(LineCollection(links, color="#9aa0aa", linewidth=0.7, label="moves"))
    across, down = np.array(list(spot.values())).T
    dots: dict[str, Any] = {"edgecolors": COLORS["wall"], "linewidths": 0.5, "zorder": 3}
    ax.scatter(across, down, c=across, cmap=HEAT, s=26, label="boards", **dots)
    steps = [(spot[a], spot[b]) for a, b in pairwise(path or []) if a in spot and b in spot]
    ax.add_collection(LineCollection(steps, color=COLORS["route"], linewidth=3, label="route"))
    for end, letter, back, front in (board.goal, "G", "ink", "paper"), (board, "S", "paper", "ink"):
        if end in spot:
            badge = {"boxstyle": "circle,pad=0.18", "fc": COLORS[back], "ec": COLORS[front]}
            text: dict[str, Any] = {"ha": "center", "va": "center_baseline", "weight": "bold"}
            ax.text(*spot[end], letter, color=COLORS[front], bbox=badge, zorder=4, **text)
    ax.set(xlabel="moves from S", xticks=range(len(columns)), yticks=[])
    ax.spines[["left", "top", "right"]].set_visible(False)
