"""Which operations a module holds. A pass that would find nothing to do is not even imported."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import cast

from toyc.dialects import affine, arith, common, memref, scf
from toyc.ir.builtin import Function
from toyc.ir.core import Op, Operation
from toyc.ir.strides import layout_of
from toyc.ir.types import TensorType


class Census:
    def __init__(self, module: Operation) -> None:
        self._by_kind: dict[type[Operation], list[Operation]] = defaultdict(list)
        for op in module.walk():
            self._by_kind[type(op)].append(op)

    def kinds(self) -> Iterable[type[Operation]]:
        return self._by_kind

    def find(self, base: type[Op]) -> list[Op]:
        found = [op for kind, ops in self._by_kind.items() if issubclass(kind, base) for op in ops]
        return cast(list[Op], found)


Need = Callable[[Census], bool]

FEW_STEPS = 8
"""No loop pass gains anything on fewer than these."""


def holds(*beginnings: str) -> Need:
    """An operation whose name starts so."""
    return lambda census: any(kind.name.startswith(beginnings) for kind in census.kinds())


def has_long_loop(census: Census) -> bool:
    """A loop whose body may run more than a few times, counting the loops around it."""
    for loop in census.find(common.Loop):
        steps, outer = 1, cast(Operation | None, loop)
        while isinstance(outer, common.Loop):
            extent = outer.extent if isinstance(outer, affine.For) else None
            steps, outer = steps * (FEW_STEPS if extent is None else extent), outer.parent_op
        if steps >= FEW_STEPS:
            return True
    return False


def may_run_for_long(census: Census) -> bool:
    """A call, a branch that may go backwards, or a nest of `scf` that is not known to be short."""
    for loop in census.find(common.Loop):
        steps, op = 1, cast(Operation | None, loop)
        while op:
            if isinstance(op, common.Loop):
                steps *= _known_extent(op) or 1 << 16
            op = op.parent_op
        if steps >= 1 << 16:
            return True
    return holds("func.call", "cf.")(census)


def _known_extent(loop: common.Loop) -> int | None:
    if not isinstance(loop, scf.For):
        return None
    lower, upper = arith.known_integer(loop.lower), arith.known_integer(loop.upper)
    return None if lower is None or upper is None else abs(upper - lower)


def has_whole_arrays(census: Census) -> bool:
    """A copy of a buffer, or arithmetic that is applied to whole tensors."""
    arithmetic = (op for kind in census.kinds() if kind.elementwise for op in census.find(kind))
    on_tensors = any(isinstance(op.operands[0].type, TensorType) for op in arithmetic)
    return on_tensors or any(
        layout_of(v.type) for op in census.find(memref.Copy) for v in op.operands
    )


def has_layouts(census: Census) -> bool:
    """A buffer that is not simply in row-major order."""
    ops = census.find(Operation)
    defined = [value.type for op in ops for value in op.results]
    passed = [type for op in census.find(Function) for type in op.function_type.inputs]
    returned = [type for op in census.find(Function) for type in op.function_type.results]
    return any(getattr(type, "layout", None) for type in (*defined, *passed, *returned))
