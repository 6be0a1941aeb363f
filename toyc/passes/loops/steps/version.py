"""Versioning: two copies of a loop, and a test that chooses one while the program runs.

The first copy may assume what the test has found, and is rewritten to say so. Later steps then
treat the two differently. Both do what the loop did, so only the test has to be safe.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import product
from typing import cast

from toyc.analysis.aliases import may_alias, underlying
from toyc.analysis.effects import effects_within
from toyc.analysis.speculation import may_divide_by_zero
from toyc.dialects import affine, arith, memref
from toyc.ir import Builder, Value
from toyc.ir.affine_expr import AffineExpr
from toyc.ir.strides import layout_of
from toyc.ir.types import MemRefType, ScalarType
from toyc.passes.common import build
from toyc.passes.common.outline import Outliner, function_around
from toyc.passes.common.version import fallback
from toyc.passes.loops.analysis import nests
from toyc.passes.loops.steps.editing import set_bounds
from toyc.passes.loops.steps.legality import require_only_memory
from toyc.passes.loops.steps.step import refuse, require, require_amount, step

MAX_TESTS = 32


@step("make two versions of this loop")
def version(
    loop: affine.For, test: str, measured: Sequence[affine.For] = (), limit: int = 0
) -> tuple[affine.For, affine.For]:
    """Run a loop if a test holds, and a copy of it if not. Gives the loop and the copy.

    The test is "apart", that the loop's buffers do not overlap, or "short", that the `measured`
    loops in it span at most `limit`.
    """
    if test == "apart":
        return loop, _if_apart(loop)
    if test == "short":
        return loop, _if_short(loop, measured, limit)
    refuse(f"the test is 'apart' or 'short', and not {test!r}")


def _if_all(loop: affine.For, tests: Sequence[Value]) -> affine.For:
    before = Builder.before(loop)
    return fallback(loop, reduce(lambda a, b: before.emit(arith.AndI(a, b)), tests))


def _if_short(loop: affine.For, measured: Sequence[affine.For], limit: int) -> affine.For:
    require_amount(limit)
    inside, before = loop.walk(), Builder.before(loop)
    require(measured and set(measured) <= {*inside}, "the loops to measure must lie within it")
    lengths = list(dict.fromkeys(map(nests.extent_of, measured)))
    is_known = not any(value.definer in inside for each in lengths for value in each.values())
    require(
        is_known and not any(map(may_divide_by_zero, lengths)), "a length is not known before it"
    )
    values = [build.index(before, each) for each in (AffineExpr(limit), *lengths)]
    copy = _if_all(
        loop, [before.emit(arith.CmpI(n, values[0], predicate="sle")) for n in values[1:]]
    )
    for each in measured:
        lowers, uppers = nests.bounds(each)
        set_bounds(each, lowers, [*uppers, lowers[0] + limit])
    return copy


def _if_apart(loop: affine.For) -> affine.For:
    """The first version moves to a function, whose arguments can say that they do not overlap."""
    pairs, before, function = (
        pairs_that_may_overlap(loop),
        Builder.before(loop),
        function_around(loop),
    )
    require_only_memory(loop, may_check=True)
    require(pairs, "its buffers are known not to overlap")
    require(len(pairs) <= MAX_TESTS, f"it would take more than {MAX_TESTS} tests")
    require(
        all(underlying(a) is not underlying(b) for a, b in pairs), "two are views of one buffer"
    )
    inside, effects = set(loop.walk()), effects_within(loop)
    for buffer in (v for op in inside for v in op.operands if isinstance(v.type, MemRefType)):
        is_plain = buffer.definer not in inside and not layout_of(buffer.type)
        is_accessed = buffer in effects.reads or buffer in effects.writes
        require(is_plain and is_accessed, "the addresses of a buffer are not known before it")
    copy = _if_all(loop, [_lie_apart(before, *pair) for pair in pairs])
    Outliner.of(function).part_with_aliasing([loop], f"{function.sym_name}.apart", effects.writes)
    return copy


def pairs_that_may_overlap(loop: affine.For) -> list[tuple[Value, Value]]:
    """Of buffers of which the loop writes at least one. It stops once there are too many."""
    effects, pairs = effects_within(loop), list[tuple[Value, Value]]()
    buffers = dict.fromkeys([*effects.reads, *effects.writes])
    for a, b in product(dict.fromkeys(effects.writes), buffers):
        if len(pairs) <= MAX_TESTS and a is not b and (b, a) not in pairs and may_alias(a, b):
            pairs.append((a, b))
    return pairs


def _lie_apart(builder: Builder, a: Value, b: Value) -> Value:
    (a_start, a_end), (b_start, b_end) = _addresses(builder, a), _addresses(builder, b)
    is_before = builder.emit(arith.CmpI(a_end, b_start, predicate="ule"))
    is_after = builder.emit(arith.CmpI(b_end, a_start, predicate="ule"))
    return builder.emit(arith.OrI(is_before, is_after))


def _addresses(builder: Builder, buffer: Value) -> tuple[Value, Value]:
    length = arith.index(builder, cast(ScalarType, buffer.type.element).bytes)
    for size in memref.sizes_of(builder, buffer):
        length = builder.emit(arith.MulI(length, arith.index(builder, size)))
    start = builder.emit(memref.Address(buffer))
    return start, builder.emit(arith.AddI(start, length))
