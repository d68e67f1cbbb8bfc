"""The `mazelab` command."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from mazelab.errors import MazelabError
from mazelab.front.lessons import copy_lessons, lab_command

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def mazelab() -> None:
    """Jupyter lessons that teach recursion and search with mazes."""


@app.command()
def lessons(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where the copies go.")] = Path(
        "lessons"
    ),
    solutions: Annotated[bool, typer.Option("--solutions", help="Add the solved lessons.")] = False,
    no_open: Annotated[bool, typer.Option("--no-open", help="Only copy.")] = False,
    lab: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION", help="Pass an option to JupyterLab: --lab=--port=9000."),
    ] = None,
) -> None:
    """Copy the lessons and open them in JupyterLab. Files already there are never changed."""
    folder = folder.expanduser()
    copied, kept = copy_lessons(folder, solutions=solutions)
    print(f"Notebooks in {folder}: {len(copied)} new, {len(kept)} kept as they were.", flush=True)
    if no_open:
        return
    command = lab_command(folder, min(copied + kept), lab or [])
    if os.name == "posix":
        os.execv(command[0], command)  # JupyterLab takes our place, and gets Ctrl-C itself.
    raise typer.Exit(subprocess.call(command))


def main() -> None:
    try:
        app(prog_name="mazelab")
    except MazelabError as error:
        sys.exit(f"mazelab: {error}")
