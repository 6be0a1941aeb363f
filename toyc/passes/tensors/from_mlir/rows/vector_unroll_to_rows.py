"""Unroll vectors of several axes into vectors of one, which is all that a register can hold.

    %a = vector.transfer_read %m[%i, %j], %pad {in_bounds = [true, true]} : ..., vector<2x8xf32>
    %b = arith.negf %a : vector<2x8xf32>

becomes

    %a0 = vector.transfer_read %m[%i, %j], %pad {in_bounds = [true]} : ..., vector<8xf32>
    %b0 = arith.negf %a0 : vector<8xf32>
    %a1 = vector.transfer_read %m[%i + 1, %j], %pad {in_bounds = [true]} : ..., vector<8xf32>
    %b1 = arith.negf %a1 : vector<8xf32>

It works *on demand*. An operation only gets a rule, which can build any element of its result, or
any line along any axis. Nothing is built until a store, a loop or a product asks for it. So a
transpose or a broadcast costs nothing: its rule just asks its source for another part. A matrix
product asks its left factor for single elements and its right one for rows, and so becomes loads,
broadcasts and multiply-adds, however it was spelled.

What is asked for is built as late as it can be, which keeps few registers busy. But a read must not
move past a write, so each write, loop or call ends a *stretch* of its block, and the rules of that
stretch go on building there. Loops, branches and calls pass a vector as its rows.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import partial

from toyc.analysis.liveness import consumed_positions
from toyc.dialects import arith, vector
from toyc.dialects.vector import products, shorthand
from toyc.dialects.vector import rearranging as moves
from toyc.dialects.vector.rearranging import MAX_UNROLLED
from toyc.ir import Block, Builder, Function, Module, Operation, Value, types_of
from toyc.ir.attributes import Array, Dense
from toyc.ir.core import Op
from toyc.ir.dominance import reverse_postorder
from toyc.ir.fields import OperandGroup
from toyc.ir.types import FunctionType, ScalarType, TensorType, Type, VectorType, needs_unrolling
from toyc.passes.context import Context
from toyc.passes.tensors.from_mlir.rows import accesses, arithmetic, rearranging
from toyc.passes.tensors.from_mlir.rows.unrolled import Unrolled, elements_of, rows_of, type_at
from toyc.support.diagnostics import Location, ToyError

MAX_DEPTH = 24
"""Past so many rules that ask each other, rows are built at once, to spare Python's stack."""

MAX_OPERATIONS = 100_000
"""That one function's vectors may become. Far fewer are enough to fill the registers."""

_HAVE_NO_SIMPLER_FORM = (
    moves.Rearranging, products.Contract, products.OuterProduct, products.MultiReduction,
    shorthand.Indirect,
)  # fmt: skip


def run(module: Module, context: Context) -> None:
    unroller = _Unroller()
    unroller.visit(module.body)
    for op in reversed(unroller.replaced):
        op.erase()


class _EndOfStretch(Operation, result_count=0):
    """Where the rules of a stretch build. It moves along as the stretch grows."""


class _CountingBuilder(Builder):
    def __init__(self, op: Operation, anchor: Operation, counter: Iterator[int]) -> None:
        super().__init__(op.block, op.location, anchor)
        self.counter = counter

    def insert(self, op: Op) -> Op:
        if next(self.counter) > MAX_OPERATIONS:
            limit = f"the limit of {MAX_OPERATIONS:,} operations"
            raise ToyError(f"unrolled, these vectors pass {limit}; tile them first", self.location)
        return super().insert(op)


class _Unroller:
    def __init__(self) -> None:
        self.counter = itertools.count()
        self.unrolled: dict[Value, Unrolled] = {}
        self.replaced: list[Operation] = []

    def visit(self, block: Block) -> None:
        ops, end = list(block), self._new_stretch(block, block.first)
        block.set_arguments(self._as_rows(block.arguments, end, (block.parent_op or end).location))
        for op in ops:
            block.insert(end.detach(), before=op)
            ends_stretch = (
                not op.effects.only_reads or op.structural or bool(consumed_positions(op))
            )
            is_unrolled = not op.structural and _must_be_unrolled(op)
            if is_unrolled:
                self._unroll(op, _CountingBuilder(op, end, self.counter))
            elif op.structural:
                self._pass_rows(op)
            if (ends_stretch or (op.regions and not is_unrolled) or _updates(op)) and op.next:
                end = self._new_stretch(block, op.next)
            if op.structural:
                op.set_results(self._as_rows(op.results, end, op.location))
            for region in () if is_unrolled else op.regions:
                for inner in dict.fromkeys(reverse_postorder(region) + region.blocks):
                    self.visit(inner)

    def _new_stretch(self, block: Block, first: Operation | None) -> Operation:
        self.replaced.append(block.insert(_EndOfStretch(), before=first))
        return self.replaced[-1]

    # Functions, calls, loops and branches.

    def _as_rows(self, values: Sequence[Value], end: Operation, where: Location) -> list[Value]:
        """New arguments or results, for those that an operation or a block has."""
        flat = []
        for value in values:
            if needs_unrolling(value.type):
                rows = [Value(type, value.owner) for type in _row_types([value.type], where)]
                self.unrolled[value] = Unrolled.of_rows(
                    Builder(end.block, where, end), value.type, rows
                )
                flat += rows
            else:
                flat.append(value)
        return flat

    def _pass_rows(self, op: Operation) -> None:
        def flat(values: Sequence[Value]) -> list[Value]:
            parts = (self.unrolled[v].rows() if v in self.unrolled else [v] for v in values)
            return [row for rows in parts for row in rows]

        if isinstance(op, Function):
            self.counter = itertools.count()
            sides = op.function_type.inputs, op.function_type.results
            if any(map(needs_unrolling, sides[0] + sides[1])):
                op.arg_attrs = op.res_attrs = Array(())
                op.function_type = FunctionType(*(_row_types(each, op.location) for each in sides))
        elif op.segmented:
            op.regroup(
                *(flat(f.values(op)) for f in op.fields.values() if isinstance(f, OperandGroup))
            )
        else:
            op.set_operands(flat(op.operands))

    # All other operations.

    def _unroll(self, op: Operation, builder: Builder) -> None:
        inner = op.masked if isinstance(op, shorthand.Mask) else op
        _row_types(types_of(op.results), op.location)
        operands = {
            value: self.unrolled.get(value) or _wrapped(value, builder)
            for value in (*op.operands, *inner.operands)
            if isinstance(value.type, (ScalarType, VectorType))
        }
        depth = 1 + max((each.depth for each in operands.values()), default=0)
        for result, new in zip(op.results, _results_of(op, inner, operands, builder), strict=True):
            if isinstance(new, Value):
                result.replace_with(new)
            elif not needs_unrolling(result.type):
                result.replace_with(new.rows()[0])
            elif depth < MAX_DEPTH:
                self.unrolled[result], new.depth = new, depth
            else:
                self.unrolled[result] = Unrolled.of_rows(builder, result.type, new.rows())
        self.replaced.append(op)


