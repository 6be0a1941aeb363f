"""Turn each bufferized group into affine loops.

    %0 = toy.fused ins(%a : memref<4xf64>) -> (f64) { ... toy.max ... }
becomes
    %acc = memref.alloca() : memref<1xf64>
    affine.store %minus_infinity, %acc[0] : memref<1xf64>
    affine.for %i = 0 to 4 {
      %best = affine.load %acc[0] : memref<1xf64>
      %x = affine.load %a[%i] : memref<4xf64>
      ... arith.cmpf and arith.select ...
      affine.store %next, %acc[0] : memref<1xf64>
    } {toy.reduction = 0xFFF0000000000000 : f64}
    %0 = affine.load %acc[0] : memref<1xf64>

This pass knows no operation. It opens a loop for each axis of the result and asks the last member
for one element, which asks its operands in turn, down to loads from the inputs. Each answer is
remembered, so nothing is computed twice, and is placed in the outermost loop that defines its
position, so nothing that is loop-invariant is computed in a loop.

The loops are marked with what is known of them by construction: see `affine.INDEPENDENT`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import cast

from toyc.analysis.demand import Demand
from toyc.dialects import affine, arith, func, fusion, memref, scf
from toyc.dialects.affine import Applied
from toyc.dialects.structured import (
    Index,
    MergeRule,
    Reader,
    Size,
    Sizes,
    Step,
    StructuredOp,
    sizes_of,
    trace_sizes,
)
from toyc.dialects.toy.base import product
from toyc.ir import Block, Builder, Module, Operation, Value
from toyc.ir.attributes import UNIT, Number, SymbolRef
from toyc.ir.builtin import Names
from toyc.ir.types import F64, Attribute, FunctionType, MemRefType, ScalarType, Type
from toyc.passes import require_legal
from toyc.passes.buffers import why_illegal
from toyc.passes.context import Context
from toyc.support.diagnostics import Location


def run(module: Module, context: Context) -> None:
    merges = MergeFunctions(module)
    for group in module.find(fusion.Fused):
        if group.is_bufferized:
            GroupLowering(group, merges).lower()
    require_legal(module, why_illegal)


_INDEPENDENT = {affine.INDEPENDENT: UNIT}
_FEW_STEPS = 1 << 20


def _row_to_keep(group: fusion.Fused) -> StructuredOp | None:
    """A costly member that several loops need, and that can wait in the output's row meanwhile."""
    members, yielded = group.members, group.body.terminator.operands
    costly = [op for op in members if op.costly]
    if not costly or yielded != [members[-1].result] or not group.outputs:
        return None
    demand = Demand(members[-1])
    for op in members[-2::-1]:
        demand.add(op)
    twice = (op for op in costly if len(demand.asked.get(op.result, ())) > 1)
    return next(filter(demand.fits_in_output, twice), None)


