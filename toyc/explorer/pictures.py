"""The graphs that the page draws, as plain data that outlives the IR."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from toyc.explorer.listings import STARTS_FUNCTION, Line, origins
from toyc.ir import Function, Module
from toyc.ir.graphs import Node, graph_of
from toyc.ir.types import TensorType
from toyc.support.diagnostics import Source

Picture = dict[str, object]

_MAX_NODES = 300
_MAX_PICTURES = 30


def of_module(module: Module, source: Source) -> list[Picture]:
    """Control flow where there are blocks, and dataflow while there are tensors."""

    def plain(node: Node) -> Picture:
        members = list(map(plain, node.members))
        return _node(node.number, node.label, origins(node.op.location, source), members)

    found: list[Picture] = []
    for function in module.functions(Function)[:_MAX_PICTURES]:
        ops, has_branches = function.walk(), len(function.blocks) > 1
        if has_branches or any(isinstance(r.type, TensorType) for op in ops for r in op.results):
            if len(function.blocks if has_branches else ops) > _MAX_NODES:
                found.append({"title": f"graph of @{function.sym_name}"})
            else:
                title, nodes, edges = graph_of(function)
                found.append({"title": title, "nodes": list(map(plain, nodes)), "edges": edges})
    return found


def of_llvm(lines: Sequence[Line]) -> list[Picture]:
    starts = [k for k, line in enumerate(lines) if STARTS_FUNCTION.match(line.text)]
    functions = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]
    return [picture for each in functions[:_MAX_PICTURES] for picture in _control_flow(each)]


def _control_flow(function: Sequence[Line]) -> Iterator[Picture]:
    blocks: dict[str, list[Line]] = {}
    current: list[Line] = []
    for line in function[1:]:
        if label := re.match(r'("[^"]*"|[\w$.-]+):', line.text):
            current = blocks[label[1]] = []
        elif line.text.startswith(" "):
            if not blocks:
                blocks["entry"] = current
            current.append(line)
    title = "control flow of " + "".join(re.findall(r"@[^(]+", function[0].text)[:1])
    numbers = {name: number for number, name in enumerate(blocks)}
    if len(blocks) > _MAX_NODES:
        yield {"title": title}
    elif len(blocks) > 1:
        nodes = [_node(numbers[name], name, each[-1].origins, []) for name, each in blocks.items()]
        edges = [
            (numbers[name], numbers[target])
            for name, each in blocks.items()
            for target in re.findall(
                r'label %("[^"]*"|[\w$.-]+)', "".join(line.text for line in each)
            )
            if target in numbers
        ]
        yield {"title": title, "nodes": nodes, "edges": edges}


def _node(number: int, label: str, lines: Sequence[int], members: list[Picture]) -> Picture:
    return {"number": number, "label": label, "origins": lines, "members": members}
