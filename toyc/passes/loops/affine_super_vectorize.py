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

In a reduction each lane accumulates by itself, and the lanes are combined afterwards by the loop's
own operations. Its vector is several registers wide, so that their chains of dependent instructions
overlap. In a long loop each register reads from a place of its own, because memory delivers
several streams faster than one. LLVM would leave a loop of `cmpf` and `select` scalar.

A loop that holds reductions is widened instead of them if they must keep their order, or are too
short to fill a vector. Each lane then takes a row. Where their length is unknown both forms are
made, and the wide loop's bound is 0 unless they turn out short. In the same way it is 0 unless each
unknown stride, as `toy.stretch` makes, turns out to be 1.

Only marked loops are touched: a loop that somebody wrote by hand keeps its order.
"""

from __future__ import annotations

from toyc.context import Context
from toyc.dialects import affine, arith, math
from toyc.ir.attributes import Dense
from toyc.ir.builder import Builder
from toyc.ir.builtin import Module
from toyc.ir.core import Value
from toyc.ir.types import VectorType
from toyc.transforms import nests
from toyc.transforms.combiner import NO_MERGE, combiners
from toyc.transforms.terms import Term, applied, greatest, least, terms_of
from toyc.transforms.vectorize import Widener, without_vector_form

OPTIONS = nests.VECTOR_SIZE

REGISTERS_PER_ACCUMULATOR = 4
LONG = 1024
"""A reduction that may be this long reads several streams."""


def run(module: Module, context: Context) -> None:
    for loop in module.find(affine.For):
        if loop.parent is None or loop.step != 1:
            continue
        if inner := nests.inner_loops(loop):
            if not any(map(nests.inner_loops, inner)) and any(each.carried for each in inner):
                _across_rows(loop, inner, context)
        elif reason := _obstacle(loop, context):
            context.remark(loop, f"this loop is not vectorised: {reason}")
        else:
            _along_row(loop, context)


def _along_row(loop: affine.For, context: Context) -> None:
    before, steps = Builder.before(loop), _unknown_steps(loop)
    model, are_ones = loop, Term(1)
    if steps:
        model = before.insert(loop.clone(dict.fromkeys(steps, arith.index(before, 1))))
        are_ones = greatest(before, 0, least(before, *steps, *(Term(2) - each for each in steps)))
    width = _width(model, context.lanes())
    context.remark(loop, f"vectorised this loop, {width} elements at a time")
    _vectorize(loop, model, width, width // context.lanes() if _is_long(loop) else 1, are_ones)
    if steps:
        model.erase()


def _unknown_steps(loop: affine.For) -> list[Value]:
    """The symbols that the counter is multiplied by in the last subscript of a load."""
    if len(loop.upper_map.results) > 1:
        return []
    lasts = (term for op in loop.find(affine.Load) for term in terms_of(op.subscripts)[-1:])
    products = (atom for term in lasts for atom in term.factors if isinstance(atom, tuple))
    scales = [b for kind, a, b in products if kind == "*" and a.stride(loop.counter) == 1]
    symbols = (value for scale in scales for value in scale.values() if scale == Term.of(value))
    return [value for value in dict.fromkeys(symbols) if value.block is not loop.body]


def _across_rows(loop: affine.For, inner: list[affine.For], context: Context) -> None:
    if _obstacle(loop, context):
        return
    width, folds = _width(loop, context.lanes()), [each for each in inner if each.carried]
    is_short: Term | None = Term(1)
    if any(map(combiners, folds)):
        lengths = {nests.trips(each) for each in folds}
        length = lengths.pop() if len(lengths) == 1 else None
        enough = min(_widest(each, context.lanes()) for each in folds)
        before = Builder.before(loop)
        is_short = length and greatest(before, 0, least(before, 1, Term(enough) - length))
    if is_short is None or is_short == 0 or (is_short != 1 and len(loop.upper_map.results) > 1):
        return
    when = "" if is_short == 1 else ", if its rows turn out to be short"
    context.remark(loop, f"vectorised this outer loop, {width} rows at a time{when}")
    _vectorize(loop, loop, width, 1, is_short)
    for each in folds if is_short == 1 else ():
        each.take_marks()  # The rows that are left over must add up in the same order.


def _obstacle(loop: affine.For, context: Context) -> str | None:
    if not (loop.identities if loop.carried else nests.is_independent(loop)):
        return "its iterations must keep their order"
    extents = _extents(loop)
    if (most := _known_bound(loop)) is not None and most < context.lanes():
        return f"its {most} iterations do not fill a vector of {context.lanes()}"
    width = _width(loop, context.lanes())
    ragged = [each for each in extents if each.known is None or each.known % width]
    if len(loop.lower_map.results) > 1 or len(ragged) > 1:
        return "it has several bounds"
    if narrow := without_vector_form(loop):
        return f"its '{narrow.name}' has no vector form here"
    if loop.carried and not combiners(loop):
        return NO_MERGE
    return None


def _extents(loop: affine.For) -> list[Term]:
    """The loop runs for the least of these."""
    return [upper - terms_of(loop.lower)[0] for upper in terms_of(loop.upper)]


def _known_bound(loop: affine.For) -> int | None:
    return min((each.known for each in _extents(loop) if each.known is not None), default=None)


def _is_long(loop: affine.For) -> bool:
    """A row of a matrix is not: the next row already continues its one stream."""
    is_open = len(loop.upper_map.results) == 1 and (_known_bound(loop) or LONG) >= LONG
    return is_open and not loop.find(affine.Store) and not isinstance(loop.holder, affine.For)


def _widest(loop: affine.For, lanes: int) -> int:
    """Several registers, if the loop would otherwise spend its time waiting for an accumulator."""
    ops = loop.walk()
    is_light = not any(
        isinstance(op, math.COSTLY)
        or (isinstance(op, affine.Access) and nests.is_strided(op, loop))
        for op in ops
    )
    if nests.inner_loops(loop):  # Only if no rows are left over: those would be many, and slow.
        waits = loop.extent is not None and loop.extent <= lanes * REGISTERS_PER_ACCUMULATOR
    else:
        waits = 0 < len(loop.carried) <= 2
    return lanes * REGISTERS_PER_ACCUMULATOR if is_light and waits else lanes


def _width(loop: affine.For, lanes: int) -> int:
    """The widest vector that is worth having and that the loop can fill."""
    width, most = _widest(loop, lanes), _known_bound(loop)
    while most is not None and width > max(most, lanes):
        width //= 2
    return width


def _vectorize(
    loop: affine.For, model: affine.For, width: int, streams: int, is_taken: Term
) -> None:
    """Put a wide form of `model` in front of `loop`. It does nothing unless `is_taken` is 1."""
    outside, (lower,), extents = Builder.before(loop), terms_of(loop.lower), _extents(loop)
    run = width // streams
    gaps = [each // width * run * is_taken for each in extents]
    gap = gaps[0].computed(outside) if streams > 1 else Term(0)
    folds = combiners(loop) or []
    splats = [Dense(VectorType([width], each.type), each.data) for each in loop.identities]
    initial = [outside.emit(arith.Constant(value=each)) for each in splats[: len(folds)]]
    wide = nests.Loop(
        outside,
        lower,
        *(lower + each for each in gaps),
        step=run,
        initial=initial,
        marks=loop.take_marks(),
    )
    Widener(model, wide, streams, gap).fill()
    ends = [lower + each * streams for each in gaps]
    parts = zip(folds, loop.initial, wide.op.results, strict=True)
    so_far = [each.fold(outside, start, lanes) for each, start, lanes in parts]
    if short := [
        end for end, upper in zip(ends, terms_of(loop.upper), strict=True) if end != upper
    ]:
        loop.rebind(applied(*short), loop.upper, so_far)
    else:
        loop.replace_with(*so_far)
