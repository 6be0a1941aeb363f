"""Let reductions that read the same buffer share one loop, so that memory is read once.

    %lo = affine.for %i = 0 to %n iter_args(%a = %inf) -> (f64) { ... }
    %hi = affine.for %i = 0 to %n iter_args(%b = %minus_inf) -> (f64) { ... }

becomes

    %lo, %hi = affine.for %i = 0 to %n iter_args(%a = %inf, %b = %minus_inf) -> (f64, f64) { ... }

Both must be marked as reductions and have the same bounds. It must not fire if the second needs the
result of the first, or if anything between them has an effect.
"""

from __future__ import annotations

from toyc.context import Context
from toyc.dialects import affine
from toyc.ir.attributes import Array
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Block, Operation, Value
from toyc.transforms import nests
from toyc.transforms.terms import terms_of

MAX_ACCUMULATORS = 4


def run(module: Module, context: Context) -> None:
    for block in dict.fromkeys(loop.block for loop in nests.outermost_loops(module)):
        _fuse_in(block, context)


def _fuse_in(block: Block, context: Context) -> None:
    earlier: list[affine.For] = []
    for op in block:
        if not _only_reads(op):
            earlier = []
        elif isinstance(op, affine.For) and len(op.identities) == len(op.carried) > 0:
            if first := next((each for each in earlier if _fuse(each, op)), None):
                context.remark(op, "this reduction shares its loop with an earlier one")
                earlier.remove(first)
            earlier = [*earlier[-MAX_ACCUMULATORS:], op]
    for op in block:
        if isinstance(op, affine.For):
            _fuse_in(op.body, context)


def _only_reads(op: Operation) -> bool:
    return all(o.removable or isinstance(o, affine.For | affine.Yield) for o in op.walk())


def _fuse(first: affine.For, second: affine.For) -> bool:
    """If it is legal, move `first` down into `second`, and what needs its results after both."""
    alike = all(
        terms_of(a) == terms_of(b)
        for a, b in ((first.lower, second.lower), (first.upper, second.upper))
    )
    fits = first.step == second.step and len(first.carried + second.carried) <= MAX_ACCUMULATORS
    if not (alike and fits and _buffers(first) & _buffers(second)):
        return False
    dependent = _dependents(first, second)
    if second in dependent:
        return False
    after = Builder.after(second)
    for op in dependent:
        after.insert(op.detach())
    _merge(first, second)
    return True


def _buffers(loop: affine.For) -> set[Value]:
    return {load.buffer for load in loop.find(affine.Load)}


def _dependents(first: affine.For, last: affine.For) -> list[Operation]:
    """The operations, up to `last`, that need a result of `first`."""
    derived, found = set(first.results), []
    op = first.next
    while op and op is not last.next:
        if any(not derived.isdisjoint(inner.operands) for inner in op.walk()):
            derived.update(op.results)
            found.append(op)
        op = op.next
    return found


def _merge(first: affine.For, second: affine.For) -> None:
    second.attributes[affine.REDUCTION] = Array([*second.identities, *first.identities])
    if affine.MERGE in first.attributes | second.attributes:
        second.attributes[affine.MERGE] = Array([*second.merges, *first.merges])
    second.rebind(second.lower, second.upper, [*second.initial, *first.initial])
    first.counter.replace_with(second.counter)
    for carried in first.carried:
        carried.replace_with(second.body.add_argument(carried.type))
    start, end = second.body.first, second.body.terminator
    end.set_operands([*end.operands, *first.body.terminator.operands])
    for op in first.body:
        if not op.terminator:
            second.body.insert(op.detach(), before=start)
    results = tuple([Value(result.type, second) for result in first.results])
    second.results += results
    first.replace_with(*results)
