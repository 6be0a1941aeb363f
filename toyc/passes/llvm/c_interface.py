"""Calls from C and to C, in MLIR's convention. There a memref is a *descriptor*:

    struct { T *allocated; T *aligned; int64_t offset; int64_t sizes[R]; int64_t strides[R]; }

`_mlir_ciface_NAME` takes a pointer to each. It returns one scalar as C does. For any other results,
its first parameter points to a struct with a field for each.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from toyc.analysis.flows import uncast
from toyc.dialects import abi, func, llvm
from toyc.dialects.llvm import POINTER
from toyc.ir import Value, types_of
from toyc.ir.attributes import UNIT, Array, String
from toyc.ir.types import (
    BF16,
    F16,
    I1,
    I8,
    I32,
    I64,
    FunctionType,
    IntegerType,
    MemRefType,
    ScalarType,
    SignedOrUnsignedType,
    Type,
)
from toyc.passes.llvm.frame import (
    Buffer,
    Frame,
    Output,
    Word,
    flat_types,
    layout_numbers,
    scalar_type,
)

_ALLOCATED, _ALIGNED, _OFFSET, _SIZES = range(4)
"""The words of a descriptor."""

_UNSIGNED = [SignedOrUnsignedType(f"ui{width}", width) for width in (8, 16, 32, 64)]
_STORED_AS_INTEGERS: dict[str, ScalarType] = {each.text: each for each in (F16, BF16, *_UNSIGNED)}


def entry_for_c(function: func.Func, output: Output) -> llvm.Func:
    """It takes a word for the address of the results, and one for each argument.

    The runtime adds the function that C calls, which only fills in those words.
    """
    name, signature = function.sym_name, function.function_type
    for type in (*signature.inputs, *signature.results):
        function.require(abi.is_known_to_c(type), f"cannot be called from C, which has no {type}")
    entry = llvm.Func.define(f"{abi.ENTRY}.{name}", abi.ENTRY_TYPE, function.location, False)
    entry.attributes[func.C_SIGNATURE] = _as_declared(function)
    context, words = entry.body.arguments
    frame = Frame(entry, output, context)
    given = frame.emit(llvm.Load(words, type=POINTER))
    offsets, size = _layout_of_struct(signature.results)
    if size:
        frame.call_hook("toyrt.clear", given, frame.i64(size))

    arguments: list[Value] = []
    for place, value in enumerate(function.body.arguments, start=1):
        word = frame.offset(words, place)
        if isinstance(value.type, MemRefType):
            descriptor, what = frame.emit(llvm.Load(word, type=POINTER)), f"argument {place}"
            frame.buffers[value] = _described(frame, descriptor, value.type, f"{what} of '{name}'")
            arguments += frame.flatten([value])
        else:
            arguments.append(frame.emit(llvm.Load(word, type=scalar_type(value.type))))

    results = [Value(type, function) for type in signature.results]
    flat = flat_types(signature.results, function.location)
    frame.bind(results, frame.call(name, arguments, flat))
    for result, offset in zip(results, offsets, strict=True):
        _hand_over(frame, result, frame.offset(given, offset, I8))
    frame.call_hook("toyrt.free_rest", context)
    frame.succeed()
    frame.finish()
    return entry


def _as_declared(function: func.Func) -> FunctionType:
    """The passes have made plain integers of `ui8` and `f16`. The mark knows what they were."""
    signature, mark = function.function_type, function.attributes[func.FOR_C]
    types = [*signature.inputs, *signature.results]
    for place, element in enumerate(mark.items[: len(types)] if isinstance(mark, Array) else ()):
        declared = _STORED_AS_INTEGERS.get(element.value) if isinstance(element, String) else None
        if declared and declared.width == getattr(types[place].element, "width", 0):
            types[place] = types[place].with_element(declared)
    return FunctionType(types[: len(signature.inputs)], types[len(signature.inputs) :])


def _hand_over(frame: Frame, result: Value, field: Value) -> None:
    """C becomes the owner of a buffer. A plain one that is not ours to give is copied."""
    if not isinstance(result.type, MemRefType):
        value = frame.value(result)
        stored = frame.emit(llvm.ZExt(value, type=I8)) if value.type == I1 else value
        frame.builder.insert(llvm.Store(stored, field))
        return
    buffer = frame.buffers[result]
    if not buffer.layout:
        size, message = _bytes_in(frame, buffer, result.type)
        owned = frame.call_hook("toyrt.own", frame.context, buffer.data, size, message).result
        frame.give_up_if("eq", owned, frame.emit(llvm.Zero(type=POINTER)))
        buffer = Buffer(owned, buffer.sizes)
    allocated = frame.call_hook("toyrt.disown", frame.context, buffer.data).result
    frame.store_words(field, [allocated, *_descriptor_of(frame, buffer)[_ALIGNED:]])


def call_c(op: func.Call, callee: func.Func, frame: Frame) -> None:
    """Without `llvm.emit_c_interface`, each field of a descriptor is an argument of its own."""
    by_pointer, types = func.C_INTERFACE in callee.attributes, types_of(op.results)
    arguments = [part for each in op.arguments for part in _passed(op, frame, each, by_pointer)]
    for type in types:
        is_plain = abi.is_known_to_c(type) and not layout_numbers(type)
        op.require(is_plain, f"cannot be given a {type} by C")
    name = abi.C_PREFIX + op.callee if by_pointer else op.callee
    if abi.is_returned_directly(types):
        results = _call(frame, name, arguments, list(map(scalar_type, types)), foreign=True)
        frame.bind(op.results, results)
        return
    op.require(by_pointer, f"needs '{func.C_INTERFACE}' on '@{name}', to be given such results")
    offsets, size = _layout_of_struct(types)
    struct = frame.stack(I64, -(-size // abi.WORD))
    _call(frame, name, [struct, *arguments], [], foreign=True)
    lent = [frame.buffers[each].data for each in op.arguments if each in frame.buffers]
    for result, offset in zip(op.results, offsets, strict=True):
        field = frame.offset(struct, offset, I8)
        if isinstance(result.type, MemRefType):
            frame.buffers[result] = _taken_over(frame, field, result.type, op.callee, lent)
        else:
            frame.values[result] = frame.emit(llvm.Load(field, type=scalar_type(result.type)))


def _passed(op: func.Call, frame: Frame, value: Value, by_pointer: bool) -> list[Value]:
    """A memref of unknown rank is its rank, and the address of a descriptor."""

    def in_memory(words: list[Value]) -> list[Value]:
        frame.store_words(address := frame.stack(I64, len(words)), words)
        return [address]

    op.require(abi.is_known_to_c(uncast(value).type), f"cannot give a {value.type} to C")
    if not isinstance(value.type, MemRefType):
        number = frame.value(value)
        if isinstance(number.type, IntegerType) and number.type.width < I32.width:
            widen = llvm.ZExt if number.type == I1 else llvm.SExt
            return [frame.emit(widen(number, type=I32))]  # C may rely on the caller for that.
        return [number]
    buffer = frame.buffers[value]
    words = _descriptor_of(frame, buffer)
    if not value.type.ranked:
        words = [frame.i64(len(buffer.sizes)), *in_memory(words)]
    return in_memory(words) if by_pointer else words


def _call(
    frame: Frame, name: str, arguments: list[Value], results: list[Type], foreign: bool = False
) -> Sequence[Value]:
    output, location = frame.output, frame.builder.location
    if not any(each.sym_name == name for each in output.module.find(llvm.Func)):
        declared = llvm.Func.declare(name, FunctionType(types_of(arguments), results), location)
        if foreign:
            declared.attributes[func.FOREIGN] = UNIT
        output.add(declared, location)
    return frame.builder.insert(llvm.Call.of(name, arguments, results)).results


def _taken_over(
    frame: Frame, descriptor: Value, type: MemRefType, callee: str, lent: list[Value]
) -> Buffer:
    """Our buffers have a header, so C's is copied. It is then freed, unless it is an argument."""
    theirs = _described(frame, descriptor, type, f"a result of '{callee}'")
    size, message = _bytes_in(frame, theirs, type)
    ours = frame.call_hook("toyrt.allocate", frame.context, frame.f64(size), message).result
    null = frame.emit(llvm.Zero(type=POINTER))
    frame.give_up_if("eq", ours, null)
    frame.builder.insert(llvm.MemMove(ours, theirs.data, size, is_volatile=False))
    allocated = frame.emit(llvm.Load(frame.offset(descriptor, _ALLOCATED), type=POINTER))
    for each in lent:
        is_lent = frame.emit(llvm.ICmp(allocated, each, predicate="eq"))
        allocated = frame.emit(llvm.Select(is_lent, null, allocated))
    _call(frame, "free", [allocated], [])
    return Buffer(ours, theirs.sizes)


