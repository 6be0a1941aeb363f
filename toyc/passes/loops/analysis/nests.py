"""Loop nests: how loops lie in each other, how often they run, and how they walk through memory."""

from __future__ import annotations

from collections.abc import Iterable
from math import prod

from toyc.analysis.affine import expressions_of, induction_variables_in, stride
from toyc.analysis.aliases import may_alias
from toyc.analysis.ranges import Ranges
from toyc.analysis.speculation import may_divide_by_zero
from toyc.dialects import affine, func, runtime
from toyc.ir import Operation, Value
from toyc.ir.affine_expr import AffineExpr, Nonlinear
from toyc.ir.strides import has_dense_rows, layout_of
from toyc.ir.types import ScalarType, Type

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


def inner_loops(loop: affine.For) -> list[affine.For]:
    return [op for op in loop.body if isinstance(op, affine.For)]


def band(root: affine.For) -> list[affine.For]:
    """`root` and the loops that follow it inwards, for as long as each holds exactly one.

    Every loop of a band has a `trip_count`, so together they run over a rectangle. Unlike in a
    *perfect nest*, other operations may stand between them.
    """
    loops, inner = [], [root]
    while len(inner) == 1 and trip_count(inner[0]) is not None:
        loops.append(inner[0])
        inner = inner_loops(inner[0])
    return loops


def is_independent(loop: affine.For) -> bool:
    """Whether its iterations may run in any order, or all at once."""
    return affine.INDEPENDENT in loop.attributes and not loop.carried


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


def perfect_nest(root: affine.For) -> list[affine.For]:
    """`root` and the loops inside it, for as long as each holds one loop and stores nothing
    else."""
    loops = [root]
    while len(inner := inner_loops(loops[-1])) == 1 and not (loops[-1].carried or inner[0].carried):
        if any(
            op.regions or not op.effects.only_reads for op in loops[-1].body if op is not inner[0]
        ):
            break
        loops += inner
    return loops


def loads_can_move_up(root: affine.For) -> bool:
    """Whether each iteration of an independent nest could do its loads ahead of everything else.

    Tiling and packing do that. It is wrong if a load may see what its own iteration has stored,
    or if a branch may keep it from running.
    """
    written: list[Value] = []
    for op in root.walk():
        effects = op.effects
        is_affine = isinstance(op, (affine.For, affine.Store)) or not (op.regions or effects.writes)
        if not (is_affine and effects.only_accesses_memory):
            return False
        if any(may_alias(read, each) for read in effects.reads for each in written):
            return False
        written += effects.writes
    # A mark is trusted, but not where the nest plainly reads one place and writes another.
    return not any(
        load.buffer is store.buffer
        and expressions_of(load.subscripts) != expressions_of(store.subscripts)
        for store in root.find(affine.Store)
        for load in root.find(affine.Load)
    )


# How often they run.


def trip_count(loop: affine.For) -> AffineExpr | None:
    """For a loop that counts up from 0 in ones, to the same end each time that it runs."""
    first, *others = expressions_of(loop.upper)
    is_normal = loop.lower_map.constant == 0 and loop.step == 1 and not others
    return first if is_normal and _is_known_before_the_nest(first) else None


def has_fixed_bounds(loop: affine.For) -> bool:
    """Whether it has one bound at each end, and both are known before its nest starts."""
    bounds = [*expressions_of(loop.lower), *expressions_of(loop.upper)]
    return len(bounds) == 2 and all(map(_is_known_before_the_nest, bounds))


def _is_known_before_the_nest(bound: AffineExpr) -> bool:
    """Whether a transformation may use the bound ahead of the loops around it.

    No loop may move it or compute it. It must also be speculatable, since they may be empty.
    """
    varies = any(map(is_computed_in_a_loop, bound.values())) or induction_variables_in(bound)
    return not (varies or may_divide_by_zero(bound))


def is_computed_in_a_loop(value: Value) -> bool:
    """Whether an operation in the body of an affine loop defines it. Even a symbol may be."""
    return isinstance(value.owner, Operation) and isinstance(value.owner.parent_op, affine.For)


def extent_of(loop: affine.For) -> AffineExpr:
    """The trip count of a loop that is known to have one."""
    return expressions_of(loop.upper)[0]


def extents(loop: affine.For) -> list[AffineExpr]:
    """The distance from its first lower bound to each upper one. It runs for the least at most."""
    return [upper - expressions_of(loop.lower)[0] for upper in expressions_of(loop.upper)]


def spans_at_most(loop: affine.For, limit: int) -> bool:
    """Whether its bounds are proved never to lie further apart than `limit`."""
    ranges = Ranges()
    return any(ranges.proves_at_most(extent, limit) for extent in extents(loop))


def is_small(loops: Iterable[affine.For]) -> bool:
    steps = prod(map(extent_of, loops), start=AffineExpr(1))
    return steps.known is not None and steps.known < SMALL_NEST


def takes_few_steps(root: affine.For) -> bool:
    """The same of a nest of any shape. It is known only if every bound is a constant."""
    extents = [loop.extent for loop in root.find(affine.For)]
    return None not in extents and prod(each or 0 for each in extents) < SMALL_NEST


def work(op: Operation) -> AffineExpr:
    """An estimate, in loads and stores. A loop over one tile is taken to fill it."""
    if not isinstance(op, affine.For):
        effects = op.effects
        return AffineExpr(COSTLY_WORK if op.costly else len(effects.reads) + len(effects.writes))
    fixed = [
        each
        for each in extents(op)
        if all(map(affine.is_symbol, each.values())) and _is_known_before_the_nest(each)
    ]
    steps = fixed[0].ceildiv(op.step) if fixed else AffineExpr(1)
    body = sum(map(work, op.body), AffineExpr(0))
    return steps if body == 0 else steps * body


# How they walk through memory.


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


def symbolic_strides(loop: affine.For) -> list[Value]:
    """The `s` of each load such as `a[i * s]`, which is contiguous if `s` turns out to be 1."""
    found: dict[Value, None] = {}
    for load in loop.find(affine.Load):
        last_subscript = expressions_of(load.subscripts)[-1:]
        for atom in (atom for each in last_subscript for atom in each.terms):
            if isinstance(atom, Nonlinear) and atom.kind == "*":
                for position, scale in ((atom.lhs, atom.rhs.atom), (atom.rhs, atom.lhs.atom)):
                    is_symbol = isinstance(scale, Value) and scale.block is not loop.body
                    if is_symbol and stride(position, loop.induction_variable) == 1:
                        assert isinstance(scale, Value)
                        found[scale] = None
    return list(found)
