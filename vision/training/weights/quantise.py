"""Turns most of a network to 8-bit arithmetic, which is quicker and takes less memory."""

from pathlib import Path

import onnx
from onnxruntime import quantization
from torch import Tensor

from vision.reading import Floats

WIDE_LAYERS = ("/down4/down4.2", "/down8", "/down16", "/around", "/up", "/Add", "/Resize")
CLOSE_LAYERS = ("/layer", "/up16", "/up8")
PIPS_LAYERS = TOWERS_LAYERS = ("/down4/down4.2", "/down8", "/down32")
"""The first and the last layers stay as they are: they are small, and rounding hurts them most."""


class _Examples:
    def __init__(self, pictures: Tensor, hints: Tensor, inputs: list[str]) -> None:
        self._left = zip(pictures.split(1), hints.split(1), strict=True)
        self._inputs = inputs

    def get_next(self) -> dict[str, Floats] | None:
        for picture, hints in self._left:
            both = {"pictures": picture.numpy(), "hints": hints.numpy()}
            return {name: both[name] for name in self._inputs}
        return None


def quantise(exported: Path, layers: tuple[str, ...], pictures: Tensor, hints: Tensor) -> None:
    """In place. The pictures show what range each layer's values take."""
    quantization.quant_pre_process(exported, exported, skip_symbolic_shape=True)
    graph = onnx.load(exported).graph
    quantization.quantize_static(
        exported,
        exported,
        _Examples(pictures, hints, [each.name for each in graph.input]),
        nodes_to_quantize=[node.name for node in graph.node if node.name.startswith(layers)],
        activation_type=quantization.QuantType.QUInt8,
        per_channel=True,
        # With a full 8 bits, sums overflow on processors that have only AVX2.
        reduce_range=True,
    )
