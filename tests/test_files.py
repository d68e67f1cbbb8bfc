from pathlib import Path

import pytest
from support import corpus_file, random_mazes, refused

import mazelab as ml


def test_round_trip(tmp_path):
    for maze in random_mazes(40):
        ml.save(maze, tmp_path / "maze.txt")
        assert ml.load(str(tmp_path / "maze.txt")) == maze
    assert [file.name for file in tmp_path.iterdir()] == ["maze.txt"]


def test_saved_form(tmp_path):
    ml.save(ml.Maze([[0, 1], [0, 0]]), tmp_path / "maze.txt")
    assert (tmp_path / "maze.txt").read_bytes() == b"S#\n.G\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_from_windows(tmp_path, encoding):
    (tmp_path / "maze.txt").write_bytes("Ｓ■\r\n□Ｇ\r\n".encode(encoding))
    assert ml.load(tmp_path / "maze.txt") == ml.Maze.parse("S#/.G")


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "is empty"), (b"\x89PNG\xff", "not UTF-8"), (b"S?", "maze.txt: .*line 1, column 2")],
)
def test_bad_files(tmp_path, content, message):
    (tmp_path / "maze.txt").write_bytes(content)
    with refused(message, ml.FormatError):
        ml.load(tmp_path / "maze.txt")


def test_bad_paths(tmp_path):
    with refused("Cannot read .*check the path"):
        ml.load(tmp_path / "missing.txt")
    with refused("Cannot write"):
        ml.save(ml.Maze.parse("SG"), tmp_path / "missing" / "maze.txt")
    with refused("end the name with .txt"):
        ml.save(ml.Maze.parse("SG"), tmp_path / "lesson.ipynb")


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def fill_the_disk(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    (tmp_path / "maze.txt").write_text("S.G")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with refused("No space left"):
        ml.save(ml.Maze.parse("SG"), tmp_path / "maze.txt")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["S.G"]


@pytest.mark.parametrize(
    ("name", "walk"),
    [("maze1", "<Walk: 6x7, 10 moves>"), ("maze3_student_variant", "<Walk: 7x12, 21 moves>")],
)
def test_cs50_mazes(name, walk):
    maze = ml.load(corpus_file(f"mazes/cs50/{name}.txt"))
    assert (ml.show(maze).images[0].get_array() == maze.walls).all()
    assert repr(ml.walk(maze)) == walk
