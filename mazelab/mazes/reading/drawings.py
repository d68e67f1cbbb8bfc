"""Post-and-wall drawings, in ASCII or box-drawing characters. n cells become 2n + 1 tiles."""

import re
import unicodedata
from functools import cache
from math import gcd

from mazelab.errors import FormatError
from mazelab.mazes.grid import Pos, check_size
from mazelab.mazes.reading.sheet import Sheet, trimmed

BOX = re.compile("[\u2500-\u2570\u2574-\u257f]")


def read(lines: list[str]) -> Sheet | None:
    """None if the lines are not a drawing."""
    top = next(line for line in lines if line.strip())
    is_ascii = re.search(r"[+o*.#]-+[+o*.#]", top) and any("|" in line for line in lines)
    if not (is_ascii or BOX.search(top)):
        return None
    drawing = trimmed(Sheet.of_lines(lines))
    height, width = drawing.shape
    check_size(height, width // 2)
    rows = [row.ljust(width) for row in drawing.rows]
    post = rows[0].strip()[0] if is_ascii else ""
    symbols = set("".join(rows))
    across = {s for s in symbols if s == "-" or _arms(s) & {"LEFT", "RIGHT"}}
    down = {s for s in symbols if s == "|" or _arms(s) & {"UP", "DOWN"}}
    tips = {s for s in symbols if len(_arms(s)) == 1}
    tall = gcd(height - 1, *(y for y, row in enumerate(rows) if across & set(row)))
    columns = {x for row in rows for x, s in enumerate(row) if s in down or s in tips}
    wide = gcd(width - 1, *columns, *(x for x, s in enumerate(rows[0]) if s == post))
    if not is_ascii:
        # Box characters show no post where a wall runs straight on, so cells may be smaller.
        wide = next(n for n in (wide if wide < 7 else 4, 3, 2, 1) if n and wide % n == 0)
        tall = 2 if tall > 3 and tall % 2 == 0 else tall
    posts = [x for x, symbol in enumerate(rows[0]) if symbol == post]
    if len(posts) > 2 and gcd(*posts) > 1 and (tall < 2 or wide < gcd(*posts)):
        strays = (
            (y, x)
            for y, row in enumerate(rows)
            for x, s in enumerate(row)
            if s in (post, "|") and x % gcd(*posts)
        )
        raise _out_of_line(drawing, *next(strays, (height - 1, 0)))
    lines_and_posts = across | down | {post}
    if min(tall, wide) < 1 or (is_ascii and min(tall, wide) == 1):  # Each character is a tile.
        walled = {ord(symbol): "#" for symbol in lines_and_posts if symbol}
        return Sheet([row.translate(walled) for row in rows], drawing.origin)

    def patch(row: int, col: int) -> list[Pos]:
        """The places in the drawing that belong to a tile."""
        y, x = row // 2 * tall, col // 2 * wide
        ys = range(y + 1, y + tall) if row % 2 else [y]
        return [(y, each) for y in ys for each in (range(x + 1, x + wide) if col % 2 else [x])]

    def tile(row: int, col: int) -> str:
        if row % 2 == col % 2 == 0:
            return "#"
        held = [rows[y][x] for y, x in patch(row, col)]
        if not held and row % 2 != col % 2:  # No room between the posts: their arms tell.
            arms = _arms(rows[row // 2 * tall][col // 2 * wide])
            return "#" if ("DOWN" if row % 2 else "RIGHT") in arms else " "
        walls = down if col % 2 == 0 else across if row % 2 == 0 else set()
        others = [symbol for symbol in held if symbol != " "]
        if held and all(symbol in walls for symbol in held):
            return "#"
        if len(set(others)) > 1 or set(others) & (across | down):
            raise _out_of_line(drawing, *origin_in(row, col))
        return others[0] if others else " "

    def origin_in(row: int, col: int) -> Pos:
        places = patch(row, col) or [(row // 2 * tall, col // 2 * wide)]
        return next((place for place in places if rows[place[0]][place[1]] != " "), places[0])

    shape = 2 * (height - 1) // tall + 1, 2 * (width - 1) // wide + 1
    check_size(*shape)
    tiles = ["".join(tile(row, col) for col in range(shape[1])) for row in range(shape[0])]
    return Sheet(tiles, lambda row, col: drawing.origin(*origin_in(row, col)))


def _out_of_line(drawing: Sheet, row: int, col: int) -> FormatError:
    return FormatError(
        f"The drawing is out of line at {drawing.place(row, col)}: make each wall reach from post "
        "to post, with one mark at most in a cell."
    )


@cache
def _arms(symbol: str) -> set[str]:
    """The ways that a box-drawing character points."""
    if not BOX.match(symbol):
        return set()
    name = (
        unicodedata.name(symbol).replace("VERTICAL", "UP DOWN").replace("HORIZONTAL", "LEFT RIGHT")
    )
    return set(name.split()) & {"UP", "RIGHT", "DOWN", "LEFT"}
