"""The part of a run that is told in words: its source, calls, variables and output."""

import re
from typing import Any

from pygments.lexers import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String

from mazelab.puzzles.board import Board
from mazelab.scenes.texts import Text, is_code
from mazelab.scenes.variables import spans
from mazelab.tracing.source import Source
from mazelab.tracing.trace import Call, Log
from mazelab.tracing.values import GONE, Box, Thing, Timeline

TOKEN_STYLES = [
    (Comment, "comment"),
    (String, "string"),
    (Number, "number"),
    (Keyword, "keyword"),
    (Operator.Word, "keyword"),
    (Name.Function, "def"),
]


def call_label(call: Call) -> str:
    """Such as `fill(maze, (3, 4), seen)`: large values, and those that change, go by name."""
    words = []
    for name, value in call.arguments().items():
        by_name = (isinstance(value, Thing) and not isinstance(value.value, Board)) or (
            isinstance(value, Box) and bool(value.edits)
        )
        text = name if by_name else Text(value, call.start).text
        if name != "self":
            words.append(text if len(text) <= 24 and not re.search("[\n×]", text) else name)
    return f"{call.function.name}({', '.join(words)})"


def tell(log: Log) -> dict[str, Any]:
    """The form that static/story.js reads."""
    numbers = {call: number for number, call in enumerate(log.calls)}
    functions = {f: number for number, f in enumerate({c.function: 0 for c in log.calls})}
    values = _Values()
    story = {
        "events": "".join(event[0] for event in log.events),
        "frames": [numbers[call] for call in log.frames],
        "lines": log.lines,
        "functions": [
            {
                "firstLine": function.source.first_line,
                "source": _highlighted(function.source),
                "globals": function.global_names,
            }
            for function in functions
        ],
        "calls": [
            {
                "label": call_label(call),
                "function": functions[call.function],
                "caller": numbers[call.caller] if call.caller else -1,
                "depth": call.depth,
                "start": call.start,
                "end": call.end,
                "resumed": call.resumed,
                "outcome": call.outcome,
                "value": "" if call.end is None else value_text(call.value, call.end),
                "variables": values.encode(call.variables, call.end or len(log.events)),
            }
            for call in log.calls
        ],
        "globals": values.encode(log.globals, len(log.events)),
        "exceptions": {step: type(error).__name__ for step, error in log.exceptions.items()},
        "printed": [list(log.printed), list(log.printed.values())],
        "ending": log.ending and log.ending.sentence,
    }
    return story | {"values": values.histories()}


def value_text(value: Any, step: int) -> str:
    return " ".join(Text(value, step).text.split("\n"))[:120]


class _Values:
    """Numbers each value, so that a set which a thousand calls share is described only once."""

    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}
        self._lives: list[list[Any]] = []  # [first step, last step, value]

    def encode(self, variables: dict[str, Timeline], last: int) -> dict[str, Any]:
        """For each variable, the steps at which it changes and a text, or a number, for each."""
        return {
            name: [
                [step for step, _ in timeline],
                [
                    self._refer(value, start, min(end, last))
                    for start, end, value in spans(timeline)
                ],
            ]
            for name, timeline in variables.items()
            if not is_code(timeline[0][1])
        }

    def _refer(self, value: Any, start: int, end: int) -> str | int | None:
        if value is GONE:
            return None
        if not isinstance(value, Box | Thing):
            text = Text(value, start)
            if not text.boxes:
                return text.text
        number = self._numbers.setdefault(id(value), len(self._lives))
        if number == len(self._lives):
            self._lives.append([start, end, value])
        life = self._lives[number]
        life[:2] = min(life[0], start), max(life[1], end)
        return number

    def histories(self) -> list[tuple[list[int], list[str]]]:
        histories = []
        for step, last, value in self._lives:
            texts = {}
            while step <= last:
                text = Text(value, step)
                texts[step] = text.text
                step = min([box.next_edit(step) for box in text.boxes], default=last + 1)
            histories.append((list(texts), list(texts.values())))
        return histories


def _highlighted(source: Source) -> list[list[tuple[str, str]]]:
    """Each line as (style, text) pieces."""
    lines: list[list[tuple[str, str]]] = [[]]
    for token, text in PythonLexer(stripnl=False).get_tokens("\n".join(source.lines)):
        style = next((style for kind, style in TOKEN_STYLES if token in kind), "")
        first, *rest = text.split("\n")
        lines[-1].append((style, first))
        lines += [[(style, piece)] for piece in rest]
    return lines[: len(source.lines)]
