"""What is known at a place in a function: of sizes, of ranges, and so of whether a check must pass.

Range analysis does the arithmetic. This adds what it needs to be told: which `dim` operations
measure the same size, and what the branches, loops and checks around a place have established.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import product
from typing import cast

from toyc.analysis.affine import expressions_of
from toyc.analysis.ranges import Ranges
from toyc.dialects import (
    affine,
    arith,
    cf,
    common,
    fusion,
    linalg,
    memref,
    reshaping,
    runtime,
    scf,
    tensor,
)
from toyc.dialects.forall import Forall
from toyc.dialects.vector.shorthand import Mask, TransferWrite
from toyc.ir import Block, Builder, Operation, Value
from toyc.ir.affine_expr import AffineExpr, Atom
from toyc.ir.types import INDEX, MemRefType
from toyc.passes.common.preconditions.logic import Quantity

_NEGATED = {"slt": "sge", "sle": "sgt", "sgt": "sle", "sge": "slt", "eq": "ne", "ne": "eq"}


class Knowledge(Ranges):
    def __init__(self) -> None:
        super().__init__()
        self._dims: dict[tuple[Value, int], common.Dim] = {}
        self._sized_like: dict[Value, Value] = {}

    # Sizes.

    def size_of(self, array: Value, axis: int) -> Quantity:
        """One value for each size, measured where the array comes from and so outside loops."""
        if array.type.shape[axis] is None:
            array = self._origin_of(array)
        maker = array.owner
        if (known := array.type.shape[axis]) is not None:
            return known
        if isinstance(maker, (memref.Allocation, tensor.Empty)):
            return maker.sizes[array.type.unknown_axes.index(axis)]
        if isinstance(maker, reshaping.Window) and maker.window is array:
            return maker.axes[maker.kept_axes[axis]][1]
        if (array, axis) not in self._dims:
            self._dims[array, axis] = _measured(array, axis)
        return self._dims[array, axis].result

    def are_alike(self, a: Value, b: Value) -> bool:
        """Whether two arrays are certain to have the same sizes."""
        return self._origin_of(a) is self._origin_of(b)

    def erase_unused(self) -> None:
        for dim in self._dims.values():
            axis = cast(Operation, dim.axis.owner)
            if not dim.is_used:
                dim.erase()
                axis.erase()

    def _origin_of(self, array: Value) -> Value:
        """The earliest array that is certain to have the same sizes."""
        chain = []
        while array not in self._sized_like and (earlier := self._earlier(array)):
            chain.append(array)
            array = earlier
        origin = self._sized_like.setdefault(array, array)
        self._sized_like.update(dict.fromkeys(chain, origin))
        return origin

    def _earlier(self, array: Value) -> Value | None:
        op = array.definer
        if isinstance(op, common.Cast) and op.source.type.ranked:
            return op.source
        if isinstance(op, (tensor.Insert, fusion.InsertSlice, TransferWrite)):
            return op.operands[1]
        if isinstance(op, Mask) and isinstance(op.masked, TransferWrite):
            return op.masked.array
        if isinstance(op, (linalg.Tileable, Forall)) and array in op.results:
            return op.outputs[op.results.index(array)]
        if isinstance(op, Forall):
            return op.outputs[op.shared.index(array)]
        if not isinstance(op, (scf.For, affine.For)):
            return None
        place = (op.results if array in op.results else op.carried).index(array)
        # Supposing that an iteration starts with the first sizes, does it end with them?
        carried, known = op.carried[place], len(self._sized_like)
        self._sized_like[carried] = carried
        keeps_them = self._origin_of(op.body.terminator.operands[place]) is carried
        while len(self._sized_like) > known:
            self._sized_like.popitem()
        return op.initial[place] if keeps_them else None

    def _definition(self, value: Value) -> AffineExpr | None:
        dim = value.defined_by(common.Dim)
        if dim and (axis := arith.known_integer(dim.axis)) in range(dim.source.type.rank):
            size = self.size_of(dim.source, axis or 0)
            return None if size is value else self.expression(size)
        return super()._definition(value)

    def _rank(self, atom: Atom) -> tuple[int, ...]:
        """What is defined deeper in a nest comes later, so that a test is kept as a bound on it."""
        return max(map(_depth_of, AffineExpr.of(atom).values()), default=0), *super()._rank(atom)

    # Conditions.

    def visit(self, block: Block, action: Callable[[Operation], None]) -> None:
        """Act on each operation of a block. Those that follow a check may rely on it."""
        with self.scope():
            self._assume_that_it_runs(block)
            for op in block:
                action(op)
                if isinstance(op, (runtime.Check, cf.Assert)) and op.parent:
                    self.assume(op.condition)

    def _assume_that_it_runs(self, block: Block) -> None:
        op = block.parent_op
        if isinstance(op, scf.If):
            self.assume(op.condition, holds=block is op.then)
        elif isinstance(op, scf.For) and op.lower.type == INDEX and not op.unsigned:
            self.assume_at_most(self.expression(op.lower) + 1, op.upper)
        elif isinstance(op, affine.For):
            for lower, upper in product(expressions_of(op.lower), expressions_of(op.upper)):
                self.assume_at_most(lower + 1, upper)
        elif isinstance(op, linalg.Linalg):
            for index in (each for each in block if isinstance(each, linalg.Index)):
                self.assume_at_most(0, index.result)
                for along in op.axes_along(index.loop):
                    self.assume_at_most(self.expression(index.result) + 1, self.size_of(*along))

    def assume(self, condition: Value, holds: bool = True) -> None:
        pending = [condition]
        while pending:
            op = pending.pop().owner
            if isinstance(op, arith.AndI if holds else arith.OrI):
                pending += op.operands
            elif isinstance(op, arith.CmpI):
                predicate = op.predicate if holds else _NEGATED.get(op.predicate, "")
                ways = self.ways_to_hold(op, predicate)
                if predicate == "ne":  # A size that is not 0 is at least 1.
                    ways = [way for way in ways if not self.proves_at_most(way[0], -1)]
                is_exact = predicate != "ult" or self.proves_nonnegative(op.rhs)
                for each in ways[0] if len(ways) == 1 and is_exact else ():
                    self.assume_at_most(0, each)

    def ways_to_hold(self, test: arith.CmpI, predicate: str) -> list[list[AffineExpr]]:
        """Lists of expressions. The comparison holds if all those of one list are 0 or more."""
        if test.lhs.type != INDEX:
            return []
        a, b = self.expression(test.lhs), self.expression(test.rhs)
        return {
            "eq": [[a - b, b - a]],
            "ne": [[a - b - 1], [b - a - 1]],
            "slt": [[b - a - 1]],
            "sle": [[b - a]],
            "sgt": [[a - b - 1]],
            "sge": [[a - b]],
            "ult": [[a, b - a - 1]],
        }.get(predicate, [])

    def proves(self, condition: Value) -> bool:
        op = condition.owner
        if isinstance(op, arith.AndI):
            return all(map(self.proves, op.operands))
        if isinstance(op, arith.OrI):
            if self.proves(op.lhs):
                return True
            with self.scope():
                self.assume(op.lhs, holds=False)
                return self.proves(op.rhs)
        ways = self.ways_to_hold(op, op.predicate) if isinstance(op, arith.CmpI) else []
        return any(all(map(self.proves_nonnegative, way)) for way in ways)


def fold_sizes(root: Operation) -> None:
    """Measure each size where its array comes from, so that asking keeps no later version alive."""
    knowledge, found = Knowledge(), {}
    for dim in root.find(common.Dim):
        if (axis := arith.known_integer(dim.axis)) in range(dim.source.type.rank):
            found[dim] = knowledge.size_of(dim.source, axis or 0)
    for dim, size in found.items():
        while isinstance(size, Value) and size.owner in found:  # A slice's length may be a `dim`.
            size = found[size.owner]
        dim.replace_with(arith.index(Builder.before(dim), size))


def _measured(array: Value, axis: int) -> common.Dim:
    maker = array.owner
    if isinstance(maker, Block):
        builder = Builder(maker, maker.terminator.location, maker.first)
    else:
        builder = Builder.after(maker)
    kind = memref.Dim if isinstance(array.type, MemRefType) else tensor.Dim
    return builder.insert(kind(array, arith.index(builder, axis)))


def _depth_of(value: Value) -> int:
    depth, op = 0, value.block.parent_op
    while op:
        depth, op = depth + 1, op.parent_op
    return depth
