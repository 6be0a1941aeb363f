"""Cut a large loop nest into chunks, which threads may take in any order.

    affine.for %i = 0 to %n { ... } {toy.independent}

becomes

    scf.parallel (%chunk) = (%c0) to (%chunks) step (%c1) {
      func.call @main.chunk(%chunk, %size, %n, ...) : (index, index, index, ...) -> ()
    }
    func.func private @main.chunk(...) { affine.for %i = %start to %end { ... } {toy.independent} }

In a reduction each chunk leaves its own result, and a loop combines those in order. The chunks
depend on sizes alone, so no result depends on the number of threads. Small work is one chunk, which
wakes nobody, and work that is known to be small is left as it is.

It takes an outermost loop that is marked and cannot fail.
"""

from __future__ import annotations

from toyc.context import Context
from toyc.dialects import abi, affine, arith, func, math, memref, scf
from toyc.ir.attributes import UNIT
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Operation, Region, Value
from toyc.ir.types import INDEX
from toyc.transforms import nests
from toyc.transforms.combiner import combiners
from toyc.transforms.outline import Outliner
from toyc.transforms.terms import Term, applied, greatest, least, terms_of

GRAIN = 16384
"""The least work that is worth a chunk, counted in loads and stores."""

COSTLY_WORK = 8
ALIGNMENT = 64
"""An innermost loop is cut at multiples of this, so only its last chunk has elements left over."""


def run(module: Module, context: Context) -> None:
    outliner = Outliner(module)
    for function in module.functions(func.Func):
        loops = nests.outermost_loops(function)
        large = list(filter(_is_worth_sharing, loops))
        if large and large == loops and not function.find(scf.For):
            function.attributes[func.COLD] = UNIT  # It will only hand out work.
        for loop in large:
            context.remark(loop, "cut this loop into chunks for threads, if it is large enough")
            _parallelize(loop, outliner, f"{function.sym_name}.chunk")


def _is_worth_sharing(loop: affine.For) -> bool:
    if nests.trips(loop) is None or not nests.only_computes(loop):
        return False
    work = _work(loop).known
    is_large = work is None or (work >= 2 * GRAIN and loop.extent != 1)
    return is_large and bool(nests.is_independent(loop) or combiners(loop))


def _work(op: Operation) -> Term:
    """An estimate. A loop over one tile is taken to fill it."""
    if not isinstance(op, affine.For):
        moves_data = isinstance(op, affine.Access | memref.Load)
        return Term(COSTLY_WORK if isinstance(op, math.COSTLY) else moves_data)
    extents = [upper - terms_of(op.lower)[0] for upper in terms_of(op.upper)]
    fixed = [each for each in extents if _is_fixed(each)] or [Term(1)]
    body = sum(map(_work, op.body), Term(0))
    return fixed[0].ceildiv(op.step) * (Term(1) if body == 0 else body)


def _is_fixed(term: Term) -> bool:
    return all(map(affine.is_symbol, term.values()))


def _parallelize(loop: affine.For, outliner: Outliner, stem: str) -> None:
    before, length = Builder.before(loop), nests.extent_of(loop)
    unit = 1 if nests.inner_loops(loop) else ALIGNMENT
    chunks = greatest(before, 1, least(before, abi.MAX_CHUNKS, _work(loop) // GRAIN, length))
    size, end = (length.ceildiv(chunks * unit) * unit).value(before), length.value(before)
    private = _scratch_of(loop)
    partials = [nests.scratch(loop, [abi.MAX_CHUNKS], each.type) for each in loop.results]
    bounds = [Term.of(each).value(before) for each in (0, chunks, 1)]
    parallel = before.insert(scf.Parallel(*bounds, (), regions=[Region(Block([INDEX]))]))
    if loop.results:
        _combine(loop, chunks, partials)

    inside, (chunk,) = Builder(parallel.body, loop.location), parallel.body.arguments
    start = inside.emit(arith.MinSI(inside.emit(arith.MulI(chunk, size)), end))
    stop = inside.emit(arith.MinSI(inside.emit(arith.AddI(start, size)), end))
    for buffer in private:
        inside.insert(buffer.detach())
    loop.rebind(applied(start), applied(stop), nests.identities(inside, loop)[: len(partials)])
    inside.insert(loop.detach())
    for result, partial in zip(loop.results, partials, strict=True):
        inside.insert(memref.Store(result, partial, chunk))
    outliner.part(list(parallel.body), stem)
    inside.insert(scf.Reduce())


def _scratch_of(loop: affine.For) -> list[memref.Alloca]:
    """The stack buffers that nothing else uses."""
    ops = dict.fromkeys(loop.walk())
    owners = dict.fromkeys(value.owner for op in ops for value in op.operands)
    on_stack = [op for op in owners if isinstance(op, memref.Alloca) and not op.operands]
    return [op for op in on_stack if all(user in ops for user in op.result.users)]


def _combine(loop: affine.For, chunks: Term, partials: list[Value]) -> None:
    each = nests.Loop(Builder.before(loop), 0, chunks, abi.MAX_CHUNKS, initial=loop.initial)
    parts = zip(combiners(loop) or (), each.op.carried, partials, strict=True)
    steps = [
        by.combine(each.inside, so_far, nests.load(each.inside, p, each.at))
        for by, so_far, p in parts
    ]
    for old, new in zip(loop.results, each.carry_on(steps), strict=True):
        old.replace_with(new)
