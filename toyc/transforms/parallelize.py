"""Cuts a loop into chunks that may run on different threads."""

from __future__ import annotations

from toyc.analysis import nests
from toyc.analysis.effects import effects_within
from toyc.analysis.reductions import merges_of
from toyc.dialects import abi, affine, arith, memref, scf
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.builder import Builder
from toyc.ir.core import Block, Region, Value
from toyc.ir.types import INDEX
from toyc.transforms import build
from toyc.transforms.merge import merged
from toyc.transforms.outline import Outliner


def can_parallelize(loop: affine.For) -> bool:
    """A chunk can neither report an error nor allocate, since only one thread has the runtime."""
    return (
        nests.trip_count(loop) is not None
        and bool(nests.is_independent(loop) or merges_of(loop))
        and effects_within(loop).only_accesses_memory
    )


def parallelize(
    loop: affine.For, chunks: AffineExpr, unit: int, outliner: Outliner, name: str
) -> None:
    """Cut it at multiples of `unit`, and move it into a function that runs one chunk."""
    before, length = Builder.before(loop), nests.extent_of(loop)
    size = build.index(before, length.ceildiv(chunks * unit) * unit)
    end = build.index(before, length)
    private = _private_buffers(loop)
    partials = [build.scratch(loop, [abi.MAX_CHUNKS], each.type) for each in loop.results]
    bounds = [build.index(before, each) for each in (0, chunks, 1)]
    parallel = before.insert(scf.Parallel(*bounds, (), regions=[Region(Block([INDEX]))]))
    if loop.results:
        _merge_partials(loop, chunks, partials)

    inside, (chunk,) = Builder(parallel.body, loop.location), parallel.body.arguments
    start = inside.emit(arith.MinSI(inside.emit(arith.MulI(chunk, size)), end))
    stop = inside.emit(arith.MinSI(inside.emit(arith.AddI(start, size)), end))
    for buffer in private:
        inside.insert(buffer.detach())
    initial = build.identities(inside, loop) if partials else []
    loop.rebind(build.applied(start), build.applied(stop), initial)
    inside.insert(loop.detach())
    for result, partial in zip(loop.results, partials, strict=True):
        inside.insert(memref.Store(result, partial, chunk))
    outliner.part(list(parallel.body), name)
    inside.insert(scf.Reduce())


def _private_buffers(loop: affine.For) -> list[memref.Alloca]:
    """The stack buffers that nothing else uses. Each chunk gets its own: *privatisation*."""
    ops = dict.fromkeys(loop.walk())
    owners = dict.fromkeys(value.owner for op in ops for value in op.operands)
    on_stack = [op for op in owners if isinstance(op, memref.Alloca) and not op.operands]
    return [op for op in on_stack if all(user in ops for user in op.result.users)]


def _merge_partials(loop: affine.For, chunks: AffineExpr, partials: list[Value]) -> None:
    """In the order of the chunks, so that the result does not depend on who ran which."""
    each = build.Loop(Builder.before(loop), 0, chunks, abi.MAX_CHUNKS, initial=loop.initial)
    parts = zip(merges_of(loop) or (), each.op.carried, partials, strict=True)
    totals = [
        merged(each.inside, merge, so_far, build.load(each.inside, partial, each.at))
        for merge, so_far, partial in parts
    ]
    for old, new in zip(loop.results, each.carry_on(totals), strict=True):
        old.replace_with(new)
