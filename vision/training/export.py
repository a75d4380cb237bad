"""Saves a network as ONNX, with its weights at half precision so that two fit in 2 MB."""

import io
from pathlib import Path

import numpy as np
import onnx
import torch

from vision import maps
from vision.training.network import Network


def export(network: Network, path: Path, with_slants: bool) -> None:
    examples = {"pictures": torch.zeros(1, 3, 64, 64)}
    cells = {2: "rows", 3: "columns"}
    axes = {"pictures": {2: "height", 3: "width"}, "maps": cells}
    if with_slants:
        examples["slants"] = torch.zeros(1, 2, 64 // maps.CELL, 64 // maps.CELL)
        axes["slants"] = cells
    full = io.BytesIO()
    torch.onnx.export(
        network,
        tuple(examples.values()),
        full,
        input_names=list(examples),
        output_names=["maps"],
        dynamic_axes=axes,
        opset_version=11,
        dynamo=False,
    )
    onnx.save(_halved(onnx.load_from_string(full.getvalue())), path)


def _halved(model: onnx.ModelProto) -> onnx.ModelProto:
    """Each filter is stored in 16 bits, and cast back to 32 as the model loads."""
    for weights in model.graph.initializer:
        if len(weights.dims) == 4:
            name, values = weights.name, onnx.numpy_helper.to_array(weights)
            weights.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.16"))
            cast = onnx.helper.make_node("Cast", [weights.name], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, cast)
    return model
