"""Scalar replacement: keeps an element that a loop updates again and again in a register.

    for k:  c[i, j] = c[i, j] + x[k]      becomes      c[i, j] = for k, from c[i, j]:  so_far + x[k]

If the loop never runs, the element need not exist. So it must have been stored just before, in
which case that value is used, or else the loop around is made to stop when this one is empty.
"""

from __future__ import annotations

from toyc.analysis.aliases import may_alias
from toyc.analysis.dependences import Access, accesses_in
from toyc.dialects import affine
from toyc.ir import Builder
from toyc.ir.effects import NO_EFFECTS
from toyc.passes.common import build
from toyc.passes.common.promote_slots import forward_stores
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import set_bounds
from toyc.passes.loops.steps.legality import require_only_memory
from toyc.passes.loops.steps.step import refuse, require, step


@step("keep this loop's element in a register")
def promote(loop: affine.For) -> affine.For:
    """Let a loop carry the one element that it stores to. It is then a reduction, in order."""
    require_only_memory(loop)
    accesses, inside = accesses_in(loop), loop.walk()
    stores = [each for each in accesses if each.writes]
    require(len(stores) == 1, "it must have just one store")
    store, at = stores[0], stores[0].subscripts or ()
    place = [store.buffer, *(value for each in at for value in each.values())]
    is_fixed = store.subscripts is not None and not any(v.definer in inside for v in place)
    require(is_fixed, "its store does not stay in one place")
    related = (each for each in accesses if may_alias(each.buffer, store.buffer))
    is_alone = all(_is_same(each, store) and each.op.parent_op is loop for each in related)
    require(is_alone, "something else in it may touch that element")
    earlier = _stored_just_before(loop, store)
    if not (earlier or nests.always_runs(loop)):
        _stop_outer_loop_if_empty(loop)

    first = earlier.value if earlier else build.load(Builder.before(loop), store.buffer, *at)
    if earlier:
        earlier.erase()
    contents = {store.buffer: first}
    loop.take_marks()
    forward_stores([loop], {store.buffer}, contents)
    build.store(Builder.after(loop), contents[store.buffer], store.buffer, *at)
    return loop


def _is_same(a: Access, b: Access) -> bool:
    is_affine = isinstance(a.op, affine.Access)
    return is_affine and a.buffer is b.buffer and a.subscripts == b.subscripts


def _stored_just_before(loop: affine.For, store: Access) -> affine.Store | None:
    op = loop.previous
    while op and not op.regions and op.effects == NO_EFFECTS:
        op = op.previous
    return op if isinstance(op, affine.Store) and _is_same(accesses_in(op)[0], store) else None


def _stop_outer_loop_if_empty(loop: affine.For) -> None:
    """A branch would break up the nest, so the outer loop's length is multiplied by 0 or 1."""
    outer, cause = loop.parent_op, "it may be empty, and then the element need not exist"
    if not isinstance(outer, affine.For) or nests.perfect_nest(outer)[1:2] != [loop]:
        refuse(cause)
    require(nests.has_fixed_bounds(loop) and nests.has_fixed_bounds(outer), cause)
    before, (lower,) = Builder.before(nests.root_of(loop)), nests.bounds(outer)[0]
    runs = build.greatest(before, 0, build.least(before, 1, nests.extent_of(loop)))
    set_bounds(outer, [lower], [lower + nests.extent_of(outer) * runs])
