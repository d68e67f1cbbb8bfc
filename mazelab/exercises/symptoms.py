"""Things that can be seen in a recorded run, whatever its variables are called."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from mazelab.mazes.grid import Pos
from mazelab.scenes.positions import bare_position, position_in
from mazelab.scenes.variables import find_variables
from mazelab.tracing.trace import Call, Log
from mazelab.tracing.values import Box, boxes_in

T = TypeVar("T")


def _once(symptom: Callable[[Log], T]) -> Callable[[Log], T]:
    """Many mistakes ask the same question of a run."""
    known: WeakKeyDictionary[Log, T] = WeakKeyDictionary()
    return lambda log: known[log] if log in known else known.setdefault(log, symptom(log))


@_once
def boxes(log: Log) -> list[Box]:
    """Every list, set, dict, array and object in the run."""
    scopes = [log.globals, *(call.variables for call in log.calls)]
    held = [value for scope in scopes for timeline in scope.values() for _, value in timeline]
    found = dict.fromkeys(boxes_in(tuple(held)))
    waiting = list(found)
    while waiting:
        inner = [box for box in boxes_in(tuple(contents(waiting.pop()))) if box not in found]
        found.update(dict.fromkeys(inner))
        waiting += inner
    return list(found)


def contents(box: Box) -> list[Any]:
    """All that a box ever holds. For a set or a dict, that is (key, value) pairs."""
    first = box.first if isinstance(box.first, list) else list(box.first.items())
    return [*first, *(item for edit in box.edits for item in edit.added)]


def positions(log: Log) -> set[Pos]:
    """Every position that a variable, or a pair of them such as `row, col`, ever holds."""
    held = (pair for v in find_variables(log) for _, timeline in v.bindings for pair in timeline)
    return {pos for step, value in held if (pos := bare_position(value, step))}


def recursive_calls(log: Log) -> list[Call]:
    return [call for call in log.calls if call.caller and call.caller.function is call.function]


def never_branches(log: Log) -> bool:
    """Is it a recursion in which no call makes a second call?"""
    return set(Counter(call.caller for call in recursive_calls(log)).values()) == {1}


def dropped_return(log: Log) -> int | None:
    """The step at which a call returns None or False, though an inner call had an answer."""
    for call in reversed(recursive_calls(log)):
        caller = call.caller
        gives = call.outcome == "return" and call.value is not None and call.value is not False
        if isinstance(call.value, Box) and not call.value.at(call.end or 0):
            continue  # An empty list may fairly be taken for no answer.
        lost = caller and (caller.value is None or (caller.value is False and call.value is True))
        if gives and caller and caller.outcome == "return" and lost:
            return caller.end
    return None


def shared_rows(log: Log) -> bool:
    """Is there a grid in which two rows are one list?"""
    for box in boxes(log):
        rows = box.first if box.form == "list" and box.first else contents(box)
        if box.form == "list" and any(a is b and _is_changed_row(a) for a, b in pairwise(rows)):
            return True
    return False


def _is_changed_row(row: object) -> bool:
    if not isinstance(row, Box) or not row.edits:
        return False
    return all(len(edit.removed) == len(edit.added) for edit in row.edits)


def marks(log: Log) -> list[Box]:
    """The containers that are written to, which is how a search remembers."""
    return [box for box in boxes(log) if box.edits]


@_once
def takes_newest(log: Log) -> int | None:
    """The step at which a loop takes the newest of several waiting tiles."""
    if recursive_calls(log):
        return None
    for box in marks(log):
        ends = list(_ends_used(box))
        added = {end for _, end, grows in ends if grows}
        taken = [(step, end) for step, end, grows in ends if not grows]
        if taken and len(added) == 1 and {end for _, end in taken} == added:
            return taken[0][0]
    return None


def _ends_used(box: Box) -> Iterator[tuple[int, str, bool]]:
    """For each edit to a list of several tiles: its step, the end, and whether the list grew."""
    size = len(box.first)
    for step, at, removed, added in box.edits if box.form == "list" else ():
        items = [*removed, *added]
        if size > (1 if removed else 0) and all(position_in(item, step) for item in items):
            end = "back" if at + len(removed) == size else "front" if at == 0 else "middle"
            yield step, end, bool(added)
        size += len(added) - len(removed)


def waits_again_and_again(log: Log) -> bool:
    """Does one tile keep being put on a queue or a stack?"""
    for box in marks(log):
        if box.form == "list" and any(edit.removed for edit in box.edits):
            tiles = Counter(
                position_in(i, edit.step) for edit in box.edits[:300] for i in edit.added
            )
            if any(tile and count > 10 for tile, count in tiles.items()):
                return True
    return False


def _replacements(log: Log) -> Iterator[tuple[int, Box, Any, Any]]:
    """(step, container, old, new) for each value that is written over another."""
    for box in marks(log):
        for step, _, removed, added in box.edits:
            if len(removed) == len(added) == 1 and box.form in ("list", "array"):
                yield step, box, removed[0], added[0]
            elif (
                len(removed) == len(added) == 1
                and box.form == "dict"
                and removed[0][0] == added[0][0]
            ):
                yield step, box, removed[0][1], added[0][1]


def overwrites(log: Log) -> int | None:
    """The step at which a tile that has a parent, or a number, is given another or a worse one."""
    for step, box, old, new in _replacements(log):
        new_parent = bare_position(new, step) and (box.form == "dict" or len(box.first) > 1)
        if new_parent and (bare_position(old, step) or (old is None and box.form == "dict")):
            return step
        if type(old) is type(new) is int and 0 < old < new:
            return step
    return None


def improves(log: Log) -> bool:
    """Is a tile's number ever lowered? A huge number only stood for "none yet"."""
    return any(
        type(old) is type(new) is int and 0 < new < old < 90 for *_, old, new in _replacements(log)
    )


@_once
def undoes(log: Log) -> bool:
    """Is a tile ever taken out of a set again, or a tick on a grid rubbed out?"""
    for box in marks(log):
        if box.form == "set" and any(edit.removed for edit in box.edits):
            return True
        places = [edit.at for edit in box.edits if len(edit.removed) == len(edit.added) == 1]
        if box.form in ("list", "array") and len(box.first) > 1 and len(set(places)) < len(places):
            return True
    lists = [box for box in marks(log) if box.form == "list"]
    has_set = any(box.form == "set" for box in marks(log))
    return not has_set and any(e.removed and not e.added for box in lists for e in box.edits)


def queued_ranks(log: Log) -> list[tuple[float, Pos]]:
    """(rank, tile) for each entry that is put on a heap."""
    entries = [
        (edit.step, item)
        for box in marks(log)
        if box.form == "list"
        for edit in box.edits
        for item in edit.added
    ]
    ranked = [
        (step, e)
        for step, e in entries
        if isinstance(e, tuple) and e and isinstance(e[0], int | float)
    ]
    found = [
        (e[0], position_in(e[1:], step, last_pair=True))
        for step, e in ranked
        if not bare_position(e, step)
    ]
    return [(rank, pos) for rank, pos in found if pos]
