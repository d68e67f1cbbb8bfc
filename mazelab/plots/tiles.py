"""Drawing walls, heat, lines and marks on one matplotlib Axes."""

from collections.abc import Collection
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray

from mazelab.mazes.grid import Pos, Walls
from mazelab.plots.palette import COLORS, DARK_HEAT, HEAT

SMALLEST_TEXT = 6.5  # In points.


def tile_points(ax: Axes, rows: int, cols: int) -> float:
    """The side of a tile, in points, when a grid fills an Axes."""
    figure = ax.get_figure(root=True)
    assert isinstance(figure, Figure)
    width, height = ax.get_position(original=True).size * figure.get_size_inches() * 72
    return float(min(width / cols, height / rows))


class Tiles:
    """An Axes on which one unit is one tile."""

    def __init__(self, ax: Axes, walls: Walls) -> None:
        self.ax = ax
        self.rows, self.cols = walls.shape
        self.size = tile_points(ax, self.rows, self.cols)
        self._numbers: dict[Pos, Text] = {}
        ground = ListedColormap([COLORS["floor"], COLORS["wall"]])
        ax.imshow(
            walls, cmap=ground, vmin=0, vmax=1, interpolation=self._smoothing(), label="walls"
        )
        ax.set_autoscale_on(False)
        self._label_edges()

    def _smoothing(self) -> str:
        return "nearest" if self.size >= 3 else "auto"

    def _label_edges(self) -> None:
        ax = self.ax
        ax.xaxis.tick_top()
        ax.tick_params(length=0, pad=3, labelsize=np.clip(self.size * 0.5, 7, 10))
        if self.size < 12:
            for axis in ax.xaxis, ax.yaxis:
                axis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
            return
        ax.set(xticks=range(self.cols), yticks=range(self.rows))
        style: dict[str, Any] = {"color": COLORS["grid"], "linewidth": 0.5, "zorder": 1}
        ax.hlines(np.arange(self.rows) - 0.5, -0.5, self.cols - 0.5, **style)
        ax.vlines(np.arange(self.cols) - 0.5, -0.5, self.rows - 0.5, **style)

    def heat(
        self, heat: NDArray[np.float64], label: str | None, span: tuple[float, float] | None = None
    ) -> None:
        """Color and number the tiles that are not NaN, and add a color bar if it has a label."""
        tiles = np.argwhere(~np.isnan(heat))
        values = heat[~np.isnan(heat)]
        low, high = span or ((values.min(), values.max()) if values.size else (0, 1))
        high = high if high > low else low + 1
        scale: dict[str, Any] = {
            "cmap": HEAT,
            "vmin": low,
            "vmax": high,
            "interpolation": self._smoothing(),
        }
        image = self.ax.imshow(heat, label="heat", **scale)
        if self.size < 1:
            # Walls too thin to see would only muddy the colors, so tint them too.
            self.ax.imshow(_spread(heat), alpha=0.85, **scale)
        whole = bool((values == values.round()).all())
        if label is not None:
            tall = max(1, 70 / (self.rows * self.size))  # A corridor is too flat to hold a scale.
            bar = self.ax.inset_axes((1.03, (1 - tall) / 2, 11 / (self.cols * self.size), tall))
            ticks = MaxNLocator("auto", integer=whole, steps=[1, 2, 5, 10])
            self.ax.figure.colorbar(image, cax=bar, ticks=ticks).set_label(label, parse_math=False)

        form = "{:.0f}" if whole else "{:.2f}" if high < 10 else "{:.1f}"
        digits = max(len(form.format(low)), len(form.format(high)), 2)
        points = min(13, self.size * 0.98 / digits)
        for row, col in tiles.tolist() if points >= SMALLEST_TEXT else ():
            share = (heat[row, col] - low) / (high - low)
            self._numbers[row, col] = self.ax.text(
                col,
                row,
                form.format(heat[row, col]),
                color=COLORS["paper" if share < DARK_HEAT else "ink"],
                size=points,
                ha="center",
                va="center_baseline",
                zorder=4,
                in_layout=False,
            )

    def has(self, pos: Pos) -> bool:
        return 0 <= pos[0] < self.rows and 0 <= pos[1] < self.cols

    def fill(self, tiles: Collection[Pos], color: str) -> None:
        grid = np.full((self.rows, self.cols), np.nan)
        for pos in tiles:
            grid[pos] = 1
        paint = ListedColormap([COLORS[color]])
        self.ax.imshow(grid, cmap=paint, interpolation=self._smoothing(), label=color)

    def outline(self, tiles: Collection[Pos], color: str) -> None:
        rows, cols = np.array(list(tiles)).reshape(-1, 2).T
        style: dict[str, Any] = {"marker": "s", "facecolors": "none", "edgecolors": COLORS[color]}
        self.ax.scatter(cols, rows, s=(self.size * 0.78) ** 2, linewidths=self.size / 8, **style)

    def crosses(self, tiles: Collection[Pos]) -> None:
        """Mark the corner of each tile. One that is off the grid is marked just outside it."""
        places = np.clip(
            np.array(list(tiles), dtype=float).reshape(-1, 2),
            -0.6,
            (self.rows - 0.4, self.cols - 0.4),
        )
        style: dict[str, Any] = {
            "marker": "X",
            "color": COLORS["ink"],
            "edgecolors": COLORS["paper"],
        }
        size = max(9, self.size * 0.42) ** 2
        rows, cols = places.T + 0.28 * (places.T.round() == places.T)
        self.ax.scatter(cols, rows, s=size, zorder=6, clip_on=False, label="wrong", **style)

    def arrows(self, marks: Collection[tuple[Pos, Pos]]) -> None:
        """On the second tile of each pair, point to the first."""
        targets, tiles = np.array(list(marks)).reshape(-1, 2, 2).transpose(1, 2, 0)
        down, across = np.sign(targets - tiles) * 0.6
        units: dict[str, Any] = {"angles": "xy", "scale_units": "xy", "units": "xy", "scale": 1}
        self.ax.quiver(tiles[1], tiles[0], across, down, width=0.06, pivot="middle", **units)

    def line(self, points: NDArray[np.float64], kind: str) -> None:
        """Join (row, col) points. A point of NaN lifts the pen."""
        width = max(self.size * 0.18, min(1.6, 0.4 + self.size / 2))
        casing = withStroke(linewidth=width + min(2, width * 0.5), foreground=COLORS["paper"])
        (line,) = self.ax.plot(
            points[:, 1],
            points[:, 0],
            color=COLORS["route"],
            linewidth=width,
            solid_capstyle="round",
            solid_joinstyle="round",
            path_effects=[casing],
            label=kind,
        )
        if kind == "plan":
            line.set(linewidth=width / 2, linestyle=":", path_effects=[])
        if kind == "thread":
            line.set(linewidth=width / 2, color=COLORS["thread"], path_effects=[])
        if self._numbers:
            self._discs(
                self._numbers.keys() & map(tuple, points.tolist()), "paper", "route", "bead"
            )

    def players(self, tiles: Collection[Pos]) -> None:
        self._discs(tiles, "player", "paper", "player")

    def _discs(self, tiles: Collection[Pos], inside: str, edge: str, label: str) -> None:
        """Draw discs, and keep any numbers on them readable."""
        self.ax.scatter(
            [col for _, col in tiles],
            [row for row, _ in tiles],
            s=max(8, self.size * 0.76) ** 2,
            color=COLORS[inside],
            edgecolors=COLORS[edge],
            zorder=3,
            clip_on=False,
            label=label,
        )
        for pos in self._numbers.keys() & tiles:
            self._numbers[pos].set_color(COLORS["ink" if inside == "paper" else "paper"])

    def ends(self, start: Pos | None, goals: Collection[Pos], *, aside: bool = False) -> None:
        """Badge the start and the goals, in a corner if the middle of the tile is taken."""
        aside = (aside or bool(self._numbers)) and self.size >= 12
        shift = -0.46 if aside else 0
        ends = [(goal, "G") for goal in goals] + ([(start, "S")] if start else [])
        for (row, col), letter in ends:
            back, front = ("paper", "ink") if letter == "S" else ("ink", "paper")
            self.ax.text(
                col + shift,
                row + shift,
                letter,
                color=COLORS[front],
                bbox={"boxstyle": "circle,pad=0.18", "fc": COLORS[back], "ec": COLORS[front]},
                size=max(7, min(16, self.size * (0.32 if aside else 0.5))),
                weight="bold",
                ha="center",
                va="center_baseline",
                zorder=5,
                in_layout=False,
            )


def _spread(heat: NDArray[np.float64]) -> NDArray[np.float64]:
    """Let each blank tile take the number above it or to its left."""
    wider = heat.copy()
    for view in wider, wider.T:
        np.copyto(view[1:], view[:-1].copy(), where=np.isnan(view[1:]))
    return wider
