import math
import random
import re
from collections import Counter

import networkx as nx
import numpy as np
import pytest
from students import factorial
from submissions import RIGHT, WRONG, exercise_of, load
from submissions.near_misses import NEAR_MISSES
from support import fewest_moves, graph, refused

import mazelab as ml
from mazelab.exercises import cases
from mazelab.exercises.catalog import TASKS
from mazelab.widgets.verdict import verdict_bundle

NO_CASE = {"uses mazelab's solver"}
NEED_A_LARGER_CASE = {"not the shortest", "overestimate", None}


@pytest.mark.parametrize("text", RIGHT, ids=exercise_of)
def test_right_solutions_pass(text):
    verdict = ml.check(load(text))
    assert (verdict.ok, verdict.mistake, verdict.case) == (True, None, None), verdict


@pytest.mark.parametrize(
    ("mistake", "text"), WRONG, ids=[f"{exercise_of(t)}: {m}" for m, t in WRONG]
)
def test_mistakes_are_caught_and_named(mistake, text):
    verdict = ml.check(load(text))
    assert (verdict.ok, verdict.mistake) == (False, mistake), verdict
    if mistake in NO_CASE:
        return
    assert 0 <= verdict._moment < len(verdict.trace)
    assert "{detail}" not in verdict.message
    if TASKS[exercise_of(text)].kind.name != "walls" and mistake not in NEED_A_LARGER_CASE:
        assert math.prod(verdict.case.shape) <= 25


def test_every_exercise_has_several_right_solutions_and_some_wrong_ones():
    for name in TASKS:
        assert [exercise_of(text) for text in RIGHT].count(name) >= 2
        assert [exercise_of(text) for _, text in WRONG].count(name) >= 2


def test_the_references_agree_with_networkx():
    for maze in cases.mazes():
        route = TASKS["shortest_path"].expect((maze,))
        assert (route and len(route) - 1) == fewest_moves(maze)
        routes = nx.all_simple_paths(graph(maze), maze.start, maze.goal)
        assert TASKS["count_paths"].expect((maze,)) == len(list(routes))
        rooms = list(nx.connected_components(graph(maze)))
        assert TASKS["count_rooms"].expect((maze,)) == len(rooms)
        assert TASKS["biggest_room"].expect((maze,)) == max(map(len, rooms))
        if route:
            count = TASKS["count_shortest"].expect((maze, ml.distances(maze) + 1, maze.goal))
            assert count == len(list(nx.all_shortest_paths(graph(maze), maze.start, maze.goal)))


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_the_cases_trap_searches_that_are_nearly_right(name):
    lengths = [(len(NEAR_MISSES[name](maze) or []), fewest_moves(maze)) for maze in cases.mazes()]
    assert any(moves is not None and tiles > moves + 1 for tiles, moves in lengths)


def wrong(exercise, mistake):
    return load(next(t for m, t in WRONG if (exercise_of(t), m) == (exercise, mistake)))


@pytest.mark.parametrize(
    "fn",
    [
        wrong("flood_fill", "state left from an earlier call"),
        wrong("binary_tree", "sealed room"),
        wrong("flood_fill", "marked too late"),
    ],
)
def test_a_check_repeats_itself_and_leaves_no_trace(fn):
    before = random.getstate(), np.random.get_state()[1].tolist(), repr(fn.__defaults__)
    assert ml.check(fn) == ml.check(fn)
    assert (random.getstate(), np.random.get_state()[1].tolist(), repr(fn.__defaults__)) == before


def test_the_replay_opens_at_the_moment_that_matters():
    verdict = ml.check(wrong("distances", "pops the wrong end"))
    before, after = (verdict.trace[verdict._moment + i].variables["queue"] for i in (-1, 0))
    assert len(before) > 1 and after == before[:-1]
    verdict = ml.check(wrong("corridor_length", "dropped return value"))
    step = verdict.trace[verdict._moment]
    assert (step.event, step.value) == ("return", None)


def test_the_difference_is_marked():
    verdict = ml.check(wrong("flood_fill", "stops at the goal"))
    expected, yours = verdict._comparison
    assert str(verdict.case) in ("SG.", ".GS", "S\nG\n.", ".\nG\nS")
    assert len(yours.wrong) == 1 and {*yours.value, *yours.wrong} == set(expected.value)


@pytest.mark.parametrize("name", TASKS)
def test_verdicts_display(name):
    verdict = ml.check(load(next(text for _, text in WRONG if exercise_of(text) == name)))
    assert verdict.mistake in verdict_bundle(verdict)[0]["text/html"]


