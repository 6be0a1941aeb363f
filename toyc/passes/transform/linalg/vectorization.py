"""Vectorisation of linalg: all iterations at once, in vectors that have an axis for each loop.

    %c = linalg.matmul ins(%a, %b : tensor<4x2xf32>, tensor<2x8xf32>) outs(%start)

becomes

    %x = vector.transfer_read %a {(i, k) -> (i, 0, k)} : vector<4x8x2xf32>
    %y = vector.transfer_read %b {(k, j) -> (0, j, k)} : vector<4x8x2xf32>
    %z = vector.multi_reduction <add>, %x * %y, (vector.transfer_read %start) [2]
    %c = vector.transfer_write %z, %start

Each operand's map becomes that of a transfer, and the body is copied with vectors for its numbers.
Where a loop may be shorter than its axis, masks switch off the rest.

A transfer can follow only one loop along each axis. So of a convolution's `i + k`, one loop stays a
loop, an `scf.for` around the vectors. So does a reduction that is no plain sum, product or extreme,
and so do as many loops as it takes to keep the vectors from growing huge.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.dialects import affine, arith, cf, linalg, memref, scf, tensor, vector
from toyc.dialects.conveniences import Poison
from toyc.dialects.vector import products, rearranging, shorthand
from toyc.dialects.vector.shorthand import Transfer, TransferRead, TransferWrite
from toyc.ir import Builder, Operation, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.attributes import UNIT, Dense
from toyc.ir.types import I1, INDEX, ScalarType, Type, VectorType
from toyc.passes.common import build
from toyc.passes.common.affine_expansion import Expander
from toyc.passes.common.preconditions.extents import measured, size_of
from toyc.passes.common.preconditions.knowledge import Knowledge
from toyc.passes.tensors.from_mlir.reordering import allow_reordering
from toyc.passes.transform.linalg.extents import extents_of
from toyc.passes.transform.linalg.vector_plan import Plan


def vectorize(
    op: linalg.Linalg, sizes: Sequence[int], as_contraction: bool, knowledge: Knowledge
) -> None:
    """`sizes` has the lanes for each loop. Without it, the loops' lengths must be known."""
    plan = Plan(op, sizes)
    extents, builder = extents_of(op, knowledge), Builder.before(op)
    for loop, lanes in plan.lanes.items():
        if not knowledge.proves_at_most(extents[loop], lanes):
            length, most = (
                arith.index(builder, build.computed(builder, each))
                for each in (extents[loop], AffineExpr(lanes))
            )
            message = f"loop d{loop} of '{op.name}' is longer than its vectors, of {lanes} lanes"
            builder.insert(
                cf.Assert(builder.emit(arith.CmpI(length, most, predicate="sle")), message=message)
            )
    allow_reordering(op)
    for each in op.find(affine.Apply):
        each.replace_with(*Expander(Builder.before(each)).results(each.applied))
    lengths = [build.computed(builder, each) for each in extents]
    kept_loops = [loop for loop, n in enumerate(lengths) if loop not in plan.lanes and n != 1]

    def body(inside: Builder, at: list[Value], tensors: Sequence[Value]) -> list[Value]:
        for variable in at:
            cast(Operation, variable.definer).attributes[affine.SCHEDULED] = UNIT
        variables = dict(zip(kept_loops, at, strict=True))
        start = [AffineExpr.of(variables.get(loop, 0)) for loop in range(len(lengths))]
        vectors = _Vectors(plan, inside, start, lengths, [*op.inputs, *(tensors or op.outputs)])
        return vectors.build(as_contraction)[: len(tensors)]

    bounds = [(0, lengths[loop], 1) for loop in kept_loops]
    op.replace_with(*scf.nest(builder, bounds, op.outputs[: len(op.results)], body))


