"""The player walking a route, or a board's tiles sliding along a solution."""

from matplotlib.figure import Figure

from mazelab.mazes.grid import Route
from mazelab.mazes.maze import Maze
from mazelab.plots.pictures import Still, scene_figure, still
from mazelab.puzzles.board import Board
from mazelab.scenes.boards import board_scene
from mazelab.scenes.scene import Scene
from mazelab.scenes.walking import walk_scene
from mazelab.widgets.player import Player
from mazelab.widgets.wire import encode_scene

NO_ROUTE = "No route leads from S to G, so the player stays on the start."


class _Moves(Player):
    _scene: Scene
    _failure: str

    def _figure(self, step: int) -> Figure:
        return scene_figure(self._scene, step, f"Move {step} of {self._scene.length - 1}")

    def _still(self) -> Still:
        return still(self._scene, self.index, title=self._failure.capitalize())

    def __repr__(self) -> str:
        rows, cols = self._scene.walls.shape
        moves = self._scene.length - 1
        length = f"{moves} move{'s' * (moves != 1)}"
        return f"<Walk: {rows}x{cols}, {self._failure or length}>"


class Walk(_Moves):
    def __init__(self, maze: Maze, route: Route | None, heat: object) -> None:
        self._scene = walk_scene(maze, route, heat)
        self._failure = "" if route else "no route"
        data = {"scene": encode_scene(self._scene), "route": route, "remark": NO_ROUTE}
        super().__init__("walk.js", data, self._scene.length, "Move")


class BoardWalk(_Moves):
    def __init__(self, boards: list[Board], heat: object) -> None:
        self._scene = board_scene(boards, heat)
        self._failure = "no solution" * (len(boards) == 1 and not boards[0].is_solvable())
        data = {
            "scene": encode_scene(self._scene),
            "solvedAt": [move for move, board in enumerate(boards) if board.is_solved()],
            "remark": boards[0].explain() if self._failure else "",
        }
        super().__init__("walk.js", data, len(boards), "Move")
