"""The entry point, through which the runtime starts a program or calls one of its functions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import cast

from toyc.diagnostics import ToyError
from toyc.dialects import abi, func, llvm
from toyc.dialects.llvm import POINTER
from toyc.ir.attributes import Number
from toyc.ir.core import Value
from toyc.ir.types import F64, I32, I64, MemRefType, ScalarType, Type
from toyc.transforms.llvm import control, runtime_calls
from toyc.transforms.llvm.frame import Buffer, Frame, Output, flat_types, scalar_type


def entry_point(function: func.Func, output: Output) -> llvm.Func | None:
    """For `main` or an exported function. A `main` that only others can call gets none."""
    is_exported, signature = func.EXPORTED in function.attributes, function.function_type
    if not is_exported:
        gives_arrays = all(
            isinstance(type, ScalarType) or (_is_array(type) and type.element == F64)
            for type in signature.results
        )
        if not (gives_arrays or signature.inputs):
            raise ToyError("'main' can only return scalars and arrays of f64", function.location)
        if not (gives_arrays and all(map(_is_array, signature.inputs))):
            return None
    entry = llvm.Func.define(abi.ENTRY, abi.ENTRY_TYPE, function.location, public=True)
    frame = Frame(entry, output, entry.body.arguments[0])
    frame.function.optimize_none = frame.function.no_inline = True
    given = frame.function.body.arguments[1]
    if is_exported:
        arguments = frame.load_words(given, flat_types(signature.inputs, function.location))
    else:
        arguments = list(_from_pairs(frame, given, signature.inputs))
    results = [Value(type, function) for type in signature.results]
    flat = flat_types(signature.results, function.location)
    frame.bind(results, control.call(frame, function.sym_name, arguments, flat))
    for result in results:
        if is_exported:
            _give(frame, result)
        elif result in frame.buffers:
            runtime_calls.hand_over(frame, "toyrt.result", frame.buffers[result])
        else:
            runtime_calls.print_scalar(frame, result)
    # Hand-written IR seldom frees its buffers, and checked code puts it off.
    if is_exported or output.has_quarantine:
        frame.call_hook("toyrt.free_rest", frame.context)
    frame.succeed()
    frame.finish()
    return frame.function


def _is_array(type: Type) -> bool:
    return isinstance(type, MemRefType) and not type.layout


def _from_pairs(frame: Frame, pairs: Value, types: Sequence[Type]) -> Iterator[Value]:
    for i, type in enumerate(types):
        yield frame.emit(llvm.Load(frame.offset(pairs, 2 * i, POINTER), type=POINTER))
        for axis in type.unknown_axes:
            sizes = frame.emit(llvm.Load(frame.offset(pairs, 2 * i + 1, POINTER), type=POINTER))
            yield frame.emit(llvm.Load(frame.offset(sizes, axis), type=I64))


def _give(frame: Frame, result: Value) -> None:
    """A scalar goes as an array of rank 0."""
    element, buffer = cast(ScalarType, scalar_type(result.type.element)), frame.buffers.get(result)
    if buffer is None:
        buffer = Buffer(frame.stack(element, 1), [])
        frame.builder.insert(llvm.Store(frame.value(result), buffer.data))
    number = frame.constant(Number(abi.NPY_TYPES[element.text], I32))
    runtime_calls.hand_over(frame, abi.GIVE, buffer, number, frame.i64(element.bytes))
