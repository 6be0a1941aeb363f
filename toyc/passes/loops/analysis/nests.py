"""Loop nests: how loops lie in each other, how often they run, and how they walk through memory."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil, prod
from typing import cast

from toyc.analysis.affine import expression_of, expressions_of, induction_variables_in, stride
from toyc.analysis.ranges import Ranges
from toyc.analysis.speculation import may_divide_by_zero
from toyc.dialects import affine, arith, func, runtime, vector
from toyc.ir import Operation, Value
from toyc.ir.affine_expr import AffineExpr, Variable
from toyc.ir.strides import has_dense_rows, layout_of
from toyc.ir.types import INDEX, ScalarType, Type

SMALL_NEST = 4096
"""A nest that is known to take fewer steps than this is not worth restructuring."""

COSTLY_WORK = 8
"""How many loads take as long as an operation such as `exp`."""


# Structure.


def unscheduled_loops(root: Operation) -> list[affine.For]:
    """Those that the automatic passes may change."""
    return [loop for loop in root.find(affine.For) if affine.SCHEDULED not in loop.attributes]


def outermost_loops(root: Operation) -> list[affine.For]:
    """Of the nests that the automatic passes may change."""
    return [loop for loop in unscheduled_loops(root) if not isinstance(loop.parent_op, affine.For)]


def unmarked_nests(root: Operation, with_checks: bool = False) -> list[affine.For]:
    """The nests whose order is left to an analysis to judge. They may only access memory.

    A nest `with_checks` can be shared among threads, but no access may be moved past its check.
    """
    return [
        nest
        for nest in outermost_loops(root)
        if func.FALLBACK not in nest.attributes
        and not any(loop.is_marked for loop in nest.find(affine.For))
        and all(
            op.effects.only_accesses_memory or (with_checks and isinstance(op, runtime.Check))
            for op in nest.walk()
        )
    ]


def inner_loops(loop: affine.For) -> list[affine.For]:
    return [op for op in loop.body if isinstance(op, affine.For)]


def loops_around(op: Operation) -> list[affine.For]:
    """From the outermost in, as far as each lies directly in the next."""
    parent = op.parent_op
    return [*loops_around(parent), parent] if isinstance(parent, affine.For) else []


def root_of(loop: affine.For) -> affine.For:
    return [*loops_around(loop), loop][0]


def between(outer: affine.For, inner: affine.For) -> list[Operation]:
    return [op for op in outer.body if op is not inner and not op.terminator]


def band(root: affine.For) -> list[affine.For]:
    """`root` and the loops that follow it inwards, for as long as each holds exactly one.

    Each counts in ones between fixed bounds, so together they run over a rectangle. Unlike in a
    *perfect nest*, other operations may stand between them.
    """
    loops, inner = [], [root]
    while len(inner) == 1 and inner[0].step == 1 and has_fixed_bounds(inner[0]):
        loops.append(inner[0])
        inner = inner_loops(inner[0])
    return loops


def perfect_nest(root: affine.For) -> list[affine.For]:
    """`root` and the loops inside, for as long as each holds one loop and stores nothing else."""
    loops = [root]
    while len(inner := inner_loops(loops[-1])) == 1 and not (loops[-1].carried or inner[0].carried):
        if any(op.regions or not op.effects.only_reads for op in between(loops[-1], inner[0])):
            break
        loops += inner
    return loops


def carries_straight(outer: affine.For, inner: affine.For) -> bool:
    """Whether what `outer` carries goes into `inner` and comes back, with no other use."""
    return (
        inner.initial == outer.carried
        and outer.body.terminator.operands == list(inner.results)
        and all(len(each.users) == 1 for each in (*outer.carried, *inner.results))
    )


def computations_in(loop: affine.For) -> list[Operation]:
    """Its operations, without those that only spell out constants and subscripts."""
    ops = loop.walk()
    return [op for op in ops if not (isinstance(op, arith.Constant) or affine.is_transparent(op))]


def is_independent(loop: affine.For) -> bool:
    """Whether its iterations may run in any order, or all at once."""
    return affine.INDEPENDENT in loop.attributes and not loop.carried


# How often they run.


def bounds(loop: affine.For) -> tuple[list[AffineExpr], list[AffineExpr]]:
    """It runs from the greatest of the first to the least of the second."""
    return expressions_of(loop.lower), expressions_of(loop.upper)


def values_in_bounds(loop: affine.For) -> list[Value]:
    return [value for side in bounds(loop) for each in side for value in each.values()]


def extents(loop: affine.For) -> list[AffineExpr]:
    """The distance from its first lower bound to each upper one. It runs for the least at most."""
    lowers, uppers = bounds(loop)
    return [upper - lowers[0] for upper in uppers]


def extent_of(loop: affine.For) -> AffineExpr:
    """Of a loop with one bound at each end. It is negative if they cross."""
    return extents(loop)[0]


def steps_of(loop: affine.For) -> AffineExpr:
    """The same, counted in iterations."""
    return extent_of(loop).ceildiv(loop.step)


def has_fixed_bounds(loop: affine.For) -> bool:
    """Whether it has one bound at each end, and both are known before its nest starts."""
    lowers, uppers = bounds(loop)
    return len(lowers + uppers) == 2 and all(map(is_known_before_the_nest, lowers + uppers))


def is_known_before_the_nest(bound: AffineExpr) -> bool:
    """Whether a step may use the bound ahead of the loops around it.

    No loop may move it or compute it. It must also be speculatable, since they may be empty.
    """
    is_inside = any(isinstance(value.block.parent_op, affine.For) for value in bound.values())
    return not (is_inside or induction_variables_in(bound) or may_divide_by_zero(bound))


def always_runs(loop: affine.For) -> bool:
    (lowers, uppers), ranges = bounds(loop), Ranges()
    return all(ranges.proves_at_most(lower + 1, upper) for lower in lowers for upper in uppers)


def spans_at_most(loop: affine.For, limit: int) -> bool:
    """Whether its bounds are proved never to lie further apart than `limit`."""
    ranges = Ranges()
    return any(ranges.proves_at_most(extent, limit) for extent in extents(loop))


def most_steps(loop: affine.For) -> int | None:
    """A limit to its iterations, if one can be read off its bounds."""
    ranges, limits = Ranges(), []
    for extent in extents(loop):
        for atom, factor in list(extent.terms.items()):
            known = [each for each in ranges.bounds(atom, lower=factor < 0) if not each.terms]
            extent = extent.without(atom) + known[0] * factor if known else extent
        limits.append(extent.ceildiv(loop.step).known)
    return min((each for each in limits if each is not None), default=None)


def likely_limit(loop: affine.For) -> int | None:
    """For a cost model. A loop that walks along an axis of known size is no longer than that axis,
    or the program is wrong. No step may rely on that."""
    limits = [most_steps(loop)]
    for op in loop.body:
        if isinstance(op, (affine.Access, vector.Load)):
            at = (
                expressions_of(op.subscripts)
                if isinstance(op, affine.Access)
                else map(expression_of, op.indices)
            )
            for subscript, size in zip(at, op.buffer.type.shape, strict=True):
                if size is not None and stride(subscript, loop.induction_variable):
                    limits.append(ceil(size / loop.step))
    return min((each for each in limits if each is not None), default=None)


def is_likely_within(loop: affine.For, steps: int) -> bool:
    limit = likely_limit(loop)
    return limit is not None and limit <= steps


def is_multiple(expr: AffineExpr, factor: int) -> bool:
    """The variable of `for i = 6 to n step 12` is 6 plus some twelves, and so a multiple of 6."""

    def in_steps(variable: Variable) -> AffineExpr:
        loop = affine.loop_of(variable) if isinstance(variable, Value) else None
        if loop is None or loop.step == 1 or len(loop.lower_map.results) > 1:
            return AffineExpr.of(variable)
        return bounds(loop)[0][0].substituted(in_steps) + AffineExpr.of(variable) * loop.step

    return expr % factor == 0 or expr.substituted(in_steps) % factor == 0


def is_small(loops: Iterable[affine.For]) -> bool:
    """Whether these loops, one in another, are known to take few steps."""
    lengths = [extent_of(loop).known for loop in loops]
    return None not in lengths and prod(each or 0 for each in lengths) < SMALL_NEST


def takes_few_steps(root: affine.For) -> bool:
    return is_small(root.find(affine.For))


def work(loop: affine.For) -> AffineExpr:
    """An estimate, in loads and stores of one element. A loop over a tile is taken to fill it."""
    fixed = (each for each in extents(loop) if is_known_before_the_nest(each))
    steps = next(fixed, AffineExpr(1)).ceildiv(loop.step)
    body = sum(map(work, inner_loops(loop)), AffineExpr(work_beside_loops(loop)))
    return steps if body == 0 else steps * body


def work_beside_loops(loop: affine.For) -> int:
    """That of one iteration, without the loops in it."""
    total = 0
    for op in loop.body:
        effects, lanes = op.effects, (op.results[0].type.count or 1) if op.results else 1
        total += COSTLY_WORK if op.costly else (len(effects.reads) + len(effects.writes)) * lanes
    return total


# How they walk through memory.


def lies_in_vectors(type: Type) -> bool:
    """Whether a vector of such elements can be loaded from a buffer."""
    return isinstance(type, ScalarType) and type.fills_its_bytes and type != INDEX


def elements_in(bytes: int, buffer: Value) -> int:
    return bytes // cast(ScalarType, buffer.type.element).bytes


def widest_element(loop: affine.For) -> int:
    """In bytes, of all that it loads, stores and carries. That decides how many fit a register."""
    moved = [*loop.carried]
    for op in loop.walk():
        moved += [*op.effects.reads, *op.effects.writes, *(op.results if op.regions else ())]
    elements = (each.type.element for each in moved)
    return max((each.bytes for each in elements if isinstance(each, ScalarType)), default=8)


def strides(access: affine.Access, loop: affine.For) -> list[int | None]:
    """How far each subscript moves from one iteration to the next."""
    return [stride(each, loop.induction_variable) for each in expressions_of(access.subscripts)]


def moves(access: affine.Access, loop: affine.For) -> bool:
    return any(each != 0 for each in strides(access, loop))


def is_contiguous(access: affine.Access, loop: affine.For, direction: int = 1) -> bool:
    """Whether each iteration takes the element after the last one's, or with -1 the one before."""
    return _are_contiguous(strides(access, loop), access.buffer.type, direction)


