"""Searches that find a shortest route in nearly every random maze, but not in all."""

import heapq
import itertools
import math
from functools import partial


def manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


SCORES = {
    "greedy": lambda moves, pos, goal: manhattan(pos, goal),
    "greedy, straight line": lambda moves, pos, goal: math.dist(pos, goal),
    "estimate times 2": lambda moves, pos, goal: moves + 2 * manhattan(pos, goal),
    "estimate times 1.5": lambda moves, pos, goal: moves + 1.5 * manhattan(pos, goal),
    "estimate squared": lambda moves, pos, goal: moves + math.dist(pos, goal) ** 2,
    "multiplied": lambda moves, pos, goal: moves * manhattan(pos, goal),
    "never improves": lambda moves, pos, goal: moves + manhattan(pos, goal),
}


def best_first(score, ties, close_early, order, maze):
    heap, closed, count = [(0, 0, [maze.start])], set(), itertools.count(step=ties)
    while heap:
        *_, path = heapq.heappop(heap)
        if path[-1] == maze.goal:
            return path
        if close_early or path[-1] not in closed:
            closed.add(path[-1])
            for pos in maze.neighbors(path[-1])[::order]:
                if pos not in closed:
                    rank = score(len(path), pos, maze.goal), next(count) if ties else pos
                    heapq.heappush(heap, (*rank, [*path, pos]))
                    closed.update([pos] * close_early)
    return None


def smoothed(order, maze):
    """Take any route, and cut its corners."""
    route = best_first(lambda moves, pos, goal: -moves, 1, False, order, maze)
    cut = route and route[:1]
    while cut and cut[-1] != maze.goal:
        cut.append(max(set(maze.neighbors(cut[-1])) & set(route), key=route.index))
    return cut


NEAR_MISSES = {
    f"{name}, {ties=}, {early=}, {order=}": partial(best_first, score, ties, early, order)
    for name, score in SCORES.items()
    for ties, early, order in itertools.product([0, 1, -1], [False, True], [1, -1])
    if name != "never improves" or (early and ties != 1)
} | {f"smoothed, {order=}": partial(smoothed, order) for order in (1, -1)}
