"""Ways in which a person can solve a maze, from inside it or with a pencil."""

from mazelab.mazes.grid import DIRECTIONS, Pos, Route, beside
from mazelab.mazes.maze import Maze, floor_tiles
from mazelab.search import dfs


def wall_follower(maze: Maze) -> Route | None:
    """Keep the right hand on the wall. Gives None if that leads in a circle."""
    pos, heading = maze.start, 0
    been: set[tuple[Pos, int]] = set()  # Empty until the hand first touches a wall.
    route = {pos: None}  # A dict keeps its order, and can tell quickly what is in it.
    while pos not in maze.goals:
        exits = maze.neighbors(pos)
        clear = [beside(pos, way) in exits for way in DIRECTIONS]
        if not been and not all(clear):
            heading = (clear.index(False) - 1) % 4  # Put the wall on the right.
        if been or not all(clear):
            if not exits or (pos, heading) in been:
                return None
            been.add((pos, heading))
            heading = (heading + 1) % 4  # Turn right, and then left until the way is clear.
            while not clear[heading]:
                heading = (heading - 1) % 4
        pos = beside(pos, DIRECTIONS[heading])
        while pos in route:  # Back on an old tile: cross out the detour.
            route.popitem()
        route[pos] = None
    return list(route)


def tremaux(maze: Maze) -> Route | None:
    """Chalk each passage that you walk, and never start down a chalked one."""
    route, visited = [maze.start], {maze.start}
    chalked: set[frozenset[Pos]] = set()
    while route and route[-1] not in maze.goals:
        pos = route[-1]
        clean = [n for n in maze.neighbors(pos) if frozenset((pos, n)) not in chalked]
        if not clean:
            route.pop()  # Leave by the passage that first led here.
            continue
        chalked.add(frozenset((pos, clean[0])))
        if clean[0] not in visited:  # If there is chalk there already, turn straight back.
            visited.add(clean[0])
            route.append(clean[0])
    return route or None


def dead_end_filling(maze: Maze) -> Route | None:
    """Shade in dead ends until there are none. In a perfect maze, only the route is left."""
    ends = {maze.start, *maze.goals}
    filled: set[Pos] = set()
    for pos in floor_tiles(maze):
        while pos not in ends and pos not in filled:
            exits = [n for n in maze.neighbors(pos) if n not in filled]
            if len(exits) > 1:
                break
            filled.add(pos)
            pos = exits[0] if exits else pos
    # Loops are never filled, so a choice may remain.
    return dfs(
        maze.start,
        lambda pos: [n for n in maze.neighbors(pos) if n not in filled],
        lambda pos: pos in maze.goals,
    )
