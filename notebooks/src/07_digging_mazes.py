# %% [markdown]
# # 7. Digging mazes
#
# A solver walks into tiles that it has not visited, and backs out of dead ends. What would happen
# if you gave it a spade, and put it inside solid rock?
#
# By the end of this lesson you can dig a maze by recursion, test whether a maze is perfect by
# counting, and tell a fair maze maker from a biased one.

# %%
import random

import mazelab as ml

maze = ml.generate(11, 15, "recursive_backtracker", seed=1)
maze

# %% [markdown]
# ## The solver can dig
#
# As in lesson 2, a **room** is a tile whose row and column are both odd, and a **door** is the tile
# between two rooms. In the grid, 1 is rock and 0 is floor. To dig from a room:
#
# 1. Make the room floor.
# 2. Go through the rooms next to it, in a random order.
# 3. If one is still rock, open the door to it, and dig from there.
#
# The rock itself is the memory: a room that is floor has been visited. These two helpers do the
# arithmetic.


# %%
def next_rooms(grid, row, col):
    """The rooms one door away, in a random order."""
    rooms = []
    for r, c in [(row - 2, col), (row, col + 2), (row + 2, col), (row, col - 2)]:
        if 0 < r < len(grid) and 0 < c < len(grid[0]):
            rooms.append((r, c))
    random.shuffle(rooms)
    return rooms


def solid_rock(rows, cols):
    return [[1] * cols for _ in range(rows)]


print(sorted(next_rooms(solid_rock(7, 7), 1, 3)))

# %% [markdown]
# A maze of 7 by 9 tiles has 3 rows of 4 rooms.

# %%
run = ml.record(ml.GENERATORS["recursive_backtracker"], 7, 9, seed=3)
ml.predict(run, "calls")

# %% [markdown]
# ## Your turn: dig a maze
#
# Write `dig`, which follows the three steps, and `dig_maze(rows, cols)`, which digs from `(1, 1)`
# and returns the grid.
#
# <details><summary>Hint 1</summary>
#
# The door is half way between two rooms. Its row is `(row + r) // 2`.
#
# </details>
# <details><summary>Hint 2</summary>
#
# Ask whether a room is still rock *inside* the loop, just before you dig to it. An earlier call may
# have reached it by another way.
#
# </details>


