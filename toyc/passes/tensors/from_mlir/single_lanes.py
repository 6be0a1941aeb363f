"""Reads or writes the element of one lane, of a tensor or a buffer, unless the lane is masked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import cast

from toyc.dialects import arith, memref, scf, tensor
from toyc.ir import Builder, Operation, Value, types_of
from toyc.ir.strides import has_dense_rows
from toyc.ir.types import MemRefType, ScalarType, Type

Subscripts = Sequence[Value] | Callable[[Builder], Sequence[Value]]
"""Those that could trap are computed by a function, and only if the lane is switched on."""


def can_hold_vectors(array: Type) -> bool:
    """Whether a piece of its last axis lies in memory as it would in a register."""
    return has_dense_rows(array) and cast(ScalarType, array.element).fills_its_bytes


def read_if(
    builder: Builder, is_on: bool | Value, array: Value, at: Subscripts, otherwise: Value
) -> Value:
    kind = memref.Load if isinstance(array.type, MemRefType) else tensor.Extract
    return _access_if(builder, is_on, at, lambda at: kind(array, at), [otherwise])[0]


def write_if(
    builder: Builder, is_on: bool | Value, array: Value, at: Subscripts, element: Value
) -> Value:
    """Gives the new tensor, or the same buffer."""
    if isinstance(array.type, MemRefType):
        _access_if(builder, is_on, at, lambda at: memref.Store(element, array, at), [])
        return array
    return _access_if(builder, is_on, at, lambda at: tensor.Insert(element, array, at), [array])[0]


def _access_if(
    builder: Builder,
    is_on: bool | Value,
    at: Subscripts,
    access: Callable[[Sequence[Value]], Operation],
    otherwise: Sequence[Value],
) -> Sequence[Value]:
    def results(builder: Builder) -> Sequence[Value]:
        return builder.insert(access(at(builder) if callable(at) else at)).results

    if isinstance(is_on, Value) and (known := arith.known_integer(is_on)) is not None:
        is_on = bool(known)
    if isinstance(is_on, bool):
        return results(builder) if is_on else otherwise
    branch = scf.empty_branch(builder, is_on, types_of(otherwise))
    on, off = (Builder(block, builder.location) for block in branch.blocks)
    on.insert(scf.Yield(results(on)))
    off.insert(scf.Yield(otherwise))
    return branch.results
