"""Exercises about routes: judging one, finding one, and following numbers to one."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from mazelab.exercises import cases, symptoms
from mazelab.exercises.answers import ROUTE, TRUTH
from mazelab.exercises.exercise import Arguments, Attempt, Mistake, Task, like, when_answered
from mazelab.exercises.general_mistakes import IN_A_MAZE, IN_A_SEARCH, halted
from mazelab.exercises.tiles import GIVES_UP, gives_up
from mazelab.mazes.backtracking import all_paths
from mazelab.mazes.flood import number_steps
from mazelab.mazes.grid import DIRECTIONS, Pos, Route, beside, direction_name
from mazelab.mazes.maze import Maze
from mazelab.mazes.routes import distances, shortest_path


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
            "The route is legal, but there is a shorter one. The first route that a search finds "
            "is the shortest only if it always looks at nearer tiles before farther ones.",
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
            "The route is legal, but there is a longer one. Does it try every route? For that, a "
            "tile must be free again once the search has backed out of it.",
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
