"""Functions written the many ways that students write them. None of them draws anything."""

import heapq
import queue
import random
from collections import defaultdict, deque
from dataclasses import dataclass

import numpy as np

import mazelab as ml

TEXT = """\
#########
#S..#...#
#.#.#.#.#
#.....#.#
###.###.#
#...#..G#
#########"""
MAZE = ml.Maze.parse(TEXT)
DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def closure_set(maze):
    seen = set()

    def go(pos):
        seen.add(pos)
        for nxt in maze.neighbors(pos):
            if nxt not in seen:
                go(nxt)

    go(maze.start)
    return seen


def passed_list(maze, pos=None, found=None):
    if found is None:
        pos, found = maze.start, []
    found.append(pos)
    for step in maze.neighbors(pos):
        if step not in found:
            passed_list(maze, step, found)
    return found


def _paint(maze, painted, row, col):
    if not maze.is_open((row, col)) or painted[row][col]:
        return
    painted[row][col] = True
    for dr, dc in DIRECTIONS:
        _paint(maze, painted, row + dr, col + dc)


def bool_grid(maze):
    marks = [[False] * maze.shape[1] for _ in range(maze.shape[0])]
    _paint(maze, marks, *maze.start)
    return marks


def numpy_bfs(maze):
    dist = np.full(maze.shape, np.inf)
    dist[maze.start] = 0
    q = deque([maze.start])
    while q:
        r, c = q.popleft()
        for nr, nc in maze.neighbors((r, c)):
            if np.isinf(dist[nr, nc]):
                dist[nr, nc] = dist[r, c] + 1
                q.append((nr, nc))
    return dist


touched = set()


def with_globals(here=MAZE.start):
    if here == MAZE.start and len(touched) > 20:
        touched.clear()
    touched.add(here)
    for there in MAZE.neighbors(here):
        if there not in touched:
            with_globals(there)


class Solver:
    def __init__(self, maze):
        self.maze = maze
        self.tried = set()
        self.way = []

    def solve(self, pos):
        self.tried.add(pos)
        self.way.append(pos)
        if pos == self.maze.goal:
            return True
        if any(self.solve(n) for n in self.maze.neighbors(pos) if n not in self.tried):
            return True
        self.way.pop()
        return False


def with_class(maze):
    solver = Solver(maze)
    solver.solve(maze.start)
    return solver.way


def generator(maze, so_far=None):
    so_far = so_far or [maze.start]
    if so_far[-1] == maze.goal:
        yield so_far
    for n in maze.neighbors(so_far[-1]):
        if n not in so_far:
            yield from generator(maze, [*so_far, n])


def parents(maze):
    came_from = {maze.start: None}
    line = [maze.start]
    while line:
        current = line.pop(0)
        for n in maze.neighbors(current):
            if n not in came_from:
                came_from[n] = current
                line.append(n)
    return came_from


def dijkstra(maze):
    best = defaultdict(lambda: float("inf"))
    best[maze.start] = 0
    h = [(0, *maze.start)]
    while h:
        cost, row, col = heapq.heappop(h)
        for n in maze.neighbors((row, col)):
            if cost + 1 < best[n]:
                best[n] = cost + 1
                heapq.heappush(h, (cost + 1, *n))
    return best


def queue_of_paths(maze):
    options, seen = queue.Queue(), {maze.start}
    options.put([maze.start])
    while not options.empty():
        path = options.get()
        if path[-1] == maze.goal:
            return path
        for n in set(maze.neighbors(path[-1])) - seen:
            seen.add(n)
            options.put([*path, n])
    return None


@dataclass
class Node:
    state: tuple
    parent: "Node | None"


def linked_nodes(maze):
    stack, explored = [Node(maze.start, None)], set()
    while stack:
        node = stack.pop()
        explored.add(node.state)
        stack += [Node(n, node) for n in maze.neighbors(node.state) if n not in explored]
    return explored


def x_then_y(lines):
    seen = set()

    def visit(x, y):
        if lines[y][x] != "#" and (x, y) not in seen:
            seen.add((x, y))
            for dx, dy in DIRECTIONS:
                visit(x + dx, y + dy)

    visit(1, 1)
    return seen


def x_is_the_row(grid, x=1, y=1):
    if grid[x][y] == 0:
        grid[x][y] = 2
        x_is_the_row(grid, x - 1, y)
        x_is_the_row(grid, x, y + 1)
        x_is_the_row(grid, x + 1, y)
        x_is_the_row(grid, x, y - 1)


def chalk(grid, r=1, c=1):
    if grid[r][c] == "G":
        return True
    if grid[r][c] in "#ox":
        return False
    grid[r][c] = "o"
    if any(chalk(grid, r + dr, c + dc) for dr, dc in DIRECTIONS[::-1]):
        return True
    grid[r][c] = "x"
    return False


def one_is_floor(grid):
    todo, done = [[1, 1]], []
    while todo:
        i, j = todo.pop()
        if grid[i][j] == 1 and [i, j] not in done:
            done.append([i, j])
            todo += [[i + a, j + b] for a, b in DIRECTIONS]
    return done


def by_levels(maze):
    level, number = [maze.start], 0
    table = [[None] * maze.shape[1] for _ in range(maze.shape[0])]
    while level:
        for r, c in level:
            table[r][c] = number
        level = [(r, c) for p in level for r, c in maze.neighbors(p) if table[r][c] is None]
        number += 1
    return table


def digger(rows, cols):
    rng = random.Random(1)
    grid = [["#"] * cols for _ in range(rows)]

    def dig(row, col):
        grid[row][col] = " "
        for dr, dc in rng.sample(DIRECTIONS, 4):
            r, c = row + 2 * dr, col + 2 * dc
            if 0 < r < rows and 0 < c < cols and grid[r][c] == "#":
                grid[row + dr][col + dc] = " "
                dig(r, c)

    dig(1, 1)
    return grid


def factorial(n):
    return 1 if n == 0 else n * factorial(n - 1)


LINES = TEXT.splitlines()
RUNS = {
    **dict.fromkeys([closure_set, passed_list, bool_grid, numpy_bfs, with_class], (MAZE,)),
    **dict.fromkeys([generator, parents, dijkstra, queue_of_paths, linked_nodes], (MAZE,)),
    by_levels: (MAZE,),
    with_globals: (),
    x_then_y: (LINES,),
    x_is_the_row: (MAZE.walls.astype(int).tolist(),),
    chalk: ([list(line) for line in LINES],),
    one_is_floor: ((~MAZE.walls).astype(int),),
    digger: (7, 9),
}
