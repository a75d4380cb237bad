"""Loads and runs the networks."""

import os
from functools import cache
from pathlib import Path
from typing import Any, Literal

import cv2
import numpy as np

from vision.reading import Floats, Picture

Network = Any
TowerName = Literal["towers", "stacks"]
"""For bricks, and for dice."""
Name = Literal["wide", "close", "pips", "judge", "match", "change", "mat", "blur", TowerName]


def shipped(name: Name) -> Network:
    """The first draw should not wait for any. But a table may never need the rest."""
    for each in ("close", "wide", "pips", "judge", "match", "blur", "towers"):
        _loaded(each)
    return _loaded(name)


@cache
def _loaded(name: str) -> Network:
    return load(Path(__file__).with_name(f"{name}.onnx"))


def load(model: Path) -> Network:
    # Unless this is set before the import, the library reports its use to its makers.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = cv2.getNumThreads()
    # Idle threads would spin, and the arena would keep its largest picture's memory for good.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def run(network: Network, picture: Picture, hints: list[float] | None = None) -> Floats:
    """Its channels come last: after the row and the column, if it gives cells."""
    planes = np.ascontiguousarray(picture[..., ::-1].transpose(2, 0, 1)[None], np.float32)
    inputs = {"pictures": planes}
    if hints is not None:
        inputs["hints"] = np.array([hints], np.float32)
    return np.asarray(np.moveaxis(network.run(None, inputs)[0][0], 0, -1))
