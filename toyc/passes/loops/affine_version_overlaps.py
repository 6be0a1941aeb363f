"""Test, before a nest, that its buffers do not overlap, where only that keeps it sequential.

    affine.for %i = 0 to %n { ... load from %a, store to %b ... }
becomes
    scf.if %a_and_b_lie_apart {
      func.call @f.apart(%n, %a, %b) : (index, memref<?xf64>, memref<?xf64>) -> ()
    } else {
      ... the old loop ...
    }
    func.func private @f.apart(%n: index, %a: memref<?xf64>, %b: memref<?xf64> {llvm.noalias})

A caller may pass one buffer twice, so nothing can be proved of a function's arguments. In the copy,
the later passes know. The test compares the addresses at which the buffers begin and end.
"""

from __future__ import annotations

from functools import reduce
from itertools import product
from typing import cast

from toyc.analysis.aliases import may_alias, underlying
from toyc.analysis.calls import not_run_by_threads
from toyc.analysis.dependences import carried_by
from toyc.analysis.effects import effects_within
from toyc.dialects import affine, arith, memref
from toyc.ir import Builder, Module, Value
from toyc.ir.types import MemRefType, ScalarType
from toyc.passes.common.outline import Outliner
from toyc.passes.common.version import version
from toyc.passes.context import Context
from toyc.passes.loops.analysis import nests

MAX_TESTS = 32


def run(module: Module, context: Context) -> None:
    outliner = Outliner(module)
    for function in not_run_by_threads(module):
        for root in nests.unmarked_nests(function, with_checks=True):
            if pairs := _pairs_worth_testing(root):
                context.remark(root, "made a version of this loop for buffers that do not overlap")
                before = Builder.before(root)
                tests = [_lie_apart(before, *pair) for pair in pairs]
                copy = version(root, reduce(lambda a, b: before.emit(arith.AndI(a, b)), tests))
                written = effects_within(copy).writes
                outliner.part_with_aliasing([copy], f"{function.sym_name}.apart", written)


def _pairs_worth_testing(root: affine.For) -> list[tuple[Value, Value]]:
    effects, inside = effects_within(root), set(root.walk())
    buffers = dict.fromkeys([*effects.reads, *effects.writes])
    pairs: list[tuple[Value, Value]] = []
    for a, b in product(dict.fromkeys(effects.writes), buffers):
        if a is not b and (b, a) not in pairs and may_alias(a, b):
            pairs.append((a, b))
            if len(pairs) > MAX_TESTS or underlying(a) is underlying(b):
                return []
    used = (value for op in inside for value in op.operands if isinstance(value.type, MemRefType))
    can_be_tested = all(
        each in buffers and each.block.parent_op not in inside and _is_plain(each) for each in used
    )
    loops = [loop for loop in root.find(affine.For) if not loop.carried]
    if not (pairs and can_be_tested) or nests.takes_few_steps(root):
        return []
    return pairs if any(not carried_by(loop, lambda a, b: False) for loop in loops) else []


def _is_plain(buffer: Value) -> bool:
    return isinstance(buffer.type.element, ScalarType) and not getattr(buffer.type, "layout", None)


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
