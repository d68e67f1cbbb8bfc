"""Reading and writing maze files."""

import codecs
import os
import secrets
import shutil
from pathlib import Path

from mazelab.errors import FormatError, MazelabError, brief
from mazelab.mazes.maze import Maze, require_maze

TEXT_ENDINGS = ("", ".txt", ".maze")
FilePath = str | os.PathLike[str]


def load(path: FilePath) -> Maze:
    """Read a maze from a text file."""
    file = _as_path(path)
    try:
        content = file.read_bytes()
        wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except OSError as error:
        raise MazelabError(f"Cannot read {file} ({error.strerror}): check the path.") from None
    except UnicodeDecodeError:
        raise FormatError(f"{file.name} is not UTF-8 text: save it as plain text.") from None
    if not text.strip():
        raise FormatError(f"{file.name} is empty: type a maze in it, with rows such as S.#G.")
    try:
        return Maze.parse(text)
    except MazelabError as error:
        raise FormatError(f"{file.name}: {error}") from None


def save(thing: Maze, path: FilePath) -> None:
    """Write a maze to a text file. If that fails, an old file of that name stays whole."""
    maze, file = require_maze(thing, "save"), _as_path(path)
    if file.suffix.lower() not in TEXT_ENDINGS:
        raise MazelabError(f"Cannot save a maze as {file.suffix}: end the name with .txt.")
    write_whole(file, f"{maze}\n".encode())


def write_whole(file: Path, content: bytes) -> None:
    """Write beside the file and then swap, so that it is never left half written."""
    target = file.resolve()
    draft = target.parent / f".mazelab-{secrets.token_hex(4)}"
    try:
        try:
            draft.write_bytes(content)
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise MazelabError(
            f"Cannot write {file} ({error.strerror}): choose a folder that you can write in."
        ) from None


def _as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise MazelabError(f"{brief(path)} is not a file name: give one such as 'maze.txt'.")
    return Path(path).expanduser()
