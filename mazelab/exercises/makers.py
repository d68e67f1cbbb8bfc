"""Exercises that make a maze. They use chance, so the rules are checked on many of their mazes."""

from collections.abc import Callable, Sequence

import numpy as np

from mazelab.exercises.answers import WALLS, Rows
from mazelab.exercises.exercise import Arguments, Attempt, Mistake, Task, when_answered
from mazelab.mazes.analysis import analyze
from mazelab.mazes.generators.by_rows import binary_tree
from mazelab.mazes.generators.digging import backtracker
from mazelab.mazes.generators.poles import perfect_pole_toppling, pole_toppling
from mazelab.mazes.grid import DIRECTIONS, RIGHT, UP, Pos, Walls, beside
from mazelab.mazes.maze import Maze
from mazelab.mazes.routes import distances

# A 5x5 maze has one choice in it. Sixty tries miss one of four outcomes once in ten million.
SIZES = [(5, 5)] * 60 + [(5, 7), (7, 5)] * 10 + [(7, 7)] * 20 + [(7, 11), (11, 9), (13, 13)] * 2

# A rule gives the tiles that break it.
Rule = Callable[[Walls], list[Pos]]


def _where(mask: Walls) -> list[Pos]:
    return [(row, col) for row, col in np.argwhere(mask).tolist()]


def _lattice(walls: Walls, parity: int) -> Walls:
    """The tiles inside the outer wall whose row and column are both even (0), or both odd (1)."""
    mask = np.zeros_like(walls)
    mask[2 - parity : -1 : 2, 2 - parity : -1 : 2] = True
    return mask


def _holes(walls: Walls) -> list[Pos]:
    outside = ~walls
    outside[1:-1, 1:-1] = False
    return _where(outside)


def _standing_poles(walls: Walls) -> list[Pos]:
    poles = _where(_lattice(walls, 0))
    return [pole for pole in poles if not any(walls[beside(pole, way)] for way in DIRECTIONS)]


def _unexplained_walls(
    walls: Walls, may_fall_up: Callable[[Pos], bool] = lambda pole: True
) -> list[Pos]:
    """Give each fallen tile a pole of its own, and see which tiles are left without one."""
    poles = set(_where(_lattice(walls, 0)))
    fell_on: dict[Pos, Pos] = {}

    def find_pole(tile: Pos, tried: set[Pos]) -> bool:
        for way in DIRECTIONS:
            pole = beside(tile, way, -1)
            if pole in poles and pole not in tried and (way != UP or may_fall_up(pole)):
                tried.add(pole)
                if pole not in fell_on or find_pole(fell_on[pole], tried):
                    fell_on[pole] = tile
                    return True
        return False

    fallen = [(row + 1, col + 1) for row, col in _where(walls[1:-1, 1:-1]) if (row + col) % 2]
    return [tile for tile in fallen if not find_pole(tile, set())]


def _rooms_opening(walls: Walls, doors: int) -> list[Pos]:
    rooms = [room for room in _where(_lattice(walls, 1)) if room != (1, walls.shape[1] - 2)]
    return [r for r in rooms if sum(not walls[beside(r, way)] for way in (UP, RIGHT)) == doors]


def _sealed(walls: Walls) -> list[Pos]:
    return _where((distances(Maze(walls)) < 0) & ~walls)


def _looped(walls: Walls) -> list[Pos]:
    """The poles that no chain of walls ties to the outer wall: a player can walk round them."""
    if not analyze(Maze(walls)).loops:
        return []
    return _sealed(~walls)


def _shut_in(walls: Walls) -> list[Pos]:
    """The rooms, if every one is dug and not a single door is."""
    rooms = _lattice(walls, 1)
    return _where(rooms) if (walls != rooms).all() else []


FRAME: list[tuple[str, str, Rule]] = [
    (
        "hole in the outer wall",
        "There is a hole in the outer wall. What happens in the rows and columns next to the edge?",
        _holes,
    ),
    (
        "room left as wall",
        "A tile whose row and column are both odd is a wall. All of those should be floor. Check "
        "where the loops begin and end, and how they step.",
        lambda walls: _where(_lattice(walls, 1) & walls),
    ),
    (
        "pole missing",
        "A tile whose row and column are both even is floor. All of those should be walls. Check "
        "where the loops begin and end, and that a pole's own tile stays a wall.",
        lambda walls: _where(_lattice(walls, 0) & ~walls),
    ),
]
STANDING = (
    "pole left standing",
    "A pole has not fallen: no tile beside it is a wall.",
    _standing_poles,
)
TOO_MANY = (
    "pole falls twice",
    "There are more fallen tiles than the poles can account for. Each pole falls on one tile.",
    _unexplained_walls,
)


