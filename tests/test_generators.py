import hashlib
import random

import networkx as nx
import numpy as np
import pytest
from support import graph, refused

import mazelab as ml

SIZES = [(5, 5), (5, 21), (21, 5), (7, 9), (15, 11)]

# Worksheets depend on these: a seed must give the same maze in every release.
PINNED = {
    "backtracker": "06f9ab387455",
    "binary_tree": "daf27da19f07",
    "perfect_pole_toppling": "85ea6e3e1cda",
    "pole_toppling": "e0576ac8ac98",
}


def fingerprint(name):
    mazes = [ml.generate(*size, name, seed=seed) for size in SIZES for seed in (0, 7, "Ada")]
    return hashlib.sha256("\n\n".join(map(str, mazes)).encode()).hexdigest()[:12]


@pytest.mark.parametrize("name", ml.GENERATORS)
def test_shape_of_a_generated_maze(name):
    for (rows, cols), seed in zip(SIZES * 8, range(40), strict=True):
        maze = ml.GENERATORS[name](rows, cols, seed=seed)
        walls = maze.walls
        assert (maze.shape, maze.start, maze.goal) == ((rows, cols), (1, 1), (rows - 2, cols - 2))
        assert walls[[0, -1]].all() and walls[:, [0, -1]].all() and walls[::2, ::2].all()
        assert not walls[1::2, 1::2].any()
        assert nx.has_path(graph(maze), maze.start, maze.goal)
        assert name == "pole_toppling" or nx.is_tree(graph(maze))


@pytest.mark.parametrize("name", ml.GENERATORS)
def test_seeds_are_pinned_and_private(name):
    before = random.getstate(), np.random.get_state()[1].tolist()
    assert fingerprint(name) == PINNED[name]
    assert ml.generate(21, 21, name) != ml.generate(21, 21, name)
    assert ml.generate(np.int64(9), 9, name, seed=np.int64(3)) == ml.generate(9, 9, name, seed=3)
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before


def test_pole_toppling_has_the_classic_flaws():
    facts = [ml.analyze(ml.generate(11, 11, "pole_toppling", seed=seed)) for seed in range(2000)]
    assert np.mean([f.loops > 0 for f in facts]) == pytest.approx(0.87, abs=0.025)
    assert np.mean([f.regions > 1 for f in facts]) == pytest.approx(0.076, abs=0.02)


def test_binary_tree_opens_up_or_right():
    walls = ml.generate(21, 31, "binary_tree", seed=4).walls
    opened = (~walls[:-1:2, 1::2]).astype(int) + ~walls[1::2, 2::2]
    assert np.argwhere(opened != 1).tolist() == [[0, 14]]


@pytest.mark.parametrize("size", [10, 3, -5, 7.0, "7", None])
def test_bad_sizes(size):
    with refused("cols is .*odd whole number, 5 or more"):
        ml.generate(5, size)


def test_other_bad_arguments():
    with refused("no algorithm 'maze': choose from .*binary_tree.*pole_toppling"):
        ml.generate(5, 5, "maze")
    with refused("The seed is"):
        ml.generate(5, 5, seed=[1])
    with refused("make a smaller maze", ml.LimitError):
        ml.generate(100_001, 100_001)
