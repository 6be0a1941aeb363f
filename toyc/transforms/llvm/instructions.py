"""What each operation becomes in the llvm dialect."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from typing import Any, cast

from toyc.analysis.stack_buffers import Home
from toyc.dialects import abi, arith, cf, common, func, llvm, math, memref, shape, toy, vector
from toyc.dialects.llvm import POINTER
from toyc.ir.core import Operation, Value, types_of
from toyc.ir.types import I32, I64, ScalarType, Type, VectorType
from toyc.transforms.llvm.frame import Buffer, Frame, Integer, flat_types, scalar_type, word_slots

# fmt: off
ONE_TO_ONE: dict[type[Operation], type[Operation]] = {
    arith.AddF: llvm.FAdd, arith.SubF: llvm.FSub, arith.MulF: llvm.FMul, arith.DivF: llvm.FDiv,
    arith.RemF: llvm.FRem, arith.NegF: llvm.FNeg,
    arith.MaximumF: llvm.Maximum, arith.MinimumF: llvm.Minimum,
    arith.MaxNumF: llvm.MaxNum, arith.MinNumF: llvm.MinNum,
    arith.AddI: llvm.Add, arith.SubI: llvm.Sub, arith.MulI: llvm.Mul,
    arith.DivSI: llvm.SDiv, arith.DivUI: llvm.UDiv, arith.RemSI: llvm.SRem, arith.RemUI: llvm.URem,
    arith.AndI: llvm.And, arith.OrI: llvm.Or, arith.XOrI: llvm.XOr,
    arith.ShLI: llvm.Shl, arith.ShRSI: llvm.AShr, arith.ShRUI: llvm.LShr,
    arith.MaxSI: llvm.SMax, arith.MaxUI: llvm.UMax, arith.MinSI: llvm.SMin, arith.MinUI: llvm.UMin,
    arith.ExtSI: llvm.SExt, arith.ExtUI: llvm.ZExt, arith.TruncI: llvm.Trunc,
    arith.ExtF: llvm.FPExt, arith.TruncF: llvm.FPTrunc, arith.Bitcast: llvm.Bitcast,
    arith.SIToFP: llvm.SIToFP, arith.UIToFP: llvm.UIToFP,
    arith.FPToSI: llvm.FPToSI, arith.FPToUI: llvm.FPToUI,
    math.AbsF: llvm.FAbs, math.Sqrt: llvm.Sqrt, math.Floor: llvm.Floor, math.Exp: llvm.Exp,
    math.Log: llvm.Log, math.Tanh: llvm.Tanh, math.Sin: llvm.Sin, math.Cos: llvm.Cos,
    math.PowF: llvm.Pow, math.CopySign: llvm.CopySign, math.Fma: llvm.Fma,
    arith.CmpF: llvm.FCmp, arith.CmpI: llvm.ICmp,
}
# fmt: on

Rule = Callable[[Any, Frame], Value | Buffer | None]
"""Emits an operation's instructions, and gives what its one result has become."""


def rule(*kinds: type[Operation]) -> Callable[[Rule], Rule]:
    def declare(function: Rule) -> Rule:
        RULES.update(dict.fromkeys(kinds, function))
        return function

    return declare


RULES: dict[type[Operation], Rule] = {}


# Arithmetic.


@rule(*ONE_TO_ONE)
def _one_to_one(op: Operation, frame: Frame) -> Value:
    """Of the fast-math flags only `contract` goes on: LLVM must not reorder any more."""
    kept = {name: value for name, value in op.attributes.items() if name == "predicate"}
    if isinstance(op, arith.AddF | arith.MulF) and "contract" in op.fastmath:
        kept |= llvm.CONTRACT
    operands = [frame.value(operand) for operand in op.operands]
    return frame.emit(ONE_TO_ONE[type(op)].assemble(operands, [scalar_type(op.result.type)], kept))


@rule(arith.Constant, shape.AssumingAll)
def _nothing(op: Operation, frame: Frame) -> None:
    """A constant is made where it is first used, and a witness is nothing at run time."""


@rule(arith.IndexCast, arith.IndexCastUI)
def _index_cast(op: arith.IndexCast, frame: Frame) -> Value:
    widen = llvm.ZExt if isinstance(op, arith.IndexCastUI) else llvm.SExt
    return resized(frame, frame.value(op.input), scalar_type(op.result.type), widen, llvm.Trunc)


def resized(
    frame: Frame, value: Value, to: Type, widen: type[Operation], narrow: type[Operation]
) -> Value:
    change = cast(ScalarType, to.element).width - cast(ScalarType, value.type.element).width
    return frame.emit((widen if change > 0 else narrow)(value, type=to)) if change else value


@rule(arith.Select)
def _select(op: arith.Select, frame: Frame) -> None:
    pairs = zip(frame.flatten([op.if_true]), frame.flatten([op.if_false]), strict=True)
    frame.bind(
        op.results, [frame.emit(llvm.Select(frame.value(op.condition), *each)) for each in pairs]
    )


