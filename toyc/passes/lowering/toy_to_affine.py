"""Turn each bufferized group into affine loops.

    %0 = toy.fused ins(%a : memref<4xf64>) -> (f64) { ... toy.max ... }
becomes
    %cell = memref.alloca() : memref<1xf64>
    affine.store %minus_infinity, %cell[0] : memref<1xf64>
    affine.for %i = 0 to 4 {
      %best = affine.load %cell[0] : memref<1xf64>
      %x = affine.load %a[%i] : memref<4xf64>
      ... arith.cmpf and arith.select ...
      affine.store %next, %cell[0] : memref<1xf64>
    } {toy.reduction = 0xFFF0000000000000 : f64}
    %0 = affine.load %cell[0] : memref<1xf64>

This pass knows no operation. It asks each result for one element, which asks its operands in turn.
Every answer is remembered, and is computed in the outermost loop that it can be. A costly
row that several loops need is computed once, into the row of the result that will replace it.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from toyc.analysis.demand import Demand
from toyc.context import Context
from toyc.diagnostics import Location
from toyc.dialects import affine, arith, func, memref, toy
from toyc.dialects.affine import Applied
from toyc.dialects.toy.sizes import product
from toyc.ir.attributes import UNIT, Number, SymbolRef
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module, Names
from toyc.ir.core import Operation, Value
from toyc.ir.types import F64, INDEX, Attribute, FunctionType, MemRefType
from toyc.transforms.group import trace_sizes

_INDEPENDENT = {affine.INDEPENDENT: UNIT}
_FEW_STEPS = 1 << 20


def run(module: Module, context: Context) -> None:
    merges = _Merges(module)
    for op in module.walk():
        if isinstance(op, toy.Fused):
            op.require(op.is_bufferized, "must be bufferized before it can become loops")
            _Lowering(op, merges).lower()
        elif isinstance(op, toy.ToyOp) and op.parent:
            op.fail("must be grouped and bufferized before it can become loops")


def _row_to_keep(group: toy.Fused) -> toy.ToyOp | None:
    members, yielded = group.members, group.body.terminator.operands
    costly = [op for op in members if op.costly]
    if not costly or yielded != [members[-1].result] or not group.outputs:
        return None
    demand = Demand(members[-1])
    for op in members[-2::-1]:
        demand.add(op)
    twice = (op for op in costly if len(demand.asked.get(op.result, ())) > 1)
    return next(filter(demand.fits_in_output, twice), None)


class _Merges(toy.Reader):
    """Writes each merge that a reduction declares as a function, for the loop passes to copy."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.names = Names(module.symbols())

    def declare(self, merge: toy.Merge, location: Location) -> SymbolRef:
        name, type = self.names.fresh(affine.MERGE), FunctionType([F64, F64], [F64])
        function = self.module.body.insert(func.Func.define(name, type, location, public=False))
        self.builder = Builder(function.body, location)
        self.builder.insert(func.Return(merge(self, *function.body.arguments)))
        return SymbolRef(name)

    def emit(self, op: Operation) -> Value:
        return self.builder.emit(op)


class _Scope:
    """A place to emit: in front of the group, or at the end of one of its loops."""

    def __init__(self, builder: Builder, depth: int) -> None:
        self.builder = builder
        self.depth = depth


