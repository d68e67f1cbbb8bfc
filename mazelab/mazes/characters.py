"""Mazes as grids of characters."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from mazelab.errors import FormatError, brief
from mazelab.mazes.grid import Pos, Walls

WALLS = "#■"
DOTS = ".□*"  # A star is floor that a route has been drawn on.
BOTH_ENDS = "&"  # A start that is also a goal.
STARTS = "SAＳ" + BOTH_ENDS
GOALS = "GBＧ" + BOTH_ENDS


def write_grid(walls: Walls, start: Pos, goals: tuple[Pos, ...], route: Iterable[Pos] = ()) -> str:
    tiles = np.where(walls, "#", ".")
    for pos in route:
        tiles[pos] = "*"
    for goal in goals:
        tiles[goal] = "G"
    tiles[start] = BOTH_ENDS if start in goals else "S"
    return "\n".join("".join(row) for row in tiles.tolist())


def read_grid(text: str) -> tuple[Walls, Pos | None, list[Pos] | None]:
    """Find the walls, the start and the goals. An end that the text does not mark is None."""
    if not isinstance(text, str):
        raise FormatError(f"{brief(text)} is not text: type the maze as a string, one row a line.")
    if not text.strip():
        raise FormatError("There is no maze here, only blank text: type rows such as S.#G.")
    lines = re.split(r"\r\n|[\r\n]" if re.search(r"[\r\n]", text.strip()) else r"[\r\n/]", text)
    _check_symbols(lines)
    rows = _without_margin(lines)
    width = max(map(len, rows))
    tiles = np.array([list(row.ljust(width)) for row in rows])

    def find(symbols: str) -> list[Pos]:
        return [(row, col) for row, col in np.argwhere(np.isin(tiles, list(symbols))).tolist()]

    starts = find(STARTS)
    return np.isin(tiles, list(WALLS)), starts[0] if starts else None, find(GOALS) or None


def _check_symbols(lines: list[str]) -> None:
    def places(symbols: str) -> Iterator[tuple[str, str]]:
        for number, line in enumerate(lines, 1):
            for match in re.finditer(f"[{symbols}]", line):
                yield match[0], f"line {number}, column {match.start() + 1}"

    for symbol, place in places(f"^{WALLS}{DOTS}{STARTS}{GOALS} "):
        raise FormatError(
            f"There is an unknown symbol {symbol!r} at {place}: "
            "use # for wall, . or a space for floor, S for the start and G for a goal."
        )
    starts = [place for _, place in islice(places(STARTS), 2)]
    if len(starts) > 1:
        raise FormatError(f"There are starts at both {starts[0]} and {starts[1]}: keep only one.")


def _without_margin(lines: list[str]) -> list[str]:
    """Drop the blank space around the grid, but keep the spaces that are floor."""
    trimmed = textwrap.dedent("\n".join(line.rstrip() for line in lines)).strip("\n").split("\n")
    if any(dot in line for line in lines for dot in DOTS.rstrip("*")):
        _check_widths(trimmed, first_line=next(n for n, s in enumerate(lines, 1) if s.strip()))
        return trimmed
    if _has_outer_wall(trimmed):
        return trimmed
    if not lines[0] and not lines[-1].strip() and len(lines[-1]) < len(lines[1]):
        # A triple-quoted string: its closing quotes show how far it is indented.
        lines = [line.removeprefix(lines[-1]) for line in lines]
    return "\n".join(lines).strip("\n").split("\n")


def _check_widths(rows: list[str], first_line: int) -> None:
    """An editor may strip spaces from the end of a line, but a missing dot is a slip."""
    width = max(map(len, rows))
    for number, row in enumerate(rows, first_line):
        if len(row) < width:
            raise FormatError(
                f"Line {number} has {len(row)} tiles but the longest has {width}: "
                "make every row the same length."
            )


def _has_outer_wall(rows: list[str]) -> bool:
    """Is the border all wall, but for a way in and a way out?"""
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    corners = rows[0][0] + rows[0][-1] + rows[-1][0] + rows[-1][-1]
    border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows[1:-1])
    return min(len(rows), width) >= 3 and set(corners) <= set(WALLS) and border.count(" ") <= 2
