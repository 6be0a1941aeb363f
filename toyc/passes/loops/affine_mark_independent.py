"""Mark the loops that carry no dependence, and make them count from 0.

    affine.for %i = 1 to 100 {
      %x = affine.load %a[%i - 1] : memref<100xf64>
      affine.store %x, %b[%i] : memref<100xf64>
    }
becomes
    affine.for %i = 0 to 99 {
      %old = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
      %x = affine.load %a[%old - 1] : memref<100xf64>
      affine.store %x, %b[%old] : memref<100xf64>
    } {toy.independent}

The passes that tile, vectorise and share out loops go by that mark. The loops that come from tensor
operations have it from the start; this gives it to those that a person wrote. Where it cannot, a
remark names two accesses that may touch the same element in different iterations.

A loop that only reads memory is marked as a reduction if its accumulators come out the same in any
order: an extreme, a sum or product of integers, or one of floats with `fastmath<reassoc>`.
"""

from __future__ import annotations

from toyc.analysis import nests
from toyc.analysis.dependences import Access, Dependence, carried_by
from toyc.analysis.effects import effects_within
from toyc.analysis.reductions import exact_identity, merges_of
from toyc.context import Context
from toyc.dialects import affine, memref
from toyc.ir.attributes import Array
from toyc.ir.builtin import Module
from toyc.transforms.build import INDEPENDENT
from toyc.transforms.normalize_loop import normalize_loop


def run(module: Module, context: Context) -> None:
    for root in nests.unmarked_nests(module):
        if _keeps_state_on_the_stack(root):
            continue
        for loop in reversed(root.find(affine.For)):
            if loop.carried and _mark_as_reduction(loop):
                context.remark(loop, "this loop is a reduction whose order does not matter")
        for loop in root.find(affine.For):
            if loop.carried:
                pass  # Each iteration needs the last one's values.
            elif found := carried_by(loop):
                context.remark(loop, f"this loop must keep its order: {_described(found)}")
            else:
                context.remark(loop, "the iterations of this loop are independent")
                loop.attributes.update(INDEPENDENT)
            normalize_loop(loop, root)


def _mark_as_reduction(loop: affine.For) -> bool:
    found = [exact_identity(loop, position) for position in range(len(loop.carried))]
    identities = [each for each in found if each is not None]
    if len(identities) < len(found) or effects_within(loop).writes:
        return False
    loop.attributes[affine.REDUCTION] = identities[0] if len(found) == 1 else Array(identities)
    if not merges_of(loop):
        loop.take_marks()
    return nests.is_marked(loop)


def _keeps_state_on_the_stack(root: affine.For) -> bool:
    """Threads each get their own copy of a stack buffer that only the nest uses. That would lose
    what one run of the nest leaves there for the next."""
    inside = set(root.walk())
    return any(
        buffer.defined_by(memref.Alloca)
        and buffer.block is not root.block
        and inside.issuperset(buffer.users)
        for buffer in effects_within(root).writes
    )


def _described(dependence: Dependence) -> str:
    def place(access: Access) -> str:
        line, column = access.op.location.source.position(access.op.location.offset)
        return f"the {'store' if access.writes else 'load'} at {line}:{column}"

    first, second = dependence
    if first.buffer is not second.buffer:
        return f"{place(first)} and {place(second)} use buffers that may overlap"
    return f"{place(first)} and, in a later iteration, {place(second)} may touch the same element"
