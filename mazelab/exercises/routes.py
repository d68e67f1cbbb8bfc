"""Exercises about routes: finding one, and following numbers to one."""

from collections.abc import Callable
from itertools import pairwise

from mazelab.exercises import cases, symptoms
from mazelab.exercises.answers import ROUTE
from mazelab.exercises.exercise import Arguments, Attempt, Mistake, Task, when_answered
from mazelab.exercises.general_mistakes import IN_A_SEARCH, halted
from mazelab.exercises.maze_mistakes import IN_A_MAZE
from mazelab.exercises.tiles import GIVES_UP, gives_up
from mazelab.mazes.backtracking import all_paths
from mazelab.mazes.flood import number_steps
from mazelab.mazes.grid import Route
from mazelab.mazes.maze import Maze


def joins_up(maze: Maze, route: Route) -> bool:
    return all(there in maze.neighbors(here) for here, there in pairwise(route))


def is_legal(maze: Maze, route: Route) -> bool:
    return route[:1] == [maze.start] and route[-1] == maze.goal and joins_up(maze, route)


def _shortest(maze: Maze, *_: object) -> Route | None:
    """A shortest route by `maze.neighbors` alone, so that it also serves a maze with odd moves."""
    routes = {maze.start: [maze.start]}
    for pos in (frontier := [maze.start]):
        for neighbor in maze.neighbors(pos):
            if neighbor not in routes:
                routes[neighbor] = [*routes[pos], neighbor]
                frontier.append(neighbor)
    return routes.get(maze.goal)


def _any_route(arguments: Arguments, answer: Route | None, expected: Route | None) -> bool:
    if answer is None or expected is None:
        return answer is expected
    return is_legal(arguments[0], answer) and len(set(answer)) == len(answer)


def _as_long_as(arguments: Arguments, answer: Route | None, expected: Route | None) -> bool:
    return _any_route(arguments, answer, expected) and len(answer or []) == len(expected or [])


def on_route(test: Callable[[Attempt, Route], object]) -> Callable[[Attempt], object]:
    """Test the answer, where it is a route and one was expected."""
    return when_answered(lambda a: a.answer and a.expected and test(a, a.answer))


def _mended_by(mend: Callable[[Route, Route], Route]) -> Callable[[Attempt], object]:
    """Would the answer be a good route, if it were changed so? `mend` also gets a right one."""

    def test(attempt: Attempt, route: Route) -> bool:
        mended, right = mend(route, attempt.expected), attempt.expected
        ends = (mended[0], mended[-1]) == (right[0], right[-1])
        return ends and joins_up(attempt.maze, mended) and len(set(mended)) == len(mended)

    return on_route(test)


def _keeps_dead_ends(attempt: Attempt, route: Route) -> bool:
    """Each tile is next to some earlier tile, as in a list of all the tiles that were tried."""
    maze = attempt.maze
    if route[0] != maze.start or maze.goal not in route or _any_route((maze,), route, route):
        return False
    later = list(enumerate(route))[1:]
    return all(maze.is_open(pos) and {*maze.neighbors(pos)} & {*route[:i]} for i, pos in later)


def _repeats_only_the_start(attempt: Attempt, route: Route) -> bool:
    return route.count(route[0]) == 2 and len(set(route)) == len(route) - 1


def _undid_the_route(attempt: Attempt) -> bool:
    if not attempt.answered or attempt.answer is None or not attempt.expected:
        return False
    lists = [box for box in symptoms.marks(attempt.log) if box.form == "list"]
    removed = [item for box in lists for edit in box.edits for item in edit.removed]
    return (
        len(attempt.answer) <= 1
        and attempt.maze.goal in removed
        and bool(symptoms.recursive_calls(attempt.log))
    )


def is_long(attempt: Attempt, route: Route) -> bool:
    return _any_route(attempt.arguments, route, route) and len(route) > len(attempt.expected)


OUT_OF_ORDER = [
    Mistake(
        "reversed route",
        "The route is the wrong way round: it ends where it should begin. Which tile is added "
        "first?",
        _mended_by(lambda route, right: route[::-1]),
    ),
    Mistake(
        "start left out",
        "The route lacks its first tile. A route has both of its ends in it.",
        _mended_by(lambda route, right: [right[0], *route]),
    ),
    Mistake(
        "goal left out",
        "The route stops one tile short of the goal. A route has both of its ends in it.",
        _mended_by(lambda route, right: [*route, right[-1]]),
    ),
    Mistake(
        "tile added twice",
        "The same tile is in the route twice in a row. Which two lines both add it?",
        on_route(lambda attempt, route: any(a == b for a, b in pairwise(route))),
    ),
]

NO_ROUTE = Mistake(
    "no route not handled",
    "It is right whenever there is a route. But this maze has none, and then it should return "
    "None.",
    lambda attempt: attempt.expected is None,
    lambda evidence: evidence.fails_only(lambda attempt: attempt.expected is None),
)


