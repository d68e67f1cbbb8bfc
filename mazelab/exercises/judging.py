"""The exercise of judging whether a route is legal."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from mazelab.exercises import cases
from mazelab.exercises.answers import TRUTH
from mazelab.exercises.exercise import Arguments, Attempt, Mistake, Task, like
from mazelab.exercises.routes import is_legal
from mazelab.mazes.grid import DIRECTIONS, Pos, Route, beside, direction_name
from mazelab.mazes.maze import Maze
from mazelab.mazes.routes import distances, shortest_path


def _routes_to_judge(maze: Maze) -> Iterator[Arguments]:
    """A good route, and for each rule, routes that break only that rule."""
    route = shortest_path(maze)
    straight = shortest_path(Maze(maze.walls & False, maze.start, maze.goal)) or []
    trials = [[maze.start], [maze.goal], [maze.start, maze.goal], straight]
    if route and len(route) > 1:
        trials += [route, route[1:], route[:-1], route[::-1], route[:2] + route, route + route[-2:]]
        trials += [route + route[-2:-1], route[:1] + route]
        trials += [route[:i] + route[i + 1 :] for i in range(1, len(route) - 1)]
        for way in DIRECTIONS:
            trials.append([maze.start, beside(maze.start, way), *route])
    return ((maze, list(trial)) for trial in dict.fromkeys(map(tuple, trials)))


def _judged(
    ends: Callable[[Maze, Route], bool],
    move: Callable[[Maze, Pos, Pos], object],
    part: slice = slice(None),
) -> Callable[[Maze, Route], bool]:
    return lambda maze, route: (
        ends(maze, route) and all(move(maze, *pair) for pair in list(pairwise(route))[part])
    )


def _both_ends(maze: Maze, route: Route) -> bool:
    return (route[0], route[-1]) == (maze.start, maze.goal)


def _side_step(maze: Maze, here: Pos, there: Pos) -> bool:
    return there in maze.neighbors(here)


def _wrongly_accepts(test: Callable[[Maze, Route], object]) -> Callable[[Attempt], object]:
    return lambda attempt: attempt.answer is True and test(*attempt.arguments)


IS_ROUTE = Task(
    "is_route",
    "maze, route",
    TRUTH,
    is_legal,
    [
        like(
            "start not checked",
            "It accepts a route that does not begin on the start.",
            _judged(lambda maze, route: route[-1] == maze.goal, _side_step),
        ),
        like(
            "goal not checked",
            "It accepts a route that does not end on the goal.",
            _judged(lambda maze, route: route[0] == maze.start, _side_step),
        ),
        Mistake(
            "ends not checked",
            "It accepts a route that begins or ends in the wrong place. One wrong end is enough to "
            "make a route illegal.",
            _wrongly_accepts(lambda maze, route: not _both_ends(maze, route)),
            lambda e: all(a.answer is True and not _both_ends(*a.arguments) for a in e.failures),
        ),
        Mistake(
            "decides too early",
            "It says True after the first move, and never looks at the rest. When does it know "
            "enough to say True?",
            _wrongly_accepts(lambda maze, route: len(route) > 2),
            lambda e: all(
                a.answer == _judged(_both_ends, _side_step, slice(1))(*a.arguments)
                for a in e.ordinary
                if len(a.arguments[1]) > 1
            ),
        ),
        like(
            "last move not checked",
            "It never looks at the last move. Where does its loop stop?",
            _judged(_both_ends, _side_step, slice(-1)),
        ),
        like(
            "first move not checked",
            "It never looks at the first move. Where does its loop begin?",
            _judged(_both_ends, _side_step, slice(1, None)),
        ),
        like(
            "jumps allowed",
            "It checks that each tile is floor, but not that it is next to the tile before.",
            _judged(_both_ends, lambda maze, _, there: maze.is_open(there)),
        ),
        like(
            "ignores walls",
            "It checks that each move is one tile long, but not that it lands on floor.",
            _judged(_both_ends, lambda _, here, there: direction_name(here, there)),
        ),
        Mistake(
            "negative index",
            "It accepts a tile in row or column -1. In Python, that index means the far side.",
            _wrongly_accepts(lambda maze, route: min(map(min, route)) < 0),
        ),
        Mistake(
            "diagonal step",
            "It accepts a move to a tile that only touches at a corner.",
            _wrongly_accepts(
                lambda maze, route: any(
                    abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1 for a, b in pairwise(route)
                )
            ),
            lambda e: all(
                a.answer is True
                and all(
                    max(abs(p[0] - q[0]), abs(p[1] - q[1])) <= 1
                    for p, q in pairwise(a.arguments[1])
                )
                for a in e.failures
            ),
        ),
        Mistake(
            "refuses a detour",
            "It refuses a route that comes back to a tile. That wastes moves, but breaks no rule.",
            lambda attempt: attempt.answer is False,
            lambda e: all(
                len(set(a.arguments[1])) < len(a.arguments[1]) and a.expected for a in e.failures
            ),
        ),
    ],
    inputs=lambda: [maze for maze in cases.mazes() if distances(maze).max() < 8][::2],
    calls=_routes_to_judge,
)