def _maker(
    make: Callable[..., Maze],
    rules: Sequence[tuple[str, str, Rule]],
    outcomes: int,
    exercise: str = "",
) -> Task:
    """`outcomes` is how many different 5x5 mazes the method must be able to make."""

    def faults(arguments: Arguments, answer: Rows) -> tuple[str, list[Pos]]:
        walls = np.array(answer, dtype=bool)
        if walls.shape != arguments:
            return "wrong size", []
        return next(((name, tiles) for name, _, rule in rules if (tiles := rule(walls))), ("", []))

    def breaks(name: str) -> Callable[[Attempt], object]:
        return when_answered(lambda attempt: faults(attempt.arguments, attempt.answer)[0] == name)

    def judge_variety(attempts: list[Attempt]) -> tuple[Mistake, Attempt] | None:
        def different(size: Pos) -> int:
            return len({str(a.answer) for a in attempts if a.arguments == size})

        if different((5, 5)) < outcomes:
            made = f"It made this size many times, and only {different((5, 5))} of the {outcomes}"
            message = f"{made} possible mazes came up. Can it make every choice, by chance?"
            return Mistake("a choice is never made", message), attempts[0]
        if different((7, 7)) <= outcomes:
            message = "It makes the same choice all over the maze. Where is the choice made?"
            return Mistake("chooses only once", message), attempts[SIZES.index((7, 7))]
        return None

    size = "The grid has the wrong size. It should have `rows` rows, with `cols` tiles in each."
    named = [("wrong size", size), *((name, message) for name, message, _ in rules)]
    return Task(
        exercise or make.__name__,
        "rows, cols",
        WALLS,
        lambda rows, cols: make(rows, cols, seed=0),
        [Mistake(name, message, breaks(name), lambda evidence: True) for name, message in named],
        inputs=lambda: SIZES,
        calls=lambda size: [size],
        judge=lambda arguments, answer, _: not faults(arguments, answer)[0],
        judge_all=judge_variety,
        shrinks=False,
        wrong_tiles=lambda arguments, answer: faults(arguments, answer)[1],
    )


POLE_TOPPLING = _maker(pole_toppling, [*FRAME, STANDING, TOO_MANY], outcomes=4)

PERFECT_POLE_TOPPLING = _maker(
    perfect_pole_toppling,
    [
        *FRAME,
        STANDING,
        TOO_MANY,
        (
            "sealed room",
            "Some floor is sealed off from the rest. Which poles are allowed to fall upward?",
            _sealed,
        ),
        (
            "loop",
            "There is a loop: a player can walk all the way round some walls. Can two poles still "
            "fall on the same tile?",
            _looped,
        ),
        (
            "falls upward",
            "A pole below the top row has fallen upward. Sooner or later, that seals a room.",
            lambda walls: _unexplained_walls(walls, may_fall_up=lambda pole: pole[0] == 2),
        ),
    ],
    outcomes=4,
)

BINARY_TREE = _maker(
    binary_tree,
    [
        *FRAME,
        (
            "sealed room",
            "Some floor is sealed off from the rest. Does every room but the top right one open a "
            "door, even those that have no choice?",
            _sealed,
        ),
        (
            "loop",
            "There is a loop: a player can walk all the way round some walls. Can a room open both "
            "of its doors?",
            _looped,
        ),
        (
            "wrong door",
            "A room has opened neither the door above it nor the door to its right.",
            lambda walls: _rooms_opening(walls, 0),
        ),
    ],
    outcomes=2,
)

DIG_MAZE = _maker(
    backtracker,
    [
        FRAME[0],
        (
            "wall left standing",
            "The rooms are dug, but the doors between them are still walls. Which tile lies "
            "between this room and the next?",
            _shut_in,
        ),
        (
            "room left as wall",
            "Some rooms are never dug. When a call returns, does the call that made it go on to "
            "its other neighbors?",
            FRAME[1][2],
        ),
        FRAME[2],
        (
            "sealed room",
            "Some floor is sealed off. Is the right door opened for each room?",
            _sealed,
        ),
        (
            "stale neighbor list",
            "There is a loop, so a door was opened into a room that was dug already. A room that "
            "was undug before an inner call may be dug after it. When does it look?",
            _looped,
        ),
    ],
    outcomes=2,
    exercise="dig_maze",
)