def _loses_a_parent(attempt: Attempt) -> bool:
    log = attempt.log
    if not symptoms.overwrites(log) or symptoms.recursive_calls(log):
        return False
    return halted(attempt) or bool(on_route(is_long)(attempt) and not symptoms.takes_newest(log))


def _dives(attempt: Attempt, route: Route) -> bool:
    # With no record of visits, a stack is being used to try every route, and that can be right.
    written = symptoms.marks(attempt.log)
    remembers = any(
        box.form != "list" or (attempt.maze.start in box.first and len(box.edits) > 2)
        for box in written
    )
    return is_long(attempt, route) and remembers and bool(symptoms.takes_newest(attempt.log))


FINDING = [
    Mistake(
        "overwrites a parent",
        "A tile that already knows where it was reached from is given a new parent. Which should "
        "it keep: the first way that the search finds to it, or the last?",
        _loses_a_parent,
    ),
    *IN_A_SEARCH,
    NO_ROUTE,
    *OUT_OF_ORDER,
    *IN_A_MAZE,
    Mistake(
        "route undone",
        "It reaches the goal, but then takes the tiles off its route again. Does the undo also run "
        "after a success, or is the list kept where a copy of it was needed?",
        _undid_the_route,
    ),
    Mistake(
        "start not marked",
        "The route comes back to the start. Is the start marked, as the other tiles are?",
        on_route(_repeats_only_the_start),
        lambda evidence: all(map(on_route(_repeats_only_the_start), evidence.failures)),
    ),
    Mistake(
        "dead ends left in",
        "The route still holds tiles that were tried and led nowhere. What should happen to a tile "
        "when the search backs out of it?",
        on_route(_keeps_dead_ends),
    ),
    Mistake(
        *GIVES_UP,
        lambda attempt: attempt.expected and (attempt.answer is None or attempt.answer == []),
        gives_up,
    ),
]

FIND_PATH = Task("find_path", "maze", ROUTE, _shortest, FINDING, judge=_any_route)

WRONG_END = (
    "pops the wrong end",
    "It takes the newest waiting tile, so it runs far ahead along one way before it has looked at "
    "the tiles near the start. Which tile should come next?",
)

SHORTEST_PATH = Task(
    "shortest_path",
    "maze",
    ROUTE,
    _shortest,
    [
        *FINDING,
        Mistake(
            *WRONG_END,
            on_route(_dives),
        ),
        Mistake(
            "not the shortest",
            "The route is legal, but there is a shorter one. Step to where they differ: why is "
            "the shorter way put off, or passed over?",
            on_route(is_long),
        ),
    ],
    judge=_as_long_as,
)


def _longest(maze: Maze) -> Route | None:
    return max(all_paths(maze), key=len, default=None)


LONGEST_PATH = Task(
    "longest_path",
    "maze",
    ROUTE,
    _longest,
    [
        *FINDING,
        Mistake(
            "not the longest",
            "The route is legal, but there is a longer one. Step through it: does it ever find the "
            "longer route? If it does, how does it choose between the routes?",
            on_route(lambda a, route: _any_route(a.arguments, route, route)),
        ),
    ],
    inputs=lambda: [maze for maze in cases.mazes() if maze.walls.size <= cases.SMALL],
    judge=_as_long_as,
)

TRACE_ROUTE = Task(
    "trace_route",
    "maze, steps",
    ROUTE,
    _shortest,
    [
        NO_ROUTE,
        *OUT_OF_ORDER,
        Mistake(
            "counts from the wrong end",
            "It sets out from the start and follows rising numbers, but they rise into the dead "
            "ends too. From which end is every choice safe?",
            lambda attempt: attempt.expected,
            lambda evidence: any(
                _sets_out_from_start(a) and len(a.expected or []) > 3 for a in evidence.attempts
            ),
        ),
        Mistake(
            "takes both neighbors",
            "Where two neighbors hold the right number, both end up in the route. It needs only "
            "one.",
            on_route(
                lambda a, route: (
                    len({a.arguments[1][r][c] for r, c in route if a.maze.is_open((r, c))})
                    < len(route)
                )
            ),
        ),
        *IN_A_MAZE,
    ],
    calls=lambda maze: [(maze, number_steps(maze))],
    judge=_as_long_as,
)


def _sets_out_from_start(attempt: Attempt) -> bool:
    routes = [symptoms.contents(box) for box in symptoms.marks(attempt.log) if box.form == "list"]
    calls = symptoms.recursive_calls(attempt.log)
    routes += [
        [value]
        for call in calls[:1]
        if call.caller
        for value in call.caller.held_at(call.start).values()
    ]
    firsts = [tiles[0] for tiles in routes if tiles and type(tiles[0]) is tuple]
    return attempt.maze.start in firsts and attempt.maze.goal not in firsts
