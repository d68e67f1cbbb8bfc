"""Exercises on searches that know nothing of mazes, and on the estimates that guide them."""

from dataclasses import replace
from itertools import product

from mazelab.exercises.answers import AMOUNT
from mazelab.exercises.exercise import Arguments, Attempt, Mistake, Task, like, when_answered
from mazelab.exercises.routes import SHORTEST_PATH, is_long, on_route
from mazelab.exercises.symptoms import queued_ranks
from mazelab.mazes.grid import manhattan
from mazelab.mazes.maze import Maze
from mazelab.mazes.solving import search_arguments
from mazelab.mazes.watched import WatchedMaze

BFS = replace(
    SHORTEST_PATH,
    name="bfs",
    parameters="start, neighbors, is_goal",
    passes=lambda arguments: search_arguments(arguments[0])[:3],
)

LINE = Maze.parse("......S.....G")


def _ignores_the_estimate(attempts: list[Attempt]) -> tuple[Mistake, Attempt] | None:
    attempt = next(attempt for attempt in attempts if attempt.maze == LINE)
    owners = (getattr(value, "__self__", None) for value in attempt.trace[0].variables.values())
    if not any(isinstance(maze, WatchedMaze) and len(maze.explored) >= 10 for maze in owners):
        return None
    message = (
        "Its routes are shortest, but it explores as much away from the goal as toward it. "
        "Does the estimate affect which state is taken next?"
    )
    return Mistake("estimate not used", message), attempt


def _queues_bare_estimates(attempt: Attempt) -> bool:
    """Is each state queued under its estimate alone, with nothing added for the moves so far?"""
    ranks = queued_ranks(attempt.log)
    return bool(ranks) and all(rank == manhattan(pos, attempt.maze.goal) for rank, pos in ranks)


def _queues_too_high(attempt: Attempt) -> bool:
    """Is the start's neighbor queued under more than its one move and its estimate?"""
    near = attempt.maze.neighbors(attempt.maze.start)
    firsts = {pos: rank for rank, pos in reversed(queued_ranks(attempt.log)) if pos in near}
    return any(rank > 2 + manhattan(pos, attempt.maze.goal) for pos, rank in firsts.items())


ASTAR = replace(
    SHORTEST_PATH,
    name="astar",
    parameters="start, neighbors, is_goal, estimate",
    passes=lambda arguments: search_arguments(WatchedMaze(arguments[0])),
    inputs=lambda: [*SHORTEST_PATH.inputs(), LINE],
    judge_all=_ignores_the_estimate,
    mistakes=[
        Mistake(
            "cost so far dropped",
            "It ranks the waiting states by the estimate alone, as greedy search does, so a long "
            "way round can look good. What else should count in a state's rank?",
            on_route(lambda a, route: is_long(a, route) and _queues_bare_estimates(a)),
        ),
        Mistake(
            "overestimate",
            "It ranks a state higher than its moves so far and its estimate together, so it can "
            "put off the best way for too long. Is the estimate counted more than once?",
            on_route(lambda a, route: is_long(a, route) and _queues_too_high(a)),
        ),
        *(
            m
            for m in SHORTEST_PATH.mistakes
            if m.name not in ("overwrites a parent", "pops the wrong end")
        ),
    ],
)


def _pairs() -> list[Arguments]:
    """An open room is the hardest test of an estimate: no route in it is longer than it must be."""
    room = [[0] * 5] * 4
    return [
        (Maze(room, pos, goal),)
        for goal in [(0, 0), (1, 3), (3, 1)]
        for pos in product(range(4), range(5))
    ]


def _fewest(maze: Maze) -> int:
    return min(manhattan(maze.start, goal) for goal in maze.goals)


def _lets_signs_cancel(attempt: Attempt) -> bool:
    down, across = (a - b for a, b in zip(attempt.maze.start, attempt.maze.goal, strict=True))
    cancels = down * across < 0 and attempt.answer == abs(down + across) == 0
    return bool(attempt.answer < 0 or cancels)


ESTIMATING = [
    Mistake(
        "overestimate",
        "Its estimate is more than the true number of moves. A* can then miss the shortest route.",
        when_answered(lambda attempt: attempt.answer > attempt.expected),
        lambda evidence: True,
    ),
    Mistake(
        "signs cancel",
        "A difference of rows or of columns can be negative, and then it takes moves away. A move "
        "counts as one, whichever way it goes.",
        when_answered(_lets_signs_cancel),
        lambda evidence: True,
    ),
    Mistake(
        "too cautious",
        "It is never too high, but here it is less than half of the true number of moves, which "
        "gives the search little help. Does it use both the rows and the columns?",
        when_answered(lambda attempt: attempt.answer < attempt.expected),
    ),
]

ESTIMATE = Task(
    "estimate",
    "pos, goal",
    AMOUNT,
    _fewest,
    ESTIMATING,
    inputs=_pairs,
    calls=lambda arguments: [arguments],
    passes=lambda arguments: (arguments[0].start, arguments[0].goal),
    judge=lambda _, answer, fewest: fewest / 2 <= answer <= fewest,
    shrinks=False,
)

ESTIMATE_TO_ANY = replace(
    ESTIMATE,
    name="estimate_to_any",
    parameters="pos, goals",
    inputs=lambda: [(Maze(m.walls, m.start, [m.goal, (2, 4), (3, 0)]),) for (m,) in _pairs()],
    passes=lambda arguments: (arguments[0].start, list(arguments[0].goals)),
    mistakes=[
        like(
            "only the first goal",
            "It measures to the first goal, but another may be nearer.",
            lambda maze: manhattan(maze.start, maze.goal),
        ),
        *ESTIMATING,
    ],
)
