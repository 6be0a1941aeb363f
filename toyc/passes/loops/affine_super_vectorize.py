"""Make a loop work on whole vectors, and leave the old loop for the elements left over.

    affine.for %i = 0 to 100 {
      %x = affine.load %a[%i] : memref<100xf64>
      %y = arith.negf %x : f64
      affine.store %y, %b[%i] : memref<100xf64>
    } {toy.independent}
becomes
    affine.for %i = 0 to 96 step 8 {
      %x = vector.load %a[%i] : memref<100xf64>, vector<8xf64>
      %y = arith.negf %x : vector<8xf64>
      vector.store %y, %b[%i] : memref<100xf64>, vector<8xf64>
    } {toy.independent}
    affine.for %i = 96 to 100 { ... as before ... }

**Reductions.** Each lane accumulates by itself, and the lanes are merged afterwards. An addition
must wait for the one before it, so the accumulator is made several registers wide and their waits
overlap. In a long loop each register reads from a place of its own, because memory delivers
several streams faster than one. LLVM would leave a loop of `cmpf` and `select` scalar.

**Outer loops.** Summing rows of three elements would never fill a vector. So if a loop holds
reductions that are short, or that must keep their order, it is vectorised instead of them, and each
lane takes a row. Where the length of the rows is unknown, both forms are made.

**Masks.** Where the length is unknown and the processor has masked loads and stores, the elements
left over go to a last vector whose other lanes are switched off, instead of to a scalar loop.
A branch inside the loop becomes masks too. Where the length is known, the rows of a large nest end
in a vector of just the lanes that are left, such as a `vector<7xf32>`.

**Unknown strides.** For `a[i * s]` the vector loop assumes that `s` is 1. If it is not, the scalar
loop does all the work.

Only marked loops are touched, so a sum that somebody wrote as a loop keeps its order.
"""

from __future__ import annotations

from toyc.analysis.calls import called_in_loops
from toyc.analysis.reductions import merges_of
from toyc.dialects import affine, func, math, memref
from toyc.ir import Builder, Module
from toyc.ir.affine_expr import AffineExpr
from toyc.passes.common.build import INDEPENDENT
from toyc.passes.common.version import all_positive, with_unit_strides
from toyc.passes.context import VECTOR_SIZE_OPTION, Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.uniformity import varying_values
from toyc.passes.loops.steps.vector_body import can_be_masked, without_vector_form
from toyc.passes.loops.steps.vectorize import Tail, vectorize, why_not_vectorizable

OPTIONS = VECTOR_SIZE_OPTION

REGISTERS_PER_ACCUMULATOR = 4
LONG = 1024
"""A reduction that may be this long reads several streams."""


_WITHOUT_BRANCHES = math.Exp, math.Log, math.Tanh, math.Erf
"""The expansions of the other costly functions need a number of lanes that is a power of two."""

FEWEST_LANES = 4
"""Of a vector that does not fill a register."""


def run(module: Module, context: Context) -> None:
    hot = called_in_loops(module)
    for function in module.functions(func.Func):
        _vectorize_in(function, context, function.sym_name in hot)


def _vectorize_in(function: func.Func, context: Context, is_hot: bool) -> None:
    in_order: set[affine.For] = set()
    for loop in nests.unscheduled_loops(function):
        if loop.parent is None or loop.step != 1:
            continue
        lanes, is_independent = _lanes_for(loop, context), nests.is_independent(loop)
        if inner := loop.find(affine.For)[1:]:
            reductions = _innermost_reductions(loop)
            if reductions and _outer_loop(loop, reductions, lanes, context):
                in_order.update(inner)
            elif not (
                reductions
                and _is_short_row(loop)
                and _outer_loop_pays(loop, reductions, lanes) == 1
            ):
                continue
        elif not (reason := _obstacle(loop, lanes)):
            tail = None if loop in in_order else _tail(loop, lanes, context, is_hot)
            _innermost_loop(loop, lanes, context, tail)
        elif not (is_independent and _is_short_row(loop)):
            context.remark(loop, f"this loop is not vectorised: {reason}")
        if is_independent and loop.parent and _is_short_row(loop):
            _as_one_vector(loop, context)


def _lanes_for(loop: affine.For, context: Context) -> int:
    """A loop over one tile may be too short for a whole register of small elements."""
    lanes = context.processor().lanes_for(nests.widest_element(loop))
    while loop.extent is None and lanes > max(_known_bound(loop) or lanes, context.lanes()):
        lanes //= 2
    return lanes


def _innermost_reductions(loop: affine.For) -> list[affine.For]:
    """Of a loop around reductions. A nest of them counts if it is a window that slides on rows."""
    inner = loop.find(affine.For)[1:]
    if len(inner) > len(nests.inner_loops(loop)):
        jumps = (op for op in loop.find(affine.Load) if nests.is_strided(op, loop))
        is_window = nests.is_independent(loop) and all(each.carried for each in inner)
        if not (is_window and all(nests.takes_every_other(op, loop) for op in jumps)):
            return []
    return [each for each in inner if each.carried and not nests.inner_loops(each)]


def _is_short_row(loop: affine.For) -> bool:
    """Whether a few iterations are all that is left of a loop that runs very often."""
    root = loop
    while isinstance(root.parent_op, affine.For):
        root = root.parent_op
    lengths = [each.known for each in nests.extents(loop)]
    return (
        len(lengths) == len(loop.lower_map.results) == 1
        and FEWEST_LANES <= (lengths[0] or 0) < 64
        and root is not loop
        and not nests.takes_few_steps(root)
        and all(isinstance(op, _WITHOUT_BRANCHES) for op in loop.walk() if op.costly)
        and not _mostly_gathers(loop)
        and not without_vector_form(loop)
    )


