"""Counting the boards that a search explores, and stopping one that is too big."""

from time import monotonic
from typing import Self

from mazelab.budgets import Budget
from mazelab.errors import LimitError
from mazelab.puzzles.board import Board

SOLVING = Budget(steps=10**15, depth=1, seconds=60, megabytes=400)  # A step is a board explored.
BYTES_A_BOARD = 300  # With its entries in a search's dicts, and apart from its tiles.


class Meter:
    def __init__(self, budget: Budget, *, takes_notes: bool = False) -> None:
        self.explored = 0
        self.generated = 0
        self.bound: int | None = None  # The fewest moves that may yet be enough, where known.
        self.notes: list[Board] | None = [] if takes_notes else None
        self._budget, self._began = budget, monotonic()

    def watching(self, board: Board, *, keeps_boards: bool = True) -> Board:
        """An equal board, which reports when it, or any that comes of it, gives its neighbors."""
        meter, cost = self, keeps_boards * (BYTES_A_BOARD + len(board.tiles))

        class Watched(Board):
            __slots__ = ()

            def neighbors(self) -> list[Self]:
                found = super().neighbors()
                meter.check((meter.generated - meter.explored) * cost)
                meter.explored += 1
                meter.generated += len(found)
                if meter.notes is not None:
                    meter.notes.append(self)
                return found

        return Watched(board.rows, board.goal)

    def check(self, memory: int = 0) -> None:
        budget = self._budget
        if monotonic() - self._began > budget.seconds:
            limit, spent = "seconds", f"{budget.seconds:g} seconds"
        elif memory > budget.megabytes * 1e6:
            limit, spent = "megabytes", f"filling {budget.megabytes:g} MB"
        elif self.explored >= budget.steps:
            limit, spent = "steps", f"{budget.steps:,} boards"
        else:
            return
        raise LimitError(
            f'The search gave up after {spent}: use ml.solve(board, "by_rows") for a quick '
            f"solution that is not the shortest, or raise ml.limits({limit}=...)."
        )

    def __str__(self) -> str:
        least = "" if self.bound is None else f"; it needs at least {self.bound} moves"
        return f"{self.explored:,} boards explored{least}"
