"""Ask for LLVM's O1 or O2 if one of a Toy program's own loops does little in each step.

A loop that updates `a[i]` spends its time on addresses and scalars, which O1 improves. One that
updates all of `a[1:-1]` spends it in a nest that our passes shape, where O1 gains nothing and takes
longer than all of them. No pass of ours shapes a `while`, so only that repays O2.
The answer is the mark `toy.thorough` on the module.
"""

from __future__ import annotations

from toyc.dialects import common, func, scf, toy
from toyc.dialects.structured import StructuredOp, sizes_of
from toyc.ir import Module, Operation
from toyc.ir.attributes import UNIT, Number
from toyc.passes.context import Context

COARSE = 1000
"""How many elements make the rest of a step negligible."""


def run(module: Module, context: Context) -> None:
    if any(map(has_fine_grained_loop, module.functions(toy.Func))):
        module.attributes[func.THOROUGH] = UNIT if module.find(scf.While) else Number(1)


def has_fine_grained_loop(root: Operation) -> bool:
    """Whether some innermost loop is not known to work on a large array in every step."""
    innermost = [loop for loop in root.find(common.Loop) if loop.find(common.Loop) == [loop]]
    return not all(any(_elements_of(op) >= COARSE for op in loop.body) for loop in innermost)


def _elements_of(op: Operation) -> int:
    """How many it is sure to compute. `a * 2` need not count: `(a * 2)[i]` computes only one."""
    count = None
    if isinstance(op, toy.Update):
        count = toy.product(op.part(sizes_of(op.operands[0])))
    elif isinstance(op, toy.Reduction):
        count = op.input.type.count
    elif isinstance(op, StructuredOp) and any(user.terminator for user in op.result.users):
        count = op.result.type.count
    return count or 0
