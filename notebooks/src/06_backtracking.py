# %% [markdown]
# # 6. Backtracking
#
# You are in a dark maze with a piece of chalk and a ball of string. You take a wrong turn, and meet
# a dead end. What do you do with the string?
#
# By the end of this lesson you can find a route by trying choices and undoing them, and count every
# route that there is.
#
# **Your task:** walk to G in the dark. It is in the bottom right corner, and walls only block you.
# At a dead end, how far do you go back?

# %%
import mazelab as ml

ml.play(ml.generate(11, 15, "prim", seed=5), hard=True, practice=True)

# %% [markdown]
# A program can find its way as you did. We will watch one in this maze.

# %%
maze = ml.Maze.parse("""
#########
#S....#.#
#.###.#.#
#...#...#
###.#####
#......G#
#########
""")
maze

# %% [markdown]
# ## Choose, explore, undo
#
# **Backtracking** is a recursion with three steps:
#
# 1. **Choose:** step onto a tile, and add it to the route.
# 2. **Explore:** try each neighbor that you have not visited, in the order up, right, down, left.
#    If one of them leads to the goal, you have finished.
# 3. **Undo:** if none does, take the tile off the route again.
#
# The route is the string, and the set of visited tiles is the chalk. Work it by hand first.

# %%
run = ml.record(ml.find_path, maze)
ml.predict(run, "next tile", number=2)

# %% [markdown]
# Each call must tell the call that made it how things went: `True` for "I reached the goal", and
# `False` for "not this way". Here is a try that gets this wrong. It looks only for a yes or a no,
# and keeps no route yet.


# %%
def can_reach(maze, pos, visited):
    visited.add(pos)
    if pos == maze.goal:
        return True
    for neighbor in maze.neighbors(pos):
        if neighbor not in visited:
            return can_reach(maze, neighbor, visited)
    return False


# %% [markdown]
# **Your task:** step to the first `False`, and follow it all the way back. Which call had another
# neighbor to try? Why did it not try it?

# %%
ml.step(can_reach, maze, maze.start, set())

# %% [markdown]
# <details><summary>Show the answer</summary>
#
# The call on the start still had the way down. But `return` ends a call, whatever the answer was. A
# `True` should be passed on at once. After a `False`, the loop should go on.
#
# </details>
#
# ## Your turn: find a route
#
# Write `find_path(maze)`. It returns a list of positions from the start to the goal, with no tile
# in it twice, or `None` if there is no route. Let `explore` do the three steps, and return `True`
# or `False`.
#
# <details><summary>Hint 1</summary>
#
# Begin with `can_reach`, mended. `route.append(pos)` is the choice, and `route.pop()` undoes it.
#
# </details>
# <details><summary>Hint 2</summary>
#
# Undo only when you are about to return `False`. `find_path` makes an empty list and an empty set,
# calls `explore`, and looks at its answer.
#
# </details>


# %%
def explore(maze, pos, route, visited):
    ### BEGIN SOLUTION
    visited.add(pos)
    route.append(pos)
    if pos == maze.goal:
        return True
    for neighbor in maze.neighbors(pos):
        if neighbor not in visited and explore(maze, neighbor, route, visited):
            return True
    route.pop()
    return False
    ### END SOLUTION


def find_path(maze):
    ### BEGIN SOLUTION
    route = []
    if explore(maze, maze.start, route, set()):
        return route
    return None
    ### END SOLUTION


ml.check(find_path)

# %% [markdown]
# Finish yours before you run the next cell, which shows mazelab's version.
#
# **Your task:** drag the slider slowly. In the picture, the thick line is `route`, and the thin
# line joins the calls on the stack. Watch them both at the dead end. What do you notice?

# %%
ml.step(run)

# %% [markdown]
# <details><summary>Show the answer</summary>
#
# They hold the same tiles. The stack *is* the route: a tile is on the route for just as long as its
# call is waiting.
#
# </details>
#
# ## Every route
#
# **Predict:** how many routes cross this open hall from S to G? A route may wind about, but it may
# not use a tile twice.

