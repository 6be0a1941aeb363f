"""Cuts a loop into chunks that may run on different threads."""

from __future__ import annotations

from collections.abc import Sequence

from toyc.analysis.effects import can_run_on_any_thread
from toyc.analysis.reductions import Merge, merges_of
from toyc.dialects import abi, affine, arith, func, memref, scf
from toyc.dialects.scf import empty_branch
from toyc.ir import Block, Builder, Region, Value, types_of
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.attributes import UNIT
from toyc.ir.types import INDEX, MemRefType
from toyc.passes.common import build
from toyc.passes.common.outline import Outliner
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.merge import merged


def can_parallelize(loop: affine.For) -> bool:
    return (
        nests.trip_count(loop) is not None
        and bool(nests.is_independent(loop) or merges_of(loop))
        and all(map(can_run_on_any_thread, loop.walk()))
    )


def parallelize(
    loop: affine.For,
    chunks: AffineExpr,
    unit: int,
    outliner: Outliner,
    name: str,
    short: int | None = None,
) -> None:
    """Cut it at multiples of `unit`, and move it into a function that runs one chunk.

    Handing out even one chunk takes longer than a short loop does. So given `short`, the most
    iterations that the loop can have if it is one chunk, that case gets a branch of its own. An
    innermost reduction is copied into the branch, because its result is waited for and later passes
    make a loop that is known to be short simpler. Any other loop gets a function, which both
    branches call.
    """
    before, length, merges = Builder.before(loop), nests.extent_of(loop), merges_of(loop) or []
    end, initial = build.index(before, length), loop.initial
    partials = [
        before.emit(memref.Alloca((), (), type=MemRefType([abi.MAX_CHUNKS], type), alignment=64))
        for type in types_of(loop.results)
    ]
    zero, count, one = (build.index(before, each) for each in (0, chunks, 1))
    branch, is_copied = None, bool(merges) and not nests.inner_loops(loop)
    if short and chunks.known is None and not loop.find(memref.Alloca):
        branch = empty_branch(
            before, before.emit(arith.CmpI(count, one, predicate="eq")), types_of(initial)
        )
        alone = Builder(branch.then, loop.location)
        before = Builder(branch.otherwise, loop.location)
        if is_copied:
            copy = alone.insert(loop.clone({}))
            copy.rebind(copy.lower, build.applied(length, short), initial)
            alone.insert(scf.Yield(copy.results))

    each_chunk = length.ceildiv(chunks * unit) * unit
    size = build.index(before, each_chunk)
    parallel = before.insert(scf.Parallel(zero, count, one, (), regions=[Region(Block([INDEX]))]))
    totals = _merged_partials(before, initial, merges, partials, chunks)
    for old, new in zip(loop.results, branch.results if branch else totals, strict=True):
        old.replace_with(new)

    inside, (chunk,) = Builder(parallel.body, loop.location), parallel.body.arguments
    if length.known is not None and each_chunk * chunks == length:
        # All chunks are alike, so the loop has a known length and needs no code for a ragged end.
        start = stop = inside.emit(arith.MulI(chunk, size))
        bounds = build.applied(start), build.applied(AffineExpr.of(start) + each_chunk)
    else:
        start = inside.emit(arith.MinSI(inside.emit(arith.MulI(chunk, size)), end))
        stop = inside.emit(arith.MinSI(inside.emit(arith.AddI(start, size)), end))
        bounds = build.applied(start), build.applied(stop)
    loop.rebind(*bounds, build.identities(inside, loop)[: len(merges)])
    inside.insert(loop.detach())
    for result, partial in zip(loop.results, partials, strict=True):
        inside.insert(memref.Store(result, partial, chunk))
    if branch:
        before.insert(scf.Yield(totals))
    if branch and not is_copied:
        _, call = outliner.part([loop], f"{name}.loop")
        parts = alone.insert(call.clone({start: zero, stop: end})).results
        alone.insert(
            scf.Yield([merged(alone, *each) for each in zip(merges, initial, parts, strict=True)])
        )
    task, _ = outliner.part(list(parallel.body), f"{name}.chunk")
    if branch and not is_copied:
        task.attributes[func.COLD] = UNIT
    inside.insert(scf.Reduce())


def _merged_partials(
    builder: Builder,
    initial: list[Value],
    merges: list[Merge],
    partials: list[Value],
    chunks: AffineExpr,
) -> Sequence[Value]:
    """In the order of the chunks, so that the result does not depend on who ran which."""
    if not partials:
        return []
    each = build.NewLoop(builder, 0, chunks, abi.MAX_CHUNKS, initial=initial)
    return each.carry_on(
        merged(each.inside, merge, so_far, build.load(each.inside, partial, each.at))
        for merge, so_far, partial in zip(merges, each.op.carried, partials, strict=True)
    )