# %%
def dig(grid, row, col):
    ### BEGIN SOLUTION
    grid[row][col] = 0
    for r, c in next_rooms(grid, row, col):
        if grid[r][c] == 1:
            grid[(row + r) // 2][(col + c) // 2] = 0
            dig(grid, r, c)
    ### END SOLUTION


def dig_maze(rows, cols):
    ### BEGIN SOLUTION
    grid = solid_rock(rows, cols)
    dig(grid, 1, 1)
    return grid
    ### END SOLUTION


ml.check(dig_maze)

# %% [markdown]
# Finish yours before you run the next cell, which shows mazelab's version. In place of your loop,
# it picks one room that is still rock, again and again, until there is none. `:=` gives a value a
# name, and tests it too.
#
# **Your task:** find the first return. Why can the digger go no further there? In which room does
# it start to dig again?

# %%
ml.step(run)

# %% [markdown]
# ## A perfect maze is a tree
#
# A maze is **perfect** if there is exactly one way between any two floor tiles. Call each pair of
# floor tiles that share a side a **passage**.
#
# **Predict:** the digger begins with one floor tile and no passages. Each tile that it digs touches
# exactly one old tile. A finished maze has 49 floor tiles in all. How many passages does it have?
# The answer shows the counts for three mazes.

# %%
table = ""
for side in [5, 11, 21]:
    dug = ml.generate(side, side, seed=1)
    tiles = ml.flood_fill(dug)
    ends = 0
    for pos in tiles:
        ends += len(dug.neighbors(pos))
    table += f"{len(tiles)} tiles, {ends // 2} passages\n"  # Each passage has two ends.
ml.reveal(table)

# %% [markdown]
# <details><summary>Why? Open this after you have seen the answer.</summary>
#
# Every tile but the first brings one passage with it. With fewer passages, some tile would be cut
# off. One more would join two tiles that are joined already, and make a loop. A shape that is all
# in one piece and has no loops is called a **tree**.
#
# </details>
#
# ## Your turn: is it perfect?
#
# Write `is_perfect(maze)`, which returns `True` or `False` for any maze. You may use
# `ml.flood_fill(maze)`, the set of tiles that can be reached from the start.
#
# <details><summary>Hint 1</summary>
#
# Go through every tile. Count the floor tiles, and count the passages as the cell above does.
#
# </details>
# <details><summary>Hint 2</summary>
#
# The right number of passages is not enough. A loop adds one, and a sealed area takes one away.
# What else must be true?
#
# </details>


# %%
def is_perfect(maze):
    ### BEGIN SOLUTION
    rows, cols = maze.shape
    tiles = ends = 0
    for row in range(rows):
        for col in range(cols):
            if maze.is_open((row, col)):
                tiles += 1
                ends += len(maze.neighbors((row, col)))
    return len(ml.flood_fill(maze)) == tiles and ends // 2 == tiles - 1
    ### END SOLUTION


ml.check(is_perfect)

# %% [markdown]
# ## Many ways to grow a tree
#
# All of these mazes are perfect, and yet they do not look alike.
#
# **Your task:** which has the fewest dead ends? Which has the most?
# Decide by eye, and then open the counts.

# %%
names = ["backtracker", "prim", "kruskal", "division", "sidewinder", "wilson"]
ml.gallery(names, 21, 21, seed=1)

# %%
table = ""
for name in names:
    table += f"{name}: {ml.analyze(ml.generate(21, 21, name, seed=1)).dead_ends} dead ends\n"
ml.reveal(table)

# %% [markdown]
# ## Is it fair?
#
# A fair maker would make every perfect maze equally often. With 3 by 3 rooms, there are few enough
# to test that. We make thousands, and count how often each comes up.
#
# **Predict:** there are 192 such mazes. Can the digger, which the table calls `backtracker`, make
# every one?

# %%
from collections import Counter

table = ""
for name in ["backtracker", "binary_tree", "wilson"]:
    counts = Counter(ml.generate(7, 7, name, seed=seed) for seed in range(8000))
    rarest, commonest = min(counts.values()), max(counts.values())
    table += f"{name}: {len(counts)} different mazes, each {rarest} to {commonest} times\n"
ml.reveal(table)

# %% [markdown]
# <details><summary>Why? Open this after you have seen the answer.</summary>
#
# The digger never turns back while it can go on, so it cannot make a maze with many short branches.
# Wilson's method wanders at random until it meets the maze, and digs that walk with its loops
# taken out. It makes every perfect maze, and its counts differ only by chance.
#
# </details>
#
# Fair does not mean that every door is open equally often. Here is how often each one is.
#
# **Your task:** which of these pictures look the same when you turn them upside down?

# %%
opened = [ml.generate(7, 7, "wilson", seed=seed).is_open((1, 2)) for seed in range(2000)]
print(f"With wilson, the door at (1, 2) is open in {sum(opened) / 2000:.0%} of the mazes.")
ml.gallery(["backtracker", "binary_tree", "wilson"], 7, 7, mazes=2000)

# %% [markdown]
# ## Harder: count the loops
#
# `ml.braid(maze)` knocks through dead ends to make loops. Write `count_loops(maze)`. It returns how
# many passages you could close without cutting any tile off from a tile that it can reach now. The
# maze may have sealed areas.
#
# <details><summary>Hint</summary>
#
# How many passages does one area of `n` tiles need? The rest are spare. Lesson 4 counted the areas,
# and `ml.flood_fill(ml.Maze(maze.walls, pos))` floods from `pos`.
#
# </details>


# %%
def count_loops(maze):
    ### BEGIN SOLUTION
    rows, cols = maze.shape
    seen = set()
    ends = needed = 0
    for row in range(rows):
        for col in range(cols):
            if maze.is_open((row, col)):
                ends += len(maze.neighbors((row, col)))
                if (row, col) not in seen:
                    area = ml.flood_fill(ml.Maze(maze.walls, (row, col)))
                    seen.update(area)
                    needed += len(area) - 1
    return ends // 2 - needed
    ### END SOLUTION


ml.check(count_loops)

# %% [markdown]
# ## What you learned
#
# - Backtracking through rock digs a maze. Look at a room just before you dig to it.
# - A perfect maze is a tree: all in one piece, with one passage fewer than it has tiles.
# - Makers of perfect mazes differ in which ones they favor. Wilson's favors none.
#
# **Exit question:** you open one more door in a perfect maze. How many loops does it have now? Does
# it matter which door?
#
# Next: [8. The queue](08_the_queue.ipynb)
