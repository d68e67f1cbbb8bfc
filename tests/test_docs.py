import doctest
import importlib
import pkgutil
import re

import pytest
from support import ROOT

import mazelab as ml

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]


def test_docstring_examples():
    names = ["mazelab", *(found.name for found in pkgutil.walk_packages(ml.__path__, "mazelab."))]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_examples_run_and_links_lead_somewhere(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text(encoding="utf-8"), {"__name__": "__main__", "ml": ml}
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", text, re.DOTALL)):
        file = tmp_path / f"example_{number}.py"
        file.write_text(code, encoding="utf-8")
        exec(compile(code, str(file), "exec"), names)
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / link).exists()


def test_every_public_name_is_in_the_reference():
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    assert [name for name in ml.__all__ if not re.search(rf"`(ml\.)?{name}\b", reference)] == []


def test_each_file_form_that_is_shown_can_be_read():
    text = (ROOT / "docs/files.md").read_text(encoding="utf-8")
    mazes = [ml.Maze.parse(form) for form in re.findall(r"```maze\n(.*?)```", text, re.DOTALL)]
    assert [maze.walls.tolist() for maze in mazes] == [mazes[0].walls.tolist()] * 7
    (board,) = re.findall(r"```board\n(.*?)```", text, re.DOTALL)
    assert len(ml.solve(ml.Board.parse(board)).moves) == 4
