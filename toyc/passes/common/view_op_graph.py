"""Write a graph of each function as Graphviz text, on standard error as MLIR does.

A function with several blocks gives its control-flow graph, and any other its dataflow graph.
`dot -Tsvg` draws them. The IR does not change.
"""

from __future__ import annotations

import sys

from toyc.ir import Function, Module
from toyc.ir.graphs import as_graphviz, graph_of
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    sys.stderr.write(as_graphviz([graph_of(f) for f in module.functions(Function) if f.blocks]))
