"""The scene of a player walking a route."""

from itertools import pairwise

from mazelab.mazes.grid import Pos, Route
from mazelab.mazes.maze import Maze
from mazelab.scenes.heat import as_heat
from mazelab.scenes.scene import Layer, Scene


def walk_scene(maze: Maze, route: Route | None, heat: object = None) -> Scene:
    """One step for each tile of the route. With no route, the player stays on the start."""
    route = route or [maze.start]
    plan, trail = Layer("still to walk", "plan"), Layer("walked", "route")
    player = Layer("player", "player", [(0, (route[0], route[0]), 1)])
    for move, (here, there) in enumerate(pairwise(route), 1):
        plan.changes.append((0, (here, there), 1))
        trail.changes.append((move, (here, there), 1))
        player.changes += [(move, (here, here), None), (move, (there, there), 1)]
    layers = [plan, trail, player]
    if heat is not None:
        layers.insert(0, Layer.of_heat("heat", as_heat(heat, maze.walls)))
    return Scene(maze.walls, maze.start, maze.goals, layers, len(route))


def race_scene(maze: Maze, explored: list[Pos], route: Route | None) -> Scene:
    """One step for each tile explored, and then a last step that shows the route."""
    finish = len(explored) + 1
    seen, player = Layer("explored", "visited"), Layer("exploring now", "player")
    for step, pos in enumerate(explored, 1):
        seen.changes.append((step, (pos, pos), 1))
        player.changes += [(step, (pos, pos), 1), (step + 1, (pos, pos), None)]
    line = Layer.of_route("route", route, finish)
    return Scene(maze.walls, maze.start, maze.goals, [seen, line, player], finish + 1)
