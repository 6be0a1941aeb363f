"""Computing something ahead of a nest, into a buffer of its own. Two steps do that.

    for i:                                    for k:  for j:  packed[k, j] = b[k, j]
      for j:                         pack     for i:
        for k:  ... b[k, j] ...               for j:  for k:  ... packed[k, j] ...

    for i:  for j:                            for i:  for j:  kept[i, j] = sum over k
      out[i, j] = f(sum over k)  keep_results for i:  for j:  out[i, j] = f(kept[i, j])

They are one transformation. An operation, a load or a whole reduction, moves to a new nest and
stores its result there. A load of that result takes its place. The buffer has an axis for each
loop, or for several loops together, and holds only what one run of the old nest needs: so within a
tile it is small. Halide calls this `compute_at`, and the older literature *scalar expansion*.

The operation then runs before all of the nest's stores, so it must read nothing that they write.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, prod

from toyc.analysis.affine import replaced
from toyc.analysis.aliases import may_alias, underlying
from toyc.analysis.dependences import Access
from toyc.analysis.effects import effects_within
from toyc.dialects import affine, arith, memref
from toyc.ir import Builder, Operation, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.types import BF16, F16, MAX_ELEMENTS, MAX_RANK, MemRefType, ScalarType, Type
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import at_start_of, remove_dead_code
from toyc.passes.loops.steps.excerpt import Excerpt
from toyc.passes.loops.steps.hoisting import hoist
from toyc.passes.loops.steps.legality import require_no_dependence, require_only_memory
from toyc.passes.loops.steps.step import operations_in, require, step
from toyc.support.processor import CACHE_LINE

Axis = affine.For | Sequence[affine.For]

LARGE_AXIS = 4096
"""A buffer whose axes are all known to be shorter is *small*."""


@step("pack this operand")
def pack(
    load: affine.Load, at: affine.For, axes: Sequence[affine.For | Sequence[affine.For]] = ()
) -> list[affine.For]:
    """Copy what a load reads within the loop `at` into a buffer before it, and read that instead.

    Each of the buffer's `axes` is a loop, or a list of loops that share one. By default they are
    the loops that move the load. Gives the loops of the copy, in that order. `load` is now in
    those. Floats of 16 bits that are only widened are packed in the wider type.
    """
    require(isinstance(load, affine.Load), "only an 'affine.load' can be packed")
    return _checked(Staging(load, at, axes)).move_ahead()


@step("keep these results in a buffer")
def keep_results(
    reduction: affine.For,
    at: affine.For,
    axes: Sequence[affine.For | Sequence[affine.For]] = (),
    accumulate: bool = False,
) -> list[affine.For]:
    """Move a reduction into a nest of its own before the loop `at`, and its results into a buffer.

    `axes` are as for `pack`. Gives the loops of the new nest. With `accumulate`, the running totals
    are in the buffer too, so that the reduction carries nothing and can be interchanged with those
    loops. One more loop is then given: the nest that stores the totals to start from.
    """
    require(reduction.results, "the loop has no results")
    staging = _checked(Staging(reduction, at, axes))
    return staging.accumulate_ahead(reduction) if accumulate else staging.move_ahead()


def _checked(staging: Staging) -> Staging:
    op, excerpt = staging.op, staging.excerpt
    require_only_memory(excerpt.at)
    own = op.walk()
    only_reads = all(underlying(each).definer in own for each in effects_within(op).writes)
    require(only_reads, "it stores, and would do so too early")
    only_reads = all(effects_within(each).only_reads for each in excerpt.ops)
    require(only_reads, "it needs a buffer that the nest fills")

    moved = {inner for each in (*excerpt.ops, op) for inner in each.walk()}
    written = [buffer for each in excerpt.at.walk() for buffer in each.effects.writes]
    if not any(may_alias(a, b) for each in moved for a in each.effects.reads for b in written):
        return staging
    place = {each: number for number, each in enumerate(excerpt.at.walk())}

    def feeds(store: Access, load: Access) -> bool:
        return load.op in moved and store.op not in moved and store.writes

    def feeds_despite_the_mark(store: Access, load: Access) -> bool:
        """A mark is trusted, but not where the nest plainly writes one place and reads another."""
        is_plain = store.buffer is load.buffer and store.subscripts != load.subscripts
        return is_plain and feeds(store, load)

    for loop in excerpt.chain:
        among = feeds_despite_the_mark if nests.is_independent(loop) else feeds
        require_no_dependence([loop], ["<"], among)
    require_no_dependence(
        [excerpt.at], ["="], lambda a, b: feeds(a, b) and place[a.op] < place[b.op]
    )
    return staging


class Staging:
    """The plan for moving one operation ahead. Making it changes nothing yet."""

    def __init__(self, op: Operation, at: affine.For, axes: Sequence[Axis]) -> None:
        self.op, self.excerpt = op, Excerpt(op, at)
        self.stored = widening_of(op) or op
        """The operation whose results the buffers hold."""
        groups = [[*operations_in(axis)] for axis in axes or self.excerpt.loops or [at]]
        self.axes = [[each for each in group if isinstance(each, affine.For)] for group in groups]
        self.loops = [loop for axis in self.axes for loop in axis]
        self.excerpt.require_order(self.loops)
        require(all(self.axes) and len(self.axes) <= MAX_RANK, "an axis is empty, or too many")
        are_scalars = all(isinstance(each.type, ScalarType) for each in op.results)
        require(are_scalars, "a buffer cannot hold its vectors; vectorise afterwards")

        limits = {loop: nests.most_steps(loop) for loop in self.loops}
        are_short = all(each is not None and each <= LARGE_AXIS for each in limits.values())
        self.lengths = {
            loop: self._length_of(loop, most, are_short) for loop, most in limits.items()
        }
        inner = (self.lengths[loop] for axis in self.axes for loop in axis[1:])
        require(
            all(each.known is not None for each in inner),
            "only the first loop of an axis may have an unknown length",
        )
        is_possible = prod(each.known or 1 for each in self.lengths.values()) <= MAX_ELEMENTS >> 8
        require(is_possible, "the buffer would be too large")

    def _length_of(self, loop: affine.For, most: int | None, are_short: bool) -> AffineExpr:
        """A small buffer has a fixed size. Any other is as large as it turns out to need."""
        inside = set(self.excerpt.at.walk()) if not are_short else set()
        fixed = [e for e in nests.extents(loop) if inside.isdisjoint(v.definer for v in e.values())]
        unknown = [each for each in fixed if each.known is None]
        if are_short or not unknown:
            require(most is not None, "the length of one of the loops is not known before the nest")
            return AffineExpr(max(most or 0, 1))
        return unknown[0].ceildiv(loop.step)

    def move_ahead(self) -> list[affine.For]:
        """Gives the new loops."""
        self._allocate()
        inside, subscripts, loops = self._move()
        for result, buffer in zip(self.stored.results, self.buffers, strict=True):
            build.store(inside, result, buffer, *subscripts)
        return loops

    def accumulate_ahead(self, reduction: affine.For) -> list[affine.For]:
        """Gives the new loops, and the nest that starts the totals."""
        self._allocate()
        copier, inside = self.excerpt.open(Builder.before(self.excerpt.at), self.loops)
        first, subscripts = self._copies_of_loops(copier.copies), self._subscripts(copier.copies)
        for start, buffer in zip(
            copier.compute(inside, reduction.initial), self.buffers, strict=True
        ):
            build.store(inside, start, buffer, *subscripts)

        _, subscripts, loops = self._move()
        end = reduction.body.terminator
        for total, buffer in zip(list(end.operands), self.buffers, strict=True):
            build.store(Builder.before(end), total, buffer, *subscripts)
        end.set_operands([])
        for so_far, buffer in zip(reduction.carried, self.buffers, strict=True):
            # Loaded any earlier, a total would hold a register while the inner loops run.
            user = next((op for op in reduction.body if _uses(op, so_far)), end)
            so_far.replace_with(build.load(Builder.before(user), buffer, *subscripts))
        reduction.carry_nothing()
        remove_dead_code(loops[0])
        return [*loops, first[0]]

    def _allocate(self) -> None:
        at, sizes = self.excerpt.at, []
        before = Builder.before(at)
        for first, *others in self.axes:
            length = build.greatest(before, 0, self.lengths[first])
            sizes.append(length * prod(self.lengths[each].constant for each in others))
        self.buffers = [_new_buffer(at, sizes, each.type) for each in self.stored.results]

    def _move(self) -> tuple[Builder, list[AffineExpr], list[affine.For]]:
        """Leave loads of the buffers behind. Gives the place after `op`, and its subscripts."""
        op, at, here = self.op, self.excerpt.at, self._subscripts({})
        for result, buffer in zip(self.stored.results, self.buffers, strict=True):
            result.replace_with(build.load(Builder.before(op), buffer, *here))
        copier, inside = self.excerpt.open(Builder.before(at), self.loops)
        copier.move(inside, op)
        if self.stored is not op:
            inside.insert(self.stored.detach())
        loops = self._copies_of_loops(copier.copies)
        for loop in reversed(loops[1:]):
            hoist(loop, [each.result for each in loop.body if _divides(each)])
        remove_dead_code(at)
        return inside, self._subscripts(copier.copies), loops

    def _copies_of_loops(self, copies: dict[Value, Value]) -> list[affine.For]:
        found = (affine.loop_of(copies[each.induction_variable]) for each in self.loops)
        return [each for each in found if each]

    def _subscripts(self, copies: dict[Value, Value]) -> list[AffineExpr]:
        """In the old nest, or in one where the loops have these copies."""
        subscripts = []
        for axis in self.axes:
            subscript = AffineExpr(0)
            for old in axis:
                distance = AffineExpr.of(old.induction_variable) - nests.bounds(old)[0][0]
                loop = affine.loop_of(copies.get(old.induction_variable, old.induction_variable))
                number = replaced(distance, copies) // old.step
                subscript *= self.lengths[old].constant
                subscript += build.computed_once(at_start_of(loop or old), number)
            subscripts.append(subscript)
        return subscripts


def widening_of(op: Operation) -> arith.ExtF | None:
    """The conversion that is all that a load of 16 bits is used for, if there is one."""
    if isinstance(op, affine.Load) and op.result.type in (F16, BF16):
        first, *others = op.result.users or [op]
        return first if isinstance(first, arith.ExtF) and not others else None
    return None


def _uses(op: Operation, value: Value) -> bool:
    return any(value in each.operands for each in op.walk())


def _divides(op: Operation) -> bool:
    return isinstance(op, affine.Apply) and not affine.is_transparent(op)


def _new_buffer(at: affine.For, sizes: list[AffineExpr], element: Type) -> Value:
    """Within a nest it is a `memref.alloca`, which any thread may make. Otherwise it is freed."""
    before, shape = Builder.before(at), [each.known for each in sizes]
    is_local = isinstance(at.parent_op, affine.For) or prod(n or 0 for n in shape) <= LARGE_AXIS
    if None in shape or not is_local:
        unknown = [build.index(before, each) for each in sizes if each.known is None]
        buffer = before.emit(memref.Alloc(unknown, (), type=MemRefType(shape, element)))
        Builder.after(at).insert(memref.Dealloc(buffer))
        return buffer
    assert isinstance(element, ScalarType)
    # Long rows take an odd number of lines, or they would compete for the same places in a cache.
    lines = ceil(sizes[-1].constant * element.bytes / CACHE_LINE)
    if shape[1:] and lines > 4:
        shape[-1] = (lines | 1) * CACHE_LINE // element.bytes
    type = MemRefType(shape, element)
    return before.emit(memref.Alloca((), (), type=type, alignment=CACHE_LINE))