def _are_contiguous(found: list[int | None], type: Type, direction: int) -> bool:
    while found[-1:] == [0] and type.shape[len(found) - 1] == 1 and not layout_of(type):
        found = found[:-1]
    is_next = found[-1:] == [direction] and set(found[:-1]) <= {0}
    return is_next and (not layout_of(type) or has_dense_rows(type))


def takes_every_other(access: affine.Access, loop: affine.For) -> bool:
    found = strides(access, loop)
    return found[-1:] == [2] and set(found[:-1]) <= {0} and not layout_of(access.buffer.type)


def is_strided(access: affine.Access, loop: affine.For) -> bool:
    """Whether it jumps, as a walk down a column does."""
    found, type = strides(access, loop), access.buffer.type
    is_moving = any(each != 0 for each in found)
    return is_moving and not any(_are_contiguous(found, type, way) for way in (1, -1))


def is_transposed(load: affine.Load, inner: affine.For, outer: affine.For) -> bool:
    """Whether the inner loop walks down its columns, and the outer one along its rows."""
    return is_strided(load, inner) and is_contiguous(load, outer)


def walks_columns(inner: affine.For, outer: affine.For) -> bool:
    """Whether more loads would gain than lose, if the two loops were interchanged."""
    loads = inner.find(affine.Load)
    gain = sum(is_transposed(op, inner, outer) for op in loads)
    return gain > 0 and gain > sum(is_strided(op, outer) for op in loads)
