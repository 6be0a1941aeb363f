"""Let Ctrl-C into the loops of a Toy program: Python sees no signal while machine code runs.

    scf.for %i = %c0 to %n step %c1 { ... }
becomes
    scf.for %i = %c0 to %n step %c1 {
      toy.poll 12
      ...
    }

The number estimates the work of one iteration, in elements. A cheap loop then seldom calls the
runtime, and one whose sizes are large or unknown calls it every time. A loop in a `func.func` was
written by hand, and is left alone.
"""

from __future__ import annotations

from toyc.context import Context
from toyc.dialects import abi, common, scf, tensor, toy
from toyc.dialects.structured import sizes_of
from toyc.dialects.toy.sizes import product
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Operation


def run(module: Module, context: Context) -> None:
    for function in module.functions(toy.Func):
        for loop in function.find(common.Loop):
            if isinstance(loop, (scf.For, scf.While)) and not isinstance(loop.body.first, toy.Poll):
                cost = min(sum(map(_cost, loop.walk())), abi.POLL_BUDGET)
                Builder(loop.body, loop.location, loop.body.first).insert(toy.Poll(cost=cost))


def _cost(op: Operation) -> int:
    """Passing a tensor along is free, and a subscript costs only what it takes."""
    counts = [value.type.count for value in (*op.operands, *op.results)]
    if isinstance(op, (toy.Part, toy.Update)):
        counts = [product(op.part(sizes_of(op.operands[0])))]
    elif op.structural or isinstance(op, (toy.SameShape, tensor.Cast, tensor.Dim)):
        counts = []
    return 1 + sum(abi.POLL_BUDGET if count is None else count for count in counts if count != 1)
