"""First exercises in recursion, in corridors with no forks."""

from collections.abc import Callable

from mazelab.exercises import symptoms
from mazelab.exercises.answers import NUMBER, ROUTE
from mazelab.exercises.exercise import Arguments, Attempt, Mistake, Task, like
from mazelab.exercises.general_mistakes import halted
from mazelab.exercises.routes import OUT_OF_ORDER
from mazelab.mazes.grid import Pos, Route
from mazelab.mazes.maze import Maze
from mazelab.mazes.routes import shortest_path

STRAIGHT = ["SG", "S.G", "S..G", "S.G..", "###/S.G/###", "#######/#S...G#/#######", "S.........G"]
WINDING = ["SG", "GS", "S/G", "G/./S", "S./#G", "G./#S", "S#G/...", "..S/.##/..G", "S../##./G.."]


def _from(maze: Maze, pos: Pos, *_: object) -> Route:
    return shortest_path(Maze(maze.walls, pos, maze.goal)) or []


def _along(maze: Maze) -> list[Arguments]:
    return [(maze, pos) for pos in _from(maze, maze.start)]


def _parsed(texts: list[str]) -> Callable[[], list[Maze]]:
    return lambda: [Maze.parse(text) for text in texts]


def _no_recursion(attempts: list[Attempt]) -> tuple[Mistake, Attempt] | None:
    if any(symptoms.recursive_calls(attempt.log) for attempt in attempts):
        return None
    message = (
        "Its answers are right, but it never calls itself, and that is what this exercise is for. "
        "If you knew the answer for the next tile, how would you get the answer for this one?"
    )
    return Mistake("no recursion", message), attempts[2]


NO_BASE_CASE = Mistake(
    "no base case",
    "It goes on past the goal. On which tile is the answer known without another call, and is that "
    "tested first?",
    lambda attempt: (
        attempt.trace.error
        and any(
            row == attempt.maze.goal[0] and col > attempt.maze.goal[1]
            for row, col in _places(attempt)
        )
    ),
)


def _places(attempt: Attempt) -> list[Pos]:
    arguments = (value for call in attempt.log.calls for value in call.arguments().values())
    return [value for value in arguments if type(value) is tuple and len(value) == 2]


WRONG_WAY = Mistake(
    "no progress",
    "Its calls do not get nearer to the goal. Which of the row and the column should change, and "
    "in which direction?",
    lambda attempt: halted(attempt) and attempt.maze.goal not in _places(attempt),
)

CORRIDOR_LENGTH = Task(
    "corridor_length",
    "maze, pos",
    NUMBER,
    lambda maze, pos: len(_from(maze, pos)) - 1,
    [
        NO_BASE_CASE,
        WRONG_WAY,
        like(
            "counts tiles as moves",
            "It is always one too large. How many moves are left when `pos` is the goal?",
            lambda maze, pos: len(_from(maze, pos)),
        ),
        like(
            "nothing added",
            "It always gives 0: the answer from the goal comes back unchanged. What should each "
            "call add to it?",
            lambda maze, pos: 0,
        ),
        Mistake(
            "dropped return value",
            "It calls itself, but its own answer does not use what that call returns.",
            lambda attempt: attempt.answer == 1 and symptoms.recursive_calls(attempt.log),
            lambda evidence: all(attempt.answer in (0, 1) for attempt in evidence.attempts),
        ),
    ],
    inputs=_parsed(STRAIGHT),
    calls=_along,
    judge_all=_no_recursion,
    shrinks=False,
)

ROUTE_LOST = Mistake(
    "dropped return value",
    "It gives a route of one tile. The rest of the route comes back from the inner call: is it "
    "used?",
    lambda attempt: (
        attempt.answered
        and len(attempt.answer or []) == 1
        and symptoms.recursive_calls(attempt.log)
    ),
    lambda evidence: all(a.answered and len(a.answer or []) <= 1 for a in evidence.attempts),
)

CORRIDOR_ROUTE = Task(
    "corridor_route",
    "maze, pos",
    ROUTE,
    _from,
    [NO_BASE_CASE, WRONG_WAY, ROUTE_LOST, *OUT_OF_ORDER],
    inputs=_parsed(STRAIGHT),
    calls=_along,
    judge_all=_no_recursion,
    shrinks=False,
)

WINDING_ROUTE = Task(
    "winding_route",
    "maze, pos, previous",
    ROUTE,
    _from,
    [
        Mistake(
            "turns back",
            "It goes back to the tile that it came from. Is `previous` left out of the neighbors, "
            "and is it the right tile in the next call?",
            lambda attempt: halted(attempt) and len(set(_places(attempt))) > 1,
        ),
        ROUTE_LOST,
        *OUT_OF_ORDER,
    ],
    inputs=_parsed([*WINDING, "G..../####./S.#../#...#"]),
    calls=lambda maze: [(maze, maze.start, None)],
    judge_all=_no_recursion,
    shrinks=False,
)
