"""Software prefetching: asks for memory some time before a load needs it.

A prefetch only computes an address, and cannot fail. So its subscript may run past the end of its
row, into those that follow or off the buffer, and any place is legal.
"""

from __future__ import annotations

from collections.abc import Sequence

from toyc.analysis.affine import expression_of, expressions_of, replaced
from toyc.analysis.speculation import may_divide_by_zero
from toyc.dialects import affine, vector
from toyc.ir import Builder, Operation
from toyc.ir.affine_expr import AffineExpr, AffineMap
from toyc.ir.dominance import Dominance
from toyc.ir.strides import layout_of
from toyc.passes.common import build
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import at_start_of
from toyc.passes.loops.steps.step import refuse, require, step
from toyc.support.processor import CACHE_LINE


@step("prefetch for this load")
def prefetch(load: Operation, where: AffineMap, during: Sequence[affine.For] = ()) -> None:
    """With each load, ask for the element that a map gives for the load's own subscripts.

    With some loops as `during`, it asks in each iteration of the last instead. The map then gets
    the subscripts of the first element that is loaded within them, and the number of each one's
    iteration.
    """
    if not isinstance(load, (affine.Load, vector.Load)):
        refuse("it is neither an 'affine.load' nor a 'vector.load'")
    buffer = load.buffer
    require(not isinstance(layout_of(buffer.type), AffineMap), "its buffer has a layout map")
    require(all(map(affine.is_dimension, load.indices)), "its subscripts are not affine")
    given = subscripts_of(load)
    for loop in reversed(nests.loops_around(load)) if during else ():
        if loop not in nests.loops_around(during[0]):
            first = {loop.induction_variable: nests.bounds(loop)[0][0]}
            given = [replaced(each, first) for each in given]
    numbers = [_number_of_iteration(each) for each in during]
    first_element, given = given, [*given, *numbers]
    fits = (where.dimensions, where.symbols, len(where.results)) == (
        len(given),
        0,
        buffer.type.rank,
    )
    require(fits, f"the map needs {len(given)} dimensions, and a result for each subscript")
    wanted, builder = where(given), Builder.before(during[-1].body.terminator if during else load)
    dominance, needed = Dominance(), [buffer, *(v for each in wanted for v in each.values())]
    assert builder.anchor
    are_known = all(dominance.dominates(each, builder.anchor) for each in needed)
    require(are_known, "its subscripts are not known in that loop")
    is_safe = where.is_affine and not any(map(may_divide_by_zero, wanted))
    require(is_safe, "the map is not affine, or may divide by zero")

    if during:  # Their divisions must not end up in the innermost loop.
        are_nested = set(during[:-1]) <= set(nests.loops_around(during[-1]))
        require(are_nested, "the last of the loops must lie within the others")
        numbers = list(map(build.computed_once, map(at_start_of, during), numbers))
        wanted = where([*first_element, *numbers])
    build.prefetch(builder, buffer, *wanted)
    if isinstance(load, vector.Load) and not during:  # It may span several lines of the cache.
        line = nests.elements_in(CACHE_LINE, buffer)
        for further in range(line, vector.lanes(load.result), line):
            build.prefetch(builder, buffer, *wanted[:-1], wanted[-1] + further)


def _number_of_iteration(loop: affine.For) -> AffineExpr:
    return (AffineExpr.of(loop.induction_variable) - nests.bounds(loop)[0][0]) // loop.step


def subscripts_of(load: affine.Load | vector.Load) -> list[AffineExpr]:
    if isinstance(load, affine.Load):
        return expressions_of(load.subscripts)
    return list(map(expression_of, load.indices))
