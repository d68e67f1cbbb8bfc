import shutil
import subprocess
import sys

import pytest
from support import ROOT

NOTEBOOKS = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))


def mazelab(*arguments, cwd):
    command = [sys.executable, "-m", "mazelab", *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_lessons_are_copied_and_never_overwritten(tmp_path):
    assert mazelab("lessons", "--no-open", cwd=tmp_path).returncode == 0
    folder = tmp_path / "lessons"
    assert names(folder) == NOTEBOOKS
    (folder / NOTEBOOKS[0]).write_text("my work")
    (folder / NOTEBOOKS[1]).unlink()
    report = mazelab("lessons", "--no-open", "--solutions", cwd=tmp_path).stdout
    assert f"{len(NOTEBOOKS) + 1} new, {len(NOTEBOOKS) - 1} kept" in report
    assert (folder / NOTEBOOKS[0]).read_text() == "my work"
    assert names(folder / "solutions") == NOTEBOOKS


def test_a_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "taken").write_text("a file")
    result = mazelab("lessons", "taken", "--no-open", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith("mazelab: Cannot write")
    assert result.stderr.count("\n") == 1


@pytest.mark.install
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_lessons_run(tmp_path, origin):
    def run(*command):
        subprocess.run([str(word) for word in command], cwd=tmp_path, check=True)

    uv = [sys.executable, "-m", "uv", "--quiet"]
    pytest.importorskip("uv")
    if origin == "wheel":
        run(*uv, "build", ROOT, "--out-dir", "dist")
        (package,) = (tmp_path / "dist").glob("*.whl")
    elif shutil.which("git") and (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    run(*uv, "venv", "--python", sys.executable, "env")
    run(*uv, "pip", "install", "--python", "env", package)
    scripts = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    run(scripts / "mazelab", "lessons", "class", "--no-open", "--solutions")
    assert names(tmp_path / "class") == [*NOTEBOOKS, "solutions"]
    assert names(tmp_path / "class/solutions") == NOTEBOOKS
    run(scripts / "pytest", "-q", "--nbval", "--nbval-current-env", f"class/{NOTEBOOKS[0]}")
