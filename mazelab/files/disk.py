"""Whole files, in and out, with errors that say what to do."""

import os
from pathlib import Path

from mazelab.errors import FormatError, MazelabError, TooLarge, brief

FilePath = str | os.PathLike[str]
MOST_BYTES = 200_000_000


def read_whole(file: Path) -> bytes:
    try:
        if file.stat().st_size > MOST_BYTES:
            raise TooLarge(f"{file.name} is over {MOST_BYTES // 10**6} MB: use a smaller maze.")
        with file.open("rb") as stream:
            content = stream.read() if file.is_file() else stream.read(MOST_BYTES)
    except OSError as error:
        raise MazelabError(f"Cannot read {file} ({error.strerror}): check the path.") from None
    if not content.strip():
        raise FormatError(f"{file.name} is empty: type a maze in it, with rows such as S.#G.")
    return content


def write_whole(file: Path, content: bytes) -> None:
    """Write beside the file and then swap, so that it is never left half written."""
    target = file.resolve()
    draft = target.parent / f".mazelab-{os.urandom(4).hex()}"
    try:
        try:
            draft.write_bytes(content)
            if target.is_file():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise MazelabError(
            f"Cannot write {file} ({error.strerror}): choose a folder that you can write in."
        ) from None


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise MazelabError(f"{brief(path)} is not a file name: give one such as 'maze.txt'.")
    return Path(path).expanduser()
