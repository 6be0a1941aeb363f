"""Replace calls of `mlir-runner`'s library, such as `printMemrefF32`, by what they do.

    func.func private @printNewline()
    call @printNewline() : () -> ()

becomes

    vector.print str "\\n"

A buffer is printed by a loop for each axis, so its rank must be known behind the cast that hides
it. Only a function that has no body, and has the name and the type of the library's, is replaced.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from toyc.analysis.flows import uncast
from toyc.dialects import arith, func, memref, runtime, scf, vector
from toyc.dialects.scf import empty_branch
from toyc.ir import Builder, Module, Value, types_of
from toyc.ir.strides import strides_of
from toyc.ir.types import F32, F64, I8, I64, INDEX, MemRefType, integer
from toyc.passes.context import Context

_PRINT_MEMREF = re.compile(r"printMemref(Shape|\dd)?(F32|F64|I8|I16|I32|I64|Ind)")
_ELEMENTS = {"F32": F32, "F64": F64, "Ind": INDEX} | {f"I{n}": integer(n) for n in (8, 16, 32, 64)}
_NUMBERS = {"printF32": F32, "printF64": F64, "printI64": I64, "printU64": I64, "printFlops": F64}
_PUNCTUATION = {f"print{name.title()}": text for name, text in vector.PUNCTUATION.items() if text}


def run(module: Module, context: Context) -> None:
    bodiless = {op.sym_name for op in module.body if isinstance(op, func.Func) and not op.blocks}
    for call in module.find(func.Call) if bodiless else ():
        if call.callee in bodiless and _expand(call, Builder.before(call)):
            call.erase()


def _expand(call: func.Call, builder: Builder) -> bool:
    name, takes, gives = call.callee, types_of(call.arguments), types_of(call.results)
    if (name, takes, gives) == ("rtclock", (), (F64,)):
        call.result.replace_with(builder.emit(runtime.Clock()))
    elif gives:
        return False
    elif name in _PUNCTUATION and not takes:
        _write(builder, _PUNCTUATION[name])
    elif takes == (_NUMBERS.get(name),):
        (number,) = call.arguments
        if name == "printFlops":
            builder.insert(runtime.Write(number, style="flops"))
        else:
            is_unsigned = name == "printU64"
            _write(
                builder,
                builder.emit(arith.IndexCast(number, type=INDEX)) if is_unsigned else number,
            )
    elif (found := _PRINT_MEMREF.fullmatch(name)) and len(takes) == 1:
        if not (isinstance(takes[0], MemRefType) and takes[0].element == _ELEMENTS[found[2]]):
            return False
        _print_memref(builder, call, with_elements=found[1] != "Shape")
    else:
        return False
    return True


def _write(builder: Builder, *items: str | Value) -> None:
    for item in items:
        if isinstance(item, str):
            builder.insert(vector.Print(text=item))
        elif item.type == I8:  # C++ prints it as a character.
            builder.insert(runtime.Write(item, style="character"))
        else:
            builder.insert(vector.Print(item, punctuation="no_punctuation"))


def _print_memref(builder: Builder, call: func.Call, with_elements: bool) -> None:
    buffer = call.arguments[0]
    _write(builder, "Memref base@ = " if buffer.type.ranked else "Unranked Memref base@ = ")
    buffer = uncast(buffer)
    is_supported = buffer.type.ranked and strides_of(buffer.type)
    call.require(
        is_supported, "can print only a strided memref whose rank is known in this function"
    )
    types, rank = memref.ExtractStridedMetadata.types_for(buffer.type), buffer.type.rank
    _, *numbers = builder.insert(memref.ExtractStridedMetadata(buffer, types=types)).results
    signed = [builder.emit(arith.IndexCast(each, type=I64)) for each in numbers]
    builder.insert(runtime.Write(builder.emit(memref.Address(buffer)), style="address"))
    _write(builder, f" rank = {rank} offset = ", signed[0])
    for name, listed in (("sizes", signed[1 : 1 + rank]), ("strides", signed[1 + rank :])):
        _write(
            builder, f" {name} = [", *[item for each in listed for item in (", ", each)][1:], "]"
        )
    if with_elements:
        _write(builder, " data = \n" if rank else " data = \n[")
        _print_axes(builder, buffer, numbers[1 : 1 + rank], [])
    _write(builder, "]\n" if with_elements and rank == 0 else "\n")


def _print_axes(builder: Builder, buffer: Value, sizes: list[Value], at: list[Value]) -> None:
    axis = len(at)
    if axis == len(sizes):
        return _write(builder, builder.emit(memref.Load(buffer, at)))

    def item(inside: Builder, position: list[Value], carried: Sequence[Value]) -> list[Value]:
        is_later = inside.emit(arith.CmpI(position[0], arith.index(inside, 0), predicate="ne"))
        blocks = [
            Builder(block, inside.location) for block in empty_branch(inside, is_later, []).blocks
        ]
        separator = ", \n" if axis + 1 < len(sizes) else ", "
        _write(blocks[0], separator + " " * (axis + 1))
        for each in blocks:
            each.insert(scf.Yield())
        _print_axes(inside, buffer, sizes, at + position)
        return []

    _write(builder, "[")
    scf.nest(builder, [(0, sizes[axis], 1)], [], item)
    _write(builder, "]")