def _as_one_vector(loop: affine.For, context: Context) -> None:
    width = nests.extents(loop)[0].constant
    context.remark(loop, f"took the {width} elements at the end of this loop as one vector")
    loop.attributes.update(INDEPENDENT)
    vectorize(loop, width)


def _innermost_loop(loop: affine.For, lanes: int, context: Context, tail: Tail | None) -> None:
    has_one_end = len(loop.upper_map.results) == 1
    strides = nests.symbolic_strides(loop) if has_one_end else []
    with with_unit_strides(loop, strides) as (version, are_ones):
        width = _width(version, lanes)
        streams = width // lanes if _is_long_reduction(loop) else 1
        context.remark(loop, f"vectorised this loop, {width} elements at a time")
        vectorize(loop, width, streams, version, are_ones, None if strides else tail)


def _tail(loop: affine.For, lanes: int, context: Context, is_hot: bool) -> Tail | None:
    """With known sizes the elements left over are known too, and are simpler to read as a loop.

    A solver takes one dot product after another, each over the element that it has just stored. A
    scalar load gets that at once, where a vector load must wait until the store is complete.
    """
    processor = context.processor()
    if all(each.known is not None for each in nests.extents(loop)):
        return None
    if (
        is_hot
        and loop.carried
        and not isinstance(loop.parent_op, affine.For)
        and _width(loop, lanes) > lanes
    ):
        return Tail(lanes, is_masked=False)
    is_fast = processor.masks_stores if loop.find(affine.Store) else processor.masks_loads
    return Tail(lanes, is_masked=True) if is_fast and can_be_masked(loop) else None


def _outer_loop(
    loop: affine.For, reductions: list[affine.For], lanes: int, context: Context
) -> bool:
    """Gives whether it was vectorised. If so, a short row that is left over must be reduced in
    order, as those in the lanes are, or equal rows could have different sums."""
    if _obstacle(loop, lanes):
        return False
    pays = _outer_loop_pays(loop, reductions, lanes)
    is_certain = pays == 1
    if pays == 0 or not (is_certain or len(loop.upper_map.results) == 1):
        return False
    width = _width(loop, lanes)
    when = "" if is_certain else ", if its rows turn out to be short"
    context.remark(loop, f"vectorised this outer loop, {width} rows at a time{when}")
    is_independent = nests.is_independent(loop)
    vectorize(loop, width, enabled=pays)
    if is_certain:
        for each in loop.find(affine.For)[1:]:
            each.take_marks()
    elif is_independent:  # The old loop takes all long rows, so later passes need its mark.
        loop.attributes.update(INDEPENDENT)
    return True


def _outer_loop_pays(loop: affine.For, reductions: list[affine.For], lanes: int) -> AffineExpr:
    """1 if the reductions could not fill vectors of their own, and otherwise 0."""
    if not any(map(merges_of, reductions)):
        return AffineExpr(1)
    length, *other_lengths = {nests.trip_count(each) for each in reductions}
    if length is None or other_lengths:
        return AffineExpr(0)
    enough = min(_widest(each, lanes) for each in reductions)
    return all_positive(Builder.before(loop), -length + enough)


def _obstacle(loop: affine.For, lanes: int) -> str | None:
    is_marked = loop.is_marked
    if is_marked and (most := _known_bound(loop)) is not None and most < lanes:
        return f"its {most} iterations do not fill a vector of {lanes}"
    if is_marked and not nests.inner_loops(loop) and _mostly_gathers(loop):
        return "it loads from positions that are computed, which vectors do no faster"
    return why_not_vectorizable(loop, _width(loop, lanes))


def _mostly_gathers(loop: affine.For) -> bool:
    varying = varying_values(loop)
    rows = (
        row for op in loop.find(memref.Load) for row in op.indices if not affine.is_dimension(row)
    )
    return not varying.isdisjoint(rows) and not any(op.costly for op in loop.body)


def _known_bound(loop: affine.For) -> int | None:
    return min((each.known for each in nests.extents(loop) if each.known is not None), default=None)


def _is_long_reduction(loop: affine.For) -> bool:
    """A row of a matrix is not: the next row already continues its one stream."""
    may_be_long = len(loop.upper_map.results) == 1 and (_known_bound(loop) or LONG) >= LONG
    return (
        may_be_long and not loop.find(affine.Store) and not isinstance(loop.parent_op, affine.For)
    )


def _widest(loop: affine.For, lanes: int) -> int:
    """Several registers, if the loop would otherwise spend its time waiting for an accumulator."""
    if nests.inner_loops(loop):  # Only if no rows are left over: those would be many, and slow.
        waits = loop.extent is not None and loop.extent <= lanes * REGISTERS_PER_ACCUMULATOR
    else:
        waits = 0 < len(loop.carried) <= 2

    if not waits or any(op.costly for op in loop.walk()):
        return lanes
    is_light = not any(nests.is_strided(op, loop) for op in loop.find(affine.Access))
    return lanes * REGISTERS_PER_ACCUMULATOR if is_light else lanes


def _width(loop: affine.For, lanes: int) -> int:
    """The widest vector that is worth having and that the loop can fill."""
    width, most = _widest(loop, lanes), _known_bound(loop)
    while most is not None and width > max(most, lanes):
        width //= 2
    return width
