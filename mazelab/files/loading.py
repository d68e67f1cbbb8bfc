"""Opening a maze or a board by what is in the file, whatever its name."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mazelab.errors import FormatError, MazelabError
from mazelab.files.disk import FilePath, as_path, read_whole
from mazelab.mazes.maze import Maze
from mazelab.mazes.reading import read_text
from mazelab.mazes.reading.headings import split_lines
from mazelab.mazes.reading.options import Options
from mazelab.mazes.reading.titles import take_title
from mazelab.puzzles.board import Board

PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM....\0\0|II\*\0|MM\0\*|RIFF....WEBP", re.S)
OTHER_FILES = {b"PK\x03\x04": "a workbook or an archive", b"%PDF": "a PDF", b"<?xml": "XML or SVG"}
LONGEST_BOARD = 5_000  # Characters.


def load(
    path: FilePath,
    *,
    wall: Any = None,
    floor: Any = None,
    start: Any = None,
    goal: Any = None,
    skip: int | None = None,
    tile: int | None = None,
) -> Maze | Board:
    """Read a maze or a board from a text file, a spreadsheet's CSV or a picture.

    The options settle what a file leaves open. `wall` and `floor` are symbols. `start` and `goal`
    are symbols or positions. `skip` is the lines before the grid, and `tile` a tile's pixels.
    """
    file, options = as_path(path), Options(wall, floor, start, goal, skip)
    content = read_whole(file)
    try:
        if PICTURE.match(content):
            from mazelab.files.pictures import read_picture  # Pillow is slow to import.

            return read_picture(content, options, tile)
        errors = []
        for text in _decodings(content):
            try:
                return _read_board(text, options) or Maze(*read_text(text, options))
            except MazelabError as error:
                errors.append(error)
        raise errors[0]
    except MazelabError as error:
        kind = type(error) if isinstance(error, FormatError) else FormatError
        raise kind(f"{file.name}: {error}") from None


def _decodings(content: bytes) -> Iterator[str]:
    """The ways to read the bytes. Nothing in a file says whether it is Japanese or Russian."""
    for signature, what in OTHER_FILES.items():
        if content.startswith(signature):
            raise FormatError(f"This is {what}: save the maze as text, CSV or PNG.")
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        names = ["utf-32"]
    elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        names = ["utf-16"]
    elif 0 in content:
        names = ["utf-16-le", "utf-16-be"][:: 1 if content.index(0) % 2 else -1]
    else:
        names = ["utf-8-sig", "cp932", "cp1251"]
    found = False
    for name in names:
        try:
            text = content.decode(name)
        except UnicodeError:
            continue
        found = True
        yield text
        if name == "utf-8-sig":
            return
    if not found:
        raise FormatError("This is neither text nor a picture: save the maze as text, CSV or PNG.")


def _read_board(text: str, options: Options) -> Board | None:
    """A board is the only thing that has many different numbers."""
    if len(text) > LONGEST_BOARD or options._replace(goal=None, skip=None) != Options():
        return None
    lines = split_lines(text)
    if type(options.skip) is int:
        lines[: options.skip] = [""] * len(lines[: options.skip])
    take_title(lines, options)
    text = "\n".join(lines)
    with suppress(MazelabError):
        return Board.parse(text, options.goal)
    words = re.findall(r"[^\s,;\[\]\"/]+", text)
    numbers = {word for word in words if re.fullmatch("[1-9][0-9]?", word)} - {"10", "11"}
    if len(numbers) >= 2 and 2 * len({word for word in words if word.isdigit()}) > len(words):
        return Board.parse(text, options.goal)  # For its error.
    return None
