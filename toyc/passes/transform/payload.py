"""How a script names a program's loops, and tells that they are those it was written for."""

from __future__ import annotations

from collections.abc import Iterable
from zlib import crc32

from toyc.dialects import affine, arith, vector
from toyc.ir import Function, Module, Operation, types_of
from toyc.passes.loops.analysis import nests


def nests_in(function: Operation) -> list[affine.For]:
    """Its affine loops that lie in no other, in the order of the text."""
    found: list[affine.For] = []
    for op in (op for block in function.blocks for op in block):
        found += [op] if isinstance(op, affine.For) else nests_in(op)
    return found


def all_nests(module: Module) -> list[affine.For]:
    return [nest for function in module.functions(Function) for nest in nests_in(function)]


def parts_of(root: Operation) -> dict[str, list[Operation]]:
    """What `step.find` can pick within a loop, each kind in the order of the text."""
    inside = root.walk()[1:]
    return {
        "loop": [op for op in inside if isinstance(op, affine.For)],
        "load": [op for op in inside if isinstance(op, (affine.Load, vector.Load))],
    }


def digest(roots: Iterable[Operation]) -> str:
    """A checksum of the operations, types and sizes in some nests. Their lines do not count."""
    parts = [
        (
            op.name,
            [str(each) for each in types_of([*op.operands, *op.results])],
            [arith.known_integer(each) for each in op.operands if isinstance(op, affine.For)],
            sorted((name, str(value)) for name, value in op.attributes.items()),
        )
        for root in roots
        for op in root.walk()
    ]
    return f"{crc32(ascii(parts).encode()):08x}"


def lengths_in(nest: affine.For) -> str:
    """For a person to know it by."""
    lengths = (nests.extent_of(each).known for each in nest.find(affine.For))
    return ", ".join("?" if each is None else str(each) for each in lengths)
