"""The graphs that the page draws, as plain data that outlives the IR."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from toyc.dialects import common, fusion
from toyc.explorer.listings import Line, Origins
from toyc.ir import Function, Module, graphs
from toyc.ir.types import TensorType

MAX_NODES = 2000


class Node(NamedTuple):
    """`kind` is "loop", "branch", "group" or nothing."""

    number: int
    label: str
    origins: Sequence[int]
    kind: str = ""
    members: Sequence[Node] = ()


class Picture(NamedTuple):
    """One without nodes is too large to draw."""

    function: str
    title: str
    nodes: Sequence[Node] = ()
    edges: Sequence[tuple[int, int]] = ()


def of_module(module: Module, origins: Origins) -> Iterator[Picture]:
    """Control flow where there are blocks, and dataflow while there are tensors."""

    def plain(node: graphs.Node, is_block: bool) -> Node:
        ops = node.op.block if is_block else [node.op]
        lines = tuple(dict.fromkeys(line for op in ops for line in origins.of(op.location)))
        members = [plain(each, False) for each in node.members]
        return Node(node.number, node.label, lines, _kind_of(node), members)

    for function in module.functions(Function):
        ops, has_branches, name = function.walk(), len(function.blocks) > 1, f"@{function.sym_name}"
        if has_branches or any(isinstance(r.type, TensorType) for op in ops for r in op.results):
            if len(function.blocks if has_branches else ops) > MAX_NODES:
                yield Picture(name, f"graph of {name}")
            else:
                title, nodes, edges = graphs.graph_of(function)
                yield Picture(name, title, [plain(each, has_branches) for each in nodes], edges)


def _kind_of(node: graphs.Node) -> str:
    if node.members and isinstance(node.op, common.Loop):
        return "loop"
    if node.members and isinstance(node.op, fusion.Fused):
        return "group"
    return "branch" if node.members and len(node.op.regions) > 1 else ""


def of_llvm(lines: Sequence[Line]) -> Iterator[Picture]:
    starts = [k for k, line in enumerate(lines) if line.starts]
    for start, end in pairwise([*starts, len(lines)]):
        yield from _control_flow(lines[start].starts, lines[start + 1 : end])


def _control_flow(function: str, body: Sequence[Line]) -> Iterator[Picture]:
    blocks: dict[str, list[Line]] = {}
    current: list[Line] = []
    for line in body:
        if label := re.match(r'("[^"]*"|[\w$.-]+):', line.text):
            current = blocks[label[1]] = []
        elif line.text.startswith(" "):
            if not blocks:
                blocks["entry"] = current
            current.append(line)
    title, numbers = f"control flow of {function}", {name: k for k, name in enumerate(blocks)}
    if len(blocks) > MAX_NODES:
        yield Picture(function, title)
    elif len(blocks) > 1:
        nodes = [
            Node(
                numbers[name], name, tuple(dict.fromkeys(k for line in each for k in line.origins))
            )
            for name, each in blocks.items()
        ]
        edges = [
            (numbers[name], numbers[target])
            for name, each in blocks.items()
            for target in re.findall(
                r'label %("[^"]*"|[\w$.-]+)', "".join(line.text for line in each)
            )
            if target in numbers
        ]
        yield Picture(function, title, nodes, edges)
