"""The loop transformations as a person applies them, each behind a test that it is legal.

A *schedule* says in which order a nest takes its iterations, and leaves what they compute alone.
Each function here either changes the IR and gives the new loops, or raises `ScheduleError` and
changes nothing. Go on with the loops that it gives: the old ones may be gone, or count something
else.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations, pairwise
from typing import NoReturn, cast

from toyc.analysis.affine import expressions_of
from toyc.analysis.aliases import may_alias
from toyc.analysis.dependences import Access, Direction, dependence, described
from toyc.analysis.effects import effects_within
from toyc.analysis.reductions import merges_of
from toyc.analysis.speculation import is_speculatable, may_trap
from toyc.dialects import abi, affine, func
from toyc.ir import Block, Builder, Function, Module, Operation
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common import build
from toyc.passes.common.outline import Outliner, pass_on_aliasing
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps import interchange as interchanging
from toyc.passes.loops.steps import parallelize as parallelizing
from toyc.passes.loops.steps import unroll as unrolling
from toyc.passes.loops.steps import unroll_and_jam
from toyc.passes.loops.steps import vectorize as vectorizing
from toyc.passes.loops.steps.marks import mark_as_reduction
from toyc.support.diagnostics import ToyError

MAX_COPIES = 1024
"""The most lanes of a vector, or copies of a body."""
MAX_TILE = 1 << 31


class ScheduleError(ToyError):
    """A transformation was refused, because it might change what the program does."""


def interchange(outer: affine.For, inner: affine.For) -> tuple[affine.For, affine.For]:
    """Swap a loop with the only one inside it. Gives the new outer and the new inner loop."""
    check = _Check("interchange these loops", outer, inner)
    check.perfect_nest()
    check.no_dependence("<", ">")
    interchanging.interchange(outer, inner)
    outer.take_marks()
    inner.take_marks()
    return outer, inner


def tile(loops: Sequence[affine.For], sizes: Sequence[int]) -> list[affine.For]:
    """Cut a perfect nest into tiles, of so many iterations of each loop.

    Gives the loops over the tiles, and then those within one tile.
    """
    check = _Check("tile these loops", *loops)
    check.require(len(loops) == len(sizes), "each loop needs one size")
    check.amounts(*sizes, most=MAX_TILE)
    check.require(not loops[0].carried or len(loops) == 1, "the outer one carries values")
    bounds = [[*expressions_of(each.lower), *expressions_of(each.upper)] for each in loops]
    check.require(all(len(each) == 2 for each in bounds), "one of them has several bounds")
    if loops[1:]:
        check.perfect_nest()
    # Tiles may be taken in order if no dependence goes backwards in any loop.
    for forward, backward in combinations(range(len(loops)), 2):
        directions: list[Direction] = ["=" if k < forward else "*" for k in range(len(loops))]
        directions[forward], directions[backward] = "<", ">"
        check.no_dependence(*directions)

    first, builder, over_tiles = loops[0], Builder.before(loops[0]), list[build.NewLoop]()
    for loop, size, (lower, upper) in zip(loops, sizes, bounds, strict=True):
        length = size * loop.step
        tiles = build.NewLoop(builder, lower, upper, step=length, initial=loop.initial)
        is_ragged = (upper - lower) % length != 0
        ends = [tiles.at + length, upper] if is_ragged else [tiles.at + length]
        loop.rebind(build.applied(tiles.at), build.applied(*ends), tiles.op.carried)
        loop.take_marks()
        builder = tiles.inside
        over_tiles.append(tiles)
    for old, new in zip(first.results, over_tiles[0].op.results, strict=True):
        old.replace_with(new)
    over_tiles[-1].carry_on(builder.insert(first.detach()).results)
    return [*(each.op for each in over_tiles), *loops]


def unroll(
    loop: affine.For, factor: int, jam: bool = False
) -> tuple[affine.For, affine.For | None]:
    """Take `factor` iterations in each step. With `jam`, they share the loops inside.

    Gives the new loop, and the one for the iterations that are left over, or `None`.
    """
    check = _Check("unroll and jam this loop" if jam else "unroll this loop", loop)
    check.amounts(factor, most=MAX_COPIES)
    if not jam:
        check.require(unrolling.can_unroll(loop, factor), "it has several bounds")
        return unrolling.unroll(loop, factor), loop if loop.parent else None
    check.require(not loop.carried, "it carries values")
    with check.in_any_order():
        check.require(
            unroll_and_jam.can_unroll_and_jam(loop),
            "it needs a step of 1, bounds that no loop moves, and no load of what it has stored",
        )
    return _split(loop, lambda: unroll_and_jam.unroll_and_jam(loop, factor, AffineExpr(1)))


def fuse(first: affine.For, second: affine.For) -> affine.For:
    """Make one loop of two with the same bounds, of which the second follows the first."""
    check = _Check("fuse these loops", first, second)
    between, op = [], first.next
    while op is not None and op is not second:
        between.append(op)
        op = op.next
    check.require(op is second, "the second does not follow the first in one block")
    is_harmless = all(map(is_speculatable, between))
    check.require(is_harmless, "something with an effect stands between them")
    later = {inner for each in [*between, second] for inner in each.walk()}
    users = (user for result in first.results for user in result.users)
    check.require(later.isdisjoint(users), "a result of the first is needed too early")
    ours, theirs = (
        (expressions_of(each.lower), expressions_of(each.upper), each.step)
        for each in (first, second)
    )
    check.require(ours == theirs, "their bounds or steps differ")
    check.only_memory()

    # The test needs both bodies in one loop, so a copy is fused first.
    before = Builder.before(second)
    fused, appended = before.insert(first.clone({})), before.insert(second.clone({}))
    from_second = set(appended.walk())
    _append(fused, appended)

    def is_reversed(earlier: Access, later: Access) -> bool:
        return earlier.op in from_second and later.op not in from_second

    if found := dependence([fused], ["<"], among=is_reversed):
        reason = described(found, [fused], ["<"])
        fused.erase()
        check.refuse(reason)
    count = len(first.results)
    first.replace_with(*fused.results[:count])
    second.replace_with(*fused.results[count:])
    return fused


def _append(loop: affine.For, other: affine.For) -> None:
    end = loop.body.terminator
    other.induction_variable.replace_with(loop.induction_variable)
    for initial, carried in zip(other.initial, other.carried, strict=True):
        carried.replace_with(loop.carry(initial)[0])
    end.set_operands([*end.operands, *other.body.terminator.operands])
    for op in other.body:
        if not op.terminator:
            loop.body.insert(op.detach(), before=end)
    loop.take_marks()
    other.erase()


def vectorize(loop: affine.For, width: int) -> tuple[affine.For, affine.For | None]:
    """Give each of `width` lanes an iteration. The loop need not be the innermost.

    Gives the new loop, and the one for the iterations that are left over, or `None`.
    """
    check = _Check("vectorise this loop", loop)
    check.amounts(width, most=MAX_COPIES)
    check.require(width > 1 and width.bit_count() == 1, "the width must be a power of two above 1")
    check.require(loop.step == 1, "its step is not 1")
    with check.in_any_order():
        if reason := vectorizing.why_not_vectorizable(loop, width):
            check.refuse(reason)
    return _split(loop, lambda: vectorizing.vectorize(loop, width))


def parallelize(loop: affine.For, chunks: int = abi.MAX_CHUNKS) -> affine.For:
    """Cut a loop into at most so many chunks, which threads take.

    Gives the loop over one chunk. That is in a function of its own, and counts from 0 in ones.
    """
    check = _Check("parallelise this loop", loop)
    check.amounts(chunks, most=abi.MAX_CHUNKS)
    check.require(nests.has_fixed_bounds(loop), "its bounds are not fixed before its nest starts")
    check.mark_as_unordered()
    function = function_around(loop)
    (lower,), (extent,) = expressions_of(loop.lower), nests.extents(loop)
    variable, users = loop.induction_variable, list(loop.induction_variable.users)
    start = Builder(loop.body, loop.location, loop.body.first)
    variable.replace_with(build.index(start, lower + AffineExpr.of(variable) * loop.step), users)
    count = build.greatest(Builder.outside_loops(loop), 0, extent.ceildiv(loop.step))
    loop.rebind(build.applied(0), build.applied(count), loop.initial)
    loop.step = 1
    parts = AffineExpr(max(1, min(chunks, chunks if count.known is None else count.known)))
    parallelizing.parallelize(
        loop, parts, 1, Outliner(cast(Module, function.parent_op)), function.sym_name
    )
    task = cast(func.Func, loop.parent_op)
    (call,) = (op for op in function.find(func.Call) if op.callee == task.sym_name)
    pass_on_aliasing(task, call)
    return loop


def function_around(op: Operation) -> Function:
    while not isinstance(op, Function):
        op = cast(Operation, op.parent_op)
    return op


def _split(loop: affine.For, transform: Callable[[], None]) -> tuple[affine.For, affine.For | None]:
    """For a transformation that puts a new loop in front of the old one."""
    block: Block = loop.block
    old = set(block)
    transform()
    new = next(op for op in block if isinstance(op, affine.For) and op not in old)
    return new, loop if loop.parent else None


class _Check:
    def __init__(self, action: str, *loops: affine.For) -> None:
        self.action = action
        self.loops = loops
        if not (loops and all(isinstance(loop, affine.For) for loop in loops)):
            raise TypeError(f"to {action}, give operations 'affine.for'")
        self.require(all(loop.parent for loop in loops), "an earlier step has replaced one")

    def refuse(self, reason: str) -> NoReturn:
        raise ScheduleError(f"cannot {self.action}: {reason}", self.loops[0].location)

    def require(self, holds: object, reason: str) -> None:
        if not holds:
            self.refuse(reason)

    def amounts(self, *numbers: int, most: int) -> None:
        for number in numbers:
            is_valid = isinstance(number, int) and 1 <= number <= most
            self.require(is_valid, f"{number!r} is not a whole number from 1 to {most:,}")

    def only_memory(self) -> None:
        is_plain = all(effects_within(loop).only_accesses_memory for loop in self.loops)
        self.require(is_plain, "it prints, calls, allocates or can fail, which must stay in order")

    def perfect_nest(self) -> None:
        """Whatever stands between the loops will run at other times, so it may only compute."""
        loops, inside = list(self.loops), set(self.loops[0].walk())
        is_perfect = nests.perfect_nest(loops[0])[: len(loops)] == loops
        self.require(is_perfect, "they are not a perfect nest, in which no loop carries values")
        self.only_memory()
        bounds = [value for loop in loops for value in (*loop.lower_operands, *loop.upper_operands)]
        is_rectangle = not any(value.block.parent_op in inside for value in bounds)
        self.require(is_rectangle, "the bounds of an inner loop are computed in an outer one")
        self.require(not any(map(may_trap, loops[1:])), "an inner bound may divide by zero")
        written = effects_within(loops[0]).writes
        between = (op for outer, inner in pairwise(loops) for op in outer.body if op is not inner)
        reads = (buffer for op in between for buffer in op.effects.reads)
        is_steady = not any(may_alias(a, b) for a in reads for b in written)
        self.require(is_steady, "a load between the loops may read what they write")

    def no_dependence(self, *directions: Direction) -> None:
        if found := dependence(self.loops, directions):
            self.refuse(described(found, self.loops, directions))

    def mark_as_unordered(self) -> None:
        """Mark the loop as independent, or as a reduction."""
        (loop,) = self.loops
        self.only_memory()
        if loop.carried:
            self.require(
                merges_of(loop) or mark_as_reduction(loop),
                "it carries a value whose order matters; a float sum needs 'fastmath<reassoc>'",
            )
        elif not nests.is_independent(loop):
            self.no_dependence("<")
            loop.attributes.update(build.INDEPENDENT)

    @contextmanager
    def in_any_order(self) -> Iterator[None]:
        """Mark the loop as unordered, but take the mark back if the step is refused."""
        (loop,) = self.loops
        attributes = loop.attributes.copy()
        self.mark_as_unordered()
        try:
            yield
        except ScheduleError:
            loop.attributes = attributes
            raise
