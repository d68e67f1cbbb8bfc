"""From a function and its arguments to a trace."""

from typing import Any

from mazelab.budgets import Budget, no_garbage_collection
from mazelab.errors import LimitError, MazelabError
from mazelab.tracing.endings import explain_error, explain_halt
from mazelab.tracing.recorder import Recorder
from mazelab.tracing.subject import Subject
from mazelab.tracing.trace import Trace

RECORDING = Budget(steps=120_000, depth=5_000, seconds=10)


def run(
    fn: Any,
    args: tuple[Any, ...],
    kwargs: dict[str, Any],
    budget: Budget,
    textbook: tuple[str, ...] = (),
) -> Trace:
    subject = Subject(fn, [*args, *kwargs.values()], textbook)
    recorder = Recorder(subject, budget)
    with subject.call(args, kwargs) as call, no_garbage_collection():
        result, error = recorder.run(call)
    log = recorder.log
    if not log.events:
        if isinstance(error, MazelabError):
            raise error
        cause = str(error) if error else "none of its lines ran, perhaps because of a cache"
        raise MazelabError(f"Cannot record {subject.name}: {cause}. Check what you pass to it.")
    if recorder.printed:
        last = len(log.events) - 1
        log.printed[last] = log.printed.get(last, "") + "".join(recorder.printed)
    if recorder.reason:
        log.ending = explain_halt(log, recorder.reason, recorder.budget)
        error = LimitError(log.ending.sentence)
    elif error:
        log.ending = explain_error(log, error)
    return Trace(log, result, error)