class _Vectors:
    """Builds the vectors for one step of the loops that stay, which stand at `start`."""

    def __init__(
        self,
        plan: Plan,
        builder: Builder,
        start: list[AffineExpr],
        lengths: list[int | Value],
        arrays: list[Value],
    ) -> None:
        self.plan, self.op, self.builder = plan, plan.op, builder
        self.start, self.lengths, self.arrays = start, lengths, arrays
        self.loops = list(plan.lanes)
        self.copies: dict[Value, Value] = {}

    def build(self, as_contraction: bool) -> list[Value]:
        """Gives the outputs afterwards. All is read before anything is written."""
        places = range(len(self.op.inputs), len(self.arrays))
        values = [self._new_output(place, as_contraction) for place in places]
        return [self._write(place, value) for place, value in zip(places, values, strict=True)]

    def _new_output(self, place: int, as_contraction: bool) -> Value:
        kept, builder = sorted(self.plan.axes_of(place)), self.builder
        if len(kept) == len(self.loops):
            return self._vector_of(self.op.body.terminator.operands[place - len(self.op.inputs)])
        kind, term = cast(tuple[str, Value], self.plan.reduction_into(place))
        initial = self._read(place, kept)
        if not kept:
            initial = builder.emit(vector.Extract(initial, position=[]))
        reduction: shorthand.Maskable
        if as_contraction and (factors := self.plan.factors_of(place)):
            loops = [list(self.plan.axes_of(each)) for each, _ in factors]
            lhs, rhs = (
                self._factor(*factor, own) for factor, own in zip(factors, loops, strict=True)
            )
            maps = [
                linalg.projection(len(self.loops), map(self.loops.index, each))
                for each in (*loops, kept)
            ]
            iterators = [
                products.ITERATORS["parallel" if k in kept else "reduction"] for k in self.loops
            ]
            reduction = products.Contract(
                lhs, rhs, initial, indexing_maps=maps, iterator_types=iterators
            )
        else:
            reduced = [axis for axis, loop in enumerate(self.loops) if loop not in kept]
            reduction = products.MultiReduction(
                self._vector_of(term), initial, reduced=reduced, kind=kind
            )
        total = self._masked(reduction, self.loops).result
        return (
            total
            if kept
            else builder.emit(vector.Broadcast(total, type=self._type([], total.type)))
        )

    def _factor(self, place: int, conversion: Operation | None, loops: list[int]) -> Value:
        read = self._read(place, loops)
        return self._copy(conversion, [read]).result if conversion else read

    # Transfers.

    def _type(self, loops: Sequence[int], element: Type) -> Type:
        return VectorType([self.plan.lanes[loop] for loop in loops], element)

    def _mask(self, loops: Sequence[int]) -> Value | None:
        if all(self.lengths[loop] == self.plan.lanes[loop] for loop in loops):
            return None
        counts = [arith.index(self.builder, self.lengths[loop]) for loop in loops]
        return self.builder.emit(shorthand.CreateMask(counts, type=self._type(loops, I1)))

    def _masked(self, op: shorthand.Maskable, loops: Sequence[int]) -> Operation:
        op.location, mask = self.builder.location, self._mask(loops)
        return self.builder.insert(shorthand.Mask.around(op, mask) if mask else op)

    def _corner(self, place: int) -> list[Value]:
        return [
            arith.index(self.builder, build.computed(self.builder, each))
            for each in self.op.maps[place](self.start)
        ]

    def _read(self, place: int, loops: Sequence[int]) -> Value:
        """An operand, with an axis for each of these loops."""
        array, axes = self.arrays[place], self.plan.axes_of(place)
        type = self._type(loops, array.type.element)
        if isinstance(array.type, ScalarType):
            return self.builder.emit(vector.Broadcast(array, type=type))
        padding, along = (
            self.builder.emit(Poison(type=type.element)),
            Transfer.along(array, [*map(axes.get, loops)]),
        )
        return self._masked(
            TransferRead(array, self._corner(place), [padding], (), type=type, **along), list(axes)
        ).result

    def _write(self, place: int, value: Value) -> Value:
        array, axes = self.arrays[place], self.plan.axes_of(place)
        along = Transfer.along(array, [axes[loop] for loop in sorted(axes)])
        write = self._masked(
            TransferWrite.of(value, array, self._corner(place), (), **along), list(axes)
        )
        return write.result if write.results else array

    # The body.

    def _vector_of(self, value: Value) -> Value:
        """Copies all of the body that the value needs, in order."""
        needed = {value}
        for op in reversed(list(self.op.body)):
            if not needed.isdisjoint(op.results):
                needed.update(op.operands)
        for op in self.op.body:
            if not needed.isdisjoint(op.results) and op.results[0] not in self.copies:
                self.copies.update(zip(op.results, self._on_vectors(op), strict=True))
        return self._operand(value)

    def _operand(self, value: Value) -> Value:
        if value not in self.copies:
            is_element = value.owner is self.op.body
            self.copies[value] = (
                self._read(self.op.body.arguments.index(value), self.loops)
                if is_element
                else self._in_all_lanes(value)
            )
        return self.copies[value]

    def _in_all_lanes(self, item: int | Value) -> Value:
        value = arith.index(self.builder, item)
        type, constant = self._type(self.loops, value.type), value.defined_by(arith.Constant)
        if constant:
            return self.builder.emit(arith.Constant(value=Dense(type, constant.value.data)))
        return self.builder.emit(vector.Broadcast(value, type=type))

    def _copy(self, op: Operation, operands: list[Value]) -> Operation:
        types = [operands[0].type.with_element(each.type) for each in op.results]
        return self.builder.insert(op.assemble(operands, types, op.attributes.copy()))

    def _on_vectors(self, op: Operation) -> Sequence[Value]:
        if isinstance(op, arith.Constant):
            return [self._in_all_lanes(op.result)]
        if isinstance(op, linalg.Index):
            return [self._positions_along(op.loop)]
        if isinstance(op, (tensor.Extract, memref.Load)):
            return [self._gathered(op)]
        operands = list(map(self._operand, op.operands))
        if op.can_trap and (mask := self._mask(self.loops)):  # An idle lane must not divide by 0.
            one = arith.constant(self.builder, 1, operands[1].type)
            operands[1] = self.builder.emit(arith.Select(mask, operands[1], one))
        return self._copy(op, operands).results

    def _positions_along(self, loop: int) -> Value:
        if loop not in self.loops:
            return self._in_all_lanes(build.computed(self.builder, self.start[loop]))
        order = [*(each for each in self.loops if each != loop), loop]
        step = self.builder.emit(shorthand.Step(type=self._type([loop], INDEX)))
        spread = self.builder.emit(vector.Broadcast(step, type=self._type(order, INDEX)))
        return self.builder.emit(
            rearranging.Transpose(spread, permutation=[*map(order.index, self.loops)])
        )

    def _gathered(self, op: tensor.Extract | memref.Load) -> Value:
        builder, array, indices = self.builder, op.operands[0], list(map(self._operand, op.indices))
        if not (indices and self.loops):
            at = [builder.emit(vector.Extract(each, position=[])) for each in indices]
            return self._in_all_lanes(builder.emit(type(op)(array, at)))
        offsets = indices[0]
        for axis, index in list(enumerate(indices))[1:]:
            size = self._in_all_lanes(measured(builder, size_of(array, axis)))
            offsets = builder.emit(arith.AddI(builder.emit(arith.MulI(offsets, size)), index))
            # A subscript that is out of range must stay an error, and not lead into another row.
            fits = builder.emit(arith.CmpI(index, size, predicate="ult"))
            offsets = builder.emit(arith.Select(fits, offsets, self._in_all_lanes(-1)))
        mask = self._mask(self.loops) or arith.constant(builder, True, self._type(self.loops, I1))
        idle = builder.emit(Poison(type=self._type(self.loops, op.result.type)))
        return builder.emit(
            shorthand.Gather(array, [arith.index(builder, 0)] * len(indices), offsets, mask, idle)
        )