class MergeFunctions(Reader):
    """Writes each merge that a reduction declares as a function, for the loop passes to copy."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.names = Names(module.symbols())

    def declare(self, merge: MergeRule, location: Location) -> SymbolRef:
        name, type = self.names.fresh(affine.MERGE), FunctionType([F64, F64], [F64])
        function = self.module.body.insert(func.Func.define(name, type, location, public=False))
        function.attributes[func.ONLY_MERGES] = UNIT
        self.builder = Builder(function.body, location)
        self.builder.insert(func.Return(merge(self, *function.body.arguments)))
        return SymbolRef(name)

    def emit(self, op: Operation) -> Value:
        return self.builder.emit(op)


class _Scope:
    """A place to emit: in front of the group, or at the end of one of its loops."""

    def __init__(
        self, builder: Builder, parent: _Scope | None = None, may_be_empty: bool = False
    ) -> None:
        self.builder = builder
        self.depth: int = parent.depth + 1 if parent else 0
        self.last_doubtful: _Scope = self if may_be_empty or not parent else parent.last_doubtful
        """The innermost loop around here that may have no iterations, or else the outside."""


class GroupLowering(Reader):
    """Builds the loops of one group."""

    def __init__(self, group: fusion.Fused, merges: MergeFunctions) -> None:
        self.group = group
        self.merges = merges
        self.location = group.location
        self.outside = _Scope(Builder.before(group))
        self.floor = self.outside
        """What could trap is placed no further out than here."""
        self.inputs = dict(zip(group.body.arguments, group.inputs, strict=True))
        self.traced = trace_sizes(group.members)
        self.scope_of: dict[int | Value, _Scope] = {}
        self.elements: dict[tuple[Value, Index, _Scope], Value] = {}
        self.inner_accumulators: dict[Value, Block] = {}
        self.kept = _row_to_keep(group)
        self.is_row_filled = False

    def lower(self) -> None:
        yielded = self.group.body.terminator.operands
        scalars = [self(value, ()) for value in yielded if value.type == F64]
        nests: dict[Sizes, list[tuple[Value, Value]]] = {}
        tensors = [value for value in yielded if value.type != F64]
        for value, output in zip(tensors, self.group.outputs, strict=True):
            root = value.defined_by(StructuredOp)
            nests.setdefault(self.sizes(root.domain if root else value), []).append((value, output))
        for sizes, results in nests.items():
            if 0 not in sizes:
                with self._loops(sizes, self.outside, _INDEPENDENT) as (at, innermost):
                    for value, output in results:
                        root = value.defined_by(StructuredOp)
                        place = root.position(at, self) if root else at
                        self._store(self(value, at), output, place, innermost)
        self.group.replace_with(*scalars)
        if self.inner_accumulators:
            from toyc.passes.common.promote_slots import promote

            # In memory, one would be shared by iterations that are marked as independent.
            promote(self.inner_accumulators)

    def _store(self, element: Value, buffer: Value, at: Index, scope: _Scope) -> None:
        self._place(affine.Store.at(element, buffer, Applied.of(*at)), scope)

    def __call__(self, operand: Value, at: Index) -> Value:
        key = operand, at, self._deepest(at, self.floor)
        if key not in self.elements:
            self.elements[key] = self._element(operand, at)
        return self.elements[key]

    @contextmanager
    def pinned(self, at: Index) -> Iterator[None]:
        outside = self.floor
        self.floor = self._deepest(at, outside).last_doubtful
        yield
        self.floor = outside

    def _element(self, operand: Value, at: Index) -> Value:
        op = operand.defined_by(StructuredOp)
        if op is None:
            source = self.inputs[operand]
            return source if isinstance(source.type, ScalarType) else self._load(source, at)
        asking, self.location = self.location, op.location
        element = self._from_kept_row(op, at) if op is self.kept else op.element(at, self)
        self.location = asking
        return element

    def _load(self, buffer: Value, at: Index) -> Value:
        """A position that was read from a tensor is no affine expression."""
        if all(isinstance(each, int) or affine.is_dimension(each) for each in at):
            return self.emit(affine.Load.at(buffer, Applied.of(*at)))
        return self.emit(
            memref.Load(buffer, [arith.index(self.outside.builder, each) for each in at])
        )

    def _from_kept_row(self, op: StructuredOp, at: Index) -> Value:
        (output,), row = self.group.outputs, at[:-1]
        if not self.is_row_filled:
            self.is_row_filled = True
            floor, self.floor = self.floor, self.outside  # The whole row exists.
            length = self.sizes(op.result)[-1:]
            with self._loops(length, self._deepest(row), _INDEPENDENT) as (column, inside):
                self._store(op.element(row + column, self), output, row + column, inside)
            self.floor = floor
        return self.emit(affine.Load.at(output, Applied.of(*at)))

    def emit(self, op: Operation) -> Value:
        is_pinned = False
        if self.floor is not self.outside:
            from toyc.analysis.speculation import is_speculatable

            is_pinned = not is_speculatable(op)
        return self._place(op, self._deepest(op.operands, self.floor if is_pinned else None)).result

    def sizes(self, operand: Value) -> Sizes:
        return self.traced.get(operand) or sizes_of(operand)

    def measure(self, size: Size) -> int | Value:
        if isinstance(size, tuple):
            return self.emit(
                memref.Dim(self.inputs[size[0]], arith.index(self.outside.builder, size[1]))
            )
        return size if isinstance(size, int) else self.inputs[size]

    def reduce(
        self,
        over: Sizes,
        at: Index,
        start: Sequence[float | Value],
        step: Step,
        ordered: bool = False,
        merge: MergeRule | None = None,
        identity: Number | None = None,
    ) -> Sequence[Value]:
        accumulators = [self._accumulator(getattr(each, "type", F64)) for each in start]
        here = self._deepest(at, self.floor)
        if here is not self.outside:
            self.inner_accumulators.update(dict.fromkeys(accumulators, here.builder.block))

        def load(scope: _Scope) -> list[Value]:
            return [
                self._place(affine.Load.at(accumulator, Applied.of(0)), scope).result
                for accumulator in accumulators
            ]

        def store(values: Sequence[Value], scope: _Scope) -> None:
            for value, accumulator in zip(values, accumulators, strict=True):
                self._store(value, accumulator, (0,), scope)

        store(list(map(self.constant, start)), here)
        if 0 not in over:
            marks: dict[str, Attribute] = {}
            if not ordered:
                marks[affine.REDUCTION] = identity or Number(cast(float, start[0]), F64)
            if merge and not ordered:
                marks[affine.MERGE] = self.merges.declare(merge, self.location)
            with self._loops(over, here, marks) as (inner, innermost):
                store(step(inner, load(innermost)), innermost)
        return load(here)

    def _deepest(self, values: Sequence[int | Value], at_least: _Scope | None = None) -> _Scope:
        scopes = [self.scope_of[value] for value in values if value in self.scope_of]
        return max([at_least or self.outside, *scopes], key=lambda scope: scope.depth)

    def _accumulator(self, type: Type) -> Value:
        accumulator = memref.Alloca((), (), type=MemRefType([1], type))
        accumulator.location = self.location
        around = self.group.parent_op
        while around and scf.FORALL not in around.attributes:
            around = around.parent_op
        # Iterations that may run at once must not share it.
        return (Builder.before if around else Builder.outside_loops)(self.group).emit(accumulator)

    def _place(self, op: Operation, scope: _Scope) -> Operation:
        op.location = self.location
        self.scope_of.update(dict.fromkeys(op.results, scope))
        return scope.builder.insert(op)

    def _outermost_bound(self, sizes: Sizes) -> int | Value:
        """The first size, or 0 if a later one turns out to be.

        The shape 10^12 x 0 has no elements, but counting its rows would take an hour.
        """
        bound = self.measure(sizes[0])
        for axis, size in enumerate(sizes[1:], start=1):
            idle_steps = product(sizes[:axis])
            if not isinstance(size, int) and (idle_steps is None or idle_steps > _FEW_STEPS):
                zero, whole = (arith.index(self.outside.builder, each) for each in (0, bound))
                inner = arith.index(self.outside.builder, self.measure(size))
                is_empty = self.emit(arith.CmpI(inner, zero, predicate="eq"))
                bound = self.emit(arith.Select(is_empty, zero, whole))
        return bound

    @contextmanager
    def _loops(
        self, sizes: Sizes, scope: _Scope, marks: Mapping[str, Attribute]
    ) -> Iterator[tuple[Index, _Scope]]:
        """Open a loop for each axis that is not of size 1.

        A loop joins its parent only when it closes, so whatever was hoisted stands before it.
        """
        at: list[int | Value] = []
        opened: list[tuple[affine.For, _Scope]] = []
        for axis, size in enumerate(sizes):
            if size == 1:
                at.append(0)
                continue
            bound = self.measure(size) if opened else self._outermost_bound(sizes[axis:])
            loop = affine.For.between(Applied.of(0), Applied.of(bound))
            loop.attributes.update({} if func.FALLBACK in self.group.attributes else marks)
            opened.append((loop, scope))
            scope = self.scope_of[loop.induction_variable] = _Scope(
                Builder(loop.body, self.location), scope, may_be_empty=not isinstance(size, int)
            )
            at.append(loop.induction_variable)
        yield tuple(at), scope
        for loop, parent in reversed(opened):
            Builder(loop.body, self.location).insert(affine.Yield())
            self._place(loop, parent)
