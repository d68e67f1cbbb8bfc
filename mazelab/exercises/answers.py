"""The kinds of answer, each read from any sensible container or numpy type."""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import islice
from numbers import Real
from typing import Any

import numpy as np

from mazelab.mazes.grid import DIRECTION_NAMES, Pos, Route
from mazelab.mazes.maze import Maze
from mazelab.puzzles.board import Board

Rows = list[list[Any]]


class Unreadable(Exception):
    """The result is not this kind of answer."""


@dataclass(frozen=True)
class Kind:
    name: str
    description: str
    convert: Callable[[Any], Any]

    def read(self, result: Any) -> Any:
        try:
            return self.convert(result)
        except (TypeError, ValueError, KeyError, OverflowError):
            raise Unreadable from None


def _items(value: Any) -> list[Any]:
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise TypeError
    return list(islice(value, 100_000))


def _whole(value: Any) -> int:
    value = value.item() if isinstance(value, np.ndarray | np.generic) else value
    if isinstance(value, bool) or not isinstance(value, Real) or value != int(value):  # type: ignore[call-overload]
        raise TypeError
    return int(value)  # type: ignore[call-overload, no-any-return]


def _positions(value: Any) -> list[Pos]:
    return [(_whole(row), _whole(col)) for row, col in map(_items, _items(value))]


def _route(value: Any) -> Route | None:
    if isinstance(value, Set) and not isinstance(value, type({}.keys())):
        raise TypeError
    return None if value is None else _positions(value)


def _table(value: Any) -> Rows:
    if isinstance(value, Mapping):
        rows, cols = (max(numbers) + 1 for numbers in zip(*_positions(value), strict=True))
        if len(value) != rows * cols:
            raise ValueError
        value = [[value[row, col] for col in range(cols)] for row in range(rows)]
    table = [[_cell(cell) for cell in _items(row)] for row in _items(value)]
    if len({len(row) for row in table}) != 1:
        raise ValueError
    return table


def _cell(value: Any) -> int | None:
    """A whole number, or None for whatever else stands for "no number"."""
    try:
        return _whole(value)
    except (TypeError, ValueError, OverflowError):
        if isinstance(value, Iterable) and not isinstance(value, str):
            raise
        return None


def _walls(value: Any) -> Rows:
    if isinstance(value, Maze):
        value = value.walls.tolist()
    symbols = {1: 1, 0: 0, "#": 1, ".": 0, " ": 0}
    return _table([[symbols[cell] for cell in row] for row in _items(value)])


def _moves(value: Any) -> list[str]:
    moves = sorted(_items(value))
    if not set(moves) <= set(DIRECTION_NAMES.values()):
        raise ValueError
    return [str(move) for move in moves]


def _boards(value: Any) -> list[Board] | None:
    boards = None if value is None else _items(value)
    if isinstance(value, Set) or not all(isinstance(board, Board) for board in boards or ()):
        raise TypeError
    return boards


def _amount(value: Any) -> float:
    if isinstance(value, str | bool):
        raise TypeError
    return int(value) if value == int(value) else float(value)


def _truth(value: Any) -> bool:
    if not isinstance(value, int | np.bool_ | np.integer) or value not in (0, 1):
        raise TypeError
    return bool(value)


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, str | bytes | Set) or not isinstance(value, Iterable):
        return set(value) if isinstance(value, Set) else value
    return [_plain(item) for item in _items(value)]


TILE_LIST = Kind("tiles", "a list of positions", lambda value: sorted(_positions(value)))
TILE_SET = Kind("tiles", "a set of positions", lambda value: sorted(set(_positions(value))))
ROUTE = Kind("route", "one flat list of positions, or None if there is none", _route)
TABLE = Kind("table", "a grid with one number for each tile", _table)
WALLS = Kind("walls", "a grid of 1 for wall and 0 for floor", _walls)
NUMBER = Kind("value", "a whole number", _whole)
AMOUNT = Kind("value", "a number", _amount)
TRUTH = Kind("value", "True or False", _truth)
MOVES = Kind("value", 'a list of moves, such as ["up", "left"]', _moves)
TILES = Kind("board", "one flat list of tiles", lambda value: [*map(_whole, _items(value))])
BOARDS = Kind("boards", "one flat list of boards, or None if there is none", _boards)
ANYTHING = Kind("value", "a value", _plain)


def kind_of(examples: list[Any]) -> Kind:
    """The kind that fits all of a reference function's results."""
    given = [example for example in examples if example is not None]
    if given and all(isinstance(example, bool | np.bool_) for example in examples):
        return TRUTH
    if given and all(isinstance(example, int | np.integer) for example in examples):
        return NUMBER
    is_route = all(isinstance(e, list) and all(type(i) is tuple for i in e) for e in given)
    fits = [
        (TILE_SET, all(isinstance(example, Set) for example in given)),
        (ROUTE, is_route),
        (TABLE, all(isinstance(example, list | np.ndarray) for example in given)),
    ]
    for kind in (kind for kind, likely in fits if likely):
        try:
            for example in examples:
                read = kind.read(example)
                if kind is TABLE and read != _plain(example):
                    raise Unreadable
        except Unreadable:
            continue
        return kind
    return ANYTHING
