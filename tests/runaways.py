"""Functions that do not stop by themselves, each with the ending that it should be given."""

import contextlib
import functools
import itertools
import random
import time

import mazelab as ml

MAZE = ml.generate(11, 11, seed=1)


def spin():
    while True: pass  # fmt: skip  # noqa: E701


def pace(maze=MAZE):
    stack = [maze.start]
    while stack:
        pos = stack.pop()
        stack.append(maze.neighbors(pos)[0])


def count_up():
    n = 0
    while n >= 0:
        n += 1


def wander(maze=MAZE):
    pos, rng = maze.start, random.Random(0)
    while pos != (0, 0):
        pos = rng.choice(maze.neighbors(pos))


def bounce(maze=MAZE, pos=(1, 1)):
    for neighbor in maze.neighbors(pos):
        bounce(maze, neighbor)


def bounce_and_count(maze=MAZE, pos=(1, 1), path=()):
    for neighbor in maze.neighbors(pos):
        bounce_and_count(maze, neighbor, (len(path),) * (len(path) + 1))


def no_base_case(n=5):
    return n * no_base_case(n - 1)


def off_the_edge(maze=MAZE, pos=(1, 1)):
    off_the_edge(maze, (pos[0], pos[1] + 1))


def right_but_deep(n=20_000):
    return 0 if n == 0 else 1 + right_but_deep(n - 1)


def through_any(n=0):
    return any(through_any(m) for m in [n + 1])


@functools.cache
def through_a_cache(n=0):
    return through_a_cache(n + 1)


def through_a_generator(n=0):
    yield from through_a_generator(n + 1)


def growing_queue(maze=MAZE):
    queue = [maze.start]
    while queue:
        queue += maze.neighbors(queue.pop(0))


def growing_route(maze=MAZE):
    route = [maze.start]
    while route[-1] != maze.goal:
        route.append(maze.neighbors(route[-1])[0])


def growing_dict():
    squares = {}
    for n in itertools.count():
        squares[n] = n * n


def doubling_list():
    items = [0]
    while True:
        items += items


def doubling_text():
    text = "x"
    while True:
        text += text


def squaring():
    n = 3
    while True:
        n *= n


def endless_comprehension():
    return [n for n in itertools.count() if n < 0]


def chatter():
    while True:
        print("still here " * 20)


def swallow():
    while True:
        try:  # noqa: SIM105
            spin()
        except:  # noqa: E722
            pass


def swallow_and_keep():
    caught = []
    while True:
        try:
            try:
                spin()
            finally:
                while True:
                    caught.append(None)
        except BaseException as error:
            caught.append(error)


def suppress():
    while True:
        with contextlib.suppress(BaseException):
            spin()


def doze(seconds):
    while True:
        try:  # noqa: SIM105
            time.sleep(seconds)
        except:  # noqa: E722
            pass


def retry():
    try:
        retry()
    except:  # noqa: E722
        retry()


ENDINGS = {
    **dict.fromkeys([spin, pace, bounce, bounce_and_count, swallow, suppress, retry], "repeats"),
    **dict.fromkeys([swallow_and_keep, chatter], "repeats"),
    **dict.fromkeys([no_base_case, off_the_edge], "runs away"),
    **dict.fromkeys([right_but_deep, through_any, through_a_cache], "too deep"),
    through_a_generator: "too deep",
    **dict.fromkeys([count_up, wander, growing_queue, growing_route, growing_dict], "too long"),
    **dict.fromkeys([doubling_list, doubling_text, squaring, endless_comprehension], "too long"),
}
