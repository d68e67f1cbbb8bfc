# %% [markdown]
# # 4. Recursive flood fill
#
# Pour water on S. It wets that tile, and then it spreads to each neighbor, and to their neighbors.
# Which tiles stay dry? The paint bucket in a drawing program answers the same question.
#
# By the end of this lesson you can write a recursion that explores every branch of a maze, explain
# why it needs a memory, and use it to count the separate rooms.

# %%
import mazelab as ml

maze = ml.Maze.parse("""
#########
#S..#...#
#.#.#.#.#
#.#...#G#
#.#######
#...#...#
#########
""")
maze

# %% [markdown]
# **Predict:** how many floor tiles stay dry?

# %%
floor_tiles = str(maze).count(".") + 2  # S and G are floor too.
ml.reveal(floor_tiles - len(ml.flood_fill(maze)))

# %% [markdown]
# ## A first try
#
# The rule for the water is recursive: *to fill a tile, fill each of its neighbors.* In a corridor,
# each call made one more call. Now there may be several, so we use a loop. `maze.neighbors(pos)`
# gives the floor tiles beside `pos`, in the order up, right, down, left.


# %%
def pour(maze, pos):
    for neighbor in maze.neighbors(pos):
        pour(maze, neighbor)


# %% [markdown]
# **Predict, before you scroll down:** try it in your head on a maze of just two tiles. How many
# calls does it make?

# %%
tiny = ml.Maze.parse("SG")
tiny

# %% [markdown]
# **Your task:** press **Forward** a few times, and read the call stack. What does a call on `(0,
# 1)` not know, that it needs to know?

# %%
ml.step(pour, tiny, tiny.start)

# %% [markdown]
# ## A memory
#
# Each tile is a neighbor of its neighbors, so two tiles can call each other forever. The water
# needs to remember where it has been.
#
# A **set** suits the job. It holds each item once, and it can tell quickly whether an item is in
# it. An empty set is `set()`, and not `{}`.

# %%
wet = set()
wet.add((1, 1))
wet.add((1, 2))
wet.add((1, 1))
print(wet)
print((1, 2) in wet, (5, 5) in wet)

# %% [markdown]
# All the calls must share *one* set. When you pass a set to a function, it gets the same set, and
# not a copy. So what one call adds, every call can see.


# %%
def splash(pos, wet):
    wet.add(pos)


splash((5, 5), wet)
print((5, 5) in wet)

# %% [markdown]
# The better rule is: *to fill a tile, mark it as wet, and then fill each neighbor that is still
# dry.* Before you write it, work it by hand. Remember the order: up, right, down, left.

# %%
run = ml.record(ml.flood_fill, maze)
ml.predict(run, "next tile")

# %% [markdown]
# Real water would spread both ways at once. Recursion follows one way as far as it goes. The line
# in the picture joins the calls that are waiting on the stack.

# %%
ml.predict(run, "next tile", number=2)

# %% [markdown]
# ## Your turn: flood the maze
#
# Write `flood_fill(maze)`. It returns the set of all the tiles that can be reached from the start.
# The water does not stop at the goal.
#
# You need a second function for the recursion, because it takes more arguments. Write
# `fill(maze, pos, wet)` to follow the rule, and let `flood_fill` set it going.
#
# <details><summary>Hint 1</summary>
#
# `fill` is like `pour`, with two more lines. It calls *itself*, and passes `wet` along. It returns
# nothing: its work is to add to `wet`.
#
# </details>
# <details><summary>Hint 2</summary>
#
# `flood_fill` has three steps. Make an empty set, call `fill` on `maze.start`, and return the set.
#
# </details>


# %%
def fill(maze, pos, wet):
    ### BEGIN SOLUTION
    wet.add(pos)
    for neighbor in maze.neighbors(pos):
        if neighbor not in wet:
            fill(maze, neighbor, wet)
    ### END SOLUTION


def flood_fill(maze):
    ### BEGIN SOLUTION
    wet = set()
    fill(maze, maze.start, wet)
    return wet
    ### END SOLUTION


ml.check(flood_fill)