class _Lowering(toy.Reader):
    """Builds the loops of one group."""

    def __init__(self, group: toy.Fused, merges: _Merges) -> None:
        self.group = group
        self.merges = merges
        self.location = group.location
        self.outside = _Scope(Builder.before(group), 0)
        self.inputs = dict(zip(group.body.arguments, group.inputs, strict=True))
        self.traced = trace_sizes(group.members)
        self.scope_of: dict[int | Value, _Scope] = {}
        self.elements: dict[tuple[Value, toy.Index], Value] = {}
        self.kept = _row_to_keep(group)
        self.is_row_filled = False

    def lower(self) -> None:
        yielded = self.group.body.terminator.operands
        scalars = [self(value, ()) for value in yielded if value.type == F64]
        nests: dict[toy.Sizes, list[tuple[Value, Value]]] = {}
        tensors = [value for value in yielded if value.type != F64]
        for value, output in zip(tensors, self.group.outputs, strict=True):
            root = value.defined_by(toy.ToyOp)
            nests.setdefault(self.sizes(root.domain if root else value), []).append((value, output))
        for sizes, results in nests.items():
            if 0 not in sizes:
                with self._loops(sizes, self.outside, _INDEPENDENT) as (at, innermost):
                    for value, output in results:
                        root = value.defined_by(toy.ToyOp)
                        place = root.position(at, self) if root else at
                        self._store(self(value, at), output, place, innermost)
        self.group.replace_with(*scalars)

    def _store(self, element: Value, buffer: Value, at: toy.Index, scope: _Scope) -> None:
        self._place(affine.Store.at(element, buffer, Applied.of(*at)), scope)

    def __call__(self, operand: Value, at: toy.Index) -> Value:
        if (operand, at) not in self.elements:
            self.elements[operand, at] = self._element(operand, at)
        return self.elements[operand, at]

    def _element(self, operand: Value, at: toy.Index) -> Value:
        op = operand.defined_by(toy.ToyOp)
        if op is None:
            source = self.inputs[operand]
            return source if source.type in (F64, INDEX) else self._load(source, at)
        asking, self.location = self.location, op.location
        element = self._from_kept_row(op, at) if op is self.kept else op.element(at, self)
        self.location = asking
        return element

    def _load(self, buffer: Value, at: toy.Index) -> Value:
        """A position that was read from a tensor is no affine expression."""
        if all(isinstance(each, int) or affine.is_dimension(each) for each in at):
            return self.emit(affine.Load.at(buffer, Applied.of(*at)))
        return self.emit(
            memref.Load(buffer, [arith.index(self.outside.builder, each) for each in at])
        )

    def _from_kept_row(self, op: toy.ToyOp, at: toy.Index) -> Value:
        (output,), row = self.group.outputs, at[:-1]
        if not self.is_row_filled:
            self.is_row_filled = True
            length = self.sizes(op.result)[-1:]
            with self._loops(length, self._deepest(row), _INDEPENDENT) as (column, inside):
                self._store(op.element(row + column, self), output, row + column, inside)
        return self.emit(affine.Load.at(output, Applied.of(*at)))

    def emit(self, op: Operation) -> Value:
        return self._place(op, self._deepest(op.operands)).result

    def sizes(self, operand: Value) -> toy.Sizes:
        return self.traced.get(operand) or toy.sizes_of(operand)

    def measure(self, size: toy.Size) -> int | Value:
        if isinstance(size, tuple):
            return self.emit(
                memref.Dim(self.inputs[size[0]], arith.index(self.outside.builder, size[1]))
            )
        return size if isinstance(size, int) else self.inputs[size]

    def fold(
        self,
        over: toy.Sizes,
        at: toy.Index,
        start: Sequence[float],
        step: toy.Step,
        ordered: bool = False,
        merge: toy.Merge | None = None,
    ) -> Sequence[Value]:
        cells, here = [self._accumulator() for _ in start], self._deepest(at)

        def load(scope: _Scope) -> list[Value]:
            return [
                self._place(affine.Load.at(cell, Applied.of(0)), scope).result for cell in cells
            ]

        def store(values: Sequence[Value], scope: _Scope) -> None:
            for value, cell in zip(values, cells, strict=True):
                self._store(value, cell, (0,), scope)

        store(list(map(self.constant, start)), here)
        if 0 not in over:
            marks: dict[str, Attribute] = {}
            if not ordered:
                marks[affine.REDUCTION] = Number(start[0], F64)
            if merge and not ordered:
                marks[affine.MERGE] = self.merges.declare(merge, self.location)
            with self._loops(over, here, marks) as (inner, innermost):
                store(step(inner, load(innermost)), innermost)
        return load(here)

    def _deepest(self, values: Sequence[int | Value]) -> _Scope:
        scopes = [self.scope_of[value] for value in values if value in self.scope_of]
        return max(scopes, key=lambda scope: scope.depth, default=self.outside)

    def _accumulator(self) -> Value:
        cell = memref.Alloca((), (), type=MemRefType([1], F64))
        cell.location = self.location
        return Builder.outside_loops(self.group).emit(cell)

    def _place(self, op: Operation, scope: _Scope) -> Operation:
        op.location = self.location
        self.scope_of.update(dict.fromkeys(op.results, scope))
        return scope.builder.insert(op)

    def _outermost_bound(self, sizes: toy.Sizes) -> int | Value:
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
        self, sizes: toy.Sizes, scope: _Scope, marks: Mapping[str, Attribute]
    ) -> Iterator[tuple[toy.Index, _Scope]]:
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
            loop.attributes.update(marks)
            opened.append((loop, scope))
            scope = self.scope_of[loop.counter] = _Scope(
                Builder(loop.body, self.location), scope.depth + 1
            )
            at.append(loop.counter)
        yield tuple(at), scope
        for loop, parent in reversed(opened):
            Builder(loop.body, self.location).insert(affine.Yield())
            self._place(loop, parent)