# Vectors.


@rule(vector.Broadcast)
def _broadcast(op: vector.Broadcast, frame: Frame) -> Value:
    first = _with_lanes(frame, op.result.type, [op.value])
    return frame.emit(llvm.ShuffleVector(first, first, mask=[0] * vector.lanes(first)))


@rule(vector.FromElements)
def _from_elements(op: vector.FromElements, frame: Frame) -> Value:
    return _with_lanes(frame, op.result.type, op.elements)


def _with_lanes(frame: Frame, type: Type, elements: Sequence[Value]) -> Value:
    built = frame.emit(llvm.Poison(type=scalar_type(type)))
    for lane, element in enumerate(elements):
        built = frame.emit(llvm.InsertElement(built, frame.value(element), frame.i64(lane)))
    return built


@rule(vector.Extract)
def _extract(op: vector.Extract, frame: Frame) -> Value:
    return frame.emit(llvm.ExtractElement(frame.value(op.vector), frame.i64(op.position[0])))


@rule(vector.Insert)
def _insert(op: vector.Insert, frame: Frame) -> Value:
    lane = frame.i64(op.position[0])
    return frame.emit(llvm.InsertElement(frame.value(op.vector), frame.value(op.value), lane))


@rule(vector.Shuffle)
def _shuffle(op: vector.Shuffle, frame: Frame) -> Value:
    return frame.emit(
        llvm.ShuffleVector(frame.value(op.first), frame.value(op.second), mask=op.mask)
    )


# Memory.


def _bytes_each(buffer: Value) -> int:
    return cast(ScalarType, buffer.type.element).bytes


def _alignment(op: Operation, moved: Value) -> int:
    """A vector may start at any element. A scalar has its type's own alignment."""
    if not isinstance(moved.type, VectorType):
        return 0
    element = cast(ScalarType, moved.type.element)
    op.require(element.width == 8 * element.bytes, "needs elements that fill their bytes")
    return element.bytes


@rule(memref.Load, vector.Load)
def _load(op: memref.Load, frame: Frame) -> Value:
    address, type = frame.address(op.buffer, op.indices), scalar_type(op.result.type)
    return frame.emit(llvm.Load(address, type=type, alignment=_alignment(op, op.result)))


@rule(memref.Store, vector.Store)
def _store(op: memref.Store, frame: Frame) -> None:
    address = frame.address(op.buffer, op.indices)
    frame.builder.insert(
        llvm.Store(frame.value(op.value), address, alignment=_alignment(op, op.value))
    )


@rule(memref.Prefetch)
def _prefetch(op: memref.Prefetch, frame: Frame) -> None:
    address = frame.address(op.buffer, op.indices)
    rw = op.access == "write"
    cache = op.cache == "data"
    frame.builder.insert(llvm.Prefetch(address, rw=rw, hint_level=op.locality, cache=cache))


def _allocated_sizes(op: memref.Allocation, frame: Frame) -> list[Integer]:
    flat_types([op.result.type], op.location)
    given = map(frame.value, op.sizes)
    return [next(given) if size is None else size for size in op.result.type.shape]


def _bytes_needed(op: memref.Allocation, sizes: Sequence[Integer], frame: Frame) -> Value:
    """A float, so that a size too large to allocate cannot wrap around."""
    known = frame.product([_bytes_each(op.result), *op.result.type.static_shape])
    unknown = [frame.f64(size) for size in sizes if isinstance(size, Value)]
    return reduce(lambda a, b: frame.emit(llvm.FMul(a, b)), unknown, frame.f64(known))


def _complaint(op: memref.Allocation, sizes: Sequence[Integer], size: Value, frame: Frame) -> Value:
    """The message for when there is no such memory. Its numbers are left in the context."""
    type, unknown = op.result.type, [frame.f64(each) for each in sizes if isinstance(each, Value)]
    frame.leave_in_context([*unknown, size] if unknown else [])
    spelled = toy.spell_shape("{}" if each is None else each for each in type.shape)
    needs = "{}" if type.count is None else type.count * _bytes_each(op.result)
    return frame.message(f"cannot allocate a tensor of shape {spelled}: it needs {needs} bytes")


@rule(memref.Alloc)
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


@rule(memref.Alloca)
def _alloca(op: memref.Alloca, frame: Frame) -> Buffer:
    home, sizes = frame.homes[op], _allocated_sizes(op, frame)
    if home is Home.STACK:
        element = scalar_type(op.result.type.element)
        return Buffer(frame.stack(element, op.result.type.count or 0, op.alignment), sizes)
    return frame.buffers[op.result] if home is Home.HEAP_ONCE else reserve(op, frame)


