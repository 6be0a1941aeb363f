"""A compiled module before it is linked: its object code, and what the runtime needs besides."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from toyc.dialects import abi, func, llvm
from toyc.ir import Module
from toyc.ir.attributes import Dense, IntegerArray
from toyc.support.diagnostics import Location


class Global(NamedTuple):
    """The code only names it, so LLVM never sees its elements."""

    name: str
    data: bytes
    repeats: int
    """How many times it holds the `data`, which for a splat is one element."""
    is_constant: bool
    alignment: int
    location: Location


class Callee(NamedTuple):
    """A function that the code uses but does not define, and where it first does."""

    name: str
    is_foreign: bool
    """Whether it is to come from a library that the user has named."""
    location: Location


class Image(NamedTuple):
    code: bytes
    globals: Sequence[Global]
    callees: Sequence[Callee]
    is_called_from_python: bool
    positions: Mapping[str, Sequence[int]]
    """What the passes have noted on the module, such as which results are masks."""


def image_of(module: Module, code: bytes) -> Image:
    """The module is in the llvm dialect."""
    bodiless = {op.sym_name: op for op in module.find(llvm.Func) if not op.blocks}
    callees: dict[str, Callee] = {}
    relied_on = 1
    for op in module.walk():
        if isinstance(op, (llvm.Call, llvm.AddressOf)):
            name = op.callee if isinstance(op, llvm.Call) else op.global_name
            if name in bodiless and name not in callees:
                callees[name] = Callee(name, func.FOREIGN in bodiless[name].attributes, op.location)
        elif isinstance(op, (llvm.Load, llvm.Store)):
            relied_on = max(relied_on, op.alignment or _natural_alignment(op))
    notes = module.attributes
    return Image(
        code,
        [_global(op, relied_on) for op in module.body if isinstance(op, llvm.Global)],
        list(callees.values()),
        func.HAS_EXPORT in notes,
        {name: list(each.values) for name, each in notes.items() if isinstance(each, IntegerArray)},
    )


def _natural_alignment(access: llvm.Load | llvm.Store) -> int:
    """At least what LLVM assumes of an access that states none: a whole vector's size."""
    moved = access.result if isinstance(access, llvm.Load) else access.value
    return abi.BUFFER_ALIGNMENT if moved.type.rank else abi.WORD


def _global(op: llvm.Global, relied_on: int) -> Global:
    """Every large constant asks for a buffer's usual alignment.

    That is only for speed, and is not worth a copy, unless some access relies on it.
    """
    alignment, value = op.alignment or 1, op.value
    if op.constant and alignment <= abi.BUFFER_ALIGNMENT:
        alignment = min(alignment, relied_on)
    if isinstance(value, Dense) and value.is_splat:
        data, repeats = value.data, op.global_type.length
    else:
        data, repeats = op.data, 1
    return Global(op.sym_name, data, repeats, op.constant, alignment, op.location)
