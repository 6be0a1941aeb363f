"""Spell out the operations that only abbreviate others, such as `scf.index_switch`.

    %i, %j = affine.delinearize_index %n into (4, 8) : index, index

becomes

    %i = affine.apply affine_map<(d0) -> (d0 floordiv 8)>(%n)
    %j = affine.apply affine_map<(d0) -> (d0 mod 8)>(%n)

`dialects/conveniences.py` has them all. A crossing between a tensor and a buffer with a layout
becomes a crossing without one, and a cast or a copy.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import cast

from toyc.analysis.affine import expressions_of
from toyc.analysis.flows import uncast
from toyc.dialects import affine, arith, bufferization, cf, conveniences, func, memref, scf, tensor
from toyc.dialects.common import Mixed
from toyc.ir import Block, Builder, Module, Operation, Value, types_of
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.strides import Strided, layout_of, row_major, strides_of
from toyc.ir.types import MemRefType
from toyc.passes.common import build
from toyc.passes.common.outline import Outliner, function_around
from toyc.passes.context import Context

Filler = Callable[[Builder], Sequence[Value]]
"""Fills a block, and gives what it is to yield."""


def run(module: Module, context: Context) -> None:
    for op in reversed(module.walk()[1:]):
        if (results := _expand(op, Builder.before(op))) is not None:
            op.replace_with(*results)


def _expand(op: Operation, builder: Builder) -> Sequence[Value] | None:
    match op:
        case conveniences.Poison():
            return [arith.constant(builder, 0, op.result.type)]
        case conveniences.AllocTensor():
            return op.original or [builder.emit(tensor.Empty(op.sizes, type=op.result.type))]
        case conveniences.AssumeAlignment():
            return [op.source]
        case conveniences.Rank():
            type = uncast(op.source).type
            op.require(type.ranked, "needs an array whose rank is known in this function")
            return [arith.index(builder, type.rank)]
        case conveniences.Realloc():
            return [_reallocated(op, builder)]
        case conveniences.Prefetch():
            at = _indices(builder, expressions_of(affine.Applied(op.map, op.indices)))
            hints = {name: value for name, value in op.attributes.items() if name != "map"}
            return builder.insert(memref.Prefetch.assemble([op.buffer, *at], (), hints)).results
        case conveniences.LinearizeIndex():
            sizes = _inner_sizes(op, len(op.subscripts))
            return [linearized(builder, op.subscripts, sizes)]
        case conveniences.DelinearizeIndex():
            return delinearized(builder, op.position, _inner_sizes(op, len(op.results)))
        case conveniences.IndexSwitch():
            return _chain_of_branches(op, builder)
        case conveniences.ExecuteRegion() if len(op.blocks) == 1:
            return scf.inlined(builder, op.body, [])
        case conveniences.ExecuteRegion():
            _make_a_function(op)
        case bufferization.ToBuffer() if layout_of(op.result.type):
            return [_to_strided_buffer(op, builder)]
        case bufferization.ToTensor() if layout_of(op.buffer.type):
            return [_from_strided_buffer(op, builder)]
    return None


# Subscripts.


def _indices(builder: Builder, exprs: Sequence[AffineExpr]) -> list[Value]:
    return [arith.index(builder, build.computed(builder, each)) for each in exprs]


def _inner_sizes(op: conveniences.MixedRadix, subscripts: int) -> list[int | Value]:
    sizes = Mixed.of(op, "basis")
    return sizes[1:] if len(sizes) == subscripts else sizes


def linearized(builder: Builder, at: Sequence[Value], inner_sizes: Sequence[int | Value]) -> Value:
    """How many elements come before a position, in row-major order."""
    position = at[0]
    for subscript, size in zip(at[1:], inner_sizes, strict=True):
        rows = builder.emit(arith.MulI(position, arith.index(builder, size)))
        position = builder.emit(arith.AddI(rows, subscript))
    return position


def delinearized(
    builder: Builder, position: Value, inner_sizes: Sequence[int | Value]
) -> list[Value]:
    """The reverse of `linearized`."""
    subscripts = []
    for size in reversed(inner_sizes):
        if isinstance(size, int):
            position, rest = _indices(
                builder, [AffineExpr.of(position) // size, AffineExpr.of(position) % size]
            )
        else:  # An affine division would need a symbol, which this may not be.
            rows = builder.emit(arith.FloorDivSI(position, size))
            position, rest = (
                rows,
                builder.emit(arith.SubI(position, builder.emit(arith.MulI(rows, size)))),
            )
        subscripts.append(rest)
    return [position, *reversed(subscripts)]


# Buffers.


def _reallocated(op: conveniences.Realloc, builder: Builder) -> Value:
    new = builder.emit(memref.Alloc(op.sizes, (), type=op.result.type, alignment=op.alignment))
    sizes = (arith.index(builder, memref.sizes_of(builder, each)[0]) for each in (op.source, new))
    kept, type = (
        builder.emit(arith.MinSI(*sizes)),
        MemRefType([None], new.type.element, Strided([1])),
    )
    views = [
        builder.emit(memref.SubView.of([each], [0], [kept], type)) for each in (op.source, new)
    ]
    builder.insert(memref.Copy(*views))
    builder.insert(memref.Dealloc(op.source))
    return new


def _to_strided_buffer(op: bufferization.ToBuffer, builder: Builder) -> Value:
    type = op.result.type
    fits = cast(Strided, strides_of(type)).could_be(row_major(type.shape))
    op.require(fits, "is supported only with a layout that a row-major buffer can have")
    plain = bufferization.ToBuffer.assemble(
        op.operands, [MemRefType(type.shape, type.element)], op.attributes
    )
    return builder.emit(memref.Cast(builder.emit(plain), type=type))


def _from_strided_buffer(op: bufferization.ToTensor, builder: Builder) -> Value:
    copy = memref.plain_copy(builder, op.buffer)
    result = builder.emit(bufferization.ToTensor.assemble([copy], [op.result.type], op.attributes))
    builder.insert(memref.Dealloc(copy))
    return result


# Control flow.


def _chain_of_branches(op: conveniences.IndexSwitch, builder: Builder) -> Sequence[Value]:
    """Halving the cases at each branch keeps a long switch from nesting deeply."""
    default, *blocks = op.blocks
    cases = sorted(zip(op.cases, blocks, strict=True), key=lambda case: case[0])

    def branch(builder: Builder, condition: Value, sides: Sequence[Filler]) -> Sequence[Value]:
        new = scf.empty_branch(builder, condition, types_of(op.results))
        for block, fill in zip(new.blocks, sides, strict=True):
            inside = Builder(block, op.location)
            inside.insert(scf.Yield(fill(inside)))
        return new.results

    def test(builder: Builder, predicate: str, case: int) -> Value:
        return builder.emit(
            arith.CmpI(op.selector, arith.index(builder, case), predicate=predicate)
        )

    def one_of(cases: list[tuple[int, Block]], builder: Builder) -> Sequence[Value]:
        if len(cases) == 1:
            return scf.inlined(builder, cases[0][1], [])
        half = len(cases) // 2
        sides = partial(one_of, cases[:half]), partial(one_of, cases[half:])
        return branch(builder, test(builder, "slt", cases[half][0]), sides)

    if not cases:
        return scf.inlined(builder, default, [])
    tests = [test(builder, "eq", case) for case, _ in cases]
    is_a_case = reduce(lambda a, b: builder.emit(arith.OrI(a, b)), tests)
    return branch(
        builder, is_a_case, [partial(one_of, cases), lambda at: scf.inlined(at, default, [])]
    )


def _make_a_function(op: conveniences.ExecuteRegion) -> None:
    """Only a function can hold several blocks, so the region becomes one."""
    gives_buffers = any(isinstance(type, MemRefType) for type in types_of(op.results))
    if gives_buffers and op.find(memref.Alloca):
        op.fail("is not supported with several blocks, an 'alloca' and a buffer as a result")
    around = function_around(op)
    function, _ = Outliner.of(around).part([op], f"{around.sym_name}.region")
    returned = [op.results.index(each) for each in function.body.terminator.operands]
    function.body.terminator.erase()
    blocks = list(map(function.regions[0].append, op.regions[0].take_blocks()))
    Builder.before(op).insert(cf.Branch((), successors=blocks[:1]))
    op.erase()
    for end in (block.terminator for block in blocks):
        if isinstance(end, scf.Yield):
            Builder.before(end).insert(func.Return([end.operands[k] for k in returned]))
            end.erase()
