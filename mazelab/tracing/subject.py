"""Deciding what to run, and which code counts as the student's."""

import copy
import functools
import inspect
import linecache
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType, FunctionType, MethodType
from typing import Any

from mazelab.budgets import being_recorded
from mazelab.errors import MazelabError, brief

LIBRARIES = tuple({sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")})


class Subject:
    """A function to record. `textbook` is the modules of mazelab's readable algorithms."""

    def __init__(self, fn: Any, arguments: list[Any], textbook: tuple[str, ...]) -> None:
        plain = require_function(fn)
        self._code = plain.__code__
        self._ours = _is_ours(plain.__globals__)
        self._textbook = textbook
        self.fn = fn
        self.name = plain.__name__
        functions = filter(None, [plain, *map(plain_function, arguments)])
        spaces = [vars(sys.modules["__main__"]), *(f.__globals__ for f in functions)]
        self._namespaces = [
            space
            for space in spaces
            if not _is_ours(space) and (space is plain.__globals__ or not _is_library(space))
        ]
        self.own_modules = {space.get("__name__", "builtins") for space in self._namespaces}

    def includes(self, frame: FrameType) -> bool:
        """Does this frame count against the budget?"""
        if any(frame.f_globals is space for space in self._namespaces):
            return True
        module = str(frame.f_globals.get("__name__"))
        return self._ours and (frame.f_code is self._code or module.startswith(self._textbook))

    def shows(self, code: CodeType) -> bool:
        """Does it also make steps? Comprehensions, lambdas and generated methods do not."""
        if code is self._code:
            return True
        generated = code.co_filename.startswith("<") and not linecache.getlines(code.co_filename)
        hidden = generated and code.co_filename != self._code.co_filename
        return not (hidden or code.co_name.startswith("<"))

    @contextmanager
    def call(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Iterator[Callable[[], Any]]:
        """Give a call on copies of the arguments, so that the caller's own are left unchanged."""
        copies: dict[int, Any] = {}
        fn, args = _copy(self.fn, copies), tuple(_copy(value, copies) for value in args)
        kwargs = {name: _copy(value, copies) for name, value in kwargs.items()}
        # A grid that is both an argument and a global must stay one grid.
        swapped = [
            (space, name, value)
            for space in self._namespaces
            for name, value in space.items()
            if id(value) in copies
        ]
        for space, name, value in swapped:
            space[name] = copies[id(value)]

        def run() -> Any:
            result = fn(*args, **kwargs)
            return list(result) if inspect.isgenerator(result) else result

        token = being_recorded.set(self._ours)
        try:
            yield run
        finally:
            being_recorded.reset(token)
            for space, name, value in swapped:
                space[name] = value


def require_function(fn: Any) -> FunctionType:
    plain = plain_function(fn)
    if plain is None:
        raise MazelabError(
            f"{brief(fn)} is not a function written in Python: "
            "give its name without brackets, as in ml.step(fill, maze) or ml.check(fill)."
        )
    return plain


def plain_function(fn: Any) -> FunctionType | None:
    """The function inside any method, partial, decorator or callable object."""
    if not callable(fn):
        return None
    fn = inspect.unwrap(fn)
    if isinstance(fn, functools.partial):
        return plain_function(fn.func)
    if isinstance(fn, MethodType):
        return plain_function(fn.__func__)
    if not isinstance(fn, FunctionType):
        fn = fn.__init__ if isinstance(fn, type) else type(fn).__call__  # type: ignore[misc]
    return fn if isinstance(fn, FunctionType) else None


def _is_ours(namespace: dict[str, Any]) -> bool:
    return str(namespace.get("__name__")).startswith("mazelab.")


def _is_library(namespace: dict[str, Any]) -> bool:
    return str(namespace.get("__file__")).startswith(LIBRARIES)


def _copy(value: Any, copies: dict[int, Any]) -> Any:
    try:
        return copy.deepcopy(value, copies)
    except Exception:  # Such as a generator or an open file.
        return value
