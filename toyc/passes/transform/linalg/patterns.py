"""The rewrites with which a script tidies up after tiling, and after vectorising."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.analysis.affine import expression_of, expressions_of
from toyc.dialects import affine, arith, scf
from toyc.dialects.fusion import ExtractSlice, InsertSlice, Slice
from toyc.dialects.vector.shorthand import Transfer, TransferRead, TransferWrite
from toyc.ir import Builder, Operation, Value
from toyc.ir.greedy_rewrite import rewrite_greedily
from toyc.ir.registry import rewrite
from toyc.passes.common import canonicalize as usual
from toyc.passes.common import cse
from toyc.passes.common.preconditions.knowledge import fold_sizes
from toyc.passes.context import Context
from toyc.passes.tensors.from_mlir.fold_tensor_subset_ops import fold_into_readers, is_plain


def canonicalize(root: Operation, context: Context) -> None:
    """As the pass does, and with three more rules, for what tiling leaves behind."""
    fold_sizes(root)
    rewrite_greedily(root, [whole_slice, known_number, loop_of_one_step], context.remark_on_rewrite)
    usual.run(root, context)


@rewrite(Slice)
def whole_slice(op: Slice) -> Value | None:
    """x[:] -> x"""
    is_whole = op.window.type == op.whole.type and op.whole.type.count is not None
    return op.operands[0] if is_whole and is_plain(op) and set(op.static_offsets) <= {0} else None


@rewrite(affine.Evaluation)
def known_number(op: affine.Evaluation) -> Value | None:
    """min(8, 20 - 16) -> 4"""
    numbers = [each.constant for each in expressions_of(op.applied) if not each.terms]
    if len(numbers) < len(op.map.results):
        return None
    return arith.index(
        Builder.before(op), max(numbers) if isinstance(op, affine.Max) else min(numbers)
    )


@rewrite(scf.For)
def loop_of_one_step(loop: scf.For) -> Sequence[Value] | None:
    """for i = 0 to 8 step 8 { f(i) } -> f(0)"""
    if known_steps(loop) != 1:
        return None
    return scf.inlined(Builder.before(loop), loop.body, [loop.lower, *loop.initial])


def known_steps(loop: scf.For) -> int | None:
    lower, upper, step = map(arith.known_integer, loop.operands[:3])
    if lower is None or upper is None or not step or loop.unsigned:
        return None
    return max(0, -((lower - upper) // step))


def keep_vectors_in_registers(root: Operation, context: Context) -> None:
    """A tile that one operation writes and the next reads need not go through memory."""
    cse.run(root, context)
    rewrite_greedily(root, [read_what_was_written, write_over_a_write], context.remark_on_rewrite)
    rewrite_greedily(root, [insert_what_was_written], context.remark_on_rewrite)
    order = {op: place for place, op in enumerate(root.walk())}
    for op in root.find(ExtractSlice):
        if all(isinstance(each, TransferRead) and _moves_all(each) for each in op.result.users):
            fold_into_readers(op, order)
    canonicalize(root, context)


def _earlier_write(op: Transfer) -> TransferWrite | None:
    """The write that has made the transfer's tensor, if it has touched just the same elements."""
    write = op.array.defined_by(TransferWrite)
    if write is None or not all(each.is_in_bounds and not each.mask for each in (op, write)):
        return None
    ours, theirs = (
        (each.axes, each.moved.type, [*map(expression_of, each.indices)]) for each in (op, write)
    )
    return write if ours == theirs else None


@rewrite(TransferRead)
def read_what_was_written(read: TransferRead) -> Value | None:
    """read(write(v, t)) -> v"""
    write = _earlier_write(read)
    return write.moved if write else None


@rewrite(TransferWrite)
def write_over_a_write(write: TransferWrite) -> Value | None:
    """write(v, write(u, t)) -> write(v, t)"""
    earlier = _earlier_write(write)
    return (
        Builder.before(write).emit(write.clone({write.array: earlier.array})) if earlier else None
    )


def _moves_all(op: Transfer) -> bool:
    """Whether it touches every element of its array."""
    sizes = dict(zip(op.axes, op.moved.type.shape, strict=True))
    fills = all(sizes.get(axis, 1) == size for axis, size in enumerate(op.array.type.shape))
    starts = all(arith.known_integer(each) == 0 for each in op.indices)
    return fills and starts and op.is_in_bounds and not op.mask


@rewrite(InsertSlice)
def insert_what_was_written(insert: InsertSlice) -> Value | None:
    """t[i, j] = write(v, tile) -> write(v, t[i, j]), if v fills the tile."""
    write, builder = insert.source.defined_by(TransferWrite), Builder.before(insert)
    if not (write and _moves_all(write) and is_plain(insert)):
        return None
    corner = [arith.index(builder, at) for at, _, _ in insert.axes]
    along = Transfer.along(insert.destination, write.axes)
    return builder.emit(TransferWrite.of(write.moved, insert.destination, corner, (), **along))