# %%
hall = ml.Maze.parse("""
S..
...
..G
""")
hall

# %% [markdown]
# To count them, we do not stop at the first success. The goal is worth 1, and every other tile adds
# up what its neighbors find.


# %%
def first_count(maze, pos, used):
    if pos == maze.goal:
        return 1
    used.add(pos)
    total = 0
    for neighbor in maze.neighbors(pos):
        if neighbor not in used:
            total += first_count(maze, neighbor, used)
    return total


found = first_count(hall, hall.start, set())
ml.reveal(f"There are {ml.count_paths(hall)} routes, but first_count finds {found}.")

# %% [markdown]
# **Your task:** step until the first call on `(0, 1)` returns. The start will now try the way down.
# Why can that find nothing?

# %%
ml.step(first_count, hall, hall.start, set())

# %% [markdown]
# ## Your turn: count the routes
#
# Write `count_paths(maze)`, which returns the number of routes. Begin with a copy of `first_count`.
#
# <details><summary>Hint 1</summary>
#
# `used` should hold the tiles of the route that is being tried *now*, and no others.
#
# </details>
# <details><summary>Hint 2</summary>
#
# `used.remove(pos)` takes a tile out of a set. Which of the three steps is missing?
#
# </details>


# %%
def count_from(maze, pos, used):
    ### BEGIN SOLUTION
    if pos == maze.goal:
        return 1
    used.add(pos)
    total = 0
    for neighbor in maze.neighbors(pos):
        if neighbor not in used:
            total += count_from(maze, neighbor, used)
    used.remove(pos)
    return total
    ### END SOLUTION


def count_paths(maze):
    ### BEGIN SOLUTION
    return count_from(maze, maze.start, set())
    ### END SOLUTION


ml.check(count_paths)

# %% [markdown]
# ## How fast it grows
#
# **Predict:** how many routes cross a hall of 5 by 5 tiles? Tens, hundreds or thousands?

# %%
table = ""
for side in [2, 3, 4, 5]:
    table += f"{side} by {side}: {ml.count_paths(ml.Maze([[0] * side] * side)):,}\n"
ml.reveal(table)

# %% [markdown]
# Much of that work is wasted on routes that have walled themselves off from the goal. mazelab's
# version floods ahead at each fork, with a helper called `region`, and skips any way that cannot
# reach the goal. Cutting off a hopeless branch early is called **pruning**.

# %%
ml.reveal(ml.count_paths, "Show mazelab's count_paths, when you have written yours")

# %% [markdown]
# ## Harder: the longest route
#
# Write `longest_path(maze)`. It returns a longest route that uses no tile twice, or `None` if there
# is no route. You may add a helper.
#
# <details><summary>Hint 1</summary>
#
# Try every route, as when counting, but keep the route in a list. At the goal, add it to a second
# list, of all the routes found. At the end, pick the longest of those.
#
# </details>
# <details><summary>Hint 2</summary>
#
# The undo step will empty your list again. To keep a route, keep a copy: `list(route)`.
#
# </details>


# %%
def longest_path(maze):
    ### BEGIN SOLUTION
    route, found = [], []

    def extend(pos):
        route.append(pos)
        if pos == maze.goal:
            found.append(list(route))
        else:
            for neighbor in maze.neighbors(pos):
                if neighbor not in route:
                    extend(neighbor)
        route.pop()

    extend(maze.start)
    return max(found, key=len, default=None)
    ### END SOLUTION


ml.check(longest_path)

# %% [markdown]
# ## What you learned
#
# - Backtracking is choose, explore, undo. The call stack holds the route so far.
# - After a failure, try the next choice. Only a success ends the loop early.
# - To find *every* route, the undo must also free the tile for other routes.
#
# **Exit question:** `find_path` never takes a tile out of `visited`, and yet it finds a route
# whenever there is one. Why is that safe?
#
# Next: [7. Digging mazes](07_digging_mazes.ipynb)
