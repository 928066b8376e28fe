"""One int8 ONNX file for each network. ONNX Runtime runs it on a CPU, and torch takes its weights for a GPU."""

import io
import warnings
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

SCALE = ".scale"
# Processors without VNNI add pairs of byte products in 16 bits, which overflows unless the weights keep to 7 bits.
MATRIX_STEPS, TABLE_STEPS = 63, 127
TRACED_OPSET, OPSET = 20, 23  # the tracer knows none later; those between only add operators and types
LARGE_TABLE = 1000  # rows; position and type embeddings stay in float


def export(network: nn.Module, inputs: list[str], path: Path) -> None:
    """`inputs` names the network's arguments: ids, then lengths, for each sequence."""
    example = (torch.ones(2, 5, dtype=torch.int64), torch.tensor([5, 3])) * (len(inputs) // 2)
    axes = {name: {0: "batch", 1: name} for name in inputs[::2]} | {name: {0: "batch"} for name in inputs[1::2]}
    traced = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        # Without constant folding, every initializer keeps its torch name.
        torch.onnx.export(
            _with_fused_attention(network).eval(),
            example,
            traced,  # pyright: ignore[reportArgumentType]
            input_names=inputs,
            output_names=["outputs"],
            dynamic_axes=axes | {"outputs": {0: "batch"}},
            do_constant_folding=False,
            dynamo=False,
            opset_version=TRACED_OPSET,
        )
    model = onnx.load_from_string(traced.getvalue())
    _quantise(model.graph)
    model.ClearField("opset_import")
    model.opset_import.extend([helper.make_opsetid("", OPSET), helper.make_opsetid("com.microsoft", 1)])
    onnx.save(model, path)


def load_weights(network: nn.Module, path: Path) -> None:
    graph = onnx.load(path).graph
    stored = {tensor.name: torch.tensor(numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    copies = {node.output[0]: node.input[0] for node in graph.node if node.op_type == "Identity"}
    stored |= {copy: stored[name] for copy, name in copies.items() if name in stored}  # equal tensors are stored once
    transposed = {node.input[1] for node in graph.node if node.op_type == "MatMulIntegerToFloat"}
    weights = {name: stored[name] * stored.get(name + SCALE, 1) for name in network.state_dict()}
    network.load_state_dict({name: weight.T if name in transposed else weight for name, weight in weights.items()})


class _AttentionOperator(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, query: Tensor, key: Tensor, value: Tensor, mask: Tensor, heads: int) -> Tensor:
        return query.clone()  # a trace needs only the shape

    @staticmethod
    def symbolic(graph: Any, query: Any, key: Any, value: Any, mask: Any, heads: int) -> Any:
        made = graph.op("later::Attention", query, key, value, mask, q_num_heads_i=heads, kv_num_heads_i=heads)
        return made.setType(query.type())


class _FusedAttention(nn.Module):
    """Traces as one operator. Spelt out, it is thirty a layer, which makes the network a tenth slower."""

    def __init__(self, spelt_out: Any) -> None:
        super().__init__()
        self.query, self.key, self.value = spelt_out.query, spelt_out.key, spelt_out.value
        self.heads = spelt_out.num_attention_heads

    def forward(self, states: Tensor, attention_mask: Tensor, **_: Any) -> tuple[Any, None]:
        parts = self.query(states), self.key(states), self.value(states)
        return _AttentionOperator.apply(*parts, attention_mask, self.heads), None


def _with_fused_attention(network: nn.Module) -> nn.Module:
    network = deepcopy(network)
    for name, module in list(network.named_modules()):
        if name.endswith(".attention.self"):
            network.set_submodule(name, _FusedAttention(module))
    return network


def _quantise(graph: onnx.GraphProto) -> None:
    weights = {tensor.name: tensor for tensor in graph.initializer}
    linear = {n.output[0]: n.input[0] for n in graph.node if n.op_type == "Transpose" and n.input[0] in weights}
    made: dict[str, onnx.NodeProto] = {}  # by output, so that layers with one input share its quantising

    def add(kind: str, inputs: list[str], output: str, **attributes: Any) -> str:
        made.setdefault(output, helper.make_node(kind, inputs, [output], **attributes))
        return output

    @cache
    def to_int8(name: str, steps: int, transpose: bool) -> None:
        values = numpy_helper.to_array(weights[name])
        scale = np.maximum(np.abs(values).max(axis=1, keepdims=True), 1e-8) / steps
        small = np.round(values / scale).astype(np.int8)
        weights[name].CopyFrom(numpy_helper.from_array(small.T if transpose else small, name))
        graph.initializer.append(numpy_helper.from_array(scale.ravel() if transpose else scale, name + SCALE))

    for node in graph.node:
        out = node.output[0]
        if node.op_type == "MatMul" and (name := linear.get(node.input[1])):
            # Each token is scaled by its own peak. With DynamicQuantizeMatMul's one scale for the batch, a reading
            # would depend on the other messages that were read with it.
            to_int8(name, MATRIX_STEPS, transpose=True)
            states = node.input[0]
            peak = add("ReduceMax", [add("Abs", [states], f"{states}.size"), "last"], f"{states}.peak")
            step = add("Mul", [peak, "step"], f"{states}.step")
            zeros = add("Expand", ["zero", add("Shape", [peak], "zeros.shape")], "zeros")  # every layer has the same
            width = weights[name].dims[0]
            small = add("QuantizeLinear", [states, step, zeros], f"{states}.u8", axis=-1, block_size=width)
            arguments = [small, name, "step", name + SCALE, "zero"]
            add("Mul", [add("MatMulIntegerToFloat", arguments, f"{out}.unit", domain="com.microsoft"), peak], out)
        elif node.op_type == "Gather" and (name := node.input[0]) in weights and weights[name].dims[0] > LARGE_TABLE:
            to_int8(name, TABLE_STEPS, transpose=False)
            rows = add("Cast", [add("Gather", list(node.input), f"{out}.int8")], f"{out}.rows", to=TensorProto.FLOAT)
            add("Mul", [rows, add("Gather", [name + SCALE, node.input[1]], f"{out}.scales")], out)
        elif out not in linear:
            node.doc_string = ""  # a stack trace, with the training machine's paths
            node.domain = ""  # "later" only got Attention past the tracer
            made[out] = node
    if linear:
        graph.initializer.append(numpy_helper.from_array(np.array(1 / 127, np.float32), "step"))
        graph.initializer.append(numpy_helper.from_array(np.array(128, np.uint8), "zero"))
        graph.initializer.append(numpy_helper.from_array(np.array([-1]), "last"))
    graph.ClearField("node")
    graph.node.extend(made.values())
