"""The player, walking a route."""

from mazelab.mazes.grid import Route
from mazelab.mazes.maze import Maze
from mazelab.plots.pictures import Still, still
from mazelab.scenes.walking import walk_scene
from mazelab.widgets.player import Player
from mazelab.widgets.wire import encode_scene

NO_ROUTE = "No route leads from S to G, so the player stays on the start."


class Walk(Player):
    def __init__(self, maze: Maze, route: Route | None, heat: object) -> None:
        self._scene = walk_scene(maze, route, heat)
        self._route = route
        data = {"scene": encode_scene(self._scene), "route": route, "noRoute": NO_ROUTE}
        super().__init__("walk.js", data, self._scene.length, "Move")

    def _still(self) -> Still:
        return still(self._scene, self.index, title="" if self._route else "No route from S to G")

    def __repr__(self) -> str:
        rows, cols = self._scene.walls.shape
        moves = self._scene.length - 1
        length = f"{moves} move{'s' * (moves != 1)}" if self._route else "no route"
        return f"<Walk: {rows}x{cols}, {length}>"
