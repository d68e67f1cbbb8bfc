"""Every way of solving a board, under one name each."""

from collections.abc import Callable
from inspect import unwrap
from itertools import pairwise
from typing import NamedTuple

from mazelab import search
from mazelab.budgets import being_recorded
from mazelab.errors import MazelabError, look_up
from mazelab.puzzles import estimates
from mazelab.puzzles.board import Board, move_between
from mazelab.puzzles.by_rows import by_rows
from mazelab.puzzles.meter import Meter
from mazelab.puzzles.optimal import shortest_solution
from mazelab.puzzles.patterns import pattern_database
from mazelab.solution import Solution

Estimate = Callable[[Board], float]
ESTIMATES: dict[str, Callable[[Board], int]] = {
    estimate.__name__: estimate
    for estimate in (
        estimates.misplaced,
        estimates.manhattan,
        estimates.linear_conflict,
        pattern_database,
    )
}


class Solver(NamedTuple):
    run: Callable[..., list[Board] | None]
    optimal: bool = False
    guided: bool = False  # By an estimate.
    keeps_boards: bool = True


SOLVERS = {
    "idastar": Solver(search.idastar, optimal=True, guided=True, keeps_boards=False),
    "iterative_deepening": Solver(search.iterative_deepening, optimal=True, keeps_boards=False),
    "bfs": Solver(search.bfs, optimal=True),
    "dfs": Solver(search.dfs),
    "bidirectional": Solver(
        lambda board, neighbors, _: search.bidirectional(board, neighbors, [board.goal]),
        optimal=True,
    ),
    "greedy": Solver(search.greedy, guided=True),
    "astar": Solver(search.astar, optimal=True, guided=True),
    "by_rows": Solver(by_rows),
}


def run_solver(name: str, board: Board, estimate: str | Estimate | None, meter: Meter) -> Solution:
    solver = look_up(name, SOLVERS, "algorithm for boards")
    if estimate is not None and not solver.guided:
        raise MazelabError(f"{name} uses no estimate: choose astar, idastar or greedy.")
    if not callable(estimate):
        estimate = look_up(estimate or "pattern_database", ESTIMATES, "estimate")
    elif unwrap(estimate) in ESTIMATES.values():
        estimate = unwrap(estimate)
    # Nothing is known of someone else's estimate, which may be too high.
    optimal = solver.optimal and estimate in ESTIMATES.values()
    if not board.is_solvable():
        return Solution(name, None, None, 0, optimal, f"impossible. {board.explain()[:-1]}")
    watched = meter.notes is not None or being_recorded.get()
    if solver.run is by_rows:
        path = by_rows(board)
        meter.explored = len(path) - 1
        if meter.notes is not None:
            meter.notes += path[:-1]
    elif solver.run is search.idastar and estimate is pattern_database and not watched:
        path = shortest_solution(board, meter)
    else:
        start = meter.watching(board, keeps_boards=solver.keeps_boards)
        guide = [estimate] if solver.guided else []
        found = solver.run(start, type(start).neighbors, Board.is_solved, *guide) or []
        path = [board._with(each._tiles) for each in found]
    return solution_of(name, path, meter.explored, optimal)


def solution_of(name: str, path: list[Board], explored: int, optimal: bool) -> Solution:
    moves = [str(move_between(*pair)) for pair in pairwise(path)]
    return Solution(name, path or None, moves if path else None, explored, optimal)