def test_a_message_stays_text():
    verdict = ml.check(lambda maze: "<script>", "flood_fill")
    assert "&lt;script&gt;" in verdict_bundle(verdict)[0]["text/html"]


@pytest.mark.parametrize("body", ["...", "pass", '"""Fill it."""', "raise NotImplementedError"])
def test_a_stub_is_not_started(body):
    verdict = ml.check(load(f"def flood_fill(maze):\n    {body}\n"))
    assert (verdict.ok, verdict.mistake, verdict.trace) == (False, "not started", None)


def test_other_things_handed_in():
    assert ml.check(ml.flood_fill).mistake == "uses mazelab's solver"
    assert ml.check(lambda: 1, "flood_fill").mistake == "wrong parameters"
    names = {}
    exec("neighbors = lambda maze, pos: []", names)
    assert "neighbors(maze" in ml.check(names["neighbors"]).message
    with refused("no exercise 'flod_fill': choose from .*flood_fill"):
        ml.check(load("def flod_fill(maze): return 1"))
    with refused("not a function"):
        ml.check({(0, 0)}, "flood_fill")


def junctions(maze):
    return {pos for pos in ml.flood_fill(maze) if len(maze.neighbors(pos)) > 2}


def crossings(maze):
    return [pos for pos in ml.flood_fill(maze) if len(maze.neighbors(pos)) == 4]


def test_a_teacher_s_exercise():
    exercise = ml.Exercise(junctions, mistakes={"only crossings": (crossings, "Three is enough.")})
    assert ml.check(lambda maze: sorted(junctions(maze)), exercise).ok
    verdict = ml.check(lambda maze: set(crossings(maze)), exercise)
    assert (verdict.mistake, verdict.case.walls.size) == ("only crossings", 6)
    assert ml.check(lambda maze: [maze.start], exercise).mistake is None


def test_a_teacher_s_exercise_with_no_maze():
    exercise = ml.Exercise(lambda words: " ".join(words), cases=[([],), (["a", "b"],)])
    assert ml.check(lambda words: " ".join(words), exercise).ok
    verdict = ml.check(lambda words: "".join(words), exercise)
    assert re.search("gives 'ab'.*'a b'", verdict.message)
    assert verdict.case is None and verdict_bundle(verdict)
    divisor = ml.Exercise(lambda n: n, cases=[6, 9], accepts=lambda n, answer: n % answer == 0)
    assert ml.check(lambda n: 3, divisor).ok and not ml.check(lambda n: 2, divisor).ok
    with refused("The reference fails on"):
        ml.Exercise(lambda maze: 1 / 0)


def test_a_teacher_s_large_cases():
    assert ml.check(factorial, ml.Exercise(math.factorial, cases=[0, 500])).ok
    exercise = ml.Exercise(ml.distances, cases=[ml.generate(11, 11, seed=1)])
    endless = load("def distances(maze):\n    n = 0\n    while True:\n        n += 1\n")
    assert ml.check(endless, exercise).mistake == "never stops"


def test_the_course_s_mistakes_are_each_written_two_ways():
    written = Counter(mistake for mistake, _ in WRONG)
    taught = [
        *["row and column swapped", "negative index", "diagonal step", "aliased rows", "loop"],
        *["hole in the outer wall", "sealed room", "no base case", "no progress", "no undo"],
        *["dropped return value", "marked too late", "direction missing", "reversed route"],
        *["state left from an earlier call", "never improves a number", "dead ends left in"],
        *["counts from the wrong end", "gives up after one neighbor", "wall left standing"],
        *["stale neighbor list", "pops the wrong end", "overwrites a parent", "overestimate"],
        *["counts tiles as moves", "cost so far dropped", "prints instead of returning"],
        *["wraps across rows", "changes the board", "moves the blank's way", "counts the blank"],
        *["ignores the blank's row", "bound off by one", "global visited set"],
        "blank in the estimate",
    ]
    assert [mistake for mistake in taught if written[mistake] < 2] == []


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        ("return fill(maze)", "not started"),
        ("return maze.is_open(0, 0)", "position in two parts"),
        ("return maze.walls.tolist()[maze.start]", "list indexed by a position"),
    ],
)
def test_slips_of_the_pen(body, mistake):
    text = f"def fill(maze):\n    ...\ndef flood_fill(maze):\n    {body}\n"
    assert ml.check(load(text)).mistake == mistake