# %% [markdown]
# Finish yours before you run the next cell, which shows mazelab's version. It puts `fill` *inside*
# `flood_fill`, where it can see `maze` and `wet` without being passed them. To watch your own, take
# away the `ml.` before `flood_fill`.
#
# **Your task:** click the highest point of the depth chart. Where is the player? Then find the
# place where the chart falls and rises again. What is the water doing?

# %%
ml.step(ml.flood_fill, maze)

# %% [markdown]
# Where is the base case? There is no `if ... return`. A call with no dry neighbors simply makes no
# further calls, and that is enough. The progress is that every call wets one more tile.

# %%
ml.predict(ml.record(ml.flood_fill, ml.Maze.parse("S../.../..G")), "calls")

# %% [markdown]
# ## A trap: the default set
#
# If time is short, skip to the next heading. It is tempting to save a function by giving `wet` a
# default value.


# %%
def quick_fill(maze, pos, wet=set()):
    wet.add(pos)
    for neighbor in maze.neighbors(pos):
        if neighbor not in wet:
            quick_fill(maze, neighbor, wet)
    return len(wet)


# %% [markdown]
# **Predict:** we fill the big maze, and then the maze of two tiles. What does the second call
# return?

# %%
first = quick_fill(maze, maze.start)
second = quick_fill(tiny, tiny.start)
ml.reveal(f"First {first}, and then {second}")

# %% [markdown]
# <details><summary>Why? Open this after you have seen the answer.</summary>
#
# Python makes a default value once, when it runs the `def`. Every call that uses the default gets
# that same set, still wet from the time before. A global set has the same fault. Make a new set for
# each flood.
#
# </details>
#
# ## Your turn: count the rooms
#
# Here, a **room** is a whole area of floor, of any shape, that is walled off from the rest.
# Tiles that only touch at a corner are not joined.
#
# **Predict:** how many rooms are there in this cave?

# %%
cave = ml.Maze.parse("""
S.#...#..
..#.#.#.#
###...##.
..####...
.#...#.#G
""")
cave

# %%
ml.reveal(ml.analyze(cave).regions)

# %% [markdown]
# Write `count_rooms(maze)`, which returns that number for any maze. You may call your `fill` from
# above. `maze.shape` is `(rows, cols)`, and `maze.is_open(pos)` says whether a tile is floor.
#
# <details><summary>Hint 1</summary>
#
# Look at every tile in turn. What have you found, when you meet a floor tile that is still dry?
#
# </details>
# <details><summary>Hint 2</summary>
#
# Count that room, and then flood it, so that its other tiles are not counted again. Keep one `wet`
# set for the whole maze.
#
# </details>


# %%
def count_rooms(maze):
    ### BEGIN SOLUTION
    rows, cols = maze.shape
    wet = set()
    count = 0
    for row in range(rows):
        for col in range(cols):
            if maze.is_open((row, col)) and (row, col) not in wet:
                count += 1
                fill(maze, (row, col), wet)
    return count
    ### END SOLUTION


ml.check(count_rooms)

# %% [markdown]
# ## Harder: the biggest room
#
# Write `biggest_room(maze)`. It returns the number of tiles in the biggest room.
#
# <details><summary>Hint</summary>
#
# How much does `wet` grow while one room is being filled?
#
# </details>


# %%
def biggest_room(maze):
    ### BEGIN SOLUTION
    rows, cols = maze.shape
    wet = set()
    biggest = 0
    for row in range(rows):
        for col in range(cols):
            if maze.is_open((row, col)) and (row, col) not in wet:
                before = len(wet)
                fill(maze, (row, col), wet)
                biggest = max(biggest, len(wet) - before)
    return biggest
    ### END SOLUTION


ml.check(biggest_room)

# %% [markdown]
# ## What you learned
#
# - A call can make several calls. It finishes one branch completely before it starts the next.
# - Without a memory, two tiles call each other forever. Mark a tile *before* you go on from it.
# - All the calls of one flood share one set, and each flood needs a new one.
#
# **Exit question:** someone moves `wet.add(pos)` to the end of `fill`, after the loop. What happens
# in the maze of two tiles?
#
# Next: [5. Numbering the way](05_numbering_the_way.ipynb)
