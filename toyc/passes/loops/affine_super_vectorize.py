"""Make a loop work on whole vectors, with a scalar loop after it for the elements left over.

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

The step `vectorize` does that. This pass is its cost model, and answers three questions in turn:
which loop of a nest, how many lanes, and what to do with the elements left over. Only marked loops
are touched, so a sum that somebody wrote as a loop keeps its order.
"""

from __future__ import annotations

from toyc.analysis.calls import called_in_loops
from toyc.analysis.reductions import merges_of, why_not_split
from toyc.dialects import affine, func, memref
from toyc.ir import Module
from toyc.passes.context import VECTOR_SIZE_OPTION, Context
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.analysis.uniformity import varying_values
from toyc.passes.loops.steps.step import Decision
from toyc.passes.loops.steps.vector_body import can_be_masked, without_vector_form
from toyc.passes.loops.steps.vectorize import vectorize
from toyc.passes.loops.steps.version import version

OPTIONS = VECTOR_SIZE_OPTION

REGISTERS_PER_ACCUMULATOR = 4
LONG = 1024
"""A reduction that may be this long reads several streams."""
FEWEST_LANES = 4
"""Of a vector that does not fill a register."""

_NOT_VECTORISED = "this loop is not vectorised"


def run(module: Module, context: Context) -> None:
    hot = called_in_loops(module)
    for function in module.functions(func.Func):
        for root in nests.outermost_loops(function):
            for each in _versions_of(root, context):
                _vectorize_nest(each, context, function.sym_name in hot)


# Which loop.


def _versions_of(root: affine.For, context: Context) -> list[affine.For]:
    """Short rows and long ones want different loops, and only the running program may know."""
    for loop in root.find(affine.For):
        inner = _reductions_in(loop)
        if not _have_one_unknown_length(inner):
            continue
        lanes = _lanes_for(loop, context)
        if not (
            _prefers_outer(loop, context) or _obstacle(loop, lanes) or without_vector_form(loop)
        ):
            with Decision(context, loop, "made a version of this loop for rows that are short"):
                return list(version(root, "short", inner, _longest_short_row(inner, lanes)))
    return [root]


def _have_one_unknown_length(loops: list[affine.For]) -> bool:
    lengths = list({nests.extent_of(each) for each in loops})
    return (
        len(lengths) == 1 and lengths[0].known is None and all(map(nests.has_fixed_bounds, loops))
    )


def _vectorize_nest(loop: affine.For, context: Context, is_hot: bool) -> None:
    inner = nests.inner_loops(loop)
    if loop.step == 1 and (not inner or _prefers_outer(loop, context)):
        lanes = _lanes_for(loop, context)
        reason = _obstacle(loop, lanes)
        if _as_one_vector(loop, context) if reason else _vectorize(loop, lanes, context, is_hot):
            return
        if reason and not inner:
            context.remark(loop, f"{_NOT_VECTORISED}: {reason}")
    for each in inner:
        _vectorize_nest(each, context, is_hot)


def _reductions_in(loop: affine.For) -> list[affine.For]:
    """The innermost ones. A nest of them counts only if it is a window that slides along rows."""
    inner = loop.find(affine.For)[1:]
    if len(inner) > len(nests.inner_loops(loop)):
        jumps = (op for op in loop.find(affine.Load) if nests.is_strided(op, loop))
        is_window = nests.is_independent(loop) and all(each.carried for each in inner)
        if not (is_window and all(nests.takes_every_other(op, loop) for op in jumps)):
            return []
    return [each for each in inner if each.carried and not nests.inner_loops(each)]


def _prefers_outer(loop: affine.For, context: Context) -> bool:
    """Summing rows of three elements would never fill a vector, but each lane can take a row. The
    same goes for reductions that must keep their order, and for those that walk down columns."""
    inner = _reductions_in(loop)
    if not any(map(merges_of, inner)):
        return bool(inner)
    longest = _longest_short_row(inner, _lanes_for(loop, context))
    are_short = all(nests.spans_at_most(each, longest) for each in inner)
    return are_short or all(nests.walks_columns(each, loop) for each in inner)


def _longest_short_row(reductions: list[affine.For], lanes: int) -> int:
    return min(_widest(each, lanes) for each in reductions) - 1


def _obstacle(loop: affine.For, lanes: int) -> str | None:
    """Why vectors would not pay, or why the marks do not allow them."""
    if not (nests.is_independent(loop) or merges_of(loop)):
        return why_not_split(loop)
    if (most := nests.most_steps(loop)) is not None and most < lanes:
        return f"its {most} iterations do not fill a vector of {lanes}"
    if not nests.inner_loops(loop) and _mostly_gathers(loop):
        return "it loads from positions that are far apart, which vectors do no faster"
    return None


