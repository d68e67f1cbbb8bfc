"""What comes before the grid: a title, a size, and perhaps the ends."""

import re
from itertools import pairwise
from typing import NamedTuple

from mazelab.errors import FormatError, MazelabError, TooLarge, brief
from mazelab.mazes.grid import Pos
from mazelab.mazes.reading.options import Options, standard
from mazelab.mazes.reading.symbols import KNOWN, MARKS

NUMBERS = re.compile(r"\s*\"?([0-9]{1,9})\"?(?:\s*[\s,;x×]\s*\"?([0-9]{1,9})\"?)?[\s,;]*")
MOVING_AI = re.compile(r"\s*(height|width)\s+([0-9]{1,9})\s*", re.IGNORECASE)
CODE = re.compile(r"[\w\]] *= *([\w. ]*[\[{(\"']|$)|^\s*[\w.]*\(?\s*[\[{(]\s*([\[{(\"']|$)")
RULE = re.compile(r"\s*([-=*~_])\1+\s*")
MOST_LINES = 1_000_000


class Heading(NamedTuple):
    size: Pos | None = None
    line: int = 0  # That gives the size.
    last_line: int = 0
    implied: Options = Options()

    def apply_to(self, options: Options) -> Options:
        implied = self.implied
        if implied.wall:  # The caller's symbols come first.
            taken = options.all_symbols()
            wall, floor = (
                (implied.symbols(r) - taken) | options.symbols(r) for r in ("wall", "floor")
            )
            return options._replace(wall=wall, floor=floor)
        return Options(
            *(
                own if own is not None else other
                for own, other in zip(options, implied, strict=True)
            )
        )

    def check_size(self, shape: Pos, in_cells: bool) -> None:
        cells = (shape[0] // 2, shape[1] // 2) if in_cells else shape
        if self.size and self.size not in (shape, cells):
            raise FormatError(
                f"At line {self.line + 1}, column 1, the size is {self.size[0]} rows by "
                f"{self.size[1]}, but the grid is {cells[0]} by {cells[1]}: "
                f"mend one of them, or ignore the heading with skip={self.last_line + 1}."
            )


def split_lines(text: str) -> list[str]:
    text = re.sub("\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a").replace("\ufe0f", ""))
    if "\n" not in text.strip():
        text = text.replace("/", "\n")
    if text.count("\n") > MOST_LINES:
        raise TooLarge(f"This is over {MOST_LINES:,} lines: use a smaller maze.")
    if quotes := re.search("\"\"\"|'''", text):  # Pasted from a program.
        before, after = text[: quotes.start()], text[quotes.end() :]
        inside, closed, rest = after.removeprefix("\\").partition(quotes[0])
        if closed and re.fullmatch(r"[\s)]*(\.\w+\([^()]*\)[\s)]*)*", rest):
            text = "\n" * before.count("\n") + inside
    return text.split("\n")


def take_title(lines: list[str], options: Options) -> None:
    """Blank out the leading lines of words. Lines keep their numbers, for errors."""
    filled = [i for i, line in enumerate(lines) if line.strip(" \t,;")]
    body = {standard(symbol) for symbol in set("".join(lines[i] for i in filled[1:][-3:]))}
    known = KNOWN | options.all_symbols()
    for i, below in pairwise(filled):
        line, under = lines[i][:500], lines[below][:500]
        rule = RULE.fullmatch(line)
        beside_words = i > filled[0] or _is_words(under, "", body, known)
        if not (rule and rule[1] not in body and beside_words) and not _is_words(
            line, under, body, known
        ):
            return
        lines[i:below] = [""] * (below - i)


def _is_words(line: str, below: str, body: set[str], known: set[str]) -> bool:
    """Is it a title? A first row with a slip in it is not, or it would be lost in silence."""
    words = [word for word in re.findall(r"[^\W\d_]+", line) if standard(word) not in known]
    # One ideograph can be a word, but XXXX is not one.
    letters = {standard(c) for w in words if len(set(w)) > 1 or ord(w[0]) >= 0x3040 for c in w}
    if not letters or CODE.search(line):
        return False
    for separator in "\t;,":
        if line.count(separator) == below.count(separator) > 0:
            return not any(standard(c.strip(' "')) in known - {" "} for c in line.split(separator))
    symbols = [standard(character) for character in line.strip()]
    as_wide = len(line.rstrip()) == len(below.rstrip())
    if set(symbols) <= known:
        like_the_rest = letters <= MARKS | body | set(map(standard, below)) and not line.istitle()
        return not (as_wide or like_the_rest)
    drawn = sum(s != " " and (s in body or (s in known and not s.isalnum())) for s in symbols)
    return not (as_wide and 2 * drawn >= len(symbols))


def take_heading(lines: list[str], options: Options) -> Heading:
    if options.skip is not None:
        if type(options.skip) is not int or options.skip < 0:
            raise MazelabError(f"skip is {brief(options.skip)}: give a number of lines.")
        lines[: options.skip] = [""] * len(lines[: options.skip])
        return Heading()
    top = lines[:20]
    take_title(lines, options)
    taken = {
        m[1].lower(): (i, int(m[2])) for i, t in enumerate(top) if (m := MOVING_AI.fullmatch(t))
    }
    if len(taken) == 2:
        last = max(i for i, line in enumerate(top) if i == 0 or line != lines[i])
        terrain = (
            Options("@OTW", ".GS") if any("type" in t.lower() for t in top[:last]) else Options()
        )
        return Heading((taken["height"][1], taken["width"][1]), taken["height"][0], last, terrain)
    return _take_numbers(lines, options)


def _take_numbers(lines: list[str], options: Options) -> Heading:
    filled = [i for i, line in enumerate(lines) if line.strip()]
    found = NUMBERS.fullmatch(lines[filled[0]]) if len(filled) > 1 else None
    if not found:
        return Heading()
    cells = {"0", "1"} | options.all_symbols()
    if found[2]:
        is_row = {found[1], found[2]} <= cells
    else:
        is_row = set(found[1]) <= cells and not 1 < int(found[1]) == len(filled) - 1
    if is_row:
        return Heading()
    size, used, ends = (int(found[1]), int(found[2] or found[1])), filled[:1], []
    pairs = [NUMBERS.fullmatch(lines[i]) for i in filled[1:3]]
    if len(filled) > 3 and all(pair and pair[2] for pair in pairs) and size[1] != 2:
        # As on contest sites: the start and the goal, counted from 1.
        used, ends = filled[:3], [(int(pair[1]) - 1, int(pair[2]) - 1) for pair in pairs if pair]
        if min(min(end) for end in ends) < 0:
            raise FormatError(
                f"The ends at line {used[1] + 1}, column 1, are not counted from 1: "
                f"give them with start= and goal=, and ignore the heading with skip={used[-1] + 1}."
            )
    lines[: used[-1] + 1] = [""] * (used[-1] + 1)
    return Heading(
        size, filled[0], used[-1], Options(start=ends[0], goal=ends[1]) if ends else Options()
    )
