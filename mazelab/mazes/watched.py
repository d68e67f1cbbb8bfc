"""A maze that notes where an algorithm looks, so that the algorithm need not."""

from typing import Self

from mazelab.errors import LimitError
from mazelab.mazes.grid import Pos
from mazelab.mazes.maze import Maze


class WatchedMaze(Maze):
    """A tile counts as explored once its neighbors have been asked for."""

    def __init__(self, maze: Maze, most_looks: float = float("inf"), refusal: str = "") -> None:
        super().__init__(maze.walls, maze.start, maze.goals)
        self.explored: dict[Pos, None] = {}  # In order.
        self._looks_left, self._refusal = most_looks, refusal

    def neighbors(self, pos: Pos) -> list[Pos]:
        found = super().neighbors(pos)
        self.explored[int(pos[0]), int(pos[1])] = None
        self._looks_left -= 1
        if self._looks_left < 0:
            raise LimitError(self._refusal)
        return found

    def __deepcopy__(self, _: object) -> Self:
        return self  # The recorder copies arguments, and the notes must not be lost.
