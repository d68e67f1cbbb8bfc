"""A progress bar for a generator that runs long, kept by watching its grid from outside."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from mazelab.mazes.generators.rooms import onlookers
from mazelab.mazes.grid import Walls

PATIENCE = 2.0  # Seconds before the bar appears.


@contextmanager
def showing_progress(name: str) -> Iterator[None]:
    grids: list[Walls] = []
    finished = threading.Event()

    def report() -> None:
        if finished.wait(PATIENCE) or not grids:
            return
        from tqdm import tqdm

        rooms = grids[0][1::2, 1::2]
        # A random walk digs at such an uneven pace that a time left would mislead.
        form = "{desc}: {bar} {n:,} of {total:,} rooms dug"
        with tqdm(desc=name, total=rooms.size, bar_format=form) as bar:
            while not finished.wait(0.5):
                bar.update(int((~rooms).sum()) - bar.n)
            bar.update(int((~rooms).sum()) - bar.n)

    thread = threading.Thread(target=report, daemon=True)
    token = onlookers.set(grids)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
        onlookers.reset(token)
