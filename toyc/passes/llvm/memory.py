"""What the operations on buffers become in the llvm dialect, and where an `alloca` gets its memory.

Most get one slot in their function's stack frame. That is wrong or unsafe in three cases, which
take memory from the heap instead, and give it back when the function returns.

- A large buffer could overflow the stack of a thread, which may have less than 100 KB.
- So could one whose size is known only while running.
- An `alloca` in a loop makes a new buffer each time. One slot can serve them all only if the last
  is dead by then. In SSA form it can live on only as an argument of a later block.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from functools import reduce
from itertools import accumulate
from typing import cast

from toyc.dialects import abi, llvm, memref, runtime, toy
from toyc.dialects.llvm import POINTER
from toyc.ir import Function, Operation, Value
from toyc.ir.attributes import Number
from toyc.ir.strides import has_dense_rows, layout_of
from toyc.ir.types import I1, I8, I32, I64, MemRefType, ScalarType, VectorType
from toyc.passes.llvm.frame import Buffer, Frame, Word, flat_types, lowering, scalar_type

MAX_STACK_BYTES = 2048


class Home(Enum):
    STACK = auto()
    HEAP_ONCE = auto()
    """Reserved when the function starts."""
    HEAP_EACH_TIME = auto()


def homes_in(function: Function) -> dict[memref.Alloca, Home]:
    return {op: _home(op, function) for op in function.find(memref.Alloca)}


def _home(op: memref.Alloca, function: Function) -> Home:
    type = op.result.type
    may_repeat = op.block is not function.body  # Nothing can branch to the entry block.
    if type.count is None or (may_repeat and _reaches_a_branch(op.result)):
        return Home.HEAP_EACH_TIME
    size = type.count * cast(ScalarType, type.element).bytes + op.alignment
    return Home.STACK if size <= MAX_STACK_BYTES else Home.HEAP_ONCE


def _reaches_a_branch(buffer: Value) -> bool:
    """Any memref that an operation makes from it may be a view of it."""
    seen, pending = {buffer}, [buffer]
    while pending:
        for user in pending.pop().users:
            if user.successors:
                return True
            views = {each for each in user.results if isinstance(each.type, MemRefType)} - seen
            seen |= views
            pending += views
    return False


def _bytes_each(buffer: Value) -> int:
    return cast(ScalarType, buffer.type.element).bytes


def alignment_of(op: Operation, moved: Value) -> int:
    """A vector may start at any element. A scalar has its type's own alignment."""
    if not isinstance(moved.type, VectorType):
        return 0
    element = cast(ScalarType, moved.type.element)
    op.refuse_unless(element.fills_its_bytes, "needs elements that fill their bytes")
    type = cast(memref.Load, op).buffer.type
    is_dense = moved.type.count == 1 or not layout_of(type) or has_dense_rows(type)
    op.refuse_unless(is_dense, "needs a buffer whose last stride is 1")
    return element.bytes


@lowering(memref.Load)
def load(op: memref.Load, frame: Frame) -> Value:
    address, type = frame.address(op.buffer, op.indices), scalar_type(op.result.type)
    if type == I1:  # In one of NumPy's arrays, any byte but 0 is true.
        byte, zero = frame.emit(llvm.Load(address, type=I8)), frame.constant(Number(0, I8))
        return frame.emit(llvm.ICmp(byte, zero, predicate="ne"))
    return frame.emit(llvm.Load(address, type=type, alignment=alignment_of(op, op.result)))


@lowering(memref.Store)
def store(op: memref.Store, frame: Frame) -> None:
    address = frame.address(op.buffer, op.indices)
    frame.builder.insert(
        llvm.Store(frame.value(op.value), address, alignment=alignment_of(op, op.value))
    )


@lowering(memref.Prefetch)
def _prefetch(op: memref.Prefetch, frame: Frame) -> None:
    address = frame.address(op.buffer, op.indices)
    rw = op.access == "write"
    cache = op.cache == "data"
    frame.builder.insert(llvm.Prefetch(address, rw=rw, hint_level=op.locality, cache=cache))


def _require_plain(op: Operation) -> None:
    """`normalize-memrefs` has dealt with every layout whose extent it can tell."""
    type = op.result.type
    flat_types([type], op.location)
    op.refuse_unless(
        not layout_of(type), f"cannot make a {type}; take a view of a plain buffer instead"
    )


def _allocated_sizes(op: memref.Allocation, frame: Frame) -> list[Word]:
    _require_plain(op)
    given = map(frame.value, op.sizes)
    return [next(given) if size is None else size for size in op.result.type.shape]


def _bytes_needed(op: memref.Allocation, sizes: Sequence[Word], frame: Frame) -> Value:
    """A float, so that a size too large to allocate cannot wrap around."""
    known = frame.product([_bytes_each(op.result), *op.result.type.static_shape])
    unknown = [frame.f64(size) for size in sizes if isinstance(size, Value)]
    return reduce(lambda a, b: frame.emit(llvm.FMul(a, b)), unknown, frame.f64(known))


def _complaint(op: memref.Allocation, sizes: Sequence[Word], size: Value, frame: Frame) -> Value:
    """The message for when there is no such memory. Its numbers are left in the context."""
    type, unknown = op.result.type, [frame.f64(each) for each in sizes if isinstance(each, Value)]
    frame.leave_in_context([*unknown, size] if unknown else [])
    spelled = toy.spell_shape("{}" if each is None else each for each in type.shape)
    needs = "{}" if type.count is None else type.count * _bytes_each(op.result)
    return frame.message(f"cannot allocate a tensor of shape {spelled}: it needs {needs} bytes")


