"""Several solvers side by side on one maze or board, all exploring at the same pace."""

from collections.abc import Sequence
from math import ceil

from matplotlib.figure import Figure

from mazelab.exercises.entrants import Entrant, enter, enter_board
from mazelab.mazes.maze import Maze
from mazelab.plots.gallery import race_figure
from mazelab.plots.pictures import Still, png_of
from mazelab.puzzles.board import Board
from mazelab.scenes.boards import board_scene
from mazelab.scenes.walking import race_scene
from mazelab.widgets.player import Player
from mazelab.widgets.wire import encode_scene

MOST_FRAMES = 1_000  # For boards. A longer race explores several at each step.


class Race(Player):
    def __init__(self, thing: Maze | Board, entrants: Sequence[Entrant]) -> None:
        stride = 1
        if isinstance(thing, Board):
            searches = [enter_board(entrant, thing) for entrant in entrants]
            self.solutions = [solution for solution, _ in searches]
            most = max(solution.explored for solution in self.solutions)
            stride = ceil(most / MOST_FRAMES) or 1
            self._scenes = [
                board_scene([thing, *boards[::stride], (solution.path or boards or [thing])[-1]])
                for solution, boards in searches
            ]
        else:
            runs = [enter(entrant, thing) for entrant in entrants]
            self.solutions = [solution for solution, _ in runs]
            self._scenes = [race_scene(thing, tiles, solution.path) for solution, tiles in runs]
        self._stride = stride
        lanes = [
            {
                "name": solution.algorithm,
                "outcome": solution._outcome(),
                "explored": solution.explored,
                "scene": encode_scene(scene),
            }
            for solution, scene in zip(self.solutions, self._scenes, strict=True)
        ]
        length = max(scene.length for scene in self._scenes)
        super().__init__("race.js", {"lanes": lanes, "stride": stride}, length, "Step")

    def _still(self) -> Still:
        # Where the race stands, and not its end: a lesson may ask who will win.
        return png_of(race_figure(self._scenes, [s.algorithm for s in self.solutions], self.index))

    def _figure(self, step: int) -> Figure:
        titles = [
            f"{s.algorithm}: {min(step * self._stride, s.explored):,} explored"
            for s in self.solutions
        ]
        return race_figure(self._scenes, titles, step)

    def __repr__(self) -> str:
        lanes = (f"{s.algorithm}, {s.explored:,} explored, {s._outcome()}" for s in self.solutions)
        return f"<Race: {'; '.join(lanes)}>"
