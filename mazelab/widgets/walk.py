"""The player walking a route, or a board's tiles sliding along a solution."""

from mazelab.mazes.grid import Route
from mazelab.mazes.maze import Maze
from mazelab.plots.pictures import Still, still
from mazelab.puzzles.board import Board
from mazelab.scenes.boards import board_scene
from mazelab.scenes.scene import Scene
from mazelab.scenes.walking import walk_scene
from mazelab.widgets.player import Player
from mazelab.widgets.wire import encode_scene

NO_ROUTE = "No route leads from S to G, so the player stays on the start."


class Walk(Player):
    def __init__(self, maze: Maze, route: Route | None, heat: object) -> None:
        self._scene = walk_scene(maze, route, heat)
        self._route = route
        data = {"scene": encode_scene(self._scene), "route": route, "remark": NO_ROUTE}
        super().__init__("walk.js", data, self._scene.length, "Move")

    def _still(self) -> Still:
        return still(self._scene, self.index, title="" if self._route else "No route from S to G")

    def __repr__(self) -> str:
        return _summary(self._scene, "" if self._route else "no route")


class BoardWalk(Player):
    def __init__(self, boards: list[Board], heat: object) -> None:
        self._scene = board_scene(boards, heat)
        self._stuck = len(boards) == 1 and not boards[0].is_solvable()
        data = {
            "scene": encode_scene(self._scene),
            "solvedAt": [move for move, board in enumerate(boards) if board.is_solved()],
            "remark": boards[0].explain() if self._stuck else "",
        }
        super().__init__("walk.js", data, len(boards), "Move")

    def _still(self) -> Still:
        return still(self._scene, self.index, title="It cannot be solved" * self._stuck)

    def __repr__(self) -> str:
        return _summary(self._scene, "no solution" * self._stuck)


def _summary(scene: Scene, failure: str) -> str:
    rows, cols = scene.walls.shape
    moves = scene.length - 1
    length = f"{moves} move{'s' * (moves != 1)}"
    return f"<Walk: {rows}x{cols}, {failure or length}>"
