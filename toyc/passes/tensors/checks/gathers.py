"""The checks of `a[rows]`, whose subscripts are the elements of another tensor."""

from __future__ import annotations

from toyc.analysis.calls import is_in_a_loop
from toyc.dialects import arith, fusion, runtime, scf, tensor, toy
from toyc.dialects.structured import Size
from toyc.ir import Block, Builder, Function, Region, Value
from toyc.ir.types import F64, INDEX
from toyc.passes.common.group import make_group, measure
from toyc.passes.tensors.checks.size_checks import Facts
from toyc.passes.tensors.checks.subscripts import as_typed, checked_position, out_of_range


def check_subscripts(op: toy.Gather, facts: Facts) -> None:
    for axis, rows in enumerate(op.subscripts, start=op.axis):
        _check_rows(op, rows, axis, facts)


def _check_rows(op: toy.Gather, rows: Value, axis: int, facts: Facts) -> None:
    """A loop tests each one, in order, so that the gather itself cannot fail."""
    builder, at = facts.builder, []
    size = facts.value(facts.sizes(op.input)[axis])
    lengths = facts.sizes(rows)
    ranges = [[facts.value(each) for each in (0, length, 1)] for length in lengths]
    if len(lengths) > 1:  # With no elements, there may still be very many rows.
        ranges[0][1] = builder.emit(arith.MinSI(ranges[0][1], facts.product(lengths)))
    if is_doubtful := _test_all_rows_once(op, rows, facts.sizes(op.input)[axis]):
        branch = builder.insert(scf.If(is_doubtful, types=[], regions=[Region(Block()), Region()]))
        builder = Builder.before(Builder(branch.then, op.location).insert(scf.Yield()))
    for bounds in ranges:
        loop = builder.insert(scf.For(*bounds, regions=[Region(Block([INDEX]))]))
        builder = Builder.before(Builder(loop.body, op.location).insert(scf.Yield()))
        at.append(loop.induction_variable)
    with facts.inside(builder) as inside:
        number = builder.emit(tensor.Extract(rows, at)) if at else facts.scalar(rows)
        checked_position(inside.whole_number(number, "subscript"), size, axis, inside)


def _test_all_rows_once(op: toy.Gather, source: Value, size: Size) -> Value | None:
    """Whether the rows may be invalid, if a loop takes them piece by piece from one tensor.

    That is so in `x[columns[start:end]]`. If each of `columns` is a valid subscript, no piece needs
    a test. One that is not need never be used, so it is no error yet.
    """

    while part := source.defined_by(fusion.ExtractSlice):
        source = part.source
    builder = Builder.outside_loops(op)
    needed = [
        source,
        *([] if isinstance(size, int) else [size[0] if isinstance(size, tuple) else size]),
    ]
    if not (is_in_a_loop(op) and source.type.rank) or not all(map(_is_made_once, needed)):
        return None
    emit = builder.emit
    zero, end = (emit(toy.FromIndex(measure(builder, each))) for each in (0, size))
    members = [
        builder.insert(floor := toy.Floor(source, checked=True)),
        builder.insert(fraction := toy.NotEqual(floor.result, source, checked=True)),
        builder.insert(below := toy.Less(source, zero, checked=True)),
        builder.insert(above := toy.GreaterOrEqual(source, end, checked=True)),
        builder.insert(outside := toy.Add(below.result, above.result, checked=True)),
        builder.insert(faults := toy.Add(fraction.result, outside.result, checked=True)),
        builder.insert(total := toy.Sum(faults.result, checked=True)),
    ]
    count = total.result if total.result.type == F64 else emit(tensor.Extract(total.result))
    is_doubtful = emit(arith.CmpF(count, arith.constant(builder, 0), predicate="une"))
    make_group(members)
    return is_doubtful


def _is_made_once(value: Value) -> bool:
    return isinstance(value.block.parent_op, Function)


def gather_as_slice(op: toy.Gather, facts: Facts) -> Value | None:
    """Rows in a progression that never counts from the end are a slice with a stride."""
    rows, whole = op.subscripts[0].defined_by(toy.Progression), facts.sizes(op.input)
    is_empty = 0 in op.input.type.shape + op.result.type.shape
    if rows is None or len(op.subscripts) > 1 or op.axis or is_empty:
        return None
    (count,), first = facts.sizes(rows.result), facts.ranges.expression(rows.first)
    last = first + (facts.expression(count) - 1) * rows.step
    lowest, highest = (first, last) if rows.step > 0 else (last, first)
    if not facts.ranges.proves_nonnegative(lowest):
        return None
    if not facts.ranges.proves_at_most(highest + 1, facts.expression(whole[0])):
        if highest.known is not None and isinstance(whole[0], int):
            return None  # It is out of range if it is reached, and MLIR refuses such a slice.
        _check_highest_row(op, rows, facts)
    sizes = count, *whole[1:]
    offsets: list[int | Value] = [rows.first, *(0 for _ in whole[1:])]
    steps = [rows.step, *(1 for _ in whole[1:])]
    lengths = as_typed(op.result.type.shape, sizes, facts)
    part = facts.builder.emit(
        fusion.ExtractSlice.of([op.input], tuple(offsets), lengths, op.result.type, steps)
    )
    facts.traced[part] = sizes
    return part


def _check_highest_row(op: toy.Gather, rows: toy.Progression, facts: Facts) -> None:
    """The error shows the first row that is out of range, as testing them in order would."""
    emit, size, (count,) = facts.builder.emit, facts.value(facts.sizes(op.input)[0]), rows.shape
    highest = culprit = rows.first
    if rows.step > 0:
        step = facts.value(rows.step)
        highest = emit(
            arith.AddI(rows.first, emit(arith.MulI(facts.value(facts.difference(count, 1)), step)))
        )
        # The first multiple of the step that covers the distance to the end.
        distance = emit(
            arith.AddI(facts.value(facts.difference(size, rows.first)), facts.value(rows.step - 1))
        )
        steps = emit(arith.MaxSI(emit(arith.DivSI(distance, step)), facts.value(0)))
        culprit = emit(arith.AddI(rows.first, emit(arith.MulI(steps, step))))
    is_valid = emit(arith.OrI(facts.compare("slt", highest, size), facts.compare("eq", count, 0)))
    emit(runtime.Check(is_valid, [culprit, size], message=out_of_range(0)))
