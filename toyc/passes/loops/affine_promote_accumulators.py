"""Keep an element that a loop updates again and again in a register.

    affine.for %k = 0 to %n {
      %so_far = affine.load %c[%i, %j] : memref<?x?xf64>
      ...
      affine.store %next, %c[%i, %j] : memref<?x?xf64>
    }
becomes
    %first = affine.load %c[%i, %j] : memref<?x?xf64>
    %last = affine.for %k = 0 to %n iter_args(%so_far = %first) -> (f64) {
      ...
      affine.yield %next : f64
    }
    affine.store %last, %c[%i, %j] : memref<?x?xf64>

This is *scalar replacement*. The loop is then a reduction, which keeps its order. Nothing else in
the loop may touch that buffer.

If the loop never runs, the element need not exist. So it must have been stored just before, in
which case that value is used, or else the loop around is made to stop when this one is empty.
"""

from __future__ import annotations

from toyc.analysis.affine import expressions_of, induction_variables_in
from toyc.analysis.aliases import may_alias
from toyc.analysis.dependences import Access, accesses_in
from toyc.dialects import affine
from toyc.ir import Builder, Module
from toyc.passes.common import build
from toyc.passes.common.promote_slots import forward_stores
from toyc.passes.common.version import all_positive
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests


def run(module: Module, context: Context) -> None:
    for root in nests.unmarked_nests(module):
        for loop in reversed(root.find(affine.For)[1:]):
            accesses = accesses_in(loop)
            stores = [each for each in accesses if each.writes]
            if len(stores) == 1 and _is_the_only_element(stores[0], loop, accesses):
                earlier = _stored_just_before(loop, stores[0])
                if earlier or _stop_outer_loop_if_empty(loop, root):
                    context.remark(loop, "kept the element that this loop updates in a register")
                    _replace(loop, stores[0], earlier)


def _is_the_only_element(store: Access, loop: affine.For, accesses: list[Access]) -> bool:
    """Whether the store's element stays the same, and is all that the loop uses of its buffer."""
    if store.subscripts is None or store.buffer.block is loop.body:
        return False
    stays = not any(
        value.block is loop.body or loop.induction_variable in induction_variables_in(subscript)
        for subscript in store.subscripts
        for value in subscript.values()
    )
    related = (each for each in accesses if may_alias(each.buffer, store.buffer))
    return stays and all(_is_same(each, store) and each.op.parent_op is loop for each in related)


def _is_same(a: Access, b: Access) -> bool:
    is_affine = isinstance(a.op, affine.Access)
    return is_affine and a.buffer is b.buffer and a.subscripts == b.subscripts


def _stored_just_before(loop: affine.For, store: Access) -> affine.Store | None:
    op = loop.previous
    while op and not op.regions and not accesses_in(op):
        op = op.previous
    return op if isinstance(op, affine.Store) and _is_same(accesses_in(op)[0], store) else None


def _stop_outer_loop_if_empty(loop: affine.For, root: affine.For) -> bool:
    """Gives whether it could. The outer loop must do nothing else."""
    if (loop.extent or 0) > 0:
        return True
    outer = loop.parent_op
    if not isinstance(outer, affine.For) or nests.perfect_nest(outer)[1:2] != [loop]:
        return False
    (lower, *_), (length, *_) = expressions_of(outer.lower), nests.extents(outer)
    symbols = [value for each in nests.extents(loop) for value in each.values()]
    are_outside = all(value.block.parent_op not in root.walk() for value in symbols)
    if not (nests.has_fixed_bounds(loop) and nests.has_fixed_bounds(outer) and are_outside):
        return False
    runs = all_positive(Builder.before(root), *nests.extents(loop))
    outer.rebind(outer.lower, build.applied(lower + length * runs), ())
    return True


def _replace(loop: affine.For, store: Access, earlier: affine.Store | None) -> None:
    buffer, at = store.buffer, store.subscripts or ()
    contents = {buffer: earlier.value if earlier else build.load(Builder.before(loop), buffer, *at)}
    if earlier:
        earlier.erase()
    forward_stores([loop], {buffer}, contents)
    build.store(Builder.after(loop), contents[buffer], buffer, *at)
