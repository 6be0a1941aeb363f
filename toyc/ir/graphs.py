"""A function as a graph: of its blocks if it has several, and otherwise of its operations."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from toyc.ir.builtin import Function
from toyc.ir.core import Block, Operation, Value
from toyc.ir.types import comma_separated


class Node(NamedTuple):
    """`op` is where it starts in the IR. A node with `members` is a box around them."""

    number: int
    label: str
    op: Operation
    members: Sequence[Node] = ()


class Graph(NamedTuple):
    title: str
    nodes: list[Node]
    edges: list[tuple[int, int]]


def graph_of(function: Function) -> Graph:
    return control_flow(function) if function.blocks[1:] else _Dataflow(function).graph


def control_flow(function: Function) -> Graph:
    """An edge is a branch. The numbers are those of the printed labels."""
    numbers = {block: number for number, block in enumerate(function.blocks)}
    nodes = [
        Node(number, f"^bb{number}\n{block.terminator.name}", block.first or block.terminator)
        for block, number in numbers.items()
    ]
    edges = [
        (numbers[block], numbers[to]) for block in numbers for to in block.terminator.successors
    ]
    return Graph(f"control flow of @{function.sym_name}", nodes, edges)


class _Dataflow:
    """An edge leads from the definition of a value to a use. Regions are boxes."""

    def __init__(self, function: Function) -> None:
        self.numbers = count()
        self.sources: dict[Value, int] = {}
        self.edges: dict[tuple[int, int], None] = {}
        nodes = [*self._arguments(function.body, function), *self._operations(function.body)]
        self.graph = Graph(f"dataflow of @{function.sym_name}", nodes, list(self.edges))

    def _arguments(self, block: Block, owner: Operation) -> Iterator[Node]:
        for position, argument in enumerate(block.arguments):
            number = self.sources[argument] = next(self.numbers)
            yield Node(number, f"argument {position}\n{argument.type}", owner)

    def _operations(self, block: Block) -> Iterator[Node]:
        for op in block:
            if op.terminator and not op.operands:
                continue
            number, members = next(self.numbers), list[Node]()
            # An isolated region, such as a fused group's, sees its operands as its arguments.
            is_transparent = op.isolated and len(op.blocks) == 1
            for inner in op.blocks:
                if is_transparent:
                    pairs = zip(inner.arguments, op.operands, strict=False)
                    self.sources.update((new, self.sources[old]) for new, old in pairs)
                else:
                    members += self._arguments(inner, op)
                members += self._operations(inner)
            for value in op.operands[len(op.blocks[0].arguments) if is_transparent else 0 :]:
                if value in self.sources:
                    self.edges[self.sources[value], number] = None
            self.sources.update(dict.fromkeys(op.results, number))
            types = "" if members else comma_separated(result.type for result in op.results)
            yield Node(number, f"{op.name}\n{types}".strip(), op, members)


def as_graphviz(graphs: Sequence[Graph]) -> str:
    """Graphviz draws a box for a subgraph whose name starts with `cluster`."""

    def label(text: str) -> str:
        escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
        return f'label="{escaped}"'

    def lines(nodes: Sequence[Node], prefix: str, indent: str) -> Iterator[str]:
        for node in nodes:
            name = f"{prefix}_{node.number}"
            if node.members:
                yield f'{indent}subgraph cluster_{name} {{ label="";'
                yield f"{indent}  {name} [{label(node.label)}, shape=plain];"
                yield from lines(node.members, prefix, indent + "  ")
                yield f"{indent}}}"
            else:
                yield f"{indent}{name} [{label(node.label)}];"

    text = ["digraph G {", "  node [shape=box];"]
    for i, graph in enumerate(graphs):
        text.append(f"  subgraph cluster_f{i} {{ {label(graph.title)};")
        text += lines(graph.nodes, f"f{i}", "    ")
        text += [f"    f{i}_{source} -> f{i}_{target};" for source, target in graph.edges]
        text.append("  }")
    return "\n".join([*text, "}\n"])
