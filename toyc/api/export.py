"""Makes a module for one function that Python is going to call."""

from __future__ import annotations

from typing import cast

from toyc.analysis.calls import symbols_needed_by
from toyc.dialects import func, memref
from toyc.ir import Builder, Function, Module, types_of
from toyc.ir.attributes import UNIT
from toyc.ir.builtin import Names
from toyc.ir.strides import layout_of, strides_of
from toyc.ir.types import FunctionType, MemRefType


def exported(module: Module, name: str) -> Module:
    """A copy of that function and of all that it names, with a mark on where to start."""
    symbols, copy = module.symbols(), Module.empty(module.location)
    copy.attributes = module.attributes.copy()
    for each in symbols_needed_by([name], symbols):
        copy.body.insert(symbols[each].clone({}))
    start = cast(Function, copy.body.first)
    signature = start.function_type
    if any(isinstance(type, MemRefType) for type in signature.inputs + signature.results):
        start = copy.body.insert(_wrapper(start, Names(symbols).fresh(f"{name}.exported")))
    start.attributes[func.EXPORTED] = UNIT
    return copy


def _wrapper(function: Function, name: str) -> func.Func:
    """A caller that takes each layout as `strided`, which no pass changes, and gives plain buffers.

    NumPy takes over the memory of a result, so two that might share it are copied as well.
    """
    inputs, results = function.function_type.inputs, function.function_type.results
    strided = [MemRefType(t.shape, t.element, strides_of(t)) if layout_of(t) else t for t in inputs]
    wrapper = func.Func.define(name, FunctionType(strided, ()), function.location, public=True)
    builder = Builder(wrapper.body, function.location)
    arguments = [
        value if value.type == type else builder.emit(memref.Cast(value, type=type))
        for value, type in zip(wrapper.body.arguments, inputs, strict=True)
    ]
    given = builder.insert(func.Call(arguments, types=results, callee=function.sym_name)).results
    buffers = [each for each in given if isinstance(each.type, MemRefType)]
    copies = {
        each: memref.plain_copy(builder, each)
        for each in buffers
        if buffers[1:] or layout_of(each.type)
    }
    returned = builder.insert(func.Return([copies.get(each, each) for each in given]))
    wrapper.set_result_types(types_of(returned.values))
    return wrapper
