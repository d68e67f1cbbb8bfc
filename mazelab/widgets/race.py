"""Several solvers side by side on one maze, each exploring one tile a step."""

from collections.abc import Sequence

from mazelab.exercises.entrants import Entrant, enter
from mazelab.mazes.maze import Maze
from mazelab.plots.gallery import race_still
from mazelab.plots.pictures import Still
from mazelab.scenes.walking import race_scene
from mazelab.widgets.player import Player
from mazelab.widgets.wire import encode_scene


class Race(Player):
    def __init__(self, maze: Maze, entrants: Sequence[Entrant]) -> None:
        runs = [enter(entrant, maze) for entrant in entrants]
        self.solutions = [solution for solution, _ in runs]
        self._scenes = [race_scene(maze, tiles, solution.path) for solution, tiles in runs]
        lanes = [
            {
                "name": solution.algorithm,
                "outcome": solution._outcome(),
                "scene": encode_scene(scene),
            }
            for solution, scene in zip(self.solutions, self._scenes, strict=True)
        ]
        length = max(scene.length for scene in self._scenes)
        super().__init__("race.js", {"lanes": lanes}, length, "Tiles")

    def _still(self) -> Still:
        # Where the race stands, and not its end: a lesson may ask who will win.
        return race_still(self._scenes, [s.algorithm for s in self.solutions], self.index)

    def __repr__(self) -> str:
        lanes = (f"{s.algorithm}, {s.explored:,} explored, {s._outcome()}" for s in self.solutions)
        return f"<Race: {'; '.join(lanes)}>"
