"""Makes an exported network fit to be trained further.

Exporting folds each batch norm into the convolution before it. This takes them apart again.
"""

from itertools import pairwise
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

FILTER_NORM = 1.5
"""About what training gives. Batch norm hides it, but it sets how far a step turns a filter."""


def unfold(exported: Path, network: nn.Module, *examples: Tensor) -> None:
    """The batch norms take their statistics from the examples."""
    graph = onnx.load(exported).graph
    stored, own = _weights(graph), network.state_dict()
    network.load_state_dict(own | {name: stored[name] for name in stored.keys() & own.keys()})
    layers = dict(network.named_modules())
    convolutions = {
        layers[_layer_name(node.name)]: [stored[name] for name in node.input[1:]]
        for node in graph.node
        if node.op_type == "Conv"
    }
    folded: list[tuple[Tensor, Tensor]] = []

    def fill(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        if isinstance(layer, nn.BatchNorm2d):
            _fill_norm(layer, inputs[0], *folded.pop())
        elif layer in convolutions and layer.bias is None:
            filters, bias = convolutions[layer]
            scale = filters.flatten(1).norm(dim=1).clamp(1e-6) / FILTER_NORM
            layer.weight.copy_(filters / scale.view(-1, 1, 1, 1))
            folded.append((scale, bias))

    hooks = [layer.register_forward_pre_hook(fill) for layer in network.modules()]
    with torch.no_grad():
        network.eval()(*examples)
    for hook in hooks:
        hook.remove()


def _weights(graph: onnx.GraphProto) -> dict[str, Tensor]:
    """In 32 bits, however they were stored."""
    stored = {
        each.name.removesuffix(".16"): torch.tensor(onnx.numpy_helper.to_array(each)).float()
        for each in graph.initializer
    }
    for node in graph.node:
        if node.op_type == "DequantizeLinear" and node.input[0] in stored:
            steps, size_of_a_step = stored[node.input[0]], stored[node.input[1]]
            stored[node.output[0]] = (steps.movedim(0, -1) * size_of_a_step).movedim(-1, 0)
    return stored


def _layer_name(node_name: str) -> str:
    """The node /layer2/layer2.0/conv1/Conv comes from the layer layer2.0.conv1."""
    scopes = node_name.split("/")[1:]
    return ".".join(outer for outer, inner in pairwise(scopes) if not inner.startswith(f"{outer}."))


def _fill_norm(norm: nn.BatchNorm2d, features: Tensor, scale: Tensor, bias: Tensor) -> None:
    variance, mean = torch.var_mean(features, (0, 2, 3))
    norm.running_mean, norm.running_var = mean, variance
    norm.weight.copy_(scale * (variance + norm.eps).sqrt())
    norm.bias.copy_(scale * mean + bias)
