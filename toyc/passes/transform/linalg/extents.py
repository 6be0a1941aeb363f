"""The lengths of an operation's loops, for a transformation that is about to take it apart."""

from __future__ import annotations

from toyc.dialects import arith, cf, common, linalg, runtime
from toyc.ir import Builder, Operation
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common.preconditions.extents import checked_extents
from toyc.passes.common.preconditions.knowledge import Knowledge
from toyc.passes.loops.steps.step import require


def extents_of(op: linalg.Tileable, knowledge: Knowledge) -> list[AffineExpr]:
    """Tiles of operands that disagree in size would all agree, so that is asserted first.

    A `cf.assert` does it, which MLIR can read too. Each size is measured where its array comes
    from, so that a producer is not kept alive just to be measured.
    """
    require(all(0 not in each.type.shape for each in op.operands), "it has no elements")
    before = op.previous
    extents, made = checked_extents(op), list[Operation]()
    while (last := made[-1].previous if made else op.previous) and last is not before:
        made.append(last)
    found = list(map(knowledge.expression, extents))
    for each in (inner for outer in made for inner in outer.walk()):
        if isinstance(each, runtime.Check):
            if not knowledge.proves(each.condition):
                message = f"the operands of '{op.name}' have sizes that do not fit each other"
                Builder.before(each).insert(cf.Assert(each.condition, message=message))
            each.erase()
    for each in made:
        if each.parent and not each.is_used and each.removable:
            each.erase()
        elif isinstance(each, common.Dim):
            size = knowledge.size_of(each.source, arith.known_integer(each.axis) or 0)
            each.replace_with(arith.index(Builder.before(each), size))
    return found