def _must_be_unrolled(op: Operation) -> bool:
    inner = op.masked if isinstance(op, shorthand.Mask) else op
    types = types_of([*inner.operands, *inner.results])
    if isinstance(inner, _HAVE_NO_SIMPLER_FORM) or any(map(needs_unrolling, types)):
        return True
    if isinstance(op, (vector.Extract, vector.Insert)):
        return not op.position
    is_uneven = isinstance(op, vector.Shuffle) and op.first.type != op.second.type
    return is_uneven or (isinstance(op, vector.Broadcast) and op.value.type.rank == 1)


def _updates(op: Operation) -> bool:
    return any(isinstance(each.type, TensorType) for each in op.results)


def _row_types(types: Sequence[Type], where: Location) -> list[Type]:
    flat = []
    for type in types:
        if needs_unrolling(type) and (type.count or 0) > MAX_UNROLLED:
            message = f"{type} has more than the limit of {MAX_UNROLLED:,} elements; tile it first"
            raise ToyError(message, where)
        flat += [type_at(type, at) for at in rows_of(type)] if needs_unrolling(type) else [type]
    return flat


def _wrapped(value: Value, builder: Builder) -> Unrolled:
    """A number, or a vector of one axis. What is known of a constant or a mask stays known."""
    op = value.owner
    if isinstance(op, arith.Constant) and isinstance(op.value, Dense):
        return Unrolled.of_constant(builder, op.value)
    if isinstance(op, (shorthand.CreateMask, shorthand.ConstantMask)):
        return Unrolled(
            builder, value.type, partial(arithmetic.first_lanes, op.counts, value.type, builder)
        )
    return Unrolled.of_rows(builder, value.type, [value])


def _results_of(
    op: Operation, inner: Operation, operands: dict[Value, Unrolled], builder: Builder
) -> Sequence[Unrolled | Value]:
    """`inner` is the operation that `op` masks, or else `op` itself. `builder` ends the stretch."""
    masks = [operands[op.mask]] if isinstance(op, shorthand.Mask) else []
    after_the_stretch = Builder.before(op)
    match inner:
        case arith.Constant() | shorthand.CreateMask() | shorthand.ConstantMask():
            return [_wrapped(inner.result, builder)]
        case shorthand.Combining():
            return [arithmetic.Reducing(inner, operands, next(iter(masks), None), builder).result()]
        case shorthand.Transfer():
            mask = next(iter(masks + [operands[each] for each in inner.mask]), None)
            transfer = accesses.Transferring(inner, mask, builder)
            if isinstance(inner, shorthand.TransferRead):
                return [transfer.read(inner.padding[0])]
            return [transfer.write(operands[inner.moved], after_the_stretch)][: len(op.results)]
        case vector.Load():
            return [Unrolled(builder, inner.result.type, partial(accesses.load, inner, builder))]
        case vector.Store():
            accesses.store(inner, operands[inner.value], after_the_stretch)
            return []
        case shorthand.Gather():
            otherwise = operands[op.operands[1]] if masks and op.operands[1:] else None
            return [accesses.gather(inner, operands, masks, otherwise, builder)]
        case shorthand.Scatter():
            return [accesses.scatter(inner, operands, masks, after_the_stretch)][: len(op.results)]
        case vector.Print():
            accesses.print_nested(inner, operands[inner.value[0]], after_the_stretch)
            return []
        case moves.ToElements():
            source = operands[inner.source]
            return [source[at] for at in elements_of((None,) * len(source.shape), source.shape)]
        case vector.Extract() | vector.Insert() if inner.lane:
            rearranging.check_position(inner, builder)
    if inner.elementwise:
        return arithmetic.elementwise(inner, [operands[each] for each in inner.operands], builder)
    if rule := rearranging.rule_for(inner, operands, builder):
        return [Unrolled(builder, inner.result.type, rule)]
    inner.refuse("is not supported on vectors that do not have one axis")