def reserve(op: memref.Alloca, frame: Frame) -> Buffer:
    """Take an `alloca`'s memory from the heap."""
    sizes = _allocated_sizes(op, frame)
    size = _bytes_needed(op, sizes, frame)
    alignment = frame.i64(max(op.alignment, abi.BUFFER_ALIGNMENT))
    assert frame.reserved is not None
    data = frame.call_hook("toyrt.reserve", frame.reserved, size, alignment).result
    is_granted = frame.emit(llvm.ICmp(data, frame.emit(llvm.Zero(type=POINTER)), predicate="ne"))
    with frame.failing_unless(is_granted):
        if frame.refusal_word is None:
            frame.call_hook("toyrt.fail", frame.context, _complaint(op, sizes, size, frame))
        else:
            frame.builder.insert(llvm.Store(frame.i64(1), frame.refusal_word))
    return Buffer(data, sizes)


@rule(memref.Dealloc)
def _dealloc(op: memref.Dealloc, frame: Frame) -> None:
    frame.call_hook("toyrt.free", frame.buffers[op.buffer].data)


@rule(memref.Copy)
def _copy(op: memref.Copy, frame: Frame) -> None:
    source, target = frame.buffers[op.source], frame.buffers[op.target]
    length = frame.i64(frame.product([_bytes_each(op.source), *source.sizes]))
    frame.builder.insert(llvm.MemMove(target.data, source.data, length, is_volatile=False))
    if frame.work:  # A poll's estimate cannot foresee a copy.
        frame.count_work(length)


@rule(memref.GetGlobal)
def _get_global(op: memref.GetGlobal, frame: Frame) -> None:
    flat_types([op.result.type], op.location)
    frame.bind(op.results, [frame.emit(llvm.AddressOf(global_name=abi.PREFIX + op.symbol))])


@rule(memref.Dim)
def _dim(op: memref.Dim, frame: Frame) -> Value:
    sizes, axis = frame.buffers[op.source].sizes, frame.integer(op.axis)
    if isinstance(axis, int):
        op.require(0 <= axis < len(sizes), f"asks for axis {axis}, but the rank is {len(sizes)}")
        return frame.i64(sizes[axis])
    chosen = frame.i64(0)
    for each, size in enumerate(sizes):
        is_this = frame.emit(llvm.ICmp(axis, frame.i64(each), predicate="eq"))
        chosen = frame.emit(llvm.Select(is_this, frame.i64(size), chosen))
    return chosen


@rule(memref.Cast, memref.ReinterpretCast, memref.Reshape)
def _view(op: common.View, frame: Frame) -> Buffer:
    """Even a memref of unknown rank keeps its sizes here, as long as it stays in its function."""
    source, type = frame.buffers[op.source], op.result.type
    op.require(not getattr(type, "layout", None), "has a layout that cannot be compiled")
    if isinstance(op, memref.ReinterpretCast):
        sizes = list(map(frame.integer, op.all_sizes))
    else:
        sizes = list(_listed_sizes(op, frame)) if isinstance(op, memref.Reshape) else source.sizes
    op.require(
        not type.ranked or type.rank == len(sizes), f"is given a buffer of rank {len(sizes)}"
    )
    return Buffer(source.data, sizes)


def _listed_sizes(op: memref.Reshape, frame: Frame) -> Iterator[Integer]:
    listed, element = frame.buffers[op.shape], scalar_type(op.shape.type.element)
    (rank,) = listed.sizes
    if not isinstance(rank, int):
        op.fail("can only be compiled if the number of sizes is known")
    for axis in range(rank):
        size = frame.emit(llvm.Load(frame.offset(listed.data, axis, element), type=element))
        yield resized(frame, size, I64, llvm.SExt, llvm.Trunc)


# Control.


@rule(cf.Branch)
def _branch(op: cf.Branch, frame: Frame) -> None:
    frame.builder.insert(
        llvm.Branch(frame.flatten(op.arguments), successors=[frame.blocks[op.target]])
    )


@rule(cf.CondBranch)
def _conditional_branch(op: cf.CondBranch, frame: Frame) -> None:
    passed = frame.flatten(op.true_arguments), frame.flatten(op.false_arguments)
    targets = [frame.blocks[block] for block in op.successors]
    frame.builder.insert(llvm.CondBranch(frame.value(op.condition), *passed, successors=targets))


@rule(func.Return)
def _return(op: func.Return, frame: Frame) -> None:
    frame.store_words(frame.function.body.arguments[1], frame.flatten(op.values))
    frame.succeed()


@rule(func.Call)
def _call(op: func.Call, frame: Frame) -> None:
    types = flat_types(types_of(op.results), op.location)
    frame.bind(op.results, call(frame, op.callee, frame.flatten(op.arguments), types))


def call(
    frame: Frame, callee: str, arguments: Sequence[Value], types: Sequence[Type]
) -> list[Value]:
    """Call a converted function, pass on its failure, and load its results."""
    words = word_slots(types)[-1]
    results = frame.stack(I64, words) if words else frame.emit(llvm.Zero(type=POINTER))
    op = llvm.Call.of(abi.PREFIX + callee, [frame.context, results, *arguments], [I32])
    frame.builder.insert(op)
    if callee in frame.output.can_fail:
        frame.check_status(op)
    return frame.load_words(results, types)
