"""Build the student and the solved notebooks from notebooks/src, and run them.

python notebooks/build_lessons.py          # every lesson
python notebooks/build_lessons.py 01 05    # the lessons whose names begin so
"""

import hashlib
import os
import re
import sys
from collections import Counter
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

NOTEBOOKS = Path(__file__).resolve().parent
SOLUTION = re.compile(r"^( *)### BEGIN SOLUTION\n(.*?)\n *### END SOLUTION$", re.M | re.S)
STUB = r"\1...  # Put your code here, in place of the dots."
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def sources() -> list[Path]:
    return sorted((NOTEBOOKS / "src").glob("[0-9][0-9]_*.py"))


def built_path(source: Path, solved: bool) -> Path:
    return NOTEBOOKS / ("solutions" if solved else "") / f"{source.stem}.ipynb"


def make_notebook(source: Path, solved: bool) -> NotebookNode:
    """The notebook before it is run. A cell's id comes from its text, so diffs stay small."""
    cells = jupytext.read(source, fmt="py:percent").cells
    seen: Counter[str] = Counter()
    for cell in cells:
        seen[cell.source] += 1
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.source = SOLUTION.sub(r"\2" if solved else STUB, cell.source)
        if re.search("(BEGIN|END) SOLUTION", cell.source):
            raise SystemExit(f"{source.name} has a solution marker with no partner:\n{cell.source}")
        cell.metadata = {key: cell.metadata[key] for key in cell.metadata if key == "tags"}
    return nbformat.v4.new_notebook(cells=cells, metadata=METADATA)


def prepare_kernels() -> None:
    """Remove what would make the same code print differently from one run to the next."""
    os.environ["PYTHONHASHSEED"] = "0"
    os.environ.pop("MPLBACKEND", None)
    import matplotlib.font_manager  # noqa: F401  # Builds the font cache, which prints a notice.


def run(notebook: NotebookNode) -> None:
    options = {"store_widget_state": False, "record_timing": False, "coalesce_streams": True}
    NotebookClient(notebook, timeout=60, **options).execute(cwd=NOTEBOOKS)
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # A saved widget would reopen as "model not found". Without it, its picture shows.
            output.get("data", {}).pop(WIDGET_VIEW, None)


def main(prefixes: list[str]) -> None:
    chosen = [source for source in sources() if source.name.startswith(tuple(prefixes) or "")]
    if not chosen:
        raise SystemExit(f"No lesson begins with {' or '.join(prefixes)}: see notebooks/src.")
    prepare_kernels()
    for source in chosen:
        for solved in False, True:
            notebook = make_notebook(source, solved)
            run(notebook)
            nbformat.write(notebook, built_path(source, solved))
            print(built_path(source, solved).relative_to(NOTEBOOKS))


if __name__ == "__main__":
    main(sys.argv[1:])
