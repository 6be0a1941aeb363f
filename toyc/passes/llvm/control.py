"""What branches, calls and returns become in the llvm dialect, and the program's entry point."""

from __future__ import annotations

from typing import cast

from toyc.dialects import abi, cf, func, llvm
from toyc.dialects.llvm import POINTER
from toyc.ir import Value, types_of
from toyc.ir.attributes import Number
from toyc.ir.types import F64, I8, I32, I64, MemRefType, ScalarType, Type
from toyc.passes.llvm import runtime_calls
from toyc.passes.llvm.frame import (
    Buffer,
    Frame,
    Output,
    flat_types,
    layout_numbers,
    lowering,
    scalar_type,
)
from toyc.support.diagnostics import ToyError


@lowering(cf.Branch)
def _branch(op: cf.Branch, frame: Frame) -> None:
    frame.builder.insert(
        llvm.Branch(frame.flatten(op.arguments), successors=[frame.blocks[op.target]])
    )


@lowering(cf.CondBranch)
def _conditional_branch(op: cf.CondBranch, frame: Frame) -> None:
    passed = frame.flatten(op.true_arguments), frame.flatten(op.false_arguments)
    targets = [frame.blocks[block] for block in op.successors]
    frame.builder.insert(llvm.CondBranch(frame.value(op.condition), *passed, successors=targets))


@lowering(func.Return)
def _return(op: func.Return, frame: Frame) -> None:
    frame.store_words(frame.function.body.arguments[1], frame.flatten(op.values))
    frame.succeed()


@lowering(func.Call)
def _call(op: func.Call, frame: Frame) -> None:
    if callee := frame.output.bodiless.get(op.callee):
        from toyc.passes.llvm.c_interface import call_c

        return call_c(op, callee, frame)
    types = flat_types(types_of(op.results), op.location)
    frame.bind(op.results, frame.call(op.callee, frame.flatten(op.arguments), types))


def entry_point(function: func.Func, output: Output) -> llvm.Func | None:
    """For `main` or an exported function. A `main` that only others can call gets none."""
    is_exported, signature = func.EXPORTED in function.attributes, function.function_type
    if not is_exported:
        if signature.inputs:
            return None
        if not all(map(_can_be_printed, signature.results)):
            raise ToyError("'main' can only return scalars and arrays of f64", function.location)
    entry = llvm.Func.define(abi.ENTRY, abi.ENTRY_TYPE, function.location, public=True)
    entry.optimize_none = entry.no_inline = True
    context, views = entry.body.arguments
    frame, arguments = Frame(entry, output, context), []
    for place, type in enumerate(signature.inputs):
        arguments += _from_view(frame, frame.offset(views, place * abi.VIEW.size, I8), type)
    results = [Value(type, function) for type in signature.results]
    flat = flat_types(signature.results, function.location)
    frame.bind(results, frame.call(function.sym_name, arguments, flat))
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
    return entry


def _can_be_printed(type: Type) -> bool:
    is_array = isinstance(type, MemRefType) and not type.layout and type.element == F64
    return is_array or isinstance(type, ScalarType)


def _from_view(frame: Frame, view: Value, type: Type) -> list[Value]:
    """What a function takes for one of Python's buffers. A scalar arrives as an array of rank 0."""

    def number(field: int, axis: int) -> Value:
        numbers = frame.emit(llvm.Load(frame.offset(view, field, I8), type=POINTER))
        return frame.emit(llvm.Load(frame.offset(numbers, axis), type=I64))

    element = cast(ScalarType, scalar_type(type.element))
    data = frame.emit(llvm.Load(view, type=POINTER))
    if isinstance(type, ScalarType):
        return [frame.emit(llvm.Load(data, type=element))]
    sizes = [number(abi.VIEW.shape, axis) for axis in type.unknown_axes]
    if not (layout := layout_numbers(type)):
        return [data, *sizes]
    # The buffer starts at its first element, and counts its strides in bytes.
    offset, *strides = layout
    flat = [frame.offset(data, -(offset or 0), element), *sizes]
    if offset is None:
        flat.append(frame.i64(0))
    for axis in (axis for axis, stride in enumerate(strides) if stride is None):
        flat.append(frame.emit(llvm.SDiv(number(abi.VIEW.strides, axis), frame.i64(element.bytes))))
    return flat


def _give(frame: Frame, result: Value) -> None:
    """A scalar goes as an array of rank 0."""
    element, buffer = cast(ScalarType, scalar_type(result.type.element)), frame.buffers.get(result)
    if buffer is None:
        buffer = Buffer(frame.stack(element, 1), [])
        frame.builder.insert(llvm.Store(frame.value(result), buffer.data))
    number = frame.constant(Number(abi.NPY_TYPES[element.text], I32))
    runtime_calls.hand_over(frame, abi.GIVE, buffer, number, frame.i64(element.bytes))