@lowering(memref.Alloc)
def _alloc(op: memref.Alloc, frame: Frame) -> Buffer:
    sizes = _allocated_sizes(op, frame)
    size = _bytes_needed(op, sizes, frame)
    arguments = [frame.context, size, _complaint(op, sizes, size, frame)]
    if op.alignment > abi.BUFFER_ALIGNMENT:
        call = frame.call_hook("toyrt.allocate_aligned", *arguments, frame.i64(op.alignment))
    else:
        call = frame.call_hook("toyrt.allocate", *arguments)
    frame.give_up_if("eq", call.result, frame.emit(llvm.Zero(type=POINTER)))
    return Buffer(call.result, sizes)


@lowering(memref.Alloca)
def _alloca(op: memref.Alloca, frame: Frame) -> Buffer:
    home, sizes = frame.homes[op], _allocated_sizes(op, frame)
    if home is Home.STACK:
        element = scalar_type(op.result.type.element)
        return Buffer(frame.stack(element, op.result.type.count or 0, op.alignment), sizes)
    if home is Home.HEAP_ONCE:
        return frame.buffers[op.result]
    return Buffer(_reserve(op, _bytes_needed(op, sizes, frame), op.alignment, frame), sizes)


def reserve_together(ops: Sequence[memref.Alloca], frame: Frame) -> None:
    """Buffers of known size share one block. Several, freed at once, would make `malloc`
    give their pages back to the system after every call."""
    alignment = max(abi.BUFFER_ALIGNMENT, *(op.alignment for op in ops))
    lengths = [(op.result.type.count or 0) * _bytes_each(op.result) for op in ops]
    *starts, end = accumulate((length + -length % alignment for length in lengths), initial=0)
    largest = ops[lengths.index(max(lengths))]
    frame.builder.location = largest.location
    block = _reserve(largest, frame.f64(end), alignment, frame)
    for op, start in zip(ops, starts, strict=True):
        data = frame.offset(block, min(start, toy.ADDRESSABLE_BYTES), I8)
        frame.buffers[op.result] = Buffer(data, _allocated_sizes(op, frame))


def _reserve(op: memref.Alloca, size: Value, alignment: int, frame: Frame) -> Value:
    """Take memory from the heap until the function returns. A refusal is blamed on `op`."""
    assert frame.reserved is not None
    sizes, aligned = _allocated_sizes(op, frame), frame.i64(max(alignment, abi.BUFFER_ALIGNMENT))
    data = frame.call_hook("toyrt.reserve", frame.reserved, size, aligned).result
    is_granted = frame.emit(llvm.ICmp(data, frame.emit(llvm.Zero(type=POINTER)), predicate="ne"))
    with frame.failing_unless(is_granted):
        frame.call_hook("toyrt.fail", frame.context, _complaint(op, sizes, size, frame))
    return data


@lowering(memref.Dealloc)
def _dealloc(op: memref.Dealloc, frame: Frame) -> None:
    frame.call_hook("toyrt.free", frame.buffers[op.buffer].data)


@lowering(runtime.Quarantine)
def _quarantine(op: runtime.Quarantine, frame: Frame) -> Value:
    call = frame.call_hook("toyrt.quarantine", frame.context, frame.buffers[op.buffer].data)
    return frame.emit(llvm.Trunc(call.result, type=I1))


@lowering(runtime.IsLive)
def _is_live(op: runtime.IsLive, frame: Frame) -> Value:
    is_freed = frame.call_hook("toyrt.is_freed", frame.buffers[op.buffer].data).result
    return frame.emit(llvm.ICmp(is_freed, frame.constant(Number(0, I32)), predicate="eq"))


@lowering(memref.Copy)
def _copy(op: memref.Copy, frame: Frame) -> None:
    source, target = frame.buffers[op.source], frame.buffers[op.target]
    op.refuse_unless(
        not (source.layout or target.layout), "needs a known rank, to copy with strides"
    )
    length = frame.i64(frame.product([_bytes_each(op.source), *source.sizes]))
    frame.builder.insert(llvm.MemMove(target.data, source.data, length, is_volatile=False))


@lowering(memref.GetGlobal)
def _get_global(op: memref.GetGlobal, frame: Frame) -> None:
    _require_plain(op)
    frame.bind(op.results, [frame.emit(llvm.AddressOf(global_name=abi.PREFIX + op.symbol))])


@lowering(memref.Address)
def _address(op: memref.Address, frame: Frame) -> Value:
    return frame.emit(llvm.PtrToInt(frame.buffers[op.source].data, type=I64))


@lowering(memref.Dim)
def _dim(op: memref.Dim, frame: Frame) -> Value:
    sizes, axis = frame.buffers[op.source].sizes, frame.integer(op.axis)
    if isinstance(axis, int):
        op.refuse_unless(
            0 <= axis < len(sizes), f"asks for axis {axis}, but the rank is {len(sizes)}"
        )
        return frame.i64(sizes[axis])
    chosen = frame.i64(0)
    for each, size in enumerate(sizes):
        is_this = frame.emit(llvm.ICmp(axis, frame.i64(each), predicate="eq"))
        chosen = frame.emit(llvm.Select(is_this, frame.i64(size), chosen))
    return chosen
