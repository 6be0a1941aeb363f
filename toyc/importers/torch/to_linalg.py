"""Has torch-mlir lower a graph to linalg on tensors, and says which operation it could not.

Its passes run in a process of their own, because some operations crash them.
"""

from __future__ import annotations

import operator
import re
import subprocess
from importlib.resources import files
from typing import Any

import torch
from torch import fx
from torch.fx.experimental.symbolic_shapes import is_concrete_int
from torch_mlir import ir
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.extras.fx_importer import FxImporter

from toyc import ToyError
from toyc.importers.torch.boundary import example_of
from toyc.importers.torch.views import spell_out_views

_COMMAND = [
    str(files("torch_mlir") / "_mlir_libs" / "torch-mlir-opt"),
    "--mlir-print-debuginfo",
    "--pass-pipeline=builtin.module(torchdynamo-export-to-torch-backend-pipeline"
    "{backend-legal-ops=aten.flatten.using_ints,aten.unflatten.int},"
    " torch-backend-to-linalg-on-tensors-backend-pipeline)",
]


class _NotLowered(Exception):
    pass


def as_linalg(graph: fx.Graph) -> str:
    """The text holds no weight, since those are arguments."""
    _settle_sizes(graph)
    spell_out_views(graph)
    # PyTorch writes this other name for a division after it has applied the decompositions.
    for node in graph.nodes:
        if node.target is torch.ops.aten.true_divide.Tensor:
            node.target = torch.ops.aten.div.Tensor
    try:
        return _lowered(graph)
    except _NotLowered as error:
        raise ToyError(_refusal(graph, str(error))) from error


def _settle_sizes(graph: fx.Graph) -> None:
    """Tracing may find that an unknown size is a number. It then writes it as a symbol in some
    places and as the number in others, which torch-mlir takes for two types."""

    def settled(size: Any) -> Any:
        return int(size) if isinstance(size, torch.SymInt) and is_concrete_int(size) else size

    for node in list(graph.nodes):
        example = example_of(node)
        if isinstance(example, torch.Tensor):
            shape = list(map(settled, example.shape))
            if list(map(type, shape)) != list(map(type, example.shape)):
                node.meta = node.meta | {"val": example.new_empty(shape), "tensor_meta": None}
        elif node.op == "call_function" and type(number := settled(example)) is int:
            node.replace_all_uses_with(number)
            graph.erase_node(node)


def _lowered(graph: fx.Graph) -> str:
    context = ir.Context()
    context.enable_multithreading(False)
    torch_dialect.register_dialect(context)
    importer = FxImporter(context=context)
    try:
        function = importer.import_stateless_graph(fx.GraphModule(torch.nn.Module(), graph).graph)
    except (ir.MLIRError, NotImplementedError, KeyError, ValueError) as error:
        raise _NotLowered(error) from error
    # Dynamo compiles again for a size of 1, so an unknown size never has to broadcast.
    function.attributes["torch.assume_strict_symbolic_shapes"] = ir.UnitAttr.get(context)
    text: str = importer.module.operation.get_asm(enable_debug_info=True)
    done = subprocess.run(_COMMAND, input=text, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise _NotLowered(done.stderr.partition("\n")[0])
    return done.stdout


def _refusal(graph: fx.Graph, said: str) -> str:
    """What torch-mlir says seldom names the cause, so each operation is tried by itself."""
    tried = set()
    for node in graph.nodes:
        kind = node.target, str(fx.map_arg((node.args, node.kwargs), example_of))
        if isinstance(node.target, torch._ops.OpOverload) and kind not in tried:
            tried.add(kind)
            try:
                _lowered(_alone(node))
            except _NotLowered:
                places = re.findall(r'File "([^"]+)", line (\d+)', node.stack_trace or "")
                where = f" at {':'.join(places[-1])}" if places else ""
                return f"toyc cannot compile '{node.target}'{where}: torch-mlir does not lower it"
    return f"toyc cannot compile this graph, since torch-mlir does not lower it: {said}"


def _alone(node: fx.Node) -> fx.Graph:
    graph, copies = fx.Graph(), {}
    for each in node.all_input_nodes:
        copies[each] = graph.placeholder(each.name)
        copies[each].meta["val"] = example_of(each)
    parts = [each for each in node.users if each.target is operator.getitem]
    for each in node, *parts:
        copies[each] = graph.node_copy(each, copies.__getitem__)
    graph.output(tuple(copies[each] for each in parts or [node]))
    return graph