def _mostly_gathers(loop: affine.For) -> bool:
    """From positions that it computes, or else from a few rows of one column."""
    if any(op.costly for op in loop.body):
        return False
    rows = (each for op in loop.find(memref.Load) for each in op.indices)
    computed = [each for each in rows if not affine.is_dimension(each)]
    if computed and not varying_values(loop).isdisjoint(computed):
        return True
    around = nests.loops_around(loop)[-1:] if loop.carried else []
    return any(nests.walks_columns(loop, each) for each in around) and nests.spans_at_most(loop, 16)


# How many lanes.


def _vectorize(loop: affine.For, lanes: int, context: Context, is_hot: bool) -> bool:
    """Gives whether the step was taken."""
    width, streams, tail, masked = _width(loop, lanes), 1, 0, False
    if nests.inner_loops(loop):
        reason = f"vectorised this outer loop, {width} rows at a time"
        tail = lanes if width > lanes and _is_long_row(loop, lanes) else 0
    else:
        reason = f"vectorised this loop, {width} elements at a time"
        streams = width // lanes if _is_long_reduction(loop) else 1
        tail, masked = _tail(loop, lanes, context, is_hot)
    with Decision(context, loop, reason, _NOT_VECTORISED) as decision:
        _, rest = vectorize(loop, width, streams, tail, masked)
    if decision.is_taken and rest:
        _as_one_vector(rest, context)
    return decision.is_taken


def _lanes_for(loop: affine.For, context: Context) -> int:
    """A loop over one tile may be too short for a whole register of small elements."""
    lanes = context.processor().lanes_for(nests.widest_element(loop))
    while (
        lanes > context.lanes()
        and loop.extent is None
        and lanes > (nests.most_steps(loop) or lanes)
    ):
        lanes //= 2
    return lanes


def _widest(loop: affine.For, lanes: int) -> int:
    """An addition must wait for the one before it. With several registers, those waits overlap."""
    if nests.inner_loops(loop):  # The rows that are left over must be few, or few among many.
        fits = loop.extent is not None and loop.extent <= lanes * REGISTERS_PER_ACCUMULATOR
        waits = fits or _is_long_row(loop, lanes)
    else:
        waits = 0 < len(loop.carried) <= 2
    if not waits or any(op.costly for op in loop.walk()):
        return lanes
    is_light = not any(nests.is_strided(op, loop) for op in loop.find(affine.Access))
    return lanes * REGISTERS_PER_ACCUMULATOR if is_light else lanes


def _is_long_row(loop: affine.For, lanes: int) -> bool:
    is_light = sum(len(each.carried) for each in nests.inner_loops(loop)) <= 2
    return is_light and (nests.most_steps(loop) or 0) >= 4 * lanes * REGISTERS_PER_ACCUMULATOR


def _width(loop: affine.For, lanes: int) -> int:
    """The widest vector that is worth having and that the loop can fill."""
    width = _widest(loop, lanes)
    while width > lanes and width > (nests.most_steps(loop) or width):
        width //= 2
    return width


def _is_long_reduction(loop: affine.For) -> bool:
    """Memory delivers several streams faster than one, so each register reads from a place of its
    own. The rows of a matrix need no such help: each continues the stream of the last."""
    is_alone = not nests.loops_around(loop) and not loop.find(affine.Store)
    return is_alone and nests.has_fixed_bounds(loop) and not nests.is_likely_within(loop, LONG - 1)


# What is left over.


def _tail(loop: affine.For, lanes: int, context: Context, is_hot: bool) -> tuple[int, bool]:
    """The width of the vectors for what is left of an unknown length, and whether they are masked.

    A reduction that runs again and again often ends with the element that was stored last. A scalar
    load gets that at once, where a masked one must wait until the store is complete.
    """
    if all(each.known is not None for each in nests.extents(loop)):
        return 0, False
    if is_hot and not nests.loops_around(loop) and _width(loop, lanes) > lanes:
        return lanes, False
    processor = context.processor()
    is_fast = processor.masks_stores if loop.find(affine.Store) else processor.masks_loads
    return (lanes, True) if is_fast and can_be_masked(loop) else (0, False)


def _as_one_vector(loop: affine.For, context: Context) -> bool:
    """A short row of a large nest is one vector of just its lanes, such as a `vector<7xf32>`."""
    width, root = loop.extent or 0, nests.root_of(loop)
    is_short_row = FEWEST_LANES <= width < 64 and root is not loop and nests.is_independent(loop)
    if not is_short_row or nests.takes_few_steps(root) or _mostly_gathers(loop):
        return False
    reason = f"took the {width} elements at the end of this loop as one vector"
    with Decision(context, loop, reason, _NOT_VECTORISED) as decision:
        vectorize(loop, width)
    return decision.is_taken
