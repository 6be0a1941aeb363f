"""Turn a nest of `scf.for` over elements into affine loops, with its checks made once, before it.

    scf.for %i = %c0 to %n step %c1 {
      %inside = arith.cmpi ult, %i, %size : index
      %0 = toy.check %inside, "the subscript {} is out of range ..."(%i, %size)
      memref.store %x, %b[%i] : memref<?xf64>
    }
becomes
    scf.if %n_is_at_most_size {
      func.call @main.nest(%n, %x, %b) : (index, f64, memref<?xf64>) -> ()
    } else {
      ... the old loop, which reports the error when it gets there ...
    }
    func.func private @main.nest(...) {
      affine.for %i = 0 to %n { affine.store %x, %b[%i] : memref<?xf64> }
    }

The loop passes can then analyse it. If a nest cannot be raised, the loops inside it are tried. One
that is known to be small is left, and so is a loop that only repeats its body, as one over time
steps does, and one that a script has made.
"""

from __future__ import annotations

from math import prod

from toyc.analysis.calls import is_in_a_loop, loop_heights
from toyc.dialects import affine, common, func, scf
from toyc.ir import Module
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common.outline import Outliner
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.static_control import (
    NotAffine,
    StaticControl,
    only_handles_elements,
)
from toyc.passes.loops.raising import raise_nest
from toyc.passes.loops.steps.hoisting import hoist

MAX_OPERATIONS = 2000
MAX_DEPTH = 12
"""Of a nest. Each loop is tried in turn, and a try takes the square of the depth."""


SMALL_INNER_NEST = 32
"""A nest inside another loop runs often, so it is raised unless it has fewer steps than these."""


def run(module: Module, context: Context) -> None:
    outliner = Outliner(module)
    for function in module.functions(func.Func):
        heights = loop_heights(function)
        done = {loop for loop, height in heights.items() if height > MAX_DEPTH}
        for loop in function.find(common.Loop):
            if func.FALLBACK in loop.attributes:
                done.update(loop.walk())
        for loop in function.find(scf.For):
            if loop not in done and (nest := _worth_raising(loop, context)):
                context.remark(loop, "raised this loop to an affine one, with no checks inside")
                done.update(loop.walk())
                raise_nest(nest, outliner, function.sym_name)


def _worth_raising(loop: scf.For, context: Context) -> StaticControl | None:
    if len(loop.walk()) > MAX_OPERATIONS or not only_handles_elements(loop):
        return None
    if any(affine.SCHEDULED in each.attributes for each in loop.find(scf.For)):
        return None
    if isinstance(loop.parent_op, affine.For):
        return None  # A call would hide its accesses from the analysis of that loop.
    forward_unchanged_values(loop)
    hoist(loop)
    try:
        nest = StaticControl(loop)
    except NotAffine as obstacle:
        op, reason = obstacle.args
        context.remark(op, f"the loop on line {loop.location.line} is not affine: {reason}")
        return None
    subscripts = (each for at in nest.subscripts.values() for each in at)
    lengths = (-nest.least(lower - upper) for lower, upper in nest.bounds.values())
    steps = prod(lengths, start=AffineExpr(1)).known
    is_small = steps is not None and steps < (
        SMALL_INNER_NEST if is_in_a_loop(loop) else nests.SMALL_NEST
    )
    moves = any(loop.induction_variable in each.terms for each in subscripts)
    return nest if moves and not is_small else None


def forward_unchanged_values(root: scf.For) -> None:
    """What is carried round unchanged, or given by both sides of a branch, is invariant."""
    for op in reversed(root.walk()):
        if isinstance(op, scf.For):
            yielded = list(op.body.terminator.operands)
            for initial, carried, last, result in zip(
                op.initial, op.carried, yielded, op.results, strict=True
            ):
                if last is carried:
                    carried.replace_with(initial)
                    result.replace_with(initial)
        elif isinstance(op, scf.If) and op.results:
            given = (list(block.terminator.operands) for block in op.blocks)
            for result, one, other in zip(op.results, *given, strict=True):
                if one is other:
                    result.replace_with(one)
