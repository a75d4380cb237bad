"""Saves a network as ONNX, with its filters at half precision."""

import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import nn

from vision.detect.outputs import BLOCK, HINTS


def export(network: nn.Module, path: Path, has_hints: bool, planes: int = 3) -> None:
    examples = {"pictures": torch.zeros(1, planes, 4 * BLOCK, 4 * BLOCK)}
    axes = {"pictures": {0: "count", 2: "height", 3: "width"}}
    if has_hints:
        examples["hints"], axes["hints"] = torch.zeros(1, HINTS), {0: "count"}
    onnx.save(_halved(_traced(network, examples, axes, "cells")), path)


def export_judge(judge: nn.Module, path: Path, inputs: int) -> None:
    examples, axes = {"evidence": torch.zeros(1, inputs)}, {"evidence": {0: "count"}}
    onnx.save(_traced(judge, examples, axes, "odds"), path)


def _traced(
    network: nn.Module,
    examples: dict[str, torch.Tensor],
    axes: dict[str, dict[int, str]],
    output: str,
) -> onnx.ModelProto:
    full = io.BytesIO()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            network.eval(),
            tuple(examples.values()),
            full,
            input_names=list(examples),
            output_names=[output],
            dynamic_axes=axes,
            opset_version=13,
            dynamo=False,
        )
    return onnx.load_from_string(full.getvalue())


def _halved(model: onnx.ModelProto) -> onnx.ModelProto:
    """Each filter is stored in 16 bits, and cast back to 32 as the model loads."""
    for weights in model.graph.initializer:
        if len(weights.dims) == 4:
            name, values = weights.name, onnx.numpy_helper.to_array(weights)
            weights.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.16"))
            cast = onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, cast)
    return model