# Descriptors.


def _descriptor_of(frame: Frame, buffer: Buffer) -> list[Value]:
    offset, *strides = frame.layout_of(buffer)
    return [buffer.data, buffer.data, *map(frame.i64, [offset, *buffer.sizes, *strides])]


def _described(frame: Frame, descriptor: Value, type: MemRefType, what: str) -> Buffer:
    """The buffer that C describes, once its sizes and strides are found to fit the type."""
    rank, typed = type.rank, layout_numbers(type)
    words = frame.load_words(descriptor, [POINTER, POINTER, *[I64] * (1 + 2 * rank)])
    sizes, strides = words[_SIZES : _SIZES + rank], words[_SIZES + rank :]

    def require(holds: Value, fault: str, *numbers: Word) -> None:
        with frame.failing_unless(holds):
            frame.leave_in_context(map(frame.f64, numbers))
            frame.call_hook("toyrt.fail", frame.context, frame.message(f"{what} {fault}"))

    def compare(predicate: str, a: Word, b: Word) -> Value:
        return frame.emit(llvm.ICmp(frame.i64(a), frame.i64(b), predicate=predicate))

    for axis, (size, known) in enumerate(zip(sizes, type.shape, strict=True)):
        fits = compare("sge", size, 0) if known is None else compare("eq", size, known)
        needed = "0 or more" if known is None else known
        require(fits, f"has the size {{}} on axis {axis}, and needs {needed}", size)
    shape: list[Word] = [n if k is None else k for n, k in zip(sizes, type.shape, strict=True)]
    wanted = typed[1:] if typed else frame.layout_of(Buffer(descriptor, shape))[1:]
    is_empty = compare("eq", frame.product(shape), 0)
    for axis, (stride, step) in enumerate(zip(strides, wanted, strict=True)):
        if step is not None:  # A stride that is never taken may be anything.
            is_unused = frame.emit(llvm.Or(is_empty, compare("eq", shape[axis], 1)))
            fits = frame.emit(llvm.Or(is_unused, compare("eq", stride, step)))
            require(fits, f"has the stride {{}} on axis {axis}, and needs {{}}", stride, step)

    element = scalar_type(type.element)
    if typed and typed[0] is None:
        return Buffer(words[_ALIGNED], shape, [words[_OFFSET], *strides])
    start = frame.offset(words[_ALIGNED], words[_OFFSET], element)
    if not typed:
        return Buffer(start, shape)
    return Buffer(frame.offset(start, -(typed[0] or 0), element), shape, [typed[0] or 0, *strides])


def _bytes_in(frame: Frame, buffer: Buffer, type: Type) -> tuple[Value, Value]:
    """Also gives the message for when there is no memory for a copy."""
    size = frame.product([cast(ScalarType, type.element).bytes, *buffer.sizes])
    return frame.i64(size), frame.message(f"cannot allocate a copy of a {type}")


def _layout_of_struct(types: Sequence[Type]) -> tuple[list[int], int]:
    """The offset of each field, as C lays them out, and where the last one ends."""
    offsets, end = [], 0
    for type in types:
        if isinstance(type, ScalarType):
            alignment = size = type.bytes
        else:
            alignment, size = abi.WORD, abi.WORD * (_SIZES + 2 * type.rank)
        offsets.append(end + -end % alignment)
        end = offsets[-1] + size
    return offsets, end
