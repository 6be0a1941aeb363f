"""Drop a subscript's test for broadcasting, where it cannot matter.

    %j = linalg.index 1 : index                          // Its loop has the length %n.
    %is_one = arith.cmpi eq, %n, %c1 : index
    %at = arith.select %is_one, %c0, %j : index
    %x = tensor.extract %a[%i, %at]
becomes
    %x = tensor.extract %a[%i, %j]

torch-mlir writes this wherever a size is unknown. If `%n` is 1, then `%j` is 0 anyway. The select
would hide the subscript from fusion, from the checks and from the vectoriser.

It must not fire unless the loop's length is proved to be that very `%n`.
"""

from __future__ import annotations

from toyc.analysis.ranges import Ranges
from toyc.dialects import arith, common, linalg
from toyc.dialects.structured import Size
from toyc.ir import Module, Value
from toyc.ir.affine_expr import AffineExpr, Variable
from toyc.ir.types import INDEX
from toyc.passes.common.preconditions.extents import size_of
from toyc.passes.context import Context


def run(module: Module, context: Context) -> None:
    sizes = _Sizes()
    for position in module.find(linalg.Index):
        op = position.parent_op
        for select in [each for each in position.result.users if isinstance(each, arith.Select)]:
            test = select.condition.defined_by(arith.CmpI)
            if not (isinstance(op, linalg.Linalg) and test and test.predicate == "eq"):
                continue
            numbers = arith.known_integer(test.rhs), arith.known_integer(select.if_true)
            lengths = (sizes.expression(size_of(*each)) for each in op.axes_along(position.loop))
            if numbers == (1, 0) and sizes.expression(test.lhs) in lengths:
                select.replace_with(position.result)


class _Sizes:
    """Spells sizes so that they can be compared. All measures of one axis are one variable."""

    def __init__(self) -> None:
        self.ranges, self.measures = Ranges(), dict[tuple[Value, int], Value]()

    def expression(self, size: Size) -> AffineExpr:
        if isinstance(size, tuple):
            return AffineExpr.of(self.measures.setdefault(size, Value(INDEX, size[0].owner)))
        return self.ranges.expression(size).substituted(self._traced)

    def _traced(self, variable: Variable) -> AffineExpr:
        dim = variable.defined_by(common.Dim) if isinstance(variable, Value) else None
        axis = arith.known_integer(dim.axis) if dim else None
        if dim and axis in range(dim.source.type.rank):
            return self.expression(size_of(dim.source, axis or 0))
        return AffineExpr.of(variable)
