"""A question about a run. The answer stays in the browser until the student has given theirs."""

from dataclasses import asdict
from typing import Any

import ipywidgets

from mazelab.exercises.predictions import ask
from mazelab.plots.pictures import still
from mazelab.scenes.inference import infer_scene
from mazelab.tracing.trace import Trace
from mazelab.widgets.player import Canvas
from mazelab.widgets.wire import encode_scene


class Prediction(ipywidgets.VBox):
    def __init__(self, trace: Trace, question: str, number: int) -> None:
        self._scene = infer_scene(trace._log)
        self._question = ask(trace._log, self._scene, question, number)
        data = {"scene": self._scene and encode_scene(self._scene), **asdict(self._question)}
        super().__init__([Canvas("prediction.js", data)])
        self.add_class("mazelab")

    def __repr__(self) -> str:
        return f"Run this cell to answer: {self._question.prompt.replace('`', '')}"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        bundle = super()._repr_mimebundle_(**kwargs) | {"text/plain": repr(self)}
        if self._scene is None:
            return bundle, {}
        png, size = still(self._scene, self._question.step, repr(self))
        return bundle | {"image/png": png}, {"image/png": size}
